schema: 1
id: vmware-task-failed
title: vSphere refused or failed an operation on a virtual machine
level: family
confidence: medium
match:
  pattern:
    - 'Failed to create (?:a )?virtual machine ?(?::|due to)'
    - '\b(?:vim|vmodl)\.fault\.(?P<fault>\w+)'
    - 'A specified parameter was not correct'
    - 'The operation is not supported on the object'
    - 'attempted operation cannot be performed in the current state'
    - 'Invalid configuration for device ''\d+'''
    - 'is in invalid state or in maintenance mode'
    - 'com\.vmware\.vapi\.std\.errors'
    - 'There are no active hosts in the cluster'
    - 'Invalid guest login for user '
values:
  said:
    pattern:
      - '(?:virtual machine ?(?:: |due to ?:? ?)|msg = ["''])(.{3,200}?)\.?(?:["''],|$)'
      - '(A specified parameter was not correct: [\w.]*\w)'
  state: {pattern: '(in the current state|InvalidPowerState)'}
  maintenance: {pattern: '(in maintenance mode)'}
  known: {pattern: '(Insufficient disk space|'' already exists|spec\.identity\.hostName|nicSettingMap|spec\.pool|Unable to access file|number of network adapter settings|not supported on the object)'}
  hint:
    of: known
    table:
      'Insufficient disk space': 'The datastore has too little room.'
      ''' already exists': 'The folder already holds something of that name, which the module did not find where it looked.'
      'spec.identity.hostName': 'The guest''s host name may hold only letters, digits and hyphens.'
      'nicSettingMap': 'The customisation does not give settings for each network adapter.'
      'spec.pool': 'No resource pool was found for the VM.'
      'Unable to access file': 'The chosen host cannot read the template''s datastore, or the file is locked.'
      'number of network adapter settings': 'The customisation does not give settings for each network adapter.'
      'not supported on the object': 'Most often `hostname` is an ESXi host, although cloning needs vCenter.'
  remedy:
    of: known
    table:
      'Insufficient disk space': 'Free space, choose another `datastore`, or use thin disks.'
      ''' already exists': 'Correct `folder` and `datacenter`, or choose another name.'
      'spec.identity.hostName': 'Set `customization.hostname` to such a name; by default it comes from the name of the VM.'
      'nicSettingMap': 'List every adapter under `networks`, each with `type: dhcp` or an `ip` and `netmask`.'
      'spec.pool': 'Set `cluster`, `esxi_hostname` or `resource_pool`.'
      'Unable to access file': 'Use a host or cluster that mounts that datastore.'
      'number of network adapter settings': 'List every adapter under `networks`, each with `type: dhcp` or an `ip` and `netmask`.'
      'not supported on the object': 'Point `hostname` at vCenter. On a lone ESXi host, deploy an OVF or create the VM without `template`.'
cause: >-
  vSphere refused the operation%{?fault: (%{fault})}%{?said:: "%{said}"}. %{?state:The VM is in the wrong power state for
  that.}%{?maintenance:The ESXi host is disconnected or in maintenance
  mode.}%{!state:%{!maintenance:%{!said:Most often a hardware, disk or network setting does not fit
  the template or host.}}}
fix:
  - do: Correct the setting or object that this answer names.
    when: {value: {said: ., state: '^$', maintenance: '^$'}}
  - do: Read the failed task under Recent Tasks in the vSphere client; it names the setting.
  - do: >-
      Power the VM off before changing its hardware, keep disks at least as large as the template's,
      and point `hostname` at vCenter.
  - do: Upgrade community.vmware and pyvmomi together.
causes:
  - when: {pattern: 'InvalidGuestLogin|Invalid guest login for user'}
    confidence: medium
    cause: vCenter's login worked, but the guest's own system refused `vm_username` and `vm_password`.
    fix:
      - do: >-
          Give an account that exists inside the VM; after a clone, wait until customisation has set its password.
  - when: {text: no active hosts in the cluster}
    confidence: medium
    cause: The cluster that the task names has no usable ESXi host. Its hosts were added outside it, or are disconnected or in maintenance mode.
    fix:
      - do: Move a connected host into that cluster, or name the cluster or resource pool that has one.
  - when: {value: {hint: .}}
    confidence: medium
    cause: 'vSphere refused the operation%{?said:: "%{said}"}. %{hint}'
    fix:
      - do: '%{remedy}'
references:
  - https://github.com/ansible-collections/community.vmware/blob/6.2.0/plugins/modules/vmware_guest.py
examples:
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to create a virtual machine : The operation is not supported on the object."}
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "ESXi \"esx1.example.com\" is in invalid state or in maintenance mode."}
  - reported: https://github.com/RedHatOfficial/ocp4-vsphere-upi-automation/issues/7
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failure validating OVF import spec: There are no active hosts in the cluster."}
  - source: pyvmomi 6.7.1, pyVmomi/VmomiSupport.py
    log: |
      pyVmomi.VmomiSupport.InvalidDeviceSpec: (vim.fault.InvalidDeviceSpec) {
  - reported: https://github.com/ansible-collections/community.vmware/commit/aa319d39b2c4c6b79322c20dfeae437c3ae7c453
    log: |
      fatal: [host1]: FAILED! => {"msg": "A specified parameter was not correct: spec.numPorts"}
  - reported: https://github.com/vmware/govmomi/commit/e3642fce226624fc88802182b410e60671e24dad
    log: |
      fatal: [host1]: FAILED! => {"msg": "The attempted operation cannot be performed in the current state (Powered off)."}
  - reported: https://github.com/vmware/govmomi/commit/b8549681e643bcf25367726021065a55462446fe
    log: |
      fatal: [host1]: FAILED! => {"msg": "Invalid configuration for device '1'."}
  - source: vmware.vmware_rest 4.10.0, plugins/module_utils/vmware_rest.py
    log: |
      fatal: [host1]: FAILED! => {"type": "com.vmware.vapi.std.errors.not_found", "value": {}}
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest.py, with the server's answer from its commit 12a452e9d
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to create a virtual machine : Unable to access file [datastore1]"}
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest_file_operation.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Invalid guest login for user root"}
near_misses:
  - like: galaxy-target-already-exists
