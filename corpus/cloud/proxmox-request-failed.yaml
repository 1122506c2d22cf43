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
    - '500 Internal Server Error: (?:no such user \(''|hostname lookup ''[\w.-]+'' failed - failed to get address info)'
    - 'KVM virtualisation configured, but not available'
    - 'this host already contains virtual guests'
    - 'VM quit/powerdown failed'
    - 'MAX \d+ vcpus allowed per VM'
    - 'cannot prepare PCI pass-through, IOMMU'
    - 'snapshot feature is not available'
    - 'unable to find configuration file for (?:VM|CT) \d+ on node'
    - 'startup for container ''\d+'' failed'
    - 'storage ''[\w.-]+'' is not online'
    - 'invalid privilege ''VM\.Monitor'''
    - ': non-existent or non-regular file'
values:
  slow: {pattern: '(Reached timeout)'}
  said: {pattern: '(?:with exception[:=] ?|ResourceException: |vmid \d+=|Unable to [^\n]*?: )(\d{3} .{3,200}?)\.?$'}
  status: {pattern: '^(\d{3})', in: said}
  meaning: {of: status, table: {'400': An option has the wrong format for this Proxmox version., '595': The node that was named cannot be reached from the one that answered.}}
  known: {pattern: '(convert a template to a|already exists on node|can''t lock file|is locked|does not support vm images|does not support container directories|unsupported Ubuntu version|unsupported debian version|guest agent|\.conf'' does not exist|Only root can pass arbitrary|SSH public key validation|invalid urlencoded string|not look like a valid DNS name|property is not defined in schema|KVM virtualisation configured|start a vm if it''s a template|is running - destroy failed|VM uses local storage|not allowed for linked clones|is not available on node|hostname lookup|no such user|already contains virtual guests|quit/powerdown failed|vcpus allowed per VM|IOMMU not present|snapshot feature is not available|unable to find configuration file for|Linked clone feature is not supported|config file already exists|unsupported format ''qcow2''|startup for container|is not online|VM\.Monitor|non-existent or non-regular file)'}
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
      'Only root can pass arbitrary': 'A disk or volume was given without its storage, so Proxmox took it for a path.'
      'SSH public key validation': 'The value for the SSH keys is not one public key on each line.'
      'invalid urlencoded string': 'The API wants `sshkeys` URL-encoded.'
      'not look like a valid DNS name': 'A guest''s name may hold only letters, digits, hyphens and dots.'
      'property is not defined in schema': 'The request has an option, or a key inside one, that is misspelt or unknown to this Proxmox version.'
      'KVM virtualisation configured': 'The node has no hardware virtualisation: it is off in the firmware, or the node is a VM without nesting.'
      'start a vm if it''s a template': 'That id is a template.'
      'is running - destroy failed': 'The guest still runs.'
      'VM uses local storage': 'The template''s disk is on storage that only its own node has.'
      'not allowed for linked clones': 'A linked clone stays on its template''s storage, in its format.'
      'is not available on node': 'That storage is limited to other nodes.'
      'hostname lookup': '`node` names no member of this cluster.'
      'no such user': 'That user does not exist in this realm.'
      'already contains virtual guests': 'A node can join a cluster only while it has no guests.'
      'quit/powerdown failed': 'The guest ignored the request to shut down. It is still booting, or `agent` is on and no guest agent runs in it.'
      'vcpus allowed per VM': 'The VM has more virtual CPUs than this node has.'
      'IOMMU not present': 'The VM has a PCI device passed through, and the node''s IOMMU is off.'
      'snapshot feature is not available': 'One of the guest''s disks cannot take snapshots: a raw file, thick LVM or a bind mount.'
      'unable to find configuration file for': 'That node does not hold this guest or template.'
      'Linked clone feature is not supported': 'A linked clone needs a template on storage that can share its disk.'
      'config file already exists': 'The new id is taken, by an earlier run or by another host that picked the same free id.'
      'unsupported format ''qcow2''': 'LVM-thin, ZFS and Ceph hold only raw disks.'
      'startup for container': 'The container did not start, and only its debug log says why.'
      'is not online': 'The node cannot reach that storage''s server; for NFS it asks for the list of exports first.'
      'VM.Monitor': 'Proxmox VE 9 dropped the `VM.Monitor` privilege.'
      'non-existent or non-regular file': 'The image to import is not on the node under that path.'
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
      'Only root can pass arbitrary': 'Write it as `STORAGE:SIZE` or `STORAGE:VOLUME`, such as `local-lvm:8`.'
      'SSH public key validation': 'Pass the content of the `.pub` file, as with `lookup(''file'', ...)`.'
      'invalid urlencoded string': 'Add `| urlencode | replace(''/'', ''%2F'')`, or upgrade the collection and proxmoxer.'
      'not look like a valid DNS name': 'Rename it, without underscores or spaces.'
      'property is not defined in schema': 'Correct or remove the one that the message names, or use a collection release made for this version.'
      'KVM virtualisation configured': 'Turn that on, or set `kvm: false`, which is very slow.'
      'start a vm if it''s a template': 'Clone it, and start the clone by its own `vmid`.'
      'is running - destroy failed': 'Stop it first, or add `force: true`.'
      'VM uses local storage': 'Clone on that node and migrate the clone, or move the template to shared storage.'
      'not allowed for linked clones': 'Set `full: true`, or remove `storage` and `format`.'
      'is not available on node': 'Use one that `pvesm status` lists on this node.'
      'hostname lookup': 'Give the node''s name exactly as the web interface shows it, without a domain.'
      'no such user': 'Create it first, as with `pveum user add NAME@REALM`. If this task should create it, upgrade the collection.'
      'already contains virtual guests': 'Back them up and remove them, join, then restore them.'
      'quit/powerdown failed': 'Install qemu-guest-agent in it, or allow a hard stop with `force: true`, which loses unsaved data.'
      'vcpus allowed per VM': 'Lower `cores` or `sockets`.'
      'IOMMU not present': 'Turn on VT-d or AMD-Vi in the firmware, add `intel_iommu=on` for Intel, and reboot.'
      'snapshot feature is not available': 'Move it to qcow2, LVM-thin, ZFS or Ceph, or make a backup instead.'
      'unable to find configuration file for': 'Set `node` to the one that has it; name the clone''s node in `target`.'
      'Linked clone feature is not supported': 'Set `full: true`, or convert the source to a template on LVM-thin, ZFS or qcow2.'
      'config file already exists': 'Give each guest its own `newid`, or add `throttle: 1`.'
      'unsupported format ''qcow2''': 'Set `format: raw`, or `unspecified`.'
      'startup for container': 'Run `pct start ID --debug`; look for a missing mount or device, or a release that pve-container is too old for.'
      'is not online': 'Check the address and the firewall with `pvesm scan nfs SERVER`.'
      'VM.Monitor': 'Remove it from the role; `Sys.Audit` and the `VM.GuestAgent` privileges replace it.'
      'non-existent or non-regular file': 'Download it to the node first, and give its whole path.'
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
  - when: {pattern: 'Reached timeout.*TASK ERROR: (?P<ended>[^\n]{3,160}?)["'']?(?:[,}\]]|$)'}
    confidence: medium
    cause: 'The Proxmox task was not slow: it failed with "%{ended}", and the module went on waiting.'
    fix:
      - do: Correct what that names; a longer `timeout` will not help.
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
  - source: Proxmox pve-access-control at 5ccd07d930, src/PVE/AccessControl.pm
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to retrieve user ci@pam: 500 Internal Server Error: no such user ('ci@pam')"}
  - source: Proxmox qemu-server at e6352be67f, src/PVE/QemuServer.pm
    log: |
      fatal: [host1]: FAILED! => {"cmd": "qm start 100", "msg": "non-zero return code", "rc": 1, "stderr": "KVM virtualisation configured, but not available. Either disable in VM configuration or enable in BIOS."}
  - source: Proxmox pve-cluster at 7091d92e59, src/PVE/Cluster/Setup.pm
    log: |
      fatal: [host1]: FAILED! => {"cmd": "pvecm add 192.0.2.1", "msg": "non-zero return code", "rc": 1, "stderr": "* this host already contains virtual guests"}
  - reported: https://github.com/UdelaRInterior/ansible-role-proxmox-create-lxc/issues/20
    log: |
      fatal: [host1]: FAILED! => {"msg": "Creation of lxc VM 200 failed with exception: 500 Internal Server Error: Only root can pass arbitrary filesystem paths."}
  - source: Proxmox qemu-server at e6352be67f, src/PVE/QemuServer.pm
    log: |
      fatal: [host1]: FAILED! => {"cmd": "qm shutdown 100", "rc": 1, "stderr": "VM quit/powerdown failed - got timeout", "msg": "non-zero return code"}
  - source: Proxmox qemu-server at e6352be67f, src/PVE/QemuServer.pm
    log: |
      fatal: [host1]: FAILED! => {"cmd": "qm start 100", "rc": 1, "stderr": "MAX 4 vcpus allowed per VM on this node", "msg": "non-zero return code"}
  - source: Proxmox qemu-server at e6352be67f, src/PVE/QemuServer/PCI.pm
    log: |
      fatal: [host1]: FAILED! => {"cmd": "qm start 100", "rc": 1, "stderr": "cannot prepare PCI pass-through, IOMMU not present", "msg": "non-zero return code"}
  - source: Proxmox pve-guest-common at 4a8f6cbf78, src/PVE/AbstractConfig.pm
    log: |
      fatal: [host1]: FAILED! => {"cmd": "qm snapshot 100 before", "rc": 1, "stderr": "snapshot feature is not available", "msg": "non-zero return code"}
  - source: Proxmox qemu-server at e6352be67f, src/PVE/QemuConfig.pm
    log: |
      fatal: [host1]: FAILED! => {"cmd": "qm clone 9000 100", "rc": 1, "stderr": "unable to find configuration file for VM 9000 on node 'pve'", "msg": "non-zero return code"}
  - source: Proxmox pve-container at 94f558522e, src/PVE/LXC.pm
    log: |
      fatal: [host1]: FAILED! => {"cmd": "pct start 100", "rc": 1, "stderr": "startup for container '100' failed", "msg": "non-zero return code"}
  - source: Proxmox pve-storage at 0c56bad8b2, src/PVE/Storage.pm
    log: |
      fatal: [host1]: FAILED! => {"cmd": "pvesm add nfs nas", "rc": 1, "stderr": "create storage failed: storage 'nas' is not online", "msg": "non-zero return code"}
  - source: Proxmox pve-access-control at 5ccd07d930, src/PVE/AccessControl.pm
    log: |
      fatal: [host1]: FAILED! => {"cmd": "pveum role add ci", "rc": 1, "stderr": "privs: invalid format - invalid privilege 'VM.Monitor'", "msg": "non-zero return code"}
  - source: Proxmox qemu-server at e6352be67f, src/PVE/CLI/qm.pm
    log: |
      fatal: [host1]: FAILED! => {"cmd": "qm importdisk 100 web.img local-lvm", "rc": 1, "stderr": "web.img: non-existent or non-regular file", "msg": "non-zero return code"}
  - source: Proxmox pve-common at f665029eac, src/PVE/RESTEnvironment.pm
    log: |
      fatal: [host1]: FAILED! => {"msg": "Reached timeout while waiting for starting VM. Last line in task before timeout: [{'n': 1, 't': 'TASK ERROR: start failed: QEMU exited with code 1'}]"}
near_misses:
  - like: kubernetes-extension-api-down
