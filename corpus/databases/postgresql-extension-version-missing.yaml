schema: 1
id: postgresql-extension-version-missing
title: The server lacks that version of the extension
modules: [postgresql_ext]
match:
  pattern: '(?:Passed|Latest) version ''(?P<version>[^'']+)'' (?:is not available|has no valid update path)'
cause: >-
  The extension's files on the server offer no way to version `%{version}`. The installed package is of another release,
  and extensions seldom go back.
fix:
  - do: 'Set `version` to one that this query lists, or install the package that has yours:'
    code: SELECT name, version FROM pg_available_extension_versions;
references:
  - https://github.com/ansible-collections/community.postgresql/blob/4.2.0/plugins/modules/postgresql_ext.py
examples:
  - source: community.postgresql 4.2.0, plugins/modules/postgresql_ext.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Passed version '1.2' is not available"}
near_misses:
  - like: postgresql-extension-missing
