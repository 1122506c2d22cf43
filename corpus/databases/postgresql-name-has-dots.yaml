schema: 1
id: postgresql-name-has-dots
title: A PostgreSQL module read a dot in a name as a separator
match:
  pattern: 'PostgreSQL does not support (?P<kind>\w+) with more than \d+ dots'
cause: The module splits the %{kind}'s name at each dot, as in `schema.table`, and this one has too many parts.
fix:
  - do: Put a name that holds a dot in double quotes within the YAML quotes, as in `'"app.prod"'`, or use underscores.
references:
  - https://github.com/ansible-collections/community.postgresql/blob/4.2.0/plugins/module_utils/database.py
examples:
  - source: community.postgresql 4.2.0, plugins/module_utils/database.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "PostgreSQL does not support database with more than 1 dots"}
near_misses:
  - like: postgresql-statement-failed
