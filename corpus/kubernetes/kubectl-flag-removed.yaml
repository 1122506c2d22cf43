schema: 1
id: kubectl-flag-removed
title: This kubectl no longer has the flag
confidence: high
match:
  pattern: 'unknown flag: (?P<flag>--short|--delete-local-data|--export|--generator|--show-all)\b'
  command: '\b(?:kubectl|oc)\b[^|;&]*--(?:short|delete-local-data|export|generator|show-all)'
values:
  instead:
    of: flag
    table:
      '--short': 'Leave it out; the short form is now the default. To read the version, use `-o json`.'
      '--delete-local-data': 'Use `--delete-emptydir-data`.'
      '--export': 'Leave it out, and drop `status`, `uid` and `resourceVersion` from the result.'
      '--generator': 'Leave it out. `kubectl run` now makes only pods; use `kubectl create` for other kinds.'
      '--show-all': 'Leave it out; finished pods are now always listed.'
cause: The kubectl on %{host} no longer has `%{flag}`, and the task was written for an older one.
fix:
  - do: '%{instead}'
references:
  - https://kubernetes.io/docs/reference/kubectl/
examples:
  - source: moby at b985e2313a, vendor/github.com/spf13/pflag/errors.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl version --short", "rc": 1, "stderr": "error: unknown flag: --short", "msg": "non-zero return code"}
near_misses:
  - like: command-option-unknown
