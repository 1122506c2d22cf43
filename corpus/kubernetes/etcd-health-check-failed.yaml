schema: 1
id: etcd-health-check-failed
title: etcd never passed the installer's health check
confidence: medium
retryable: true
match:
  command: 'etcdctl.* (?:cluster-health|endpoint (?:--cluster )?(?:health|status))'
also:
  - jq: '(.rc // 0) | . > 0 and . < 126'
unless:
  # etcdctl or its files are missing, so nothing was asked.
  - pattern: 'No such file|command not found|permission denied|unknown (?:flag|command)|No help topic'
  # etcdctl said so itself, which etcd-unhealthy covers.
  - pattern: 'etcd cluster is unavailable|is unhealthy: '
cause: >-
  etcdctl on %{host} could not get a healthy answer from every member. Most often a firewall blocks
  ports 2379 and 2380 between them, or the inventory gives an address that the others cannot reach.
  Otherwise certificates or data are left from an earlier cluster, or the clocks differ.
fix:
  - do: 'Read each member''s log:'
    run: sudo journalctl -u etcd -n 50 --no-pager
  - do: >-
      Open TCP 2379 and 2380 between members, check each host's `ip` and `access_ip`, and add them
      to `no_proxy`.
  - do: >-
      For "bad certificate" or "cluster ID mismatch" on a new install, sync the clocks and reset all
      members (`reset.yml` in Kubespray); that deletes their data.
references:
  - https://github.com/kubernetes-sigs/kubespray/issues/5303
examples:
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/5303
    log: |
      fatal: [node1]: FAILED! => {"attempts": 4, "changed": false, "cmd": "/usr/local/bin/etcdctl --no-sync --endpoints=https://192.0.2.1:2379,https://192.0.2.2:2379 cluster-health | grep -q 'cluster is healthy'", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": ""}
near_misses:
  - like: kubernetes-api-unreachable
  - like: etcd-unhealthy
  - source: bash 5.2
    log: |
      fatal: [host1]: FAILED! => {"cmd": "etcdctl endpoint health | grep -q healthy", "rc": 1, "stderr": "/bin/bash: line 1: etcdctl: command not found", "msg": "non-zero return code"}
