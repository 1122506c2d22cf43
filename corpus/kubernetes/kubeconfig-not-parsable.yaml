schema: 1
id: kubeconfig-not-parsable
title: The kubeconfig is not valid YAML
confidence: medium
match:
  pattern: 'error loading config file \\*"(?P<file>[^"\\]+)\\*": (?:yaml: |couldn.t get version/kind|illegal base64)'
cause: >-
  `%{file}` on %{host} is no valid kubeconfig. Most often the task that wrote it saved `slurp`'s content without
  `b64decode`, added other output, or appended a second kubeconfig.
fix:
  - do: Look at the file, and write it anew with `fetch` and `copy`, or from `content | b64decode`.
references:
  - https://kubernetes.io/docs/concepts/configuration/organize-cluster-access-kubeconfig/
examples:
  - source: client-go at 32ce75a7d6, tools/clientcmd/loader.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl get nodes", "rc": 1, "stderr": "error: error loading config file \"/root/.kube/config\": yaml: line 4: mapping values are not allowed in this context", "msg": "non-zero return code"}
near_misses:
  - like: kubeconfig-unreadable
