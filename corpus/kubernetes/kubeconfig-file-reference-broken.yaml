schema: 1
id: kubeconfig-file-reference-broken
title: The kubeconfig names a certificate file that cannot be read
confidence: medium
match:
  pattern: 'unable to read (?:client-cert|client-key|certificate-authority) (?P<file>\S+) for \S+ due to'
cause: >-
  The kubeconfig points at `%{file}`, which the task's user on %{host} cannot read. The kubeconfig was copied from
  another user or machine without the files that it names.
fix:
  - do: 'Where it works, write one that holds the certificates itself, and use that:'
    run: kubectl config view --flatten --minify > kubeconfig
references:
  - https://kubernetes.io/docs/reference/kubectl/generated/kubectl_config/kubectl_config_view/
examples:
  - source: client-go at 32ce75a7d6, tools/clientcmd/validation.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl get nodes", "msg": "non-zero return code", "rc": 1, "stderr": "error: unable to read client-cert /home/dev/.minikube/profiles/minikube/client.crt for minikube due to open /home/dev/.minikube/profiles/minikube/client.crt: no such file or directory"}
near_misses:
  - like: kubeconfig-unreadable
