schema: 1
id: postgresql-role-still-needed
title: PostgreSQL will not drop a role that owns something
modules: [postgresql_user]
match:
  pattern: '^(?:.*failed: )?Unable to remove user$'
cause: PostgreSQL did not drop the role, most likely because it still owns objects or holds privileges in some database.
fix:
  - do: >-
      In each such database, give its objects to another role with `postgresql_owner` and `reassign_owned_by`, and
      revoke its privileges. Then remove it.
references:
  - https://github.com/ansible-collections/community.postgresql/blob/2.4.2/plugins/modules/postgresql_user.py
examples:
  - source: community.postgresql 2.4.2, plugins/modules/postgresql_user.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to remove user"}
near_misses:
  - like: postgresql-statement-failed
