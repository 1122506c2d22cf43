schema: 1
id: qemu-agent-commands-disabled
title: The guest agent does not allow Ansible's commands
confidence: medium
match:
  pattern: 'Domain does not have required capabilities'
cause: >-
  The libvirt_qemu connection needs the guest agent's `guest-exec` and `guest-file-*` commands, and the agent in %{host} has
  them turned off, as RHEL and its rebuilds do by default.
fix:
  - do: In the guest, allow those commands in /etc/sysconfig/qemu-ga and restart qemu-guest-agent, or connect over SSH.
references:
  - https://github.com/ansible-collections/community.libvirt/blob/2.1.0/plugins/connection/libvirt_qemu.py
examples:
  - source: community.libvirt 2.1.0, plugins/connection/libvirt_qemu.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Domain does not have required capabilities", "unreachable": true}
near_misses:
  - like: container-not-running
