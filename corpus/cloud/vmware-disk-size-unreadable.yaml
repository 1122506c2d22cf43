schema: 1
id: vmware-disk-size-unreadable
title: vmware_guest cannot read a disk's size
modules: [vmware_guest]
match:
  pattern:
    - 'Failed to parse disk size please review'
    - 'No size, size_kb, size_mb, size_gb or size_tb defined in disk configuration'
cause: An entry of `disk` has no size that the module can read. Usually its variable is empty, or `size_gb` holds a unit.
fix:
  - do: 'Give every disk a size, those of the template too: `size_gb: 40` or `size: 40gb`.'
references:
  - https://github.com/ansible-collections/community.vmware/blob/6.2.0/plugins/modules/vmware_guest.py
examples:
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to parse disk size please review value provided using documentation."}
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No size, size_kb, size_mb, size_gb or size_tb defined in disk configuration"}
near_misses:
  - like: vmware-guest-cannot-shrink
