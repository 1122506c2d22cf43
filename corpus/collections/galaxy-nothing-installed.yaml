schema: 1
id: galaxy-nothing-installed
title: 'ansible-galaxy has no folder to list'
confidence: medium
match:
  pattern: 'None of the provided paths (?:were|was) usable'
cause: None of the folders that Ansible searches for roles or collections exists, so nothing is installed for this user yet.
fix:
  - do: Install the requirements first. If they are in the project, run from its folder or name theirs with `-p`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/cli/galaxy.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: - the configured path /home/ci/.ansible/roles
      does not exist.
      [WARNING]: - the configured path /usr/share/ansible/roles does not exist.
      [WARNING]: - the configured path /etc/ansible/roles does not exist.
      ERROR! - None of the provided paths were usable. Please specify a valid path with --roles-path
near_misses:
  - like: inventory-not-given
