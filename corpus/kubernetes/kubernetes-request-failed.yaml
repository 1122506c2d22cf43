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
    - 'the namespace from the provided object \S+ does not match the namespace'
unless:
  # The system's own entries advise better on these.
  - pattern: 'no space left on device|read-only file system|cannot allocate memory'
values:
  said: {pattern: '(?:[\\"'']*Failure[\\"'']*, ?[\\"'']*message[\\"'']*: ?[\\"'']*|Error from server[^:\n]*: |command \(rc=\d+\): )(.{1,200}?)\.?(?:[\\"'']*, ?[\\"'']*reason|$)'}
  known: {pattern: '(exceeded quota|must specify limits|violates PodSecurity|is being terminated|denied the request|could not find the requested resource|in an unknown format|security context constraint|Apply failed with|illegal base64 data|does not match the namespace|is ensuring all content is removed|error looking up service account|only dynamically provisioned pvc|database space exceeded)'}
  meaning:
    of: known
    table:
      'exceeded quota': 'The namespace''s ResourceQuota is used up.'
      'must specify limits': 'The namespace has a ResourceQuota, so each container must state its limits.'
      'violates PodSecurity': 'The namespace''s Pod Security level forbids this pod.'
      'is being terminated': 'The namespace is still being deleted.'
      'denied the request': 'An admission policy rejected the object''s content.'
      'could not find the requested resource': 'The server has no such API: the CRD is missing, or the manifest or client is for another Kubernetes version.'
      'in an unknown format': 'Custom resources take no strategic merge patch.'
      'security context constraint': 'No OpenShift SCC of this service account admits the pod.'
      'Apply failed with': 'Another manager owns those fields, so a server-side apply may not change them.'
      'illegal base64 data': 'Values under a Secret''s `data` must be in base64.'
      'does not match the namespace': 'The manifest names another namespace than the request.'
      'is ensuring all content is removed': 'The namespace is already being deleted.'
      'error looking up service account': 'The pod''s service account does not exist in that namespace; `default` appears a few seconds after the namespace.'
      'only dynamically provisioned pvc': 'This volume claim cannot grow.'
      'database space exceeded': 'etcd has reached its size limit and takes no writes.'
  remedy:
    of: known
    table:
      'exceeded quota': 'Lower the requests, or raise the quota.'
      'must specify limits': 'Add `resources.requests` and `resources.limits`, or give the namespace a LimitRange.'
      'violates PodSecurity': 'Change its securityContext as the message says, or use a namespace that allows it.'
      'is being terminated': 'Delete it with `wait: true`. If it never goes, find the finalizer that holds it.'
      'denied the request': 'Correct what its answer names.'
      'could not find the requested resource': 'Install the CRD first, or use an `apiVersion` that `kubectl api-resources` lists.'
      'in an unknown format': 'Set `merge_type: [merge]`, or pass `--type merge` to `kubectl patch`.'
      'security context constraint': 'Drop its fixed user id or privileges, or grant the account an SCC that allows them.'
      'Apply failed with': 'Leave them out, or take them over with `force_conflicts: true` under `server_side_apply` (`--force-conflicts` for kubectl).'
      'illegal base64 data': 'Put plain text under `stringData`, or add `| b64encode`.'
      'does not match the namespace': 'Remove `metadata.namespace`, or make the two the same.'
      'is ensuring all content is removed': 'Wait until it is gone. If it never goes, `kubectl describe namespace` names the resources or finalizers that hold it.'
      'error looking up service account': 'Create the account first, or repeat the task with `until`.'
      'only dynamically provisioned pvc': 'Set `allowVolumeExpansion: true` on its StorageClass, or keep the present size.'
      'database space exceeded': 'Compact and defragment etcd, then run `etcdctl alarm disarm`.'
cause: >-
  A Kubernetes request failed%{?said:: %{said}}. %{!said:Most often a part of the cluster is not
  ready, or an admission policy refused it.}
fix:
  - do: >-
      Change what the server's answer names. An admission policy or a quota can refuse a manifest that is
      valid.
    if: said
  - do: 'Repeat it by hand with the same kubeconfig, and look at the cluster''s state:'
    run: kubectl version; kubectl get nodes; kubectl get apiservices | grep False
  - do: For Conflict or a timeout, repeat the task with `until` and `retries`.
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
  - when: {value: {meaning: .}}
    confidence: medium
    cause: 'A Kubernetes request failed%{?said:: %{said}}. %{meaning}'
    fix:
      - do: '%{remedy}'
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
  - source: kubernetes.core 6.3.0, plugins/module_utils/k8s/service.py, around the API server's answer
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed to create object: b'{\"kind\":\"Status\",\"status\":\"Failure\",\"message\":\"error decoding from json: illegal base64 data at input byte 4\",\"reason\":\"BadRequest\",\"code\":400}'"}
  - source: cli-runtime at 69e8693b25, pkg/resource/visitor.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl apply -n b -f app.yml", "msg": "non-zero return code", "rc": 1, "stderr": "error: the namespace from the provided object \"a\" does not match the namespace \"b\". You must pass '--namespace=a' to perform this operation."}
near_misses:
  - source: kubectl 1.32.4, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl apply -f web.yaml", "rc": 1, "stderr": "Error from server: write /var/lib/etcd/member/wal/0.tmp: no space left on device", "msg": "non-zero return code"}
