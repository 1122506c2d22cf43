schema: 1
id: kubernetes-rbac-forbidden
title: RBAC does not let this Kubernetes user do that
confidence: high
modules: [k8s, k8s_info, helm, command]
match:
  pattern:
    - 'User [\\"'']*(?P<user>[^\\"''\s]+)[\\"'']* cannot (?P<verb>get|list|watch|create|update|patch|delete|deletecollection) (?:resource )?[\\"'']*(?P<resource>[\w./-]+)'
    - 'is attempting to grant RBAC permissions not currently held'
unless:
  # The request was not authenticated at all.
  - pattern: 'system:anonymous'
values:
  further_verb: {pattern: '^(update|delete\w*)$', in: verb}
cause: >-
  The login worked, but no Role or ClusterRole lets %{user|this user} %{verb|grant rights that it
  lacks on} %{resource|those resources}. The k8s module reads and patches as well as creates, so it
  needs all three.
fix:
  - do: >-
      Add the right to a Role (a ClusterRole at cluster scope) that is bound to this user; for an
      operator, in its `role.yaml`:
    yaml: |
      - apiGroups: ["GROUP"]  # as in the message; "" is the core group
        resources:
          - %{resource|RESOURCE}
        verbs: [get, list, watch, create, patch%{?further_verb:, %{further_verb}}]
  - do: >-
      If that is not the user or namespace that you meant, set the task's `kubeconfig`, `context` or
      `namespace`.
causes:
  - when: {value: {user: '^system:node:'}}
    confidence: medium
    cause: The task used a kubelet's kubeconfig, whose user %{user} may manage only its own node.
    fix:
      - do: Use /etc/kubernetes/admin.conf, on a control-plane node.
  - when: {value: {user: '^kubernetes-admin$'}}
    confidence: medium
    cause: >-
      From Kubernetes 1.29, admin.conf gets its rights from a ClusterRoleBinding that `kubeadm init` creates near
      its end, and that is missing. Most likely `kubeadm init` did not finish.
    fix:
      - do: >-
          Find why `kubeadm init` stopped, and run it again on a reset node. What must work before then, such as
          kube-vip, needs /etc/kubernetes/super-admin.conf.
  - when: {value: {user: '^system:serviceaccount:kube-system:default$', resource: '^(?:configmaps|namespaces)$'}}
    confidence: medium
    cause: >-
      The request came from kube-system's default service account, which has no rights. Most likely that is Helm
      2's Tiller, installed without an account of its own.
    fix:
      - do: 'Create a `tiller` service account bound to cluster-admin, then:'
        run: helm init --upgrade --service-account tiller
references:
  - https://github.com/ansible-collections/kubernetes.core/blob/6.3.0/plugins/module_utils/k8s/service.py
examples:
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to retrieve requested object: b'{\"kind\":\"Status\",\"apiVersion\":\"v1\",\"metadata\":{},\"status\":\"Failure\",\"message\":\"deployments.apps \\\\\"web\\\\\" is forbidden: User \\\\\"system:serviceaccount:default:ci\\\\\" cannot get resource \\\\\"deployments\\\\\" in API group \\\\\"apps\\\\\" in the namespace \\\\\"default\\\\\"\",\"reason\":\"Forbidden\",\"details\":{\"name\":\"web\",\"group\":\"apps\",\"kind\":\"deployments\"},\"code\":403}\\n'", "reason": "Forbidden"}
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["kubectl", "--kubeconfig", "/tmp/ci", "get", "nodes"], "msg": "non-zero return code", "rc": 1, "stderr": "Error from server (Forbidden): nodes is forbidden: User \"system:serviceaccount:default:ci\" cannot list resource \"nodes\" in API group \"\" at the cluster scope", "stdout": ""}
  - source: Kubernetes 1.30.14, pkg/registry/rbac/validation/rule.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "kubectl apply -f role.yml", "msg": "non-zero return code", "rc": 1, "stderr": "user \"deploy\" (groups=[\"system:authenticated\"]) is attempting to grant RBAC permissions not currently held:\n{APIGroups:[\"\"], Resources:[\"secrets\"], Verbs:[\"get\"]}"}
  - source: the API server's message in the first example, through kubectl 1.32.4
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl get secrets", "rc": 1, "stderr": "Error from server (Forbidden): secrets is forbidden: User \"system:node:worker1\" cannot list resource \"secrets\" in API group \"\"", "msg": "non-zero return code"}
  - source: the API server's message in the first example, through kubectl 1.32.4
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl get nodes", "rc": 1, "stderr": "Error from server (Forbidden): nodes is forbidden: User \"kubernetes-admin\" cannot list resource \"nodes\" in API group \"\"", "msg": "non-zero return code"}
  - source: the API server's message in the first example, through kubectl 1.32.4
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl get configmaps", "rc": 1, "stderr": "Error from server (Forbidden): configmaps is forbidden: User \"system:serviceaccount:kube-system:default\" cannot list resource \"configmaps\" in API group \"\"", "msg": "non-zero return code"}
near_misses:
  - like: kubernetes-drain-blocked
  - source: k8s.io/apiserver at 24a394e516, pkg/endpoints/handlers/responsewriters/errors.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "kubectl get nodes", "msg": "non-zero return code", "rc": 1, "stderr": "Error from server (Forbidden): nodes is forbidden: User \"system:anonymous\" cannot list resource \"nodes\" in API group \"\" at the cluster scope"}
