schema: 1
id: vmware-guest-differs-from-source
title: The task asks for hardware that the VM or its template cannot take
modules: [vmware_guest]
match:
  pattern:
    - 'Could not create vm from template with different guest_ids'
    - 'Changing the device type is not possible when interface is already present'
    - 'Downgrading hardware version is not supported'
cause: The task's `guest_id` is not the template's, and a clone cannot change it.
fix:
  - do: Remove `guest_id`, or set it to the result's `template_guest_id`.
causes:
  - when: {pattern: 'Changing the device type'}
    cause: The VM or its template has that network adapter already, with another type than `device_type`.
    fix:
      - do: Remove `device_type` from that entry of `networks`, or replace the adapter in the template.
  - when: {pattern: 'Downgrading hardware'}
    cause: '`hardware.version` is lower than the version that the VM or its template has, and vSphere cannot go back.'
    fix:
      - do: Remove `hardware.version`, or raise it to the present one.
references:
  - https://github.com/ansible-collections/community.vmware/blob/6.2.0/plugins/modules/vmware_guest.py
examples:
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not create vm from template with different guest_ids"}
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Changing the device type is not possible when interface is already present. The failing device type is vmxnet3"}
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Current hardware version '19' which is greater than the specified version '15'. Downgrading hardware version is not supported."}
near_misses:
  - like: vmware-guest-cannot-shrink
