schema: 1
id: microk8s-join-refused
title: A MicroK8s node was not let into the cluster
confidence: high
match:
  pattern:
    - 'hostname \((?P<name>[^)]+)\) of the joining node does not resolve to the IP \\*"(?P<address>[^"\\]+)'
    - 'Connection failed\. Invalid token'
    - 'joining node \(\S+\) is already known to dqlite'
cause: >-
  On the node that runs the cluster, `%{name|its name}` does not resolve to %{address|the joining address}, where the
  join came from.
fix:
  - do: Give every node's name and address in /etc/hosts on all nodes, or in DNS, before joining.
causes:
  - when: {pattern: 'Invalid token'}
    confidence: medium
    cause: >-
      The join token is used up or has expired. By default one from `microk8s add-node` admits a single node.
    fix:
      - do: Run `microk8s add-node` once for each joining node, or give it `--token-ttl`.
  - when: {pattern: 'already known to dqlite'}
    confidence: medium
    cause: The cluster already lists this node, from an earlier run.
    fix:
      - do: >-
          Skip the join when `microk8s status` shows the node. For a rebuilt one, first run `microk8s remove-node` on
          a member.
references:
  - https://microk8s.io/docs/clustering
examples:
  - source: microk8s-cluster-agent at 33e4ad065b, pkg/api/v2/join.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "microk8s join 192.0.2.1:25000/TOKEN", "rc": 1, "stderr": "Connection failed. The hostname (node2) of the joining node does not resolve to the IP \"192.0.2.2\". Refusing join (400).", "msg": "non-zero return code"}
  - source: microk8s-cluster-agent at 33e4ad065b, pkg/api/v2/join.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "microk8s join 192.0.2.1:25000/TOKEN", "rc": 1, "stderr": "Connection failed. Invalid token (500).", "msg": "non-zero return code"}
  - source: microk8s-cluster-agent at 33e4ad065b, pkg/snap/util/dqlite.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "microk8s join 192.0.2.1:25000/TOKEN", "rc": 1, "stderr": "Connection failed. The joining node (192.0.2.2) is already known to dqlite (504).", "msg": "non-zero return code"}
near_misses:
  - source: microk8s at d099c907d3, scripts/wrappers/join.py
    log: |
      fatal: [host1]: FAILED! => {"cmd": "microk8s join 192.0.2.1:25000/TOKEN", "rc": 1, "stderr": "Connection failed.", "msg": "non-zero return code"}
