schema: 1
id: kubernetes-manifest-invalid
title: Kubernetes rejected the manifest
confidence: medium
modules: [k8s, helm, command]
match:
  pattern:
    - 'error validating data: (?P<problem>.{1,160})'
    - 'strict decoding error: (?P<problem>.{1,120})'
    - '[\w.]+ \\*"[^"\\]*\\*" is invalid: (?P<problem>\[?(?:spec|metadata|data|subjects|roleRef|rules)\b[^\\\n]{1,120})'
    - 'error parsing \S+ error converting YAML to JSON: (?P<problem>.{1,120})'
    - 'Object ''Kind'' is missing in'
unless:
  # An update to a fixed field has its own entry.
  - pattern: 'field is immutable|Forbidden: (?:updates to|pod updates|spec is immutable)|may not change once set'
  # kubectl could not fetch the schema, so nothing was validated.
  - pattern: 'failed to download openapi|dial tcp'
  # The size limit on annotations has its own entry.
  - pattern: 'metadata\.annotations: Too long'
values:
  taken: {pattern: '(is already allocated)'}
  bad_name: {pattern: '(RFC 1123|DNS-1123|DNS-1035)'}
  unknown: {pattern: '(unknown field)'}
  known: {pattern: '(provided port is not in the valid range|does not match template|cannot change roleRef|may not specify more than 1 volume type|data: Too long)'}
  meaning:
    of: known
    table:
      'provided port is not in the valid range': 'A `nodePort` must lie between 30000 and 32767 by default.'
      'does not match template': 'The labels under `selector.matchLabels` are not all on the pod template.'
      'cannot change roleRef': 'A binding''s role is fixed at creation.'
      'may not specify more than 1 volume type': 'A patch merged the new kind of volume with the old one.'
      'data: Too long': 'A Secret or ConfigMap holds 1 MiB at most; Helm stores a whole chart in one.'
  remedy:
    of: known
    table:
      'provided port is not in the valid range': 'Choose a port in that range, or use a LoadBalancer Service or an Ingress.'
      'does not match template': 'Give `template.metadata.labels` the same labels.'
      'cannot change roleRef': 'Delete the binding and create it again.'
      'may not specify more than 1 volume type': 'Give the volume another name, or replace the object.'
      'data: Too long': 'Put large files in a volume or image, and keep them out of a chart with `.helmignore`.'
cause: >-
  The manifest is not valid for this cluster: %{problem}. %{?taken:Another Service has
  it.}%{!taken:%{?bad_name:A name may hold only lower-case letters, digits, `-` and
  `.`.}%{!bad_name:%{?unknown:That field is misspelt or misindented, or belongs to another version of the
  API or CRD.}%{!unknown:Most often a template left a value empty or a block misindented.}}}
fix:
  - do: 'Another Service holds that port or address: choose a free one, or leave it out.'
    if: taken
  - do: 'Read the rendered manifest, and have the server check it:'
    run: kubectl apply --dry-run=server -f FILE
  - do: >-
      Compare the field with `kubectl explain KIND.spec`. Names take only lower-case letters,
      digits, `-` and `.`.
  - do: >-
      For someone else's manifest, use the release made for this Kubernetes version, and upgrade its
      CRDs first.
causes:
  - when: {pattern: 'admission webhook [\\"]*(?P<webhook>[\w.-]+)[\\"]* denied the request: (?:.*is invalid: )?(?P<verdict>.{1,240}?)(?:\\*", ?\\*"reason|\.?$)'}
    confidence: medium
    cause: 'The operator behind the webhook `%{webhook}` refuses a value in the manifest: %{verdict}.'
    fix:
      - do: >-
          Set that field to a value that it accepts, or use the operator version that the manifest was written for.
  - when: {pattern: 'error parsing (?P<address>https?://\S+): error converting YAML'}
    confidence: medium
    cause: >-
      %{address} did not return YAML. Most often it is a web page: the manifest has moved, or the link is to
      GitHub's view of the file.
    fix:
      - do: Use the raw address of the manifest in the project's current release.
  - when: {pattern: '(?:apiVersion|kind) not set|Object .Kind. is missing'}
    confidence: medium
    cause: >-
      A document in what was applied has no `apiVersion` or `kind`, so it is no Kubernetes manifest. Most often it is
      a values file or other YAML in the same folder, or a download that returned an error.
    fix:
      - do: Apply only the manifests, and look at the first lines of the file that the message names.
  - when: {value: {meaning: '.'}}
    confidence: medium
    cause: 'The manifest is not valid for this cluster: %{problem}. %{meaning}'
    fix:
      - do: '%{remedy}'
