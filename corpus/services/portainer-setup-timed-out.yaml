schema: 1
id: portainer-setup-timed-out
title: Portainer locked itself before it had an administrator
confidence: high
match:
  pattern:
    - 'Administrator initialization timeout'
    - '^redirect_reason: AdminInitTimeout'
cause: Portainer had no administrator five minutes after it started, and refuses its API until it is restarted.
fix:
  - do: Restart its container, and create the administrator right after that, with a POST to `/api/users/admin/init`.
  - do: Or start it with `--admin-password-file`.
references:
  - https://github.com/portainer/portainer
examples:
  - source: Portainer 2.23.0, api/adminmonitor/admin_monitor.go
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 303 and not [200]: HTTP Error 303: See Other", "status": 303, "url": "http://localhost:9000/api/users/admin/init", "json": {"message": "Administrator initialization timeout"}}
  - source: Portainer 2.23.0, api/adminmonitor/admin_monitor.go
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 303 and not [200]: HTTP Error 303: See Other", "status": 303, "url": "http://localhost:9000/api/users/admin/init", "redirect_reason": "AdminInitTimeout"}
near_misses:
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 303 and not [200]: HTTP Error 303: See Other", "status": 303, "url": "http://localhost:9000/administrator", "location": "/administrator/initialization"}
