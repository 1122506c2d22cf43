schema: 1
id: daemon-not-answering
title: A control command finds its daemon stopped
confidence: medium
retryable: true
match:
  pattern:
    - '506 (?P<words>Cannot talk to daemon)'
    - 'Failed to access socket path: \S+ (?P<words>Is fail2ban running)'
    - '(?P<words>RPC: Program not registered)'
    - '(?P<words>Cannot talk to TuneD) daemon'
    - 'ovs-\w+: unix:\S+ (?P<words>database connection failed) \(No such'
values:
  daemon: {of: words, table: {Cannot talk to daemon: chronyd, Is fail2ban running: fail2ban, Cannot talk to TuneD: tuned, 'RPC: Program not registered': the NFS server, database connection failed: Open vSwitch}}
  usual:
    of: words
    table:
      Cannot talk to daemon: In a container it exits, since it may not set the clock
      Is fail2ban running: It exits when a jail's log file does not exist
      Cannot talk to TuneD: It also needs D-Bus
      database connection failed: Its service is `openvswitch-switch` on Debian, and `openvswitch` elsewhere
      'RPC: Program not registered': A server with only NFSv4 gives the same to `showmount` and to version 3 mounts
cause: The command talks to %{daemon}, which is not running or not ready yet. %{usual}.
fix:
  - do: 'Start that service before this task, with `meta: flush_handlers` if a handler does it, and retry with `until` while it comes up.'
  - do: If it does not stay up, its journal says why.
references:
  - https://chrony-project.org/faq.html
examples:
  - source: chrony 4.3, bin/chronyc
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "chronyc makestep", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "506 Cannot talk to daemon"}
  - source: fail2ban 1.0.2, fail2ban/client/fail2banclient.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "fail2ban-client reload", "msg": "non-zero return code", "rc": 255, "stderr": "ERROR   Failed to access socket path: /var/run/fail2ban/fail2ban.sock. Is fail2ban running?"}
  - source: libtirpc3 1.3.3, libtirpc.so.3.0.0
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "showmount -e nas", "msg": "non-zero return code", "rc": 1, "stderr": "clnt_create: RPC: Program not registered"}
  - source: tuned 2.20.0, tuned/admin/dbus_controller.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "tuned-adm active", "msg": "non-zero return code", "rc": 1, "stderr": "Cannot talk to TuneD daemon via DBus. Is TuneD daemon running?"}
  - source: openvswitch-switch 3.1.0, bin/ovs-vsctl
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "ovs-vsctl show", "msg": "non-zero return code", "rc": 1, "stderr": "ovs-vsctl: unix:/var/run/openvswitch/db.sock: database connection failed (No such file or directory)"}
near_misses:
  - like: supervisor-program-unknown
