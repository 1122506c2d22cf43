schema: 1
id: kubectl-input-empty
title: kubectl was given an empty manifest or name
level: family
confidence: medium
modules: [command, shell]
match:
  pattern:
    - 'error: no objects passed to (?:apply|create|delete|replace)'
    - 'error: resource name may not be empty'
    - 'error: resource\(s\) were provided, but no name'
    - 'error: arguments in resource/name form must have a single resource and name'
cause: >-
  kubectl got nothing to work on. The template rendered to nothing, a variable is empty, or the
  command that was to supply the manifest or name failed or found nothing.
fix:
  - do: >-
      Read the result's `cmd` and any earlier error in `stderr`, and run the inner command or open
      the file on %{host}.
  - do: >-
      If the name comes from a lookup, wait until that returns one, with `until`. Start pipelines
      with `set -o pipefail`.
references:
  - https://github.com/kubernetes/kubectl/blob/v0.31.0/pkg/cmd/apply/apply.go
examples:
  - source: kubectl 0.31.0, pkg/cmd/apply/apply.go
    log: |
      error: no objects passed to apply
  - source: kubectl 1.32.4, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl get pod ''", "rc": 1, "stderr": "error: resource name may not be empty", "msg": "non-zero return code"}
  - source: kubectl 1.32.4, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl delete pod", "rc": 1, "stderr": "error: resource(s) were provided, but no name was specified", "msg": "non-zero return code"}
  - source: kubectl 1.32.4, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl get pod/", "rc": 1, "stderr": "error: arguments in resource/name form must have a single resource and name", "msg": "non-zero return code"}
near_misses:
  - like: kubectl-manifest-not-found
