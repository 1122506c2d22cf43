schema: 1
id: init-script-failed
title: A service's init script or Upstart job failed
level: family
confidence: medium
modules: [service, sysvinit]
match:
  pattern:
    - '(?:Starting|Restarting|Reloading) [^:\n]{1,60}: (?P<service>[\w.-]+).{0,200} failed!'
    - '\A ?(?:\* )?Stopping .+\n(?:.*\n)? ?(?:\* )?Starting (?P<service>[\w.-]+)'
    - '\* ERROR: (?P<service>[\w.-]+) failed to start'
    - '(?:start|restart|reload): Job failed (?:to start|to restart|while stopping)'
    - '(?:Starting|Restarting|Reloading) (?P<service>[\w.-]+)(?s:.{0,400}?)(?:\[ ?FAILED ?\]|\.\.\.fail!|^ ?failed!)'
    - 'invoke-rc\.d: initscript (?P<service>[\w.-]+), action "\w+" failed'
unless:
  # systemd ran the script, and its journal has the reason.
  - pattern: 'systemctl|Job for '
  # The system entries advise better on these.
  - pattern: 'No space left on device|Read-only file system|Permission denied|Address already in use'
cause: >-
  %{?service:`%{service}`}%{!service:The service} exited as %{host} started it, and only its own log says why.
  Most often the configuration that was just deployed is invalid for this version; otherwise its port is in use,
  or it lacks a file, memory or a container's privileges.
fix:
  - do: >-
      Start it by hand, then read its log under /var/log (/var/log/upstart for an Upstart job):
    run: sudo service SERVICE start
  - do: >-
      Run the program's own configuration test, and look for another process on its port with `sudo
      ss -ltnp`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/service.py
  - https://github.com/geerlingguy/ansible-role-mysql/issues/171
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Starting app server: app failed!\n"}
  - reported: https://github.com/geerlingguy/ansible-role-mysql/issues/171
    log: |
      fatal: [default]: FAILED! => {"changed": false, "failed": true, "msg": "start: Job failed to start\n"}
  - reported: https://github.com/StreisandEffect/streisand/issues/171
    log: |
      NOTIFIED: [l2tp-ipsec | Restart xl2tpd] ***************************************
      failed: [192.0.2.10] => {"failed": true}
      msg: Stopping xl2tpd: xl2tpd.
      Starting xl2tpd:
  - source: OpenRC 0.45.2, openrc-run
    log: |
      fatal: [web1]: FAILED! => {"msg": " * ERROR: nginx failed to start"}
  - source: init-system-helpers 1.65.2, invoke-rc.d
    log: |
      fatal: [web1]: FAILED! => {"msg": "invoke-rc.d: initscript ntp, action \"start\" failed."}
  - source: sysvinit-utils 3.06, lsb/init-functions
    log: |
      fatal: [web1]: FAILED! => {"msg": "Starting memcached\n failed!"}
near_misses:
  - like: service-failed-to-start
  - reported: https://github.com/openfoodfoundation/ofn-install/issues/198
    log: |
      Job for nginx.service failed because the control process exited with error code.
      invoke-rc.d: initscript nginx, action "start" failed.
  - source: init-system-helpers 1.65.2, invoke-rc.d
    log: |
      fatal: [web1]: FAILED! => {"msg": "mkdir: cannot create directory '/run/ntp': Permission denied\ninvoke-rc.d: initscript ntp, action \"start\" failed."}
