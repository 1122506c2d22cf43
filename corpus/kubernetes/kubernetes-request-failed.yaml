schema: 1
id: kubernetes-request-failed
title: The Kubernetes API refused a request
level: family
confidence: medium
modules: [k8s, k8s_info, k8s_drain, command]
match:
  pattern:
    - 'Failed to (?:create|patch|apply|replace|delete|retrieve requested) object: '
    - 'Error from server(?: \(\w+\))?: '
    - 'kubernetes\.(?:client|dynamic)\.[\w.]+(?:Exception|Error)'
    - 'error running kubectl \('
    - 'Could not create API client'
    - 'unable to drain node'
unless:
  # The system's own entries advise better on these.
  - pattern: 'no space left on device|read-only file system|cannot allocate memory'
values:
  said: {pattern: '(?:[\\"'']*Failure[\\"'']*, ?[\\"'']*message[\\"'']*: ?[\\"'']*|Error from server[^:\n]*: )(.{1,200}?)(?:[\\"'']*, ?[\\"'']*reason|$)'}
  known: {pattern: '(exceeded quota|violates PodSecurity|is being terminated|denied the request|the object has been modified|could not find the requested resource|in an unknown format|security context constraint)'}
  hint:
    of: known
    table:
      'exceeded quota': 'The namespace''s ResourceQuota is used up: lower the requests or raise the quota.'
      'violates PodSecurity': 'The namespace''s Pod Security level forbids this pod: change its securityContext, or use a namespace that allows it.'
      'is being terminated': 'The namespace is still being deleted: wait until it is gone, or find the finalizer that holds it.'
      'denied the request': 'An admission policy rejected the object''s content: correct what it names.'
      'the object has been modified': 'Something else changed the object at the same moment, so running again usually passes.'
      'could not find the requested resource': 'The server has no such API: the CRD is missing, or the manifest or client is for another Kubernetes version.'
      'in an unknown format': 'Custom resources take no strategic merge patch.'
      'security context constraint': 'No OpenShift SCC of this service account admits the pod: drop its fixed user id or privileges, or grant one.'
cause: >-
  A Kubernetes request failed%{?said:: %{said}}. %{hint|%{!said:Most often a part of the cluster is not
  ready, or an admission policy refused it.}}
fix:
  - do: >-
      Change what the server's answer names. An admission policy or a quota can refuse a manifest that is
      valid.
    if: said
  - do: 'Repeat it by hand with the same kubeconfig, and look at the cluster''s state:'
    run: kubectl version; kubectl get nodes; kubectl get apiservices | grep False
  - do: >-
      For Conflict, a namespace that is being terminated or a timeout, repeat the task with `until`
      and `retries`.
  - do: 'For a custom resource that refuses a patch, set `merge_type: [merge]`.'
causes:
  - when:
      pattern: 'try again later|please try again\.|TooManyRequests|\((?:Server)?Timeout\)|time allotted'
    title: The Kubernetes API server is overloaded
    confidence: medium
    retryable: true
    cause: >-
      The API server is overloaded or still starting, and asked for the request to be repeated%{?said:
      ("%{said}")}.
    fix:
      - do: Run again, or repeat the task with `until` and `retries`.
      - do: If it persists, lower `forks` or set `throttle`, and check the load on the control plane and etcd.
  - when: {text: the object has been modified}
    retryable: true
    cause: Something else changed the Kubernetes object between this task's read and its write.
    fix:
      - do: Repeat the task with `until` and `retries`, and leave `resourceVersion` out of the manifest.
  - when: {pattern: 'is waiting to start: (?:ContainerCreating|PodInitializing)|does not have a host assigned'}
    confidence: medium
    cause: The pod exists but has not started yet, so it has no log and runs no command.
    fix:
      - do: 'Wait for it first; if it never starts, `kubectl describe pod` says why:'
        run: kubectl wait --for=condition=Ready -n NAMESPACE pod/POD --timeout=300s
references:
  - https://github.com/ansible-collections/kubernetes.core/blob/6.3.0/plugins/module_utils/k8s/service.py
  - https://github.com/kubernetes/kubectl/blob/v0.30.0/pkg/cmd/util/helpers.go
examples:
  - reported: https://github.com/ansible-collections/community.kubernetes/issues/67
    log: |
      FAILED! => {"changed": false, "error": 422, "msg": "Failed to patch object: ...", "reason": "Unprocessable Entity", "status": 422}
  - source: kubelet 1.34.3, the messages in its binary, through kubectl
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl logs web", "rc": 1, "stderr": "Error from server (BadRequest): container \"web\" in pod \"web\" is waiting to start: ContainerCreating", "msg": "non-zero return code"}
  - source: kubectl 1.32.4, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl get pods", "rc": 1, "stderr": "Error from server (TooManyRequests): the server has received too many requests and has asked us to try again later", "msg": "non-zero return code"}
  - source: the kubernetes Python client's exception, through kubernetes.core 6.3.0
    log: |
      fatal: [host1]: FAILED! => {"msg": "kubernetes.client.exceptions.ApiException: (500)"}
  - source: Kubespray's kube module, as quoted in its commit ddea79f0f0
    log: |
      fatal: [host1]: FAILED! => {"msg": "error running kubectl (/opt/bin/kubectl apply --force --filename=/etc/kubernetes/calico-typha.yml) command (rc=1), out='', err=''"}
  - source: kubernetes.core 6.3.0, plugins/module_utils/k8s/client.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Could not create API client: Incorrect padding"}
  - source: kubectl 1.30.0, pkg/cmd/drain/drain.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl drain node1", "rc": 1, "stderr": "error: unable to drain node \"node1\" due to error:unexpected EOF, continuing command...", "msg": "non-zero return code"}
  - source: kubernetes apiserver at 24a394e51, pkg/registry/generic/registry/store.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl replace -f web.yaml", "rc": 1, "stderr": "Error from server (Conflict): the object has been modified; please apply your changes to the latest version and try again", "msg": "non-zero return code"}
near_misses:
  - source: kubectl 1.32.4, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl apply -f web.yaml", "rc": 1, "stderr": "Error from server: write /var/lib/etcd/member/wal/0.tmp: no space left on device", "msg": "non-zero return code"}
