schema: 1
id: mongodb-server-unreachable
title: No MongoDB server answers at that address
confidence: medium
retryable: true
modules: [mongodb_user, mongodb_replicaset, mongodb_shell]
match:
  pattern:
    - '(?P<address>[\w.-]+:270\d\d): (?:\[Errno -?\d+\]|timed out)'
    - 'ServerSelectionTimeoutError: (?P<address>[\w.-]+:\d+)'
    - 'MongoNetworkError: connect \w+ (?P<address>[\w.:-]+)'
    - 'Job for mongo(?:d|db|s)\.service failed'
cause: >-
  mongod is not answering%{?address: at %{address}}, most often because it exited as it started; MongoDB 5 and
  later dies with "Illegal instruction" on a CPU or VM without AVX. If it runs, it was still starting, or
  `net.bindIp` does not include that address.
fix:
  - do: 'See whether it runs, and why it stopped:'
    run: systemctl status mongod; sudo tail -n 30 /var/log/mongodb/mongod.log
  - do: >-
      Exit status 14 or 100 usually means wrong ownership of `dbPath`, the key file or
      `/tmp/mongodb-27017.sock`; 2 a bad mongod.conf; 62 data from another version.
  - do: >-
      If it runs, use `wait_for` on its port after a restart, and match `login_host` and
      `login_port` to `net.bindIp` and `net.port`.
references:
  - https://github.com/ansible-collections/community.mongodb/blob/1.7.12/plugins/module_utils/mongodb_common.py
  - https://github.com/ansible/ansible-examples/issues/274
examples:
  - recorded: ansible-core 2.14.18, MongoDB 8.3.7
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unable to add or update user: 127.0.0.1:27017: [Errno 111] Connection refused (configured timeouts: socketTimeoutMS: 20000.0ms, connectTimeoutMS: 20000.0ms), Timeout: 30s, Topology Description: <TopologyDescription id: 6b2ebf06d922e4e77e076de0, topology_type: Single, servers: [<ServerDescription ('127.0.0.1', 27017) server_type: Unknown, rtt: None, error=AutoReconnect('127.0.0.1:27017: [Errno 111] Connection refused (configured timeouts: socketTimeoutMS: 20000.0ms, connectTimeoutMS: 20000.0ms)')>]>"}
  - reported: https://github.com/ansible/ansible-examples/issues/274
    log: |
      Job for mongod.service failed because the control process exited with error code. See "systemctl status mongod.service" and "journalctl -xe" for details.
  - source: PyMongo 3.11.0, pymongo/errors.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "pymongo.errors.ServerSelectionTimeoutError: db1:37017: connection closed"}
  - source: mongosh at d5426f493, packages/e2e-tests/test/e2e.spec.ts
    log: |
      fatal: [host1]: FAILED! => {"cmd": "mongosh --eval 1", "rc": 1, "stderr": "MongoNetworkError: connect ECONNREFUSED 127.0.0.1:27017", "msg": "non-zero return code"}
near_misses:
  - like: mongodb-not-primary
  - like: http-connection-refused
