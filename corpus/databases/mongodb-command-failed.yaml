schema: 1
id: mongodb-command-failed
title: MongoDB rejected a command
level: family
confidence: medium
modules: [mongodb_user, mongodb_replicaset, mongodb_shell]
match:
  pattern:
    - '(?:Unable to (?:add or update user|create replica_set|get MongoDB server version|connect to query replicaset)|MongoServerError|pymongo\.errors\.\w+): (?P<reason>[^,\n]{1,160})'
    - 'MongoDB Replicaset validation failed\. (?P<reason>[^.\n]+)'
unless:
  # The system's own entries advise better on these.
  - pattern: 'no space left on device|read-only file system|cannot allocate memory'
cause: 'A MongoDB task failed: %{reason}.'
fix:
  - do: 'Correct what that names; roles are case-sensitive. To see how the server was started:'
    run: mongosh --eval 'printjson(db.hello()); printjson(db.serverCmdLineOpts())'
  - do: >-
      Give every member the same `replSetName` and key file, and a `net.bindIp` that its peers can
      reach; restart them before initiating.
  - do: >-
      mongodb_replicaset wants an odd number of members, three or more. For a single test node, set
      `validate: false`.
causes:
  - when: {pattern: 'Invalid number of replicaset members'}
    cause: mongodb_replicaset refused the list of members, because it wants an odd number of them, three or more.
    fix:
      - do: 'Add a member or an arbiter. For a single test node, set `validate: false`.'
  - when: {pattern: 'Could not find role: (?P<unknown>[^\s,]+)'}
    confidence: medium
    cause: >-
      MongoDB has no role `%{unknown}`. Names are case-sensitive, and some roles exist only in the `admin`
      database.
    fix:
      - do: Spell it as MongoDB does, such as `readWrite` or `dbAdmin`, and give it with its database.
references:
  - https://github.com/ansible-collections/community.mongodb/blob/1.7.12/plugins/modules/mongodb_replicaset.py
examples:
  - recorded: ansible-core 2.14.18, MongoDB 8.3.7
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "MongoDB Replicaset validation failed. Invalid number of replicaset members."}
  - recorded: ansible-core 2.14.18, MongoDB 8.3.7
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unable to add or update user: Could not find role: readwrite@shop, full error: {'ok': 0.0, 'errmsg': 'Could not find role: readwrite@shop', 'code': 31, 'codeName': 'RoleNotFound'}"}
near_misses:
  - like: mysql-statement-failed
  - source: community.mongodb 1.7.12, plugins/modules/mongodb_user.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to add or update user: 28: No space left on device"}
