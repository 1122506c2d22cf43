schema: 1
id: galaxy-target-already-exists
title: ansible-galaxy will not overwrite what is already there
confidence: high
match:
  pattern:
    - 'the specified role (?P<name>\S+) appears to already exist'
    - '(?P<name>\S+) doesn''t appear to contain a role'
    - 'Cannot meet requirement (?P<name>\S+) as it is already installed at version'
    - '(?:The file|the directory) ''?(?P<name>[^\s'']+)''? already exists\. You can use --force'
cause: >-
  An earlier copy of %{name} is in the way, and ansible-galaxy replaces it only when told to.
fix:
  - do: >-
      Repeat the command with `--force` (`--force-with-deps` for a dependency). That deletes what is
      there, with `init` too, so save your own files first.
  - do: >-
      If the folder is empty or holds no meta/main.yml, as after an unfetched git submodule, move
      it away first.
causes:
  - when: {pattern: 'doesn''t appear to contain a role'}
    cause: >-
      The role's folder already exists, but holds no meta/main.yml, as after an unfetched git submodule or a broken
      install. ansible-galaxy will not replace it, even with `--force`.
    fix:
      - do: Move that folder away, or delete it if it is empty, and install again.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/galaxy/role.py
  - https://github.com/ansible/ansible/blob/v2.9.27/lib/ansible/galaxy/collection.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/galaxy/collection/__init__.py
examples:
  - reported: https://github.com/dawidd6/action-ansible-playbook/issues/64
    log: |
      ERROR! Cannot meet requirement community.general:5.8.0 as it is already installed at version '5.6.0'. Use --force to overwrite
  - source: ansible-core 2.14.18, lib/ansible/galaxy/role.py
    log: |
      [WARNING]: - acme.web was NOT installed successfully: the specified role acme.web appears to already exist. Use --force to replace it.
      ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list.
  - source: ansible-core 2.14.18, lib/ansible/galaxy/role.py
    log: |
      ERROR! /srv/roles/web doesn't appear to contain a role.
  - source: ansible-core 2.14.18, lib/ansible/galaxy/collection/__init__.py
    log: |
      ERROR! The file '/srv/acme-web-1.0.0.tar.gz' already exists. You can use --force to re-create the collection artifact.
  - reported: https://github.com/geerlingguy/drupal-vm/issues/1829
    log: |
      - extracting ansible-role-firefox to /var/www/drupal-vm/roles/ansible-role-firefox
       [WARNING]: - ansible-role-firefox was NOT installed successfully: /var/www
      /drupal-vm/roles/ansible-role-firefox doesn't appear to contain a role.
      please remove this directory manually if you really want to put the role here.
      ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list.
      Ansible failed to complete successfully. Any error output should be
near_misses:
  - like: galaxy-dependency-conflict
