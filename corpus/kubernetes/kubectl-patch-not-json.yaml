schema: 1
id: kubectl-patch-not-json
title: The patch lost its quotes on the way to kubectl
confidence: medium
match:
  pattern:
    - 'error: unable to parse \\*".{1,300}\\*": yaml: '
    - 'Error from server \(BadRequest\): invalid character ''.{1,3}'' looking for beginning of'
  command: '\bpatch\b'
cause: >-
  The patch is not valid JSON as kubectl got it. Its inner quotes were removed or it was split at a space, or a
  variable printed a Python dictionary.
fix:
  - do: 'Use kubernetes.core.k8s with `state: patched` and the change under `definition`.'
  - do: Or pass it as `-p {{ patch | to_json | quote }}`.
references:
  - https://kubernetes.io/docs/reference/kubectl/generated/kubectl_patch/
examples:
  - source: kubectl at dee3483a3d, pkg/cmd/patch/patch.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl patch svc web -p {spec:", "msg": "non-zero return code", "rc": 1, "stderr": "error: unable to parse \"{spec:\": yaml: line 1: did not find expected node content"}
  - source: Go 1.26.8, encoding/json/scanner.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl patch svc web -p {spec:{}}", "msg": "non-zero return code", "rc": 1, "stderr": "Error from server (BadRequest): invalid character 's' looking for beginning of object key string"}
near_misses:
  - like: kubernetes-manifest-invalid
