schema: 1
id: etcd-unhealthy
title: The etcd cluster is not healthy
confidence: medium
retryable: true
modules: [command, shell, service]
match:
  pattern:
    - 'etcd cluster is unavailable or misconfigured'
    - 'is unhealthy: failed to (?:commit proposal|connect)'
    - 'Error: unhealthy cluster'
    - 'etcd cluster is not healthy'
    - 'etcdserver: (?:no leader|request timed out|leader changed|unhealthy cluster)'
    - 'Job for etcd\w*\.service failed'
    - 'failed to fetch endpoints from etcd cluster member list'
    - 'Failed to get the status of endpoint \S+:2379'
    - 'url: \S+:(?:2379|238[13])/health'
    - 'Timeout when waiting for \S+:23(?:79|80)\b'
    - '(?:etcd-endpoints|endpoint)://\S+:2379.{0,120}(?:DeadlineExceeded|Unavailable)'
    - '\[ERROR ExternalEtcdVersion\]: Get'
cause: >-
  etcd is down or has no quorum. Most often a firewall blocks ports 2379 and 2380 between members,
  or they advertise addresses that the others cannot reach. Otherwise certificates or data are left
  from an earlier cluster, the clocks differ, or the disk is too slow.
fix:
  - do: >-
      Read each member's log (`crictl logs` where kubeadm runs etcd as a pod):
    run: sudo journalctl -u etcd -n 50 --no-pager
  - do: >-
      Open TCP 2379 and 2380 between members, check each host's address in the inventory (`ip` in
      Kubespray), and add them to `no_proxy`.
  - do: >-
      Start the members together, and give etcdctl the `https://` endpoint with `--cacert`, `--cert`
      and `--key`.
  - do: >-
      For "cluster ID mismatch" on a new install, reset all members before running again; that
      deletes their data.
causes:
  - when: {pattern: 'x509: certificate has expired or is not yet valid'}
    confidence: medium
    cause: >-
      etcd's certificates are not valid by this host's clock. On a new cluster the clocks differ; on an old one
      the certificates have expired.
    fix:
      - do: Sync the clocks of all members and the controller, or renew the certificates.
  - when: {pattern: 'x509: |bad certificate'}
    confidence: medium
    cause: >-
      etcd answered, but the two sides do not accept each other's certificates. Most often some are left from an
      earlier cluster, or were made before a member's address changed.
    fix:
      - do: Generate etcd's certificates again from one CA, with every member's address, and restart the members.
  - when: {pattern: 'Job for etcd\w*\.service failed because the control process exited'}
    confidence: medium
    cause: >-
      etcd exited as it started on %{host}, and only its log says why. Most often it is given an address that this
      host does not have, or its data is left from an earlier cluster.
    fix:
      - do: 'Read each member''s log (`crictl logs` where kubeadm runs etcd as a pod):'
        run: sudo journalctl -u etcd -n 50 --no-pager
      - do: >-
          Correct the host's address in the inventory (`ip` in Kubespray). On a new install, reset all members;
          that deletes their data.
references:
  - https://github.com/kubernetes-sigs/kubespray/issues/5789
  - https://github.com/kairen/kube-ansible/issues/70
examples:
  - recorded: ansible-core 2.14.18, etcd 3.4.16
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["etcdctl", "--endpoints=127.0.0.1:2379", "--command-timeout=1s", "endpoint", "health"], "msg": "non-zero return code", "rc": 1, "stderr": "{\"level\":\"warn\",\"ts\":\"2026-12-25T19:06:11.668Z\",\"caller\":\"clientv3/retry_interceptor.go:62\",\"msg\":\"retrying of unary invoker failed\",\"target\":\"endpoint://client-fa8e0a96-e8d7-4a26-9e1c-7884fd820003/127.0.0.1:2379\",\"attempt\":0,\"error\":\"rpc error: code = DeadlineExceeded desc = latest balancer error: all SubConns are in TransientFailure, latest connection error: connection error: desc = \\\"transport: Error while dialing dial tcp 127.0.0.1:2379: connect: connection refused\\\"\"}\n127.0.0.1:2379 is unhealthy: failed to commit proposal: context deadline exceeded\nError: unhealthy cluster", "stdout": ""}
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/5789
    log: |
      Error:  client: etcd cluster is unavailable or misconfigured; error #0: client: endpoint https://192.0.2.184:2379 exceeded header timeout
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/6875
    log: |
      Error: failed to fetch endpoints from etcd cluster member list: context deadline exceeded
  - source: ansible-core 2.20.3, lib/ansible/modules/wait_for.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Timeout when waiting for 192.0.2.10:2379"}
  - source: ansible-core 2.20.3, lib/ansible/modules/systemd_service.py, with the message of systemd 252
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to start service etcd: Job for etcd.service failed because the control process exited with error code.\nSee \"systemctl status etcd.service\" and \"journalctl -xeu etcd.service\" for details."}
  - source: etcd at c34dc7ee0, etcdctl/ctlv3/command/ep_command.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to get the status of endpoint https://192.0.2.10:2379 (context deadline exceeded)"}
  - source: kubeadm 1.34.3, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm join", "rc": 1, "stderr": "etcd cluster is not healthy: context deadline exceeded", "msg": "non-zero return code"}
  - source: kubeadm 1.34.3, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "etcdctl member list", "rc": 1, "stderr": "Error: etcdserver: no leader", "msg": "non-zero return code"}
  - source: ansible-core 2.20.3, lib/ansible/modules/uri.py, with the address of Kubespray's etcd handler
    log: |
      fatal: [host1]: FAILED! => {"url": "https://192.0.2.10:2379/health", "status": 503, "msg": "Status code was 503 and not [200]: HTTP Error 503: Service Unavailable"}
  - source: kubeadm 1.34.3, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm init", "rc": 1, "stderr": "[ERROR ExternalEtcdVersion]: Get \"https://192.0.2.10:2379/version\": x509: certificate has expired or is not yet valid", "msg": "non-zero return code"}
  - source: kubeadm 1.34.3, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm init", "rc": 1, "stderr": "[ERROR ExternalEtcdVersion]: Get \"https://192.0.2.10:2379/version\": x509: certificate signed by unknown authority", "msg": "non-zero return code"}
near_misses:
  - like: kubernetes-api-unreachable
