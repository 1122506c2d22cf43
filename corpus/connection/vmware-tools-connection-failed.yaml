schema: 1
id: vmware-tools-connection-failed
title: The vmware_tools connection cannot run commands in the guest
confidence: medium
match:
  pattern: '(?P<known>Native error: GuestOperationsUnavailable|Native error: InvalidGuestLogin|Unable to find VM by path|VM Power State Error)'
values:
  meaning:
    of: known
    table:
      'Native error: GuestOperationsUnavailable': VMware Tools does not run in the guest, because it is still booting or Tools is not installed.
      'Native error: InvalidGuestLogin': The guest refused the account, which is one of the guest's own and not vCenter's.
      Unable to find VM by path: vCenter has no machine at that inventory path.
      VM Power State Error: The machine is not powered on.
  remedy:
    of: known
    table:
      'Native error: GuestOperationsUnavailable': Wait with `vmware_guest_tools_wait`, or install open-vm-tools or VMware Tools in the template.
      'Native error: InvalidGuestLogin': Correct `ansible_vmware_tools_user` and `ansible_vmware_tools_password`.
      Unable to find VM by path: Write `ansible_vmware_guest_path` as `DATACENTER/vm/FOLDER/NAME`, or set `ansible_vmware_guest_uuid`.
      VM Power State Error: Power it on first, and wait with `vmware_guest_tools_wait`.
cause: The vmware_tools connection to %{host} failed. %{meaning}
fix:
  - do: '%{remedy}'
references:
  - https://github.com/ansible-collections/community.vmware/blob/6.2.0/plugins/connection/vmware_tools.py
examples:
  - source: community.vmware 6.2.0, plugins/connection/vmware_tools.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Guest login failed. Native error: InvalidGuestLogin", "unreachable": true}
near_misses:
  - like: winrm-credentials-rejected
