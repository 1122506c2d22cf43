schema: 1
id: systemd-helper-not-started
title: The service behind hostnamectl, timedatectl or localectl cannot start
confidence: medium
modules: [hostname, timezone]
match:
  pattern: '(?:Failed to activate service ''|Activation of )org\.freedesktop\.(?P<subject>hostname|timedate|locale)1''?:? timed out'
cause: >-
  D-Bus runs on %{host}, but `systemd-%{subject}d`, which does the work, did not start. Most often the host is an LXC or OpenVZ
  container, which does not allow that service's sandbox (`PrivateDevices`, `PrivateNetwork`).
fix:
  - do: 'In a container, allow nesting, or set those two options to `no` in an override of the unit:'
    run: sudo systemctl edit systemd-%{subject}d
  - do: 'Elsewhere, see why it does not start:'
    run: sudo journalctl -u systemd-%{subject}d -n 20 --no-pager
references:
  - https://github.com/osm-fr/ansible-scripts/issues/22
examples:
  - reported: https://github.com/osm-fr/ansible-scripts/issues/22
    log: |
      TASK [common : Configure hostname] *********************************************************************************************************************************************
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Command failed rc=1, out=, err=Could not get property: Failed to activate service 'org.freedesktop.hostname1': timed out\n"}
near_misses:
  - like: hostname-not-settable
