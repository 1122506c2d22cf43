# Like answers.yaml: an entry that covers a whole tool quotes the reason that the tool gives, and a name can choose a cause.

- name: a module's reason that no entry knows
  says: 'module-reported-error confidence=low.*"tenant blue is frozen"'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update the widget: tenant blue is frozen."}

- name: a module that gives no reason
  says: '^none$'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update the widget"}

- name: a variable with an underscore
  says: 'undefined-variable confidence=medium'
  never: 'hyphen'
  log: |
    fatal: [web1]: FAILED! => {"msg": "'site_domain' is undefined"}

- name: Chocolatey's summary
  says: '"Error while running setup".*installer failed.*FIX For an installer'
  log: |
    fatal: [win1]: FAILED! => {"changed": false, "msg": "Error installing package(s) 'app'", "rc": 1603, "stdout": "Failures\r\n - app (exited 1603) - Error while running setup.\r\n See log for details."}

- name: PowerShell's sentence
  says: '"The widget is frozen"'
  log: |
    fatal: [win1]: FAILED! => {"changed": true, "cmd": "Set-Widget", "msg": "non-zero return code", "rc": 1, "stderr": "Set-Widget : The widget is frozen.\r\nAt line:1 char:65\r\n    + CategoryInfo          : InvalidOperation: (:) [], Exception\r\n    + FullyQualifiedErrorId : WidgetFrozen"}

- name: Google's message
  says: 'with 400: "The disk is too small"'
  log: |
    fatal: [localhost]: FAILED! => {"changed": false, "msg": "GCP returned error: {'error': {'code': 400, 'message': 'The disk is too small.'}}"}

- name: Proxmox's answer
  says: '"500 Internal Server Error: storage is offline"'
  never: 'Most often'
  log: |
    fatal: [localhost]: FAILED! => {"changed": false, "msg": "creation of qemu VM web with vmid 100 failed with exception: 500 Internal Server Error: storage is offline"}

- name: OpenStack's answer
  says: 'with 409: "Port is in use"'
  never: 'Most often'
  log: |
    fatal: [localhost]: FAILED! => {"changed": false, "msg": "ConflictException: 409: Client Error for url: https://cloud.example.com/v2.1/servers, Port is in use."}

- name: ONTAP's answer
  says: '"13001:Volume is offline"'
  log: |
    fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error modifying volume data: NetApp API failed. Reason - 13001:Volume is offline"}

- name: Check Point's answer
  says: '"Requested object \[web\] not found".*not published'
  log: |
    fatal: [mgmt1]: FAILED! => {"changed": false, "msg": "Checkpoint device returned error 404 with message {'code': 'generic_err_object_not_found', 'message': 'Requested object [web] not found'}"}

- name: kubeadm's reason after preflight
  says: 'addon/coredns phase: unable to patch the deployment'
  log: |
    fatal: [node1]: FAILED! => {"changed": true, "cmd": "kubeadm init", "msg": "non-zero return code", "rc": 1, "stderr": "error execution phase addon/coredns: unable to patch the deployment"}

- name: libvirt's reason
  says: '"internal error: the pool is frozen"'
  log: |
    fatal: [kvm1]: FAILED! => {"changed": true, "cmd": "virsh start web", "msg": "non-zero return code", "rc": 1, "stderr": "error: Failed to start domain 'web'\nerror: internal error: the pool is frozen"}

- name: an expired Kubernetes certificate
  says: 'It has expired.*FIX For expiry'
  log: |
    fatal: [node1]: FAILED! => {"changed": true, "cmd": "kubectl get nodes", "msg": "non-zero return code", "rc": 1, "stderr": "Unable to connect to the server: x509: certificate has expired or is not yet valid"}

- name: a reason after "because"
  says: 'module-reported-error .*"Failed to update the widget".*"tenant blue is frozen"'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update the widget because tenant blue is frozen"}

- name: a reason that only the module's stderr has
  says: 'module-reported-error .*"Widget update failed".*"tenant blue is frozen"'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "Widget update failed", "rc": 1, "stderr": "tenant blue is frozen\n"}

- name: a sentence that names the missing option
  says: 'required-value-not-given confidence=low.*FIX Add `tenant_id` to the task'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: 'tenant_id' is required when state is present."}

- name: a sentence that offers a choice of options
  says: 'required-value-not-given .*FIX Add what it names'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "Either tenant or project parameter must be specified."}

- name: a version that is not among the supported ones
  says: 'value-not-among-choices .*FIX Pin one of the listed versions'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "Widgetd 9.1 is not supported by this role. Supported versions: 8.0, 9.0."}

- name: a service's refusal is not mended by become
  says: 'module-access-refused .*grant that right'
  never: 'become'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "Not authorized to update the widget"}

- name: a failed connection whose reason is another
  says: 'module-reported-error .*"tenant blue is frozen"'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to connect to the widget: tenant blue is frozen"}

- name: a quoted sentence loses its colours
  says: 'limit-reached .*: "Widget quota exceeded"\.'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "\u001b[0;1;31mWidget quota exceeded\u001b[0m"}

- name: a kind of sentence in text that is no task's result
  says: '^none$'
  log: |
    error: the widget's size must be an integer
