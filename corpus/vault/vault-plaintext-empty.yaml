schema: 1
id: vault-plaintext-empty
title: 'ansible-vault was given nothing to encrypt'
confidence: medium
match:
  pattern: 'was empty, not encrypting'
cause: >-
  `ansible-vault encrypt_string` got an empty value. Most likely the shell expanded a `$` in the secret, or the variable
  that holds it is unset.
fix:
  - do: 'Put the secret in single quotes, or type it at a prompt:'
    run: 'ansible-vault encrypt_string --prompt'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/cli/vault.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! The plaintext provided from the command line args was empty, not encrypting
near_misses:
  - like: vault-password-empty
