schema: 1
id: proxmox-permission-denied
title: The Proxmox user or token lacks a privilege
confidence: high
match:
  pattern:
    - 'Permission check failed(?: \((?P<needed>[^)]+)\))?'
    - 'only root can set ''(?P<option>\w+)'' config'
    - 'VM \S+ (?:with vmid \d+ )?failed with exception[:=] ?403'
    - '(?P<option>args|skiplock) parameter require root@pam user'
cause: >-
  Proxmox refused the call%{?needed: (%{needed})}%{?option:: only root may set `%{option}`}. A token
  with privilege separation has no rights until it is given its own, and a few settings (args, most
  container features, bind mounts, cluster set-up) need root@pam itself, not its token.
fix:
  - do: 'Grant the user and its token a role with that privilege (`pveum role list`) on the path:'
    run: pveum acl modify PATH --users ansible@pve --tokens 'ansible@pve!automation' --roles ROLE
  - do: >-
      For a root-only setting, drop it or log in with `api_user: root@pam` and `api_password`.
causes:
  - when: {value: {needed: '^/storage/local,'}}
    confidence: medium
    cause: >-
      The user or token lacks a privilege on the storage `local` (%{needed}). The modules use `local` by default, even where a
      disk names another storage.
    fix:
      - do: If you meant another storage, set the task's `storage`. Otherwise grant both the user and its token a role with that privilege on `/storage/local`.
references:
  - https://github.com/ansible-collections/community.general/issues/1641
  - https://github.com/UdelaRInterior/ansible-role-proxmox-create-lxc/issues/16
  - https://github.com/ansible-collections/community.proxmox/issues/190
examples:
  - reported: https://github.com/ansible-collections/community.proxmox/issues/190
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error while creating cluster: 403 Forbidden: Permission check failed (user != root@pam)"}
  - source: community.proxmox 1.5.0, plugins/modules/proxmox_kvm.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "args parameter require root@pam user. "}
  - source: Proxmox qemu-server at e6352be67f, src/PVE/API2/Qemu.pm, through community.general 6.6.2's proxmox_kvm
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "creation of qemu VM web1 with vmid 101 failed with exception=500 Internal Server Error: only root can set 'args' config"}
  - source: community.general 6.6.2, plugins/modules/proxmox_kvm.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "starting of VM 101 failed with exception: 403 Forbidden"}
  - reported: https://github.com/ansible-collections/community.proxmox/issues/208
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "An error occurred: 403 Forbidden: Permission check failed (/storage/local, Datastore.Audit|Datastore.AllocateSpace)"}
near_misses:
  - like: proxmox-login-failed
  - like: proxmox-request-failed
