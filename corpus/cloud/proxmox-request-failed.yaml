schema: 1
id: proxmox-request-failed
title: Proxmox refused or did not finish an operation
level: family
confidence: medium
match:
  pattern:
    - '(?:creation|starting|stopping|restarting|deletion|conversion) of (?:\w+ )?VM .*failed with exception'
    - 'Reached timeout while waiting for \w+ VM'
    - 'proxmoxer\.core\.ResourceException'
    - 'Unable to (?:clone|update|create) (?:vm|lxc|qemu) .*(?:400|500|595) '
    - 'Pre-creation checks of \w+ VM \S+ failed with exception'
    - 'Unable to retrieve (?:Proxmox VE \w+|next free vmid|list of (?:\w+ )?VMs)[^:\n]*: \d{3} '
    - '400 Bad Request: Parameter verification failed'
    - 'Getting information for VM with vmid'
    - 'can''t lock file ''/(?:var|run)/lock/(?:qemu-server|lxc)/'
    - 'Configuration file ''nodes/\S+\.conf'' does not exist'
    - '500 Internal Server Error: (?:QEMU guest agent is not running|No QEMU guest agent configured)'
values:
  slow: {pattern: '(Reached timeout)'}
  said: {pattern: '(?:with exception[:=] ?|ResourceException: |vmid \d+=|Unable to [^\n]*?: )(\d{3} .{3,200}?)\.?$'}
  status: {pattern: '^(\d{3})', in: said}
  meaning: {of: status, table: {'400': An option has the wrong format for this Proxmox version., '595': The node that was named cannot be reached from the one that answered.}}
  known: {pattern: '(convert a template to a|already exists on node|can''t lock file|is locked|does not support vm images|does not support container directories|unsupported Ubuntu version|unsupported debian version|guest agent|\.conf'' does not exist)'}
  hint:
    of: known
    table:
      'convert a template to a': 'The guest is a template already, and the module does not check that first.'
      'already exists on node': 'A guest with that id exists, often from an earlier run.'
      'can''t lock file': 'Another Proxmox task is still working on that guest.'
      'is locked': 'A backup, clone or snapshot holds the guest, or was interrupted.'
      'does not support vm images': 'That storage is not set up for disks.'
      'does not support container directories': 'That storage is not set up for containers.'
      'unsupported Ubuntu version': 'The node''s pve-container is older than the template''s release.'
      'unsupported debian version': 'The node''s pve-container is older than the template''s release.'
      'guest agent': 'The QEMU guest agent is not set up in the VM, or has not started yet.'
      '.conf'' does not exist': 'That node has no guest with this id.'
  remedy:
    of: known
    table:
      'convert a template to a': 'Skip the task when the guest is a template, or upgrade the collection.'
      'already exists on node': 'Choose a free `vmid`, or skip the creation when the guest is there.'
      'can''t lock file': 'Let it finish: repeat this task with `until`, and clone with `throttle: 1`.'
      'is locked': 'Wait for it; if none is running, use `qm unlock` or `pct unlock`.'
      'does not support vm images': 'Use one that is, such as local-lvm, or add "Disk image" to its content types.'
      'does not support container directories': 'Use one that is, such as local-lvm, or add "Container" to its content types.'
      'unsupported Ubuntu version': 'Update the node, or use an older template.'
      'unsupported debian version': 'Update the node, or use an older template.'
      'guest agent': 'Set `agent: 1`, install qemu-guest-agent in the guest, and retry with `until`.'
      '.conf'' does not exist': 'Create it first, or name the node that holds it.'
cause: >-
  %{?slow:The Proxmox task was still running or had failed when the module stopped waiting, by default after
  30 seconds.}%{!slow:Proxmox refused the request%{?said:: "%{said}"}. %{meaning|%{!said:Most often this
  node lacks a storage, template or bridge that the task names, or the VM id is taken or locked.}}}
fix:
  - do: Correct the option or object that this answer names.
    if: said
  - do: 'Wait longer, with `timeout: 600`.'
    if: slow
  - do: >-
      Read the task's log in the web interface, and compare names with `pvesm status`, `pveam list
      local` and `qm list` on the node.
  - do: After a Proxmox upgrade, upgrade proxmoxer and use the community.proxmox collection.
causes:
  - when: {value: {hint: .}}
    confidence: medium
    cause: Proxmox refused the request. %{hint}
    fix:
      - do: '%{remedy}'
references:
  - https://github.com/ansible/ansible/issues/25113
  - https://github.com/ansible-collections/community.proxmox/blob/1.5.0/plugins/modules/proxmox_kvm.py
  - https://github.com/ansible-collections/community.general/issues/4633
  - https://github.com/ansible-collections/community.general/issues/8811
examples:
  - source: community.proxmox 1.5.0, plugins/modules/proxmox_kvm.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Reached timeout while waiting for creating VM. Last line in task before timeout: [{'t': 'create full clone', 'n': 1}]"}
  - reported: https://github.com/ansible-collections/community.general/issues/4633
    log: |
      Pre-creation checks of lxc VM 200 failed with exception: 'errors'
  - reported: https://github.com/ansible-collections/community.general/issues/8811
    log: |
      fatal: [host1]: FAILED! => {"msg": "conversion of VM 901 to template failed with exception: 500 Internal Server Error: you can't convert a template to a template"}
  - reported: https://github.com/proxmoxer/proxmoxer/commit/a26ec4083467cfcd96a819c663757455d32010b3
    log: |
      proxmoxer.core.ResourceException: 500 Internal Server Error storage 'non_existent' does not exists
  - source: community.proxmox 1.5.0, plugins/modules/proxmox_kvm.py, and pve-common at f665029, src/PVE/Exception.pm
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to update vm web with vmid 100=400 Bad Request: Parameter verification failed."}
  - source: community.proxmox 1.5.0, plugins/module_utils/proxmox.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to retrieve Proxmox VE node: 595 Errors during connection establishment, proxy handshake: No route to host"}
  - source: community.proxmox 1.5.0, plugins/modules/proxmox_nic.py, and pve-guest-common at 4a8f6cb, src/PVE/AbstractConfig.pm
    log: |
      fatal: [host1]: FAILED! => {"msg": "Getting information for VM with vmid = 100 failed with exception: 500 Internal Server Error: Configuration file 'nodes/pve/qemu-server/100.conf' does not exist"}
  - source: pve-common at f665029, src/PVE/Tools.pm
    log: |
      fatal: [host1]: FAILED! => {"cmd": "qm stop 100", "msg": "non-zero return code", "rc": 1, "stderr": "can't lock file '/var/lock/qemu-server/lock-100.conf' - got timeout"}
  - source: qemu-server at e6352be67, src/PVE/QemuServer/Agent.pm
    log: |
      fatal: [host1]: FAILED! => {"msg": "500 Internal Server Error: QEMU guest agent is not running"}
near_misses:
  - like: kubernetes-extension-api-down
