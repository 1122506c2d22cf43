schema: 1
id: vmware-guest-needs-option
title: vmware_guest is creating a new VM and lacks an option for that
confidence: high
modules: [vmware_guest]
match:
  pattern:
    - '(?P<option>[\w.]+) attribute is mandatory for VM creation'
    - '(?P<option>Folder) is required parameter while deploying new virtual machine'
    - 'Please specify (?P<option>disk)s parameter or specify template to clone from'
cause: >-
  The module found no VM of that name, so it is creating one, which needs the option "%{option}". If
  you meant to change a VM that exists, its `name`, `folder` or `datacenter` is wrong.
fix:
  - do: 'To clone, set `template` and `folder`. For an empty VM give:'
    yaml: |
      folder: /DC1/vm
      guest_id: rhel9_64Guest
      hardware: {num_cpus: 2, memory_mb: 2048}
      disk: [{size_gb: 20, datastore: datastore1}]
  - do: 'For an existing VM, copy its name from the vSphere client or use `uuid`.'
references:
  - https://github.com/ansible-collections/community.vmware/blob/6.2.0/plugins/modules/vmware_guest.py
examples:
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "guest_id attribute is mandatory for VM creation"}
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Folder is required parameter while deploying new virtual machine"}
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Unable to find the datastore with given parameters. This could mean, web is a non-existent virtual machine and module tried to deploy it as new virtual machine with no disk. Please specify disks parameter or specify template to clone from."}
near_misses:
  - like: vmware-object-not-found
