schema: 1
id: hashi-vault-secret-not-found
title: HashiCorp Vault has no secret at that path
match:
  pattern:
    - 'The (?:secret|path) ''?(?P<secret>[^\s'']+)''? doesn''t seem to exist'
    - 'Invalid or missing path \[''(?P<secret>[^'']+)''\]'
    - 'hvac\.exceptions\.InvalidPath'
cause: >-
  Vault answered 404%{?secret: for %{secret}}. Most often the path is written for the wrong KV
  version: the API path of KV version 2 has `data/` after the mount name, which the `vault kv`
  command hides. Otherwise the mount, namespace or name is wrong, or the secret was deleted.
fix:
  - do: >-
      Print the real API path and use the part after `/v1/` in the `hashi_vault` or `vault_read`
      lookup:
    run: vault kv get -output-curl-string MOUNT/NAME
  - do: "With `vault_kv2_get`, leave the mount and `data/` out of the path:"
    yaml: |
      db: "{{ lookup('community.hashi_vault.vault_kv2_get', 'app/db', engine_mount_point='secret').secret }}"
references:
  - https://github.com/ansible-collections/community.hashi_vault/blob/7.1.0/plugins/lookup/hashi_vault.py
  - https://github.com/ansible-collections/community.hashi_vault/blob/7.1.0/plugins/lookup/vault_kv2_get.py
examples:
  - source: ansible 2.9.27, lib/ansible/plugins/lookup/hashi_vault.py
    log: |
      The secret secret/app/db doesn't seem to exist for hashi_vault lookup
  - source: community.hashi_vault 7.1.0, plugins/lookup/vault_kv2_get.py
    log: |
      Invalid or missing path ['app/db'] with secret version 'latest'. Check the path or secret version.
  - recorded: hvac 0.11.2 and Vault 2.0.1
    log: |
      hvac.exceptions.InvalidPath: None, on get http://127.0.0.1:18731/v1/secret/data/app/db
near_misses:
  - like: hashi-vault-field-not-found
