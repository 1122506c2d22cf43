schema: 1
id: kubernetes-namespace-missing
title: The namespace does not exist, or none was given
confidence: high
modules: [k8s, helm, command]
match:
  pattern:
    - 'namespaces [\\"'']*(?P<namespace>[\w-]+)[\\"'']* not found'
    - 'Namespace is required for \S+'
cause: >-
  %{?namespace:The cluster has no namespace `%{namespace}`, and creating an object does not create
  it.}%{!namespace:This kind lives in a namespace, and neither the task nor the manifest names one.
  Unlike kubectl, the k8s module has no default.}
fix:
  - do: 'Create it before this task (for helm, set `create_namespace: true`):'
    if: namespace
    yaml: |
      - kubernetes.core.k8s:
          kind: Namespace
          name: %{namespace}
  - do: Check the task's `namespace` option and the manifest's `metadata.namespace`.
causes:
  - when: {text: unable to process template}
    confidence: medium
    cause: >-
      `oc process` ran in the project `%{namespace}`, which does not exist. Without `-n` it uses the kubeconfig's
      current project, even one that has been deleted.
    fix:
      - do: Give `oc process` itself `-n` with a project that exists, or `--local`.
      - do: If that is the project that you meant, create it first.
  - when: {command: '\b(?:kubectl|oc)\W(?:.*\W)?(?:delete|get)\W+(?:ns|namespaces?|projects?)\b', value: {namespace: .}}
    confidence: medium
    cause: The task reads or deletes the namespace `%{namespace}`, which the cluster does not have.
    fix:
      - do: If it may be absent, add `--ignore-not-found`, or use kubernetes.core.k8s with `state`.
      - do: Otherwise create it first, or wait with `until` for what creates it.
  - when: {command: '\b(?:kubectl|oc)\W(?:.*\W)?(?:delete|get)\W', value: {namespace: .}}
    unless: {command: '\b(?:apply|create|replace)\b'}
    confidence: medium
    cause: >-
      The task only reads or deletes something in the namespace `%{namespace}`, which does not exist yet. On a first run
      that is to be expected.
    fix:
      - do: >-
          If the task checks for what may be absent, add `--ignore-not-found`, or use kubernetes.core.k8s_info. If the
          play already rescues the failure, nothing is needed.
      - do: If it should be there, correct the name, or run what creates it first.
references:
  - https://github.com/ansible-collections/kubernetes.core/blob/6.3.0/plugins/module_utils/k8s/service.py
examples:
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to create object: Namespace is required for apps/v1.Deployment"}
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to create object: b'{\"kind\":\"Status\",\"apiVersion\":\"v1\",\"metadata\":{},\"status\":\"Failure\",\"message\":\"namespaces \\\\\"shop\\\\\" not found\",\"reason\":\"NotFound\",\"details\":{\"name\":\"shop\",\"kind\":\"namespaces\"},\"code\":404}\\n'", "reason": "Not Found"}
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["kubectl", "apply", "-n", "shop", "-f", "web.yaml"], "msg": "non-zero return code", "rc": 1, "stderr": "Error from server (NotFound): error when creating \"web.yaml\": namespaces \"shop\" not found", "stdout": ""}
  - reported: https://github.com/redhat-cop/agnosticd/commit/9638d9e42027b4fcf0bcb210cd1a46fdc387ccd4
    log: |
      fatal: [host1]: FAILED! => {"cmd": "oc process -f /tmp/postgresql-seed.yaml | oc apply -n enterprise-services -f-", "msg": "non-zero return code", "rc": 1, "stderr": "error: unable to process template\n  namespaces \"postflightcheck\" not found\nerror: no objects passed to apply"}
  - reported: https://github.com/hitachienergy/epiphany/issues/1792
    log: |
      TASK [Get existing erlang cookie] ***
      fatal: [host1]: FAILED! => {"cmd": ["kubectl", "-n", "queue", "get", "secret", "rabbitmq-cluster-cookie"], "rc": 1, "stderr": "Error from server (NotFound): namespaces \"queue\" not found", "msg": "non-zero return code"}
  - source: kubectl 1.32.4, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl delete namespace shop", "rc": 1, "stderr": "Error from server (NotFound): namespaces \"shop\" not found", "msg": "non-zero return code"}
near_misses:
  - like: kubeadm-join-discovery-failed
