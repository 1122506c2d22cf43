schema: 1
id: libvirt-daemon-unreachable
title: The libvirt daemon is not running, or this user may not use it
confidence: high
modules: [virt, virt_net, virt_pool]
match:
  pattern:
    - 'Failed to connect socket to ''(?P<socket>[^'']*libvirt[^'']*)'''
    - 'no polkit agent available to authenticate action ''org\.libvirt'
values:
  denied: {pattern: '(Permission denied|polkit)'}
cause: >-
  %{?denied:This user may not manage the system's libvirt.}%{!denied:Nothing listens on
  `%{socket|libvirt's socket}`: the libvirt daemon is not installed or not running.}
fix:
  - do: >-
      Add `become: true`, or put the user in the `libvirt` group and run `meta: reset_connection`.
    if: denied
  - do: >-
      Start the daemon (package libvirt-daemon-system or libvirt). Hosts with modular daemons need
      virtqemud.socket, virtnetworkd.socket and virtstoraged.socket instead:
    unless: {value: {denied: .}}
    yaml: |
      - ansible.builtin.service:
          name: libvirtd
          state: started
          enabled: true
        become: true
causes:
  - when: {value: {socket: '^/run/user/|/\.cache/libvirt/', denied: '.'}}
    confidence: medium
    cause: >-
      `%{socket}` is the socket of one user's own libvirt session, and this process may not open it. It runs as
      another user, or in a container that SELinux keeps from the socket.
    fix:
      - do: Run the task as that user; in a container, also pass `--security-opt label=disable`.
      - do: 'Or use the system''s libvirt: `uri: qemu:///system`, with `become: true`.'
  - when: {value: {socket: '^/run/user/|/\.cache/libvirt/'}}
    confidence: medium
    cause: >-
      `%{socket}` belongs to the user's own libvirt session, whose daemon starts on demand and exits when idle. The
      system's libvirtd has no part in it.
    fix:
      - do: To use the system's libvirt, set `qemu:///system` as `uri` or `LIBVIRT_DEFAULT_URI`.
      - do: For the user's own session, check that the daemon is installed, and run again.
references:
  - https://github.com/crc-org/crc/issues/2839
  - https://github.com/sonic-net/sonic-mgmt/issues/10404
examples:
  - reported: https://github.com/sonic-net/sonic-mgmt/issues/10404
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to connect socket to '/var/run/libvirt/libvirt-sock': No such file or directory"}
  - reported: https://github.com/teemtee/tmt/issues/329
    log: |
      fatal: [host1]: FAILED! => {"msg": "libvirt.libvirtError: authentication unavailable: no polkit agent available to authenticate action 'org.libvirt.unix.manage'"}
  - source: libvirt 9.0.0, libvirt.so
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to connect socket to '/run/user/1000/libvirt/virtqemud-sock': Permission denied"}
  - source: libvirt 9.0.0, libvirt.so
    log: |
      fatal: [host1]: FAILED! => {"cmd": "virsh list", "msg": "non-zero return code", "rc": 1, "stderr": "error: Failed to connect socket to '/run/user/1000/libvirt/libvirt-sock': Connection refused"}
near_misses:
  - like: libvirt-network-missing
