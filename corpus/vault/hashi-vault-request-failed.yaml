schema: 1
id: hashi-vault-request-failed
title: A request to HashiCorp Vault failed
level: family
match:
  pattern:
    - 'hvac\.exceptions\.\w+'
    - 'lookup plugin ''(?:[\w.]+\.)?(?:hashi_?vault|vault_kv[12]_get|vault_read)'''
    - '''Client'' (?:object )?has no attribute ''(?:auth_\w+|create_\w+|enable_\w+)'''
values:
  said: {pattern: '(?:original message: |hvac\.exceptions\.\w+: )(.{3,200}?)\.?$'}
  mismatch: {pattern: '(has no attribute|unexpected keyword argument)'}
cause: >-
  Vault or its client library, hvac, rejected the request%{?said:: "%{said}"}. %{?mismatch:hvac and the
  collection are of different ages.}%{!mismatch:If that does not explain it, check the mount, namespace and
  KV version in the path.}
fix:
  - do: "Make the same request from the controller with the same address and token:"
    run: vault read PATH
  - do: "Upgrade both together:"
    run: python3 -m pip install -U hvac && ansible-galaxy collection install -U community.hashi_vault
references:
  - https://github.com/hvac/hvac/blob/039dd3df910ad8bf8170291881e73c37c7c6efb7/hvac/exceptions.py
  - https://github.com/ansible-collections/community.hashi_vault/blob/7.1.0/plugins/lookup/hashi_vault.py
examples:
  - source: hvac 039dd3d, hvac/exceptions.py
    log: |
      hvac.exceptions.InternalServerError: internal error, on get https://vault.example.com:8200/v1/secret/data/db
  - reported: https://github.com/hashicorp/vault/issues/7231
    log: |
      fatal: [web1]: FAILED! => {"msg": "An unhandled exception occurred while running the lookup plugin 'hashi_vault'. Error was a <class 'hvac.exceptions.InternalServerError'>, original message: json: cannot unmarshal string into Go struct field roleStorageEntry.token_type of type logical.TokenType"}
  - source: hvac 09902de, hvac/utils.py
    log: |
      AttributeError: 'Client' has no attribute 'auth_approle'
near_misses:
  - like: vault-password-wrong
  - like: password-manager-locked
