schema: 1
id: postgresql-privs-options-conflict
title: The options of postgresql_privs do not fit its type
modules: [postgresql_privs]
match:
  pattern:
    - 'Argument "(?P<option>objs|privs)" is required for type "(?P<type>\w+)"'
    - 'Argument "(?P<option>schema|privs)" is not allowed\s*for type "(?P<type>\w+)"'
cause: 'A grant of `type: %{type}` needs `%{option}`. The type is `table` unless the task sets another.'
fix:
  - do: >-
      For rights on the database itself, set `type: database`. For tables, give `privs` and `objs`, which may be
      `ALL_IN_SCHEMA`.
causes:
  - when: {pattern: 'is not allowed'}
    cause: '`%{option}` has no meaning in a grant of `type: %{type}`.'
    fix:
      - do: Remove `%{option}`. The database, schema or group to grant goes in `objs`.
  - when: {value: {type: '^(?:database|schema|group|language|tablespace)$'}}
    cause: 'A grant of `type: %{type}` needs `%{option}`, and the task leaves it out or empty.'
    fix:
      - do: Name the %{type} under `objs`. Every type but `group` also needs `privs`.
references:
  - https://github.com/ansible-collections/community.postgresql/blob/4.2.0/plugins/modules/postgresql_privs.py
examples:
  - source: community.postgresql 4.2.0, plugins/modules/postgresql_privs.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Argument \"objs\" is required for type \"table\"."}
  - source: community.postgresql 4.2.0, plugins/modules/postgresql_privs.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Argument \"schema\" is not allowed for type \"database\"."}
  - source: community.postgresql 4.2.0, plugins/modules/postgresql_privs.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Argument \"objs\" is required for type \"schema\"."}
near_misses:
  - like: postgresql-privilege-name-invalid
