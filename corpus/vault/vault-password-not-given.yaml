schema: 1
id: vault-password-not-given
title: Encrypted content was read, but the run has no vault password
confidence: high
match:
  pattern:
    - Attempting to decrypt but no vault secrets found
    - A vault password (?:or secret )?must be specified to decrypt
    - A vault password is required to use Ansible's Vault
values:
  vault_command: {pattern: "(required) to use Ansible's Vault"}
cause: >-
  A file or variable is encrypted with Ansible Vault, and no vault password was passed to this run.
  Encrypted files under group_vars and host_vars are read even when no task uses them.
fix:
  - do: "Pass the password from a file, or type it with `--ask-vault-pass`:"
    run: '%{?vault_command:ansible-vault ACTION FILE}%{!vault_command:ansible-playbook site.yml} --vault-password-file ~/.vault_pass'
  - do: >-
      For every run, set `vault_password_file` under `[defaults]` in ansible.cfg, or export
      ANSIBLE_VAULT_PASSWORD_FILE.
  - do: >-
      In AWX, Semaphore or CI, attach the vault credential to the job template. Inventory syncs and
      nested `ansible-playbook` calls do not inherit it.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/parsing/vault/__init__.py
  - https://github.com/ansible/ansible-documentation/blob/devel/docs/docsite/rst/vault_guide/vault_using_encrypted_content.rst
examples:
  - source: ansible 2.2.3.0, lib/ansible/parsing/dataloader.py
    log: |
      ERROR! A vault password must be specified to decrypt /srv/site/group_vars/all/vault.yml
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: Attempt to use undecryptable variable: Attempting to decrypt but no vault secrets found."}
  - source: ansible-core 2.14.18, lib/ansible/cli/vault.py
    log: |
      ERROR! A vault password is required to use Ansible's Vault
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts with
      yaml plugin: Attempting to decrypt but no vault secrets found
      [WARNING]:  * Failed to parse /home/ci/project/hosts with
      ini plugin: Attempting to decrypt but no vault secrets found
      [WARNING]: Unable to parse /home/ci/project/hosts as an
      inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
near_misses:
  - like: vault-password-wrong
proof:
  setup: |
    echo s3cret > ~/.vault_pass
    echo 'db_password: hunter2' | ansible-vault encrypt --vault-password-file ~/.vault_pass --output secrets.yml
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars_files: [secrets.yml]
        tasks:
          - ansible.builtin.assert: {that: db_password is defined}
  fixed:
    command: ansible-playbook site.yml --vault-password-file ~/.vault_pass
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      ERROR! Attempting to decrypt but no vault secrets found
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [ERROR]: Invalid vars_files file '/home/ci/project/secrets.yml': Attempting to decrypt but no vault secrets found.

      Invalid vars_files file '/home/ci/project/secrets.yml'.

      <<< caused by >>>

      Attempting to decrypt but no vault secrets found.
      Origin: /home/ci/project/secrets.yml
