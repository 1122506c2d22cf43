schema: 1
id: proxmox-command-refused
title: A Proxmox command met a stopped or locked guest, or an unknown template
confidence: medium
match:
  speaker: program
  pattern:
    - 'container ''(?P<id>\d+)'' not running!'
    - '^(?:VM|CT) is locked \((?P<lock>[\w-]+)\)'
    - '(?P<template>template: no such template)'
cause: The command works only in a running container, and %{?id:container %{id}}%{!id:this one} is stopped. A new one does not start by itself.
fix:
  - do: Start it in an earlier task. If it stops again, `pct start %{id|ID} --debug` says why.
causes:
  - when: {value: {lock: .}}
    confidence: medium
    retryable: true
    cause: Proxmox has locked the guest for a %{lock} task, which is still running or was interrupted.
    fix:
      - do: Wait for it, with `until` and `retries`. Only if the node's task list shows none, use `qm unlock` or `pct unlock`.
  - when: {value: {template: .}}
    cause: The node's index has no template of that name. Names include a version, and each new build replaces the last.
    fix:
      - do: Run `pveam update` first, and take the current name from `pveam available`.
references:
  - https://pve.proxmox.com/pve-docs/pct.1.html
examples:
  - source: pve-container 94f5585, src/PVE/CLI/pct.pm
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pct exec 100 -- true", "msg": "non-zero return code", "rc": 255, "stderr": "container '100' not running!", "stdout": ""}
  - source: pve-guest-common 4a8f6cb, src/PVE/AbstractConfig.pm
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "qm start 100", "msg": "non-zero return code", "rc": 255, "stderr": "VM is locked (backup)", "stdout": ""}
  - source: pve-manager 14a22df3, PVE/API2/Nodes.pm
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pveam download local debian-12-standard_12.2-1_amd64.tar.zst", "msg": "non-zero return code", "rc": 255, "stderr": "400 Parameter verification failed.\ntemplate: no such template", "stdout": ""}
near_misses:
  - like: proxmox-template-missing
