schema: 1
id: proxmox-storage-or-bridge-missing
title: The Proxmox node has no storage or bridge of that name
confidence: medium
match:
  pattern:
    - '(?:Internal Server Error: |TASK ERROR: |^(?:stderr: )?|unable to create (?:VM|CT) \d+ - )(?P<kind>storage|bridge) ''(?P<name>[\w.-]+)'' does not exist'
cause: >-
  The Proxmox node has no %{kind} `%{name}`. Names differ between installs: one on ZFS has `local-zfs` in place of
  `local-lvm`, and only `vmbr0` exists at first.
fix:
  - do: 'Use a name that the node lists, or create it first:'
    run: pvesm status; ip -br link show type bridge
references:
  - https://pve.proxmox.com/wiki/Storage
examples:
  - source: Proxmox pve-storage at 0c56bad8b2, src/PVE/Storage.pm
    log: |
      fatal: [host1]: FAILED! => {"cmd": "qm set 100 --scsi0 local-lvm:8", "msg": "non-zero return code", "rc": 1, "stderr": "storage 'local-lvm' does not exist"}
near_misses:
  - like: proxmox-template-missing
