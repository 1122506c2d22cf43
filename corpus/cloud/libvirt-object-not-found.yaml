schema: 1
id: libvirt-object-not-found
title: libvirt has no VM or storage pool of that name
confidence: medium
modules: [virt, virt_pool]
match:
  pattern: '^(?:Task failed: Module failed: )?(?P<what>virtual machine|storage pool) (?P<name>\S+) not found$'
cause: >-
  libvirt knows no %{what} `%{name}` on this connection. `state` only starts or stops what is
  already defined, and qemu:///system and a user's qemu:///session have separate lists.
fix:
  - do: >-
      Define it first, with `command: define` and `xml`; the name inside the XML is the one that
      counts.
  - do: >-
      Compare with what exists, and set the task's `uri` to match:
    run: 'virsh -c qemu:///system list --all; virsh -c qemu:///system pool-list --all'
causes:
  - when: {value: {name: '^(?-i:True|False|None)$'}}
    confidence: medium
    cause: >-
      libvirt was asked for a %{what} called `%{name}`, which is a boolean or empty value and no name. The variable in
      `name` holds that, or this version of the module passes the wrong argument.
    fix:
      - do: Give `name` the real name as a string. If it has that already, upgrade community.libvirt.
references:
  - https://github.com/ansible-collections/community.libvirt/blob/2.1.0/plugins/module_utils/libvirt.py
examples:
  - source: community.libvirt 2.1.0, plugins/module_utils/libvirt.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "virtual machine web1 not found"}
  - source: community.libvirt 1.2.0, plugins/modules/virt.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "virtual machine True not found"}
near_misses:
  - like: vmware-guest-powered-on
  - like: libvirt-operation-failed
