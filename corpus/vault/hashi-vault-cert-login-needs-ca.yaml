schema: 1
id: hashi-vault-cert-login-needs-ca
title: Certificate login to Vault needs verification on
match:
  pattern: 'cacert must be True, a file_path, or valid CA Certificate'
cause: 'hvac''s certificate login takes only a real CA, and got `validate_certs: false` or a `ca_cert` that is no file.'
fix:
  - do: 'Set `validate_certs: true`, and `ca_cert` to the CA''s file on the machine where the task runs.'
references:
  - https://github.com/hvac/hvac/blob/09902dea/hvac/api/auth_methods/cert.py
examples:
  - source: hvac at 09902dea, hvac/api/auth_methods/cert.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "cacert must be True, a file_path, or valid CA Certificate."}
near_misses:
  - like: hashi-vault-login-refused
