schema: 1
id: kubernetes-control-plane-unhealthy
title: A Kubernetes control-plane component never passed its health check
confidence: medium
retryable: true
modules: [uri]
match:
  pattern:
    - 'url: \S+:(?P<port>6443|1025[1279])/(?:healthz|readyz|livez)'
    - '\[-\](?:etcd|poststarthook/\S+) failed'
also:
  - jq: '(.attempts // 0) > 0'
unless:
  # The server answered; the client or its credentials are at fault.
  - pattern: 'certificate verify failed|Status code was 40[13]'
values:
  component:
    of: port
    table:
      '10251': scheduler
      '10259': scheduler
      '10252': controller manager
      '10257': controller manager
  etcd: {pattern: '(\[-\]etcd)'}
cause: >-
  The %{component|API server} on %{host} never became healthy. %{?etcd:Its own check says that it cannot use
  etcd.}%{!etcd:The kubelet runs it as a static pod, and most often the kubelet itself is down (swap, a
  cgroup driver mismatch); only its log tells that from a missing image, flag or certificate.}
fix:
  - do: >-
      Read the kubelet's error, then the log of any exited container (`docker ps -a` on older
      clusters):
    run: sudo journalctl -u kubelet -n 50 --no-pager; sudo crictl ps -a
  - do: Check that etcd is healthy and that ports 2379 and 6443 are open between the nodes.
  - do: Behind a proxy, add every node's address and the service and pod ranges to `no_proxy`.
  - do: If it runs, compare the task's `url` with the address and port that it listens on.
references:
  - https://github.com/kubernetes-sigs/kubespray/issues/2794
  - https://github.com/kubernetes-sigs/kubespray/issues/1329
examples:
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/2794
    log: |
      fatal: [node1]: FAILED! => {"attempts": 60, "changed": false, "content": "", "msg": "Status code was not [200]: Request failed: <urlopen error [Errno 111] Connection refused>", "status": -1, "url": "http://localhost:10251/healthz"}
  - source: kubernetes apiserver at 24a394e51, pkg/server/healthz/healthz.go
    log: |
      fatal: [host1]: FAILED! => {"attempts": 30, "cmd": "curl -sk --fail-with-body https://localhost:6443/readyz", "rc": 22, "stdout": "[+]ping ok\n[-]etcd failed: reason withheld", "msg": "non-zero return code"}
near_misses:
  - source: ansible-core 2.20.3, lib/ansible/modules/uri.py
    log: |
      fatal: [host1]: FAILED! => {"attempts": 60, "url": "https://192.0.2.10:6443/healthz", "msg": "Status code was 401 and not [200]: HTTP Error 401: Unauthorized"}
