schema: 1
id: mongodb-command-failed
title: MongoDB rejected a command
level: family
confidence: medium
modules: [mongodb_user, mongodb_replicaset, mongodb_shell]
match:
  pattern:
    - '(?:Unable to (?:add or update user|create replica_set|get MongoDB server version|connect to query replicaset)|MongoServerError|pymongo\.errors\.\w+): (?P<reason>[^,\n]{0,159}[^,\n.])'
    - 'MongoDB Replicaset validation failed\. (?P<reason>[^.\n]+)'
unless:
  # The system's own entries advise better on these.
  - pattern: 'no space left on device|read-only file system|cannot allocate memory'
values:
  known: {pattern: '(not started with replication enabled|not running with --replSet|No host described in|quorum check failed|already initialized|must be localhost references|no replset config has been received|replica set IDs do not match|Unsupported OP_QUERY|already exists|requires undigested passwords)'}
  meaning:
    of: known
    table:
      'not started with replication enabled': 'mongod runs without a replica set name.'
      'not running with --replSet': 'mongod runs without a replica set name.'
      'No host described in': 'mongod finds itself under none of the names in `members`.'
      'quorum check failed': 'Another member did not answer, or refused.'
      'already initialized': 'An earlier run created the replica set, and `rs.initiate()` works only once.'
      'must be localhost references': '`members` mixes localhost with other names.'
      'no replset config has been received': 'The replica set has not been initiated.'
      'replica set IDs do not match': 'More than one member was initiated, so each has a set of its own.'
      'Unsupported OP_QUERY': 'The driver is too old for this server.'
      'already exists': 'An earlier run created it, and the shell command works only once.'
      'requires undigested passwords': 'The driver is too old for MongoDB 4 and later.'
  remedy:
    of: known
    table:
      'not started with replication enabled': 'Set `replication.replSetName` in mongod.conf and restart it before this task, with `meta: flush_handlers`.'
      'not running with --replSet': 'Set `replication.replSetName` in mongod.conf and restart it before this task, with `meta: flush_handlers`.'
      'No host described in': 'List it by a name and port that resolve, on that host, to an address in `net.bindIp`.'
      'quorum check failed': 'Start every member first, with its address in `net.bindIp`, port 27017 open, and the same set name and key file.'
      'already initialized': 'Use community.mongodb.mongodb_replicaset, which leaves an existing set alone.'
      'must be localhost references': 'List every member by a name that the others can reach.'
      'no replset config has been received': 'Run mongodb_replicaset first, and wait with mongodb_status.'
      'replica set IDs do not match': 'Initiate on one host only (`run_once: true`). A member that was initiated by mistake must start again with an empty data folder; back it up first.'
      'Unsupported OP_QUERY': 'Upgrade pymongo to 4, or use `mongosh`.'
      'already exists': 'Check for it first, or use mongodb_user, mongodb_role or mongodb_index, which accept an existing one.'
      'requires undigested passwords': 'Upgrade pymongo for the Python that runs the module.'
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
  - when: {value: {meaning: '.'}}
    confidence: medium
    cause: 'A MongoDB task failed: %{reason}. %{meaning}'
    fix:
      - do: '%{remedy}'
references:
  - https://github.com/ansible-collections/community.mongodb/blob/1.7.12/plugins/modules/mongodb_replicaset.py
examples:
  - recorded: ansible-core 2.14.18, MongoDB 8.3.7
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "MongoDB Replicaset validation failed. Invalid number of replicaset members."}
  - recorded: ansible-core 2.14.18, MongoDB 8.3.7
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unable to add or update user: Could not find role: readwrite@shop, full error: {'ok': 0.0, 'errmsg': 'Could not find role: readwrite@shop', 'code': 31, 'codeName': 'RoleNotFound'}"}
  - source: MongoDB 8.3.7, mongod
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to create replica_set: This node was not started with replication enabled."}
near_misses:
  - like: mysql-statement-failed
  - source: community.mongodb 1.7.12, plugins/modules/mongodb_user.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to add or update user: 28: No space left on device"}
