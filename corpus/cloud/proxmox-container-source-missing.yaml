schema: 1
id: proxmox-container-source-missing
title: The Proxmox task has nothing to create the container from
modules: [proxmox]
match:
  pattern:
    - 'does not exist but neither clone nor ostemplate were specified'
    - 'Clone target container is not a template, storage needs to be specified'
    - 'Cloning type ''linked'' is only supported for template containers'
cause: No container has that `vmid` or `hostname`, so the module would create one, and the task names no source.
fix:
  - do: Add `ostemplate` or `clone`. If the container should exist, correct `vmid`.
causes:
  - when: {pattern: 'is not a template|only supported for template'}
    cause: The container in `clone` is not a template, so it can only be copied in full, to a named storage.
    fix:
      - do: 'Set `clone_type: full` and `storage`, or convert the source to a template.'
references:
  - https://github.com/ansible-collections/community.proxmox/blob/1.5.0/plugins/modules/proxmox.py
examples:
  - source: community.proxmox 1.5.0, plugins/modules/proxmox.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "VM 120 does not exist but neither clone nor ostemplate were specified!"}
  - source: community.proxmox 1.5.0, plugins/modules/proxmox.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Clone target container is not a template, storage needs to be specified."}
  - source: community.proxmox 1.5.0, plugins/modules/proxmox.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Cloning type 'linked' is only supported for template containers."}
near_misses:
  - like: proxmox-guest-not-found
