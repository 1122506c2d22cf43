schema: 1
id: galaxy-role-without-meta
title: The downloaded role has no usable meta/main.yml
confidence: high
match:
  pattern: 'this role does not appear to have a (?:valid )?meta/main\.yml file'
cause: >-
  ansible-galaxy installs a repository or archive as a role only if it holds a readable
  meta/main.yml. This one has none at the chosen version, so it is not an installable role: it is a collection,
  a project of playbooks, or a role that lacks the file.
fix:
  - do: >-
      If the repository has a galaxy.yml, list it under `collections:` with `type: git`. If it is a project of playbooks, `git clone` it.
      If it is a role, commit a meta/main.yml (not .yaml), and point `version` at that commit:
    yaml: |
      dependencies: []
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/galaxy/role.py
examples:
  - source: ansible-core 2.14.18, lib/ansible/galaxy/role.py
    log: |
      [WARNING]: - web was NOT installed successfully: this role does not appear to have a meta/main.yml file.
      ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list.
near_misses:
  - like: galaxy-role-archive-not-found
