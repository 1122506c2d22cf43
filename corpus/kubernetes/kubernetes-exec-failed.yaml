schema: 1
id: kubernetes-exec-failed
title: A command could not be started in the pod
confidence: medium
retryable: true
modules: [k8s_exec]
match:
  pattern:
    - 'Failed to execute on pod (?P<pod>\S*) due to'
    - 'unable to upgrade connection: (?:container not found|pod does not exist)'
    - 'cannot exec into a container in a completed pod'
values:
  code: {pattern: 'Handshake status (\d+)'}
  meaning:
    of: code
    table:
      '404': Status 404 means that the namespace has no pod of that name.
      '403': Status 403 means that this user may not exec into pods.
      '400': Status 400 usually means that the pod is not scheduled yet, or that `container` is missing or wrong.
cause: >-
  The API server could not open a session in %{pod|the pod}. %{meaning|Usually the container is not
  running yet or keeps crashing, or the pod was replaced after its name was looked up.}
fix:
  - do: 'See whether it is running, and read `kubectl logs --previous` if it restarts:'
    run: kubectl get pods -A | grep %{pod|POD}
  - do: >-
      Look the pod up with k8s_info and `wait: true` just before this task, and set `namespace` and,
      if it has several, `container`.
  - do: >-
      For status 403, allow `get` and `create` on `pods/exec`. A proxy in front of the API server
      must pass WebSockets.
references:
  - https://github.com/ansible/awx-operator/issues/1866
  - https://github.com/ansible-collections/kubernetes.core/issues/197
examples:
  - reported: https://github.com/ansible-collections/kubernetes.core/issues/197
    log: |
      fatal: [node1]: FAILED! => {"changed": false, "msg": "Failed to execute on pod mysql-0 due to : (0)\nReason: Handshake status 404 Not Found\n"}
  - source: kubectl at dee3483a3, pkg/cmd/exec/exec.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "error: cannot exec into a container in a completed pod; current phase is Failed"}
  - source: kubelet 1.34.3, the messages in its binary, through kubectl
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl exec web -- true", "rc": 1, "stderr": "error: unable to upgrade connection: container not found (\"web\")", "msg": "non-zero return code"}
near_misses:
  - like: kubernetes-request-failed
