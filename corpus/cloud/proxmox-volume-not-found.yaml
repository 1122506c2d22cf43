schema: 1
id: proxmox-volume-not-found
title: Proxmox has no volume of that name
confidence: medium
match:
  pattern:
    - 'unable to parse directory volume name ''(?P<name>[^'']+)'''
    - 'unable to parse volume ID ''(?P<name>[^'']*)'''
    - 'no such logical volume (?P<name>[\w-]+/(?:vm|base)-\d+-[\w-]+)'
cause: >-
  `%{name}` names no volume on that storage. The form depends on its type: `local-lvm:vm-100-disk-0` on LVM or ZFS,
  but `local:100/vm-100-disk-0.raw` or `local:iso/FILE` in a folder. An imported disk also takes the next free number.
fix:
  - do: 'Use the name exactly as the node lists it:'
    run: pvesm list STORAGE
  - do: To import and attach a disk in one step, write `STORAGE:0,import-from=FILE`.
references:
  - https://pve.proxmox.com/wiki/Storage
examples:
  - source: Proxmox pve-storage at 0c56bad8b2, src/PVE/Storage/Plugin.pm
    log: |
      fatal: [host1]: FAILED! => {"cmd": "qm set 100 --scsi0 local:vm-100-disk-0", "rc": 1, "stderr": "unable to parse directory volume name 'vm-100-disk-0'", "msg": "non-zero return code"}
  - source: Proxmox pve-storage at 0c56bad8b2, src/PVE/Storage.pm
    log: |
      fatal: [host1]: FAILED! => {"cmd": "qm set 100 --scsi0 vm-100-disk-0", "rc": 1, "stderr": "unable to parse volume ID 'vm-100-disk-0'", "msg": "non-zero return code"}
  - source: Proxmox pve-storage at 0c56bad8b2, src/PVE/Storage/LvmThinPlugin.pm
    log: |
      fatal: [host1]: FAILED! => {"cmd": "qm set 100 --scsi0 local-lvm:vm-100-disk-0", "rc": 1, "stderr": "no such logical volume pve/vm-100-disk-0", "msg": "non-zero return code"}
near_misses:
  - like: proxmox-template-missing
