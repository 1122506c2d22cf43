schema: 1
id: helm-release-stuck
title: An earlier Helm run left the release in the way
confidence: medium
modules: [helm]
match:
  pattern:
    - 'another operation \(install/upgrade/rollback\) is in progress'
    - 'has no deployed releases'
    - 'cannot re-?use a name that is still in use'
    - 'a release named \S+ already exists'
cause: >-
  A release of this name is marked pending or failed. Most often an interrupted or failed run left it so;
  otherwise another run is working on it now.
fix:
  - do: 'See its state:'
    run: helm history RELEASE -n NAMESPACE
  - do: >-
      If it is pending and nothing else is running, `helm rollback` to the last deployed revision.
      If it never deployed, `helm uninstall` it (`helm delete --purge` in Helm 2), which deletes its
      objects, volume claims included.
  - do: 'Use kubernetes.core.helm or `helm upgrade --install`, with `run_once: true`.'
causes:
  - when: {pattern: 'name that is still in use|a release named \S+ already exists'}
    cause: A release of this name already exists, and `helm install` works only once.
    fix:
      - do: 'Use kubernetes.core.helm or `helm upgrade --install`, with `run_once: true`.'
references:
  - https://github.com/helm/helm/blob/v3.16.0/pkg/action/install.go
  - https://github.com/helm/helm/issues/11421
  - https://github.com/intel/nauta/issues/20
examples:
  - recorded: ansible-core 2.14.18, Helm 4.2.0
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "helm upgrade web ./chart --set image.tag=2 -n shop --wait --timeout 8s >/dev/null 2>&1 & sleep 3; helm upgrade web ./chart --set image.tag=3 -n shop", "msg": "non-zero return code", "rc": 1, "stderr": "Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress", "stdout": ""}
  - recorded: ansible-core 2.14.18, Helm 4.2.0
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["helm", "install", "web", "./chart", "--set", "image.tag=1", "-n", "shop"], "msg": "non-zero return code", "rc": 1, "stderr": "level=ERROR msg=\"release name check failed\" error=\"cannot reuse a name that is still in use\"\nError: INSTALLATION FAILED: release name check failed: cannot reuse a name that is still in use", "stdout": ""}
  - reported: https://github.com/intel/nauta/issues/20
    log: |
      Error: UPGRADE FAILED: "platform" has no deployed releases
  - source: Helm 2.17.0, pkg/tiller/release_server.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "helm install --name web ./chart", "msg": "non-zero return code", "rc": 1, "stderr": "Error: a release named web already exists.\nRun: helm ls --all web; to check the status of the release\nOr run: helm del --purge web; to delete it"}
near_misses:
  - like: helm-resource-not-owned
