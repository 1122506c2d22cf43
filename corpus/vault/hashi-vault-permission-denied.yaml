schema: 1
id: hashi-vault-permission-denied
title: HashiCorp Vault denied access to the path
match:
  pattern:
    - 'Forbidden: Permission Denied to (?:secret|path) \[?''(?P<secret>[^'']+)'''
    - 'hvac\.exceptions\.Forbidden'
    - 'permission denied[\s,\\n]{1,12}on (?:get|post|put|list|delete) \S+?/v1/(?P<secret>[^\s"'')]+)'
unless:
  # A 403 from the login endpoint is a failed login, not a policy gap.
  - pattern: '/v1/auth/\S+/login'
cause: >-
  Vault answered 403%{?secret: for %{secret}}. Most often the token's policy does not cover that exact API
  path: KV version 2 has `data/` after the mount name.
fix:
  - do: >-
      For KV version 2, use `MOUNT/data/NAME` in the `hashi_vault` lookup and in the policy.
      `vault_kv2_get` adds `data/` itself and takes the mount as `engine_mount_point`.
  - do: >-
      With the same token, see what it may do there. For `vault_kv2_get`, put `MOUNT/data/` before
      the path:
    run: vault token capabilities %{secret|PATH}
  - do: >-
      Check with `vault token lookup` that the token has not expired, and set `namespace` on Vault
      Enterprise or HCP.
references:
  - https://github.com/ansible-collections/community.hashi_vault/blob/7.1.0/plugins/lookup/hashi_vault.py
  - https://github.com/ansible-collections/community.hashi_vault/blob/7.1.0/plugins/lookup/vault_kv2_get.py
  - https://github.com/TerryHowe/ansible-modules-hashivault/issues/378
examples:
  - reported: https://github.com/ansible-collections/community.general/issues/54
    log: |
      AnsibleError: An unhandled exception occurred while running the lookup plugin 'hashi_vault'. Error was a <class 'hvac.exceptions.Forbidden'>, original message: 1 error occurred:
        * permission denied
  - source: community.hashi_vault 7.1.0, plugins/lookup/hashi_vault.py
    log: |
      Forbidden: Permission Denied to secret 'secret/app/db'.
  - recorded: hvac 0.11.2 and Vault 2.0.1
    log: |
      hvac.exceptions.Forbidden: 1 error occurred:
        * permission denied

      , on get http://127.0.0.1:18731/v1/secret/data/app
near_misses:
  - like: hashi-vault-secret-not-found
  - like: hashi-vault-login-refused
