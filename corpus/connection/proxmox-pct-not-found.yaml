schema: 1
id: proxmox-pct-not-found
title: The Proxmox container connection cannot run pct
confidence: medium
match:
  pattern: 'pct not found in path of host: (?P<node>\S+)'
cause: >-
  The proxmox_pct_remote connection logged in to %{node} and found no `pct` there. Most likely `ansible_host` names the
  container, where it must name the Proxmox node.
fix:
  - do: Set `ansible_host` to the node that runs the container, and `proxmox_vmid` to the container's ID.
references:
  - https://github.com/ansible-collections/community.proxmox/blob/1.5.0/plugins/connection/proxmox_pct_remote.py
examples:
  - source: community.proxmox 1.5.0, plugins/connection/proxmox_pct_remote.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "pct not found in path of host: 192.0.2.10"}
near_misses:
  - like: container-client-missing
