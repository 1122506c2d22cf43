schema: 1
id: kubernetes-pod-network-not-ready
title: The pod network (CNI) is not running on the node
confidence: medium
retryable: true
match:
  pattern:
    - 'Timeout when waiting for file (?:/etc/cni/net\.d/|/run/flannel/)'
    - 'NetworkPluginNotReady'
    - 'cni (?:plugin not initialized|config uninitialized)'
    - '/run/flannel/subnet\.env: no such file'
unless:
  # The kubelet says this on every new node, also when something else has failed.
  - pattern: 'error execution phase|Job for \S+ failed|Unable to (?:re)?start service|Control plane (?:pods|install)'
cause: >-
  The network plugin's pod (calico-node, flannel or the like) writes the CNI files on each node, and it has
  not started on %{host}. Only the cluster can say why: see first whether that node has such a pod.
fix:
  - do: >-
      On a control-plane node, find that node's pod, and read its `kubectl describe` and `kubectl
      logs --all-containers`:
    run: kubectl get nodes; kubectl get pods -A -o wide | grep -E 'calico|flannel|cilium|sdn'
  - do: >-
      If the node is not listed, read `journalctl -u kubelet` on it. If there is no such pod at all, install
      a network plugin; if there is, check that its image can be pulled and is for this architecture.
  - do: >-
      Open the API server's port and the plugin's own between nodes. If the pull is only slow, raise
      the wait (`calico_kubeconfig_wait_timeout` in Kubespray).
references:
  - https://github.com/kubernetes-sigs/kubespray/pull/9994
  - https://github.com/kubernetes-sigs/kubespray/issues/7465
  - https://github.com/kubernetes-sigs/kubespray/issues/7129
examples:
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/7129
    log: |
      fatal: [node1]: FAILED! => {"changed": false, "elapsed": 300, "msg": "Timeout when waiting for file /etc/cni/net.d/calico-kubeconfig"}
  - source: containerd 1.7.0, pkg/cri/server/status.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl describe node", "rc": 1, "stderr": "NetworkReady=false reason:NetworkPluginNotReady", "msg": "non-zero return code"}
  - source: containerd 1.7.0, vendor/github.com/containerd/go-cni/errors.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "crictl runp pod.json", "rc": 1, "stderr": "cni plugin not initialized", "msg": "non-zero return code"}
  - source: flannel cni-plugin at 092e6d2, flannel.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "crictl runp pod.json", "rc": 1, "stderr": "failed to load flannel 'subnet.env' file: open /run/flannel/subnet.env: no such file or directory.", "msg": "non-zero return code"}
near_misses:
  - like: wait-for-file-timeout
