schema: 1
id: vmware-not-permitted
title: vSphere does not permit the operation for this account or licence
confidence: medium
match:
  pattern:
    - 'Permission to perform this operation was denied'
    - 'vim\.fault\.NoPermission'
    - 'Current license or ESXi version prohibits execution'
    - 'due to product versioning restrictions'
values:
  licence: {pattern: '(license or ESXi version|versioning restrictions)'}
  privilege: {pattern: 'privilegeId = ''([\w.]+)'''}
cause: >-
  %{?licence:The host's licence does not allow changes through the API; free ESXi is read-only
  there.}%{!licence:The account lacks %{privilege|a privilege} on one of the objects involved.
  Cloning needs rights on the template, folder, resource pool, datastore and network alike.}
fix:
  - do: Assign a paid or evaluation licence to the host.
    if: licence
  - do: >-
      Give the account a role on each of those objects, with "Propagate to children". The traceback
      under -vvv may name the `privilegeId`.
references:
  - https://github.com/ansible-collections/community.vmware/blob/6.2.0/plugins/modules/vmware_guest.py
  - https://github.com/ansible/ansible/issues/55216
examples:
  - reported: https://github.com/ansible/ansible/issues/55216
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to clone virtual machine web1 to folder 'vim.Folder:group-v38291' due to permission issue: Permission to perform this operation was denied."}
  - source: pyvmomi 6.7.1, pyVmomi/VmomiSupport.py
    log: |
      pyVmomi.VmomiSupport.NoPermission: (vim.fault.NoPermission) {
         privilegeId = 'System.Read'
      }
  - reported: https://github.com/ansible-collections/community.vmware/commit/62a12f50c5055b9fc9cb1dffba32affc0c08dbff
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to create virtual machine due to product versioning restrictions: Current license or ESXi version prohibits execution of the requested operation."}
near_misses:
  - like: aws-access-denied
