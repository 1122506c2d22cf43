schema: 1
id: kubernetes-wait-timed-out
title: The Kubernetes workload did not become ready in time
confidence: medium
retryable: true
modules: [k8s, k8s_info, helm, command]
match:
  pattern:
    - 'Timed out waiting on resource'
    - 'Resource (?:creation|apply|update|replacement|deletion|scaling) timed out'
    - 'Failed to gather information about \w+\(s\) even after waiting'
    - 'timed out waiting for the condition on \S+'
    - '^(?:stderr: )?error: timed out waiting for the condition'
    - 'exceeded its progress deadline'
    - '(?:INSTALLATION|UPGRADE) FAILED: [^\n]{0,300}\s?(?:timed out waiting for the condition|context deadline exceeded)'
    - 'Error: (?:release \S+ failed.{0,100}|failed (?:pre|post)-\w+: [\s\S]{0,40})(?:timed out waiting for the condition|context deadline exceeded)'
    - 'Helm command\. Exited[\s\S]{0,400}Error: context deadline exceeded'
unless:
  # These time out for other reasons.
  - pattern: 'error execution phase|cluster unreachable'
cause: >-
  The objects were accepted, but did not become ready before the wait ended. The log does not say why, so look at
  their pods first: most often one is Pending, cannot pull its image or keeps crashing.
fix:
  - do: 'See which:'
    run: kubectl get pods -A | grep -vE 'Running|Completed'; kubectl get events -A --field-selector type=Warning
  - do: Read the pod's `kubectl describe` and `kubectl logs --previous`, and fix what they name.
  - do: If it is only slow, raise `wait_timeout` on k8s, or `timeout` on helm.
causes:
  - when: [{text: deletion timed out}, {task: '(?:^|: )(?:remove|delete|uninstall)\b'}]
    confidence: medium
    cause: >-
      The object was still there when the wait for its deletion ended. It is only slow, as a namespace often is,
      or a finalizer holds it.
    fix:
      - do: Raise `wait_timeout`, and run again.
      - do: >-
          If it stays in Terminating, read its `metadata.finalizers` and `status.conditions`, and get the
          controller that they name running.
  - when: {pattern: 'for the condition on nodes?/'}
    confidence: medium
    cause: >-
      A node did not become Ready in time. Most often no network plugin is installed yet, or its pod is not
      running there.
    fix:
      - do: 'Install the network plugin before this wait. The node''s Ready condition gives the reason:'
        run: kubectl describe nodes | grep -w Ready; kubectl get pods -n kube-system -o wide
references:
  - https://github.com/ansible-collections/kubernetes.core/blob/6.3.0/plugins/module_utils/k8s/runner.py
  - https://github.com/ansible-collections/kubernetes.core/blob/6.3.0/plugins/module_utils/k8s/service.py
examples:
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "duration": 1, "method": "create", "msg": "\"Deployment\" \"web\": Timed out waiting on resource"}
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["kubectl", "wait", "--for=condition=Available", "deploy/web", "--timeout=1s"], "msg": "non-zero return code", "rc": 1, "stderr": "error: timed out waiting for the condition on deployments/web", "stdout": ""}
  - recorded: ansible-core 2.14.18, Helm 4.2.0
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["helm", "install", "web", "./chart", "--set", "image.tag=1", "-n", "shop", "--create-namespace", "--wait", "--timeout", "2s"], "msg": "non-zero return code", "rc": 1, "stderr": "Error: INSTALLATION FAILED: resource Deployment/shop/web not ready. status: InProgress, message: Replicas: 0/1\ncontext deadline exceeded", "stdout": ""}
  - source: kubernetes.core 6.3.0, plugins/module_utils/k8s/service.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to gather information about Pod(s) even after waiting for 120 seconds"}
  - source: kubernetes.core 6.3.0, plugins/modules/k8s_scale.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Resource scaling timed out"}
  - source: kubectl at dee3483a3, pkg/polymorphichelpers/rollout_status.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "error: deployment \"web\" exceeded its progress deadline"}
  - source: Helm 3.16.0, pkg/action/install.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "helm install web ./web", "rc": 1, "stderr": "Error: failed pre-install: timed out waiting for the condition", "msg": "non-zero return code"}
  - source: kubernetes.core 6.3.0, plugins/module_utils/helm.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failure when executing Helm command. Exited 1.\nstdout: \nstderr: Error: context deadline exceeded"}
  - source: kubernetes.core 2.4.0, plugins/module_utils/common.py
    log: |
      TASK [Remove the namespace] ***
      fatal: [host1]: FAILED! => {"msg": "Resource deletion timed out"}
  - source: kubectl 1.32.4, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl wait --for=condition=Ready node/node1", "rc": 1, "stderr": "error: timed out waiting for the condition on nodes/node1", "msg": "non-zero return code"}
near_misses:
  - like: kubeadm-control-plane-not-up
  - like: kubeadm-token-timed-out
  - source: Helm 3.16.0, pkg/kube/client.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "helm install web ./web", "rc": 1, "stderr": "Error: INSTALLATION FAILED: Kubernetes cluster unreachable: context deadline exceeded", "msg": "non-zero return code"}
