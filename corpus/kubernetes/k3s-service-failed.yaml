schema: 1
id: k3s-service-failed
title: k3s or RKE2 failed to start
confidence: medium
modules: [service, systemd]
match:
  pattern: 'Job for (?P<unit>(?:k3s|rke2)[\w-]*)\.service failed'
unless:
  # The output names the cause.
  - pattern: 'memory cgroup'
values:
  agent: {pattern: '(node|agent)', in: unit}
cause: >-
  %{unit} exited or never became ready, and only its journal says why. %{?agent:Most often this node cannot
  reach the server's address, or has the wrong token or a duplicate host name.}%{!agent:The usual reasons are
  no memory cgroup (Raspberry Pi), a flag that this version dropped, a disk too slow for its datastore, and a first
  server that a joining one cannot reach.}
fix:
  - do: 'Read the `fatal` or `error` line:'
    run: sudo journalctl -u %{unit} -n 50 --no-pager
  - do: >-
      From a joining node, check the server or virtual IP on port 6443 (9345 for RKE2), and compare
      the token with the server's.
  - do: On a Raspberry Pi, add `cgroup_memory=1 cgroup_enable=memory` to cmdline.txt and reboot.
    unless: {value: {unit: '^rke2'}}
  - do: >-
      Remove flags that it rejects, such as `--no-deploy` (now `--disable`), and check that
      `--flannel-iface` exists. For "context deadline exceeded" from its datastore, use a faster disk.
causes:
  - when: {task: '\b(?:join\w*|rest of|other|remaining|additional|secondary)\b', value: {agent: '^$'}}
    confidence: medium
    cause: >-
      %{unit} exited on a server that joins the cluster, and only its journal says why. Most often etcd could not
      take it yet, as the first server was not ready or another was joining; otherwise it cannot reach the first, or
      has the wrong token.
    fix:
      - do: >-
          Wait for the first server, then start the others one at a time (`throttle: 1`), with `until` and
          `retries`.
      - do: >-
          If it still fails, check the token and ports 6443, 2379 and 2380 (and 9345 for RKE2), and read:
        run: sudo journalctl -u %{unit} -n 50 --no-pager
references:
  - https://github.com/k3s-io/k3s-ansible/issues/57
  - https://github.com/k3s-io/k3s-ansible/issues/219
examples:
  - reported: https://github.com/timothystewart6/k3s-ansible/issues/289
    log: |
      fatal: [node1]: FAILED! => {"changed": false, "msg": "Unable to start service k3s-node: Job for k3s-node.service failed because the control process exited with error code.\nSee \"systemctl status k3s-node.service\" and \"journalctl -xeu k3s-node.service\" for details.\n"}
  - reported: https://github.com/kloia/rke2-ansible/issues/5
    log: |
      TASK [rke2 : Start RKE2 service on the rest of the nodes] ***
      fatal: [host1]: FAILED! => {"msg": "Unable to start service rke2-server.service: Job for rke2-server.service failed because the control process exited with error code."}
near_misses:
  - like: docker-service-failed
