schema: 1
id: pull-finds-no-playbook
title: 'ansible-pull finds no playbook'
confidence: high
match:
  pattern: 'Could not find a playbook to run'
cause: >-
  `ansible-pull` checked out the repository and did not find the playbook in it. Unless you name one, it looks only for
  `local.yml` or the host's name with `.yml`, at the top.
fix:
  - do: 'Name the playbook by its path in the repository, or commit a local.yml:'
    run: 'ansible-pull -U REPOSITORY PLAYBOOK'
  - do: If it is on another branch, add `-C BRANCH`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/cli/pull.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Could not find a playbook to run.
near_misses:
  - like: playbook-not-found
