schema: 1
id: firewalld-failed
title: firewalld rejected the change
level: family
confidence: medium
modules: [firewalld]
match:
  pattern:
    - 'org\.fedoraproject\.FirewallD1[\w.]*(?:: (?P<code>[A-Z_]{6,}))?'
    - 'Exception caught: (?P<code>INVALID_\w+)'
    - 'improper port format \(missing protocol\?\)'
    - '^(?:stderr: )?Error: (?P<code>INVALID_(?:PORT|PROTOCOL|RULE|ADDR)|NAME_CONFLICT|ZONE_CONFLICT|COMMAND_FAILED)\b'
    - 'Make sure polkit agent is running'
    - 'Zone operations must be permanent'
unless:
  # systemctl names the unit's alias when it enables firewalld.
  - text: FirewallD1.service
values:
  reason: {pattern: '\b[A-Z]+_[A-Z_]+: (.{1,160}?)(?: (?:Non-permanent|Permanent)|\.?$)'}
  advice:
    of: code
    table:
      INVALID_PORT: Write ports as `8080/tcp` or `8000-8100/tcp`, one for each loop item
      INVALID_PROTOCOL: End each port in `/tcp` or `/udp`
      INVALID_RULE: Correct the rich rule; `man firewalld.richlanguage` gives its form
      INVALID_ADDR: Give one IP address or network, not a host name or list
      ZONE_CONFLICT: Remove the interface or source from its other zone first
      NAME_CONFLICT: An earlier run made it, so use `ansible.posix.firewalld`, or allow for that answer in `failed_when`
cause: >-
  firewalld rejected the change%{?code: with %{code}}%{?reason: ("%{reason}")}.
fix:
  - do: '%{advice}.'
    if: advice
  - do: 'Read firewalld''s own account. If it was still starting, retry the task:'
    run: sudo firewall-cmd --check-config; sudo journalctl -u firewalld -n 20
causes:
  - when: {pattern: 'improper port format'}
    cause: The task's `port` has no protocol, and firewalld needs one.
    fix:
      - do: Write ports as `8080/tcp` or `8000-8100/tcp`, one for each loop item.
  - when: {pattern: 'NotAuthorized|Authorization failed|AccessDenied'}
    cause: firewalld takes changes only from root, and the task runs on %{host} as an ordinary user.
    fix:
      - do: 'Add `become: true`.'
  - when: {value: {code: '^COMMAND_FAILED$'}}
    confidence: medium
    cause: firewalld on %{host} could not load its rules into the kernel. Most often the kernel was upgraded without a reboot, or the host is a container.
    fix:
      - do: 'Reboot, or skip the firewall tasks in a container. firewalld''s log names the rule:'
        run: sudo journalctl -u firewalld -n 20
  - when: {text: Zone operations must be permanent}
    title: A zone can be changed only permanently
    cause: firewalld creates and removes zones, and sets their target, only in its permanent configuration.
    fix:
      - do: 'Set `permanent: true` without `immediate`, and reload firewalld before using the zone.'
  - when: {text: firewalld is in FAILED state}
    title: firewalld could not load its saved configuration
    cause: firewalld on %{host} failed to load its saved configuration, and refuses changes until that is mended. This task is not at fault.
    fix:
      - do: 'Correct the file in /etc/firewalld that this names, and the task that wrote it; then restart firewalld:'
        run: sudo firewall-offline-cmd --check-config; sudo journalctl -u firewalld -n 20
references:
  - https://github.com/ansible-collections/ansible.posix/blob/2.1.0/plugins/modules/firewalld.py
examples:
  - source: ansible.posix 2.1.0, plugins/modules/firewalld.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "improper port format (missing protocol?)"}
  - source: firewalld 1.3.3, firewall/server/dbus.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "ERROR: Exception caught: org.fedoraproject.FirewallD1.NotAuthorizedException: Not Authorized(polkit): org.fedoraproject.FirewallD1.config"}
  - source: firewalld 1.3.3, firewall/server/dbus.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "ERROR: Exception caught: org.fedoraproject.FirewallD1.Exception: COMMAND_FAILED: 'python-nftables' failed"}
  - source: ansible.posix 1.5.4, plugins/module_utils/firewalld.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "ERROR: Exception caught: INVALID_PORT: 80-"}
  - source: python3-firewall 1.3.3, firewall/core/fw_config.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "firewall-cmd --permanent --new-zone=app", "msg": "non-zero return code", "rc": 26, "stderr": "Error: NAME_CONFLICT: new_zone(): 'app'"}
  - source: python3-firewall 1.3.3, firewall/command.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "firewall-cmd --reload", "msg": "non-zero return code", "rc": 253, "stderr": "Authorization failed.\n    Make sure polkit agent is running or run the application as superuser."}
  - source: ansible.posix 1.5.4, plugins/modules/firewalld.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Zone operations must be permanent. Make sure you didn't set the 'permanent' flag to 'false' or the 'immediate' flag to 'true'."}
  - source: python3-firewall 1.3.3, firewall/server/config.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "ERROR: Exception caught: org.fedoraproject.FirewallD1.Exception: RUNNING_BUT_FAILED: Changing permanent configuration is not allowed while firewalld is in FAILED state."}
near_misses:
  - like: firewalld-not-running
  - reported: https://github.com/ceph/ceph-ansible/commit/3f0e956e4bbba2f6c216469e3156bb031eef66f6
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to enable service firewalld: Created symlink from /etc/systemd/system/dbus-org.fedoraproject.FirewallD1.service to /usr/lib/systemd/system/firewalld.service.\nFailed to execute operation: Connection reset by peer"}
