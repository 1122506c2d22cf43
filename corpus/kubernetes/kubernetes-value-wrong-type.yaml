schema: 1
id: kubernetes-value-wrong-type
title: A value in the manifest has the wrong type
confidence: high
modules: [k8s, helm, command]
match:
  pattern:
    - 'cannot unmarshal (?P<got>\w+) into Go struct field (?P<field>\S+) of type (?P<wanted>[\w.\[\]*]+)'
    - 'ReadString: expects [\\"'']*" or n, but found'
    - 'readUint32: unexpected character'
also:
  - pattern: 'cannot be handled as a|Failed to \w+ object|Error from server|unable to decode|kubectl|helm'
cause: >-
  %{?field:`%{field}` must be %{wanted}, and the manifest gives a %{got}.}%{!field:The manifest has
  a number where a string belongs, or the reverse.} Environment values, labels and annotations must
  be strings, while ports and replicas must be numbers. Before ansible-core 2.19, `"{{ x | int }}"`
  in an inline `definition` still gives a string.
fix:
  - do: >-
      Put the manifest in a template file, where quotes decide the type, and pass it as the module's
      `template`:
    code: |
      replicas: {{ replicas }}
      value: "{{ port }}"
causes:
  - when: [{value: {got: '^(?:array|object)$'}}, {value: {wanted: '^(?:\[\]|map\[|v\d)'}}]
    confidence: medium
    cause: >-
      `%{field}` must be %{wanted}, and the manifest gives another shape (%{got}). Most often a dash is missing or
      extra, or a template printed a list or mapping as text.
    fix:
      - do: >-
          Compare that field with `kubectl explain`, and correct its dashes and indentation; in a template, pass a
          list or mapping through `to_json`.
references:
  - https://github.com/ansible-collections/kubernetes.core/blob/6.3.0/plugins/module_utils/k8s/service.py
examples:
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to create object: b'{\"kind\":\"Status\",\"apiVersion\":\"v1\",\"metadata\":{},\"status\":\"Failure\",\"message\":\"Deployment in version \\\\\"v1\\\\\" cannot be handled as a Deployment: json: cannot unmarshal number into Go struct field EnvVar.spec.template.spec.containers.env.value of type string\",\"reason\":\"BadRequest\",\"code\":400}\\n'", "reason": "Bad Request"}
  - source: json-iterator at 71ac16282d, iter_str.go, through kubectl
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "kubectl apply -f web.yml", "msg": "non-zero return code", "rc": 1, "stderr": "Error from server (BadRequest): error when creating \"web.yml\": v1.EnvVar.Value: ReadString: expects \" or n, but found 8, error found in #10 byte of ...|,\"value\":8080}]|..."}
  - source: json-iterator at 71ac16282d, iter_int.go, through kubectl
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "kubectl apply -f web.yml", "msg": "non-zero return code", "rc": 1, "stderr": "Error from server (BadRequest): error when creating \"web.yml\": v1.DeploymentSpec.Replicas: readUint32: unexpected character: �, error found in #10 byte of ...|eplicas\":\"2\",\"sele|..."}
  - source: Go's encoding/json, in the message of the first example
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl apply -f web.yaml", "rc": 1, "stderr": "Error from server (BadRequest): Deployment in version \"v1\" cannot be handled as a Deployment: json: cannot unmarshal object into Go struct field PodSpec.spec.template.spec.containers of type []v1.Container", "msg": "non-zero return code"}
near_misses:
  - like: kubernetes-manifest-invalid
  - like: hashi-vault-request-failed