references:
  - https://github.com/ansible-collections/kubernetes.core/blob/6.3.0/plugins/module_utils/k8s/service.py
  - https://github.com/ansible/ansible/pull/28504
examples:
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["kubectl", "apply", "-f", "typo.yaml"], "msg": "non-zero return code", "rc": 1, "stderr": "Error from server (BadRequest): error when creating \"typo.yaml\": Deployment in version \"v1\" cannot be handled as a Deployment: strict decoding error: unknown field \"spec.selectr\"", "stdout": ""}
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to create object: b'{\"kind\":\"Status\",\"apiVersion\":\"v1\",\"metadata\":{},\"status\":\"Failure\",\"message\":\"Deployment.apps \\\\\"Web_1\\\\\" is invalid: metadata.name: Invalid value: \\\\\"Web_1\\\\\": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, \\'-\\' or \\'.\\', and must start and end with an alphanumeric character (e.g. \\'example.com\\', regex used for validation is \\'[a-z0-9]([-a-z0-9]*[a-z0-9])?(\\\\\\\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*\\')\",\"reason\":\"Invalid\",\"details\":{\"name\":\"Web_1\",\"group\":\"apps\",\"kind\":\"Deployment\",\"causes\":[{\"reason\":\"FieldValueInvalid\",\"message\":\"Invalid value: \\\\\"Web_1\\\\\": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, \\'-\\' or \\'.\\', and must start and end with an alphanumeric character (e.g. \\'example.com\\', regex used for validation is \\'[a-z0-9]([-a-z0-9]*[a-z0-9])?(\\\\\\\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*\\')\",\"field\":\"metadata.name\"}]},\"code\":422}\\n'", "reason": "Unprocessable Entity"}
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["kubectl", "apply", "-f", "bad.yaml"], "msg": "non-zero return code", "rc": 1, "stderr": "error: error parsing bad.yaml: error converting YAML to JSON: yaml: line 2: mapping values are not allowed in this context", "stdout": ""}
  - source: kubernetes cli-runtime at 69e8693, pkg/resource/visitor.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "error: error validating \"app.yml\": error validating data: apiVersion not set; if you choose to ignore these errors, turn validation off with --validate=false"}
  - source: kubectl 1.32.4, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl apply -f https://example.com/web.yaml", "rc": 1, "stderr": "error: error parsing https://example.com/web.yaml: error converting YAML to JSON: yaml: line 27: mapping values are not allowed in this context", "msg": "non-zero return code"}
  - source: Kubernetes apiserver at 24a394e516, pkg/admission/plugin/webhook/errors/statuserror.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl apply -f app.yml", "msg": "non-zero return code", "rc": 1, "stderr": "Error from server (Invalid): admission webhook \"vapp.example.com\" denied the request: app \"web\" is invalid: spec.version: Invalid value: \"1\": not supported"}
  - source: kubectl at dee3483a3d, pkg/validation/validation.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl apply -f app.yml", "msg": "non-zero return code", "rc": 1, "stderr": "error: error validating \"app.yml\": error validating data: [apiVersion not set, kind not set]"}
  - source: kube-apiserver 1.34.3, the binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl apply -f web.yml", "msg": "non-zero return code", "rc": 1, "stderr": "The Service \"web\" is invalid: spec.ports[0].nodePort: Invalid value: 80: provided port is not in the valid range."}
  - source: Kubernetes 1.34.3, the messages in kubeadm
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl apply -f app.yml", "rc": 1, "stderr": "error: unable to decode \"app.yml\": Object 'Kind' is missing in '{\"replicas\":1}'", "msg": "non-zero return code"}
near_misses:
  - like: kubernetes-field-immutable
  - like: kubernetes-certificate-rejected
  - like: kubernetes-annotation-too-long
