schema: 1
id: hashi-vault-login-refused
title: HashiCorp Vault refused the token or login
match:
  pattern:
    - Invalid (?:Hashicorp )?Vault Token Specified
    - ', on (?:post|put) \S+/v1/auth/\S+/login'
    - invalid role or secret ID
    - 'hvac\.exceptions\.\w+.{0,40}(?:missing client token|invalid (?:secret|role).id|failed to validate)'
unless:
  # A sealed server refuses every login.
  - text: Vault is sealed
cause: >-
  Vault did not accept the credentials. Most often the token or AppRole secret ID has expired or is used up;
  one from another server or namespace fails the same way.
fix:
  - do: "Test the same credentials on the controller, and issue new ones if they fail:"
    run: vault token lookup
  - do: >-
      Set `mount_point` to the path that `vault auth list` shows, and `namespace` on Vault
      Enterprise or HCP.
  - do: >-
      Every lookup logs in again. With a limited-use secret ID, log in once with
      `community.hashi_vault.vault_login` and reuse the token.
  - do: >-
      If `token_validate` is on, the token must be allowed to look itself up, which the `default`
      policy grants.
causes:
  - when: {text: missing client token}
    confidence: medium
    cause: >-
      The request reached Vault with no token. Before Vault 1.10, a login gets this answer when no auth method is
      mounted at its path.
    fix:
      - do: 'For a login, set `mount_point` to the path that this shows:'
        run: vault auth list
      - do: Otherwise give `token` or VAULT_TOKEN, and check that its variable is not empty.
references:
  - https://github.com/ansible-collections/community.hashi_vault/blob/7.1.0/plugins/module_utils/_auth_method_token.py
  - https://github.com/hvac/hvac/blob/039dd3df910ad8bf8170291881e73c37c7c6efb7/hvac/exceptions.py
examples:
  - source: ansible 2.9.27, lib/ansible/plugins/lookup/hashi_vault.py
    log: |
      Invalid Hashicorp Vault Token Specified for hashi_vault lookup
  - source: hvac 039dd3d, hvac/exceptions.py
    log: |
      hvac.exceptions.Forbidden: permission denied, on post https://vault.example.com:8200/v1/auth/approle/login
  - recorded: hvac 0.11.2 and Vault 2.0.1
    log: |
      hvac.exceptions.InvalidRequest: invalid role or secret ID, on post http://127.0.0.1:18731/v1/auth/approle/login
  - source: hvac 09902de, tests/integration_tests/v1/test_integration.py
    log: |
      hvac.exceptions.InvalidRequest: missing client token
near_misses:
  - like: hashi-vault-setting-missing
  - like: hashi-vault-request-failed
  - recorded: hvac 0.11.2 and Vault 2.0.1
    log: |
      hvac.exceptions.VaultDown: Vault is sealed, on post http://127.0.0.1:18731/v1/auth/approle/login
