schema: 1
id: kubernetes-object-not-found
title: The Kubernetes object does not exist, or not yet
confidence: medium
retryable: true
modules: [k8s, k8s_exec, k8s_json_patch, command]
match:
  pattern:
    - 'Error from server \(NotFound\): (?:.{0,160}: )?(?P<resource>[\w.]+) [\\"'']*(?P<name>[\w.:-]*)[\\"'']* not found'
    - '[\\"'']*Failure[\\"'']*, ?[\\"'']*message[\\"'']*: ?[\\"'']*(?P<resource>[\w.]+) [\\"'']*(?P<name>[\w.:-]*)[\\"'']* not found'
    - 'error: no matching resources found'
    - 'array index out of bounds: index 0, length 0'
unless:
  # A missing namespace has its own entry.
  - pattern: 'namespaces [\\"'']*[\w-]+[\\"'']* not found'
  # A missing node has its own entry.
  - pattern: '\): nodes? [\\"]*[\w.-]+[\\"]* not found'
cause: >-
  The cluster has no %{?name:%{resource} `%{name}`}%{!name:object that matches}. Most often whatever creates
  it has not done so yet, because it is slow or its own pod is not running.
fix:
  - do: 'Look for it everywhere:'
    run: kubectl get %{resource|pods} -A
  - do: >-
      If it appears later, repeat the task with `until` and `retries`; `kubectl wait` fails at once
      on a missing object.
  - do: Otherwise correct the name or namespace. For a deletion, add `--ignore-not-found`.
causes:
  - when: {command: '\b(?:kubectl|oc) (?:.* )?delete '}
    confidence: medium
    cause: >-
      The task deletes %{?name:%{resource} `%{name}`}%{!name:an object}, which the cluster does not have, as on a
      first or repeated run.
    fix:
      - do: 'Add `--ignore-not-found`, or use kubernetes.core.k8s with `state: absent`.'
      - do: If it should be there, check the namespace.
references:
  - https://github.com/ansible-collections/kubernetes.core/blob/6.3.0/plugins/modules/k8s_json_patch.py
  - https://github.com/ansible-collections/kubernetes.core/issues/499
examples:
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["kubectl", "wait", "--for=condition=Ready", "pod", "-l", "app=web"], "msg": "non-zero return code", "rc": 1, "stderr": "error: no matching resources found", "stdout": ""}
  - source: kubectl at dee3483a3, pkg/cmd/util/helpers.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error from server (NotFound): secrets \"tls\" not found"}
  - source: kubernetes.core 6.3.0, plugins/module_utils/k8s/service.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to patch object: {\"kind\":\"Status\",\"status\":\"Failure\",\"message\":\"deployments.apps \\\"web\\\" not found\",\"code\":404}"}
  - source: kubectl 1.32.4, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl get pod -o jsonpath={.items[0].metadata.name}", "rc": 1, "stderr": "error: error executing jsonpath \"{.items[0].metadata.name}\": array index out of bounds: index 0, length 0", "msg": "non-zero return code"}
  - source: kubectl 1.32.4, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl delete secret tls", "rc": 1, "stderr": "Error from server (NotFound): secrets \"tls\" not found", "msg": "non-zero return code"}
near_misses:
  - like: kubernetes-namespace-missing
  - like: kubernetes-node-not-registered
