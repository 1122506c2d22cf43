schema: 1
id: redis-command-refused
title: Redis runs, but is in a state that refuses the command
confidence: medium
match:
  pattern:
    - 'can''t write against a read only replica'
    - 'Redis is (?:running in protected mode|configured to save RDB snapshots|loading the dataset in memory)'
    - 'is not empty\. Either the node already knows other nodes'
    - 'Redis Cluster requires at least 3 master nodes'
    - 'is not configured as a cluster node|instance has cluster support disabled'
values:
  known: {pattern: '(against a read only replica|running in protected mode|configured to save RDB snapshots|loading the dataset|already knows other nodes|requires at least 3 master|not configured as a cluster node|cluster support disabled)'}
  meaning:
    of: known
    table:
      'against a read only replica': 'This server is a replica.'
      'running in protected mode': 'It has no password, so it serves only local clients.'
      'configured to save RDB snapshots': 'It cannot save its snapshot, so it takes no writes.'
      'loading the dataset': 'It is still loading its data after a start.'
      'already knows other nodes': 'That node holds keys or is in a cluster already, as after an earlier run.'
      'requires at least 3 master': 'A cluster needs three primaries, and so six nodes with one replica each.'
      'not configured as a cluster node': 'That server does not run in cluster mode.'
      'cluster support disabled': 'That server does not run in cluster mode.'
  remedy:
    of: known
    table:
      'against a read only replica': 'Run the task on the primary; `redis-cli role` names it.'
      'running in protected mode': 'Set `requirepass` and restart it, or run the task on the server itself.'
      'configured to save RDB snapshots': 'Free the disk, or give its `dir` to the redis user; its log says which.'
      'loading the dataset': 'Repeat the task with `until` and `retries`.'
      'already knows other nodes': 'Skip the creation when `redis-cli cluster info` shows `cluster_state:ok`.'
      'requires at least 3 master': 'List more nodes, or set `--cluster-replicas 0`.'
      'not configured as a cluster node': 'Set `cluster-enabled yes`, and restart it before this task.'
      'cluster support disabled': 'Set `cluster-enabled yes`, and restart it before this task.'
cause: Redis refused the command. %{meaning}
fix:
  - do: '%{remedy}'
references:
  - https://redis.io/docs/latest/operate/oss_and_stack/management/
examples:
  - source: Redis 7.0.15, the binaries
    log: |
      fatal: [host1]: FAILED! => {"cmd": "redis-cli set a b", "msg": "non-zero return code", "rc": 1, "stderr": "READONLY You can't write against a read only replica."}
  - source: Redis 7.0.15, the binaries
    log: |
      fatal: [host1]: FAILED! => {"cmd": "redis-cli -h db1 ping", "msg": "non-zero return code", "rc": 1, "stderr": "DENIED Redis is running in protected mode because protected mode is enabled"}
  - source: Redis 7.0.15, the binaries
    log: |
      fatal: [host1]: FAILED! => {"cmd": "redis-cli --cluster create 192.0.2.1:6379", "msg": "non-zero return code", "rc": 1, "stderr": "[ERR] Node 192.0.2.1:6379 is not empty. Either the node already knows other nodes (check with CLUSTER NODES) or contains some key in database 0."}
  - source: Redis 7.0.15, the binaries
    log: |
      fatal: [host1]: FAILED! => {"cmd": "redis-cli --cluster create 192.0.2.1:6379", "msg": "non-zero return code", "rc": 1, "stderr": "*** Redis Cluster requires at least 3 master nodes."}
  - source: Redis 7.0.15, the binaries
    log: |
      fatal: [host1]: FAILED! => {"cmd": "redis-cli --cluster create 192.0.2.1:6379", "msg": "non-zero return code", "rc": 1, "stderr": "[ERR] Node 192.0.2.1:6379 is not configured as a cluster node."}
near_misses:
  - like: redis-server-unreachable
