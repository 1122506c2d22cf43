schema: 1
id: kubernetes-field-immutable
title: The change touches a field that Kubernetes does not let you update
confidence: high
modules: [k8s, helm, command]
match:
  pattern:
    - '(?:Invalid value|Forbidden)[\s\S]* field is immutable'
    - 'Forbidden: (?:updates to statefulset spec|pod updates may not change|spec is immutable after creation|updates to \w+ are forbidden)'
    - 'may not change once set'
values:
  field: {pattern: 'is invalid: \[?([\w.\[\]]+):'}
cause: >-
  The object exists, and %{?field:`%{field}`}%{!field:this field} is fixed at creation. Selectors, a
  Job's template, a Service's cluster IP and most of a StatefulSet's or volume claim's spec cannot
  be changed in place.
fix:
  - do: >-
      If the change was not meant, put back the value that the live object has; `kubectl get -f FILE
      -o yaml` shows it.
  - do: >-
      Otherwise delete the object and create it again; `kubectl delete --cascade=orphan` keeps a
      StatefulSet's pods. Deleting a volume claim can destroy its data.
references:
  - https://github.com/ansible-collections/community.kubernetes/issues/67
  - https://github.com/ansible-collections/kubernetes.core/blob/6.3.0/plugins/module_utils/k8s/service.py
examples:
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to patch object: b'{\"kind\":\"Status\",\"apiVersion\":\"v1\",\"metadata\":{},\"status\":\"Failure\",\"message\":\"Deployment.apps \\\\\"web\\\\\" is invalid: spec.selector: Invalid value: {\\\\\"matchLabels\\\\\":{\\\\\"app\\\\\":\\\\\"site\\\\\"}}: field is immutable\",\"reason\":\"Invalid\",\"details\":{\"name\":\"web\",\"group\":\"apps\",\"kind\":\"Deployment\",\"causes\":[{\"reason\":\"FieldValueInvalid\",\"message\":\"Invalid value: {\\\\\"matchLabels\\\\\":{\\\\\"app\\\\\":\\\\\"site\\\\\"}}: field is immutable\",\"field\":\"spec.selector\"}]},\"code\":422}\\n'", "reason": "Unprocessable Entity"}
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["kubectl", "apply", "-f", "web2.yaml"], "msg": "non-zero return code", "rc": 1, "stderr": "Warning: resource deployments/web is missing the kubectl.kubernetes.io/last-applied-configuration annotation which is required by kubectl apply. kubectl apply should only be used on resources created declaratively by either kubectl create --save-config or kubectl apply. The missing annotation will be patched automatically.\nThe Deployment \"web\" is invalid: spec.selector: Invalid value: {\"matchLabels\":{\"app\":\"site\"}}: field is immutable", "stdout": ""}
  - source: Kubernetes 1.30.14, pkg/apis/apps/validation/validation.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "kubectl apply -f db.yml", "msg": "non-zero return code", "rc": 1, "stderr": "The StatefulSet \"db\" is invalid: spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden"}
  - source: Kubernetes 1.30.14, pkg/apis/core/validation/validation.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "kubectl apply -f web.yml", "msg": "non-zero return code", "rc": 1, "stderr": "The Service \"web\" is invalid: spec.clusterIPs[0]: Invalid value: []string{\"10.96.0.20\"}: may not change once set"}
near_misses:
  - like: kubernetes-manifest-invalid
