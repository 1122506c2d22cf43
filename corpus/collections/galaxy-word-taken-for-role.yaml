schema: 1
id: galaxy-word-taken-for-role
title: ansible-galaxy took a word for a role's name
confidence: medium
match:
  pattern:
    - '(?:Content|Role) has no field named u?''owner'''
    - '- (?P<name>[\w-]+|\S+\.ya?ml)(?: \S+)? was NOT installed successfully: None \(HTTP Code: 400'
values:
  word: {pattern: '- (\S+) was NOT installed'}
cause: >-
  `%{word|The name}` was looked up on Galaxy as a role, and it has no `owner.` before it. Galaxy needs the
  whole name, and a local role cannot be installed from there.
fix:
  - do: >-
      Write a role as `owner.name` or give it a git `src`, in requirements.yml and under
      `dependencies` in meta/main.yml.
  - do: "For a collection, upgrade Ansible if it is older than 2.9, and use the singular:"
    run: ansible-galaxy collection install NAMESPACE.NAME
causes:
  - when: {value: {word: '^collections?$'}}
    confidence: medium
    cause: >-
      This ansible-galaxy took the word `%{word}` for a role's name. Most likely it is older than 2.9, which
      added collections; the command must also read `collection install`, in the singular and in that order.
    fix:
      - do: 'Upgrade Ansible if it is older than 2.9, and write:'
        run: ansible-galaxy collection install NAMESPACE.NAME
references:
  - https://github.com/ansible/galaxy/issues/2037
  - https://github.com/geerlingguy/ansible-collection-php_roles/issues/4
  - https://github.com/ansible/ansible/pull/70136
examples:
  - reported: https://github.com/geerlingguy/ansible-collection-php_roles/issues/4
    log: |
      [WARNING]: - collection was NOT installed successfully: Content has no field named 'owner'
      ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list.
  - reported: https://github.com/ansible/ansible/pull/70136
    log: |
      [WARNING]: - dummy was NOT installed successfully: None (HTTP Code: 400, Message: Bad Request)
      ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list.
  - reported: https://github.com/Oefenweb/ansible-r/issues/14
    log: |
      - downloading role 'ansible-r', owned by
       [WARNING]: - ansible-r was NOT installed successfully: Role has no field named u'owner'
  - reported: https://github.com/ansible/galaxy/issues/2039
    log: |
      - downloading role 'collections', owned by
       [WARNING]: - collections was NOT installed successfully: Content has no field named 'owner'

      - downloading role 'ontap', owned by netapp
       [WARNING]: - netapp.ontap was NOT installed successfully: - sorry, netapp.ontap was not found on https://galaxy.ansible.com.
near_misses:
  - like: galaxy-role-not-found
