schema: 1
id: galaxy-kept-old-role
title: 'ansible-galaxy kept the installed version of a role'
level: wrapper
confidence: medium
match:
  pattern: '\A\[WARNING\]: - (?P<name>\S+) \((?P<have>[^)]+)\) is already installed - use --force to change version to \S+\s*\z'
cause: >-
  %{name} stays at %{have}: ansible-galaxy replaces an installed role only when told to, whatever requirements.yml says.
fix:
  - do: 'Install again with `--force`, which discards any edits to that copy:'
    run: 'ansible-galaxy role install -r requirements.yml --force'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/cli/galaxy.py
examples:
  - source: ansible-core 2.14.18, cli/galaxy.py
    log: |
      [WARNING]: - acme.web (6.0.0) is already installed - use --force to change version to 7.0.0
near_misses:
  - like: galaxy-target-already-exists
