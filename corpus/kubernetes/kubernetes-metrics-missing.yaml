schema: 1
id: kubernetes-metrics-missing
title: The cluster serves no resource metrics
confidence: medium
match:
  pattern: 'error: Metrics API not available'
cause: >-
  `kubectl top` needs metrics-server, which is not installed or not ready. On a kubeadm cluster it most often stays
  unready because it does not trust the kubelets' certificates.
fix:
  - do: Install metrics-server, and wait for its Deployment.
  - do: >-
      If it stays unready, give the kubelets signed serving certificates (`serverTLSBootstrap`), or in a lab pass it
      `--kubelet-insecure-tls`.
references:
  - https://github.com/kubernetes-sigs/metrics-server
examples:
  - source: kubectl at dee3483a3d, pkg/cmd/top/top_node.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl top nodes", "msg": "non-zero return code", "rc": 1, "stderr": "error: Metrics API not available"}
near_misses:
  - like: kubernetes-extension-api-down
