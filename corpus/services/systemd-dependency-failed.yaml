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
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/systemd_service.py
examples:
  - source: ansible-core 2.20.3, modules/systemd_service.py, with systemd 252's message
    log: |
      Unable to start service nfs-server: A dependency job for nfs-server.service failed. See 'journalctl -xe' for details.
near_misses:
  - like: systemd-manual-restart-refused
