schema: 1
id: helm-tiller-unavailable
title: Helm 2's server, Tiller, is missing, not ready or of another version
confidence: medium
retryable: true
match:
  pattern:
    - 'could not find (?:a ready )?tiller'
    - 'cannot connect to Tiller'
    - 'incompatible versions client\[v2'
    - '^(?:stderr: )?Error: transport is closing$'
values:
  version: {pattern: '(incompatible versions)'}
cause: >-
  This is Helm 2, which works through a Tiller pod in the cluster. %{?version:Tiller's version does
  not match the client's.}%{!version:Tiller was never installed, or its pod is not ready: it cannot
  pull its image, has no node to run on, or has only just been created.}
fix:
  - do: 'See whether the pod exists, and read its events:'
    run: kubectl describe pods -n kube-system -l name=tiller
  - do: >-
      Install or upgrade it with a service account that exists, and wait; `--tiller-image` names a
      mirror:
    run: helm init --upgrade --service-account tiller --wait
  - do: >-
      Helm 2 is no longer maintained, so move to a release of the role that uses Helm 3 if there is
      one.
causes:
  - when: {pattern: 'transport is closing'}
    confidence: medium
    cause: >-
      Helm 2 reached Tiller, which closed the connection. Most often Tiller was installed with TLS, and this
      client uses none; otherwise Tiller crashed, or a proxy cut a long request.
    fix:
      - do: Give Helm the client certificates and `--tls` (or `HELM_TLS_ENABLE=true`).
      - do: 'If Tiller has no TLS, read its log:'
        run: kubectl logs -n kube-system -l name=tiller
references:
  - https://github.com/helm/helm/blob/v2.16.10/pkg/helm/portforwarder/portforwarder.go
  - https://github.com/kubesphere/ks-installer/issues/359
  - https://github.com/kubesphere/ks-installer/issues/686
examples:
  - reported: https://github.com/kubesphere/ks-installer/issues/359
    log: |
      fatal: [node1]: FAILED! => {"changed": true, "msg": "non-zero return code", "rc": 1, "stderr": "Error: could not find a ready tiller pod"}
  - reported: https://github.com/kubesphere/ks-installer/issues/686
    log: |
      fatal: [host1]: FAILED! => {"cmd": "/usr/local/bin/helm list", "rc": 1, "stderr": "Error: transport is closing", "msg": "non-zero return code"}
  - source: Helm 2.17.0, cmd/helm/version.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "helm version", "rc": 1, "stderr": "Error: cannot connect to Tiller", "msg": "non-zero return code"}
  - source: Helm 2.17.0, pkg/tiller/server.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "helm list", "rc": 1, "stderr": "Error: incompatible versions client[v2.17.0] server[v2.14.3]", "msg": "non-zero return code"}
near_misses:
  - like: helm-version-unsupported
