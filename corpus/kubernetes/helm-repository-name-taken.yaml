schema: 1
id: helm-repository-name-taken
title: A Helm repository of that name has another address
confidence: high
modules: [helm_repository]
match:
  pattern:
    - 'Repository already have a repository named (?P<name>\S+)'
    - 'repository name \((?P<name>[^)]+)\) already exists, please specify'
cause: >-
  Helm on %{host} already has a repository `%{name}`, and its address differs from the task's
  `repo_url`. The repository has moved, or the two differ only by a trailing slash.
fix:
  - do: 'Replace the old entry:'
    yaml: |
      force_update: true
  - do: 'Or give the task the address that this shows:'
    run: helm repo list
references:
  - https://github.com/ansible-collections/kubernetes.core/blob/6.3.0/plugins/modules/helm_repository.py
examples:
  - source: kubernetes.core 6.3.0, plugins/modules/helm_repository.py
    log: |
      fatal: [node1]: FAILED! => {"changed": false, "msg": "Repository already have a repository named stable"}
  - source: helm at e9b85e4de1, pkg/cmd/repo_add.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "helm repo add acme https://charts.example.com", "msg": "non-zero return code", "rc": 1, "stderr": "Error: repository name (acme) already exists, please specify a different name"}
near_misses:
  - like: helm-chart-not-found
