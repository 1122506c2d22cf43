schema: 1
id: mysql-user-option-refused
title: mysql_user cannot create the account with these options
confidence: high
modules: [mysql_user]
match:
  pattern:
    - 'host_all parameter cannot be used when adding a user'
    - 'encrypted was specified however it does not appear to be a valid hash'
cause: >-
  The account does not exist yet, and `host_all: true` only changes or removes accounts that do.
fix:
  - do: Replace `host_all` with the `host` that the user connects from, or `'%'` for any. If it should exist already, correct `name`.
causes:
  - when: {text: valid hash}
    cause: 'With `encrypted: true`, `password` must be a mysql_native_password hash, a `*` and 40 hex digits, and this one is not.'
    fix:
      - do: For a plain password, remove `encrypted`. For another plugin's hash, use `plugin` and `plugin_hash_string`.
references:
  - https://github.com/ansible-collections/community.mysql/blob/4.1.0/plugins/modules/mysql_user.py
examples:
  - source: community.mysql 4.1.0, plugins/modules/mysql_user.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "host_all parameter cannot be used when adding a user"}
  - source: community.mysql 4.1.0, plugins/module_utils/user.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "encrypted was specified however it does not appear to be a valid hash expecting: *SHA1(SHA1(your_password))"}
near_misses:
  - source: community.mysql 4.1.0, plugins/module_utils/user.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "user attributes were specified but the server does not support user attributes"}
