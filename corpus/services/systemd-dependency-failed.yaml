schema: 1
id: systemd-dependency-failed
title: A unit that the service requires failed
confidence: medium
modules: [systemd, service]
match:
  pattern: 'A dependency job for (?P<unit>[\w@.:\\-]+) failed'
cause: >-
  systemd did not start `%{unit}` on %{host}, because a unit that it requires (a socket, mount,
  device or other service) failed first.
fix:
  - do: 'Find that unit, then read its log with `journalctl -u`:'
    run: systemctl --failed; systemctl list-dependencies %{unit}
causes:
  - when: {value: {unit: '^qemu-guest-agent'}}
    confidence: medium
    title: The VM has no channel for its guest agent
    cause: The guest agent needs a virtio serial port from the hypervisor, and %{host} has none. The agent is not switched on for this VM, or it is no QEMU guest.
    fix:
      - do: Switch the agent on (in Proxmox, `qm set VMID --agent 1`), then shut the VM down and start it; a reboot from inside adds no device.
      - do: Skip the task on containers and real machines.
  - when: {value: {unit: '^nfs-(?:kernel-)?server'}}
    confidence: medium
    title: The NFS server lacks the kernel's part
    cause: A unit that `%{unit}` requires failed on %{host}, most often the mount of /proc/fs/nfsd. A container may not mount that, and some kernels lack the `nfsd` module.
    fix:
      - do: 'Run the server on a VM or real machine, and reboot after a kernel upgrade. To see which unit failed:'
        run: systemctl --failed; sudo modprobe nfsd
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/systemd_service.py
examples:
  - source: ansible-core 2.20.3, modules/systemd_service.py, with systemd 252's message
    log: |
      Unable to start service nfs-server: A dependency job for nfs-server.service failed. See 'journalctl -xe' for details.
  - source: systemd 252, systemctl
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to start service qemu-guest-agent: A dependency job for qemu-guest-agent.service failed. See 'journalctl -xe' for details."}
  - source: systemd 252, systemctl
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to start service nfs-server: A dependency job for nfs-server.service failed. See 'journalctl -xe' for details."}
near_misses:
  - like: systemd-manual-restart-refused
