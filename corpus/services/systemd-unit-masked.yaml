schema: 1
id: systemd-unit-masked
title: The unit is masked
confidence: medium
modules: [systemd, service]
match:
  pattern:
    - 'Unit (?:file )?(?:\S*/)?(?P<unit>[\w@.:-]+\.(?:service|socket|timer|target|mount)) is masked'
    - 'Failed to (?:start|restart|enable|execute operation).{0,80}: (?:Unit (?:file )?is masked|Cannot send after transport endpoint shutdown)'
unless:
  # That is a notice about some other unit.
  - pattern: 'is masked, ignoring'
values:
  service: {pattern: '(?:Unable to \w+ service|Failed to (?:re)?start) ([\w@.-]+):'}
cause: >-
  %{?unit:`%{unit}`}%{!unit:%{?service:`%{service}`}%{!service:The unit}} is masked on %{host}, so it can be neither started nor
  enabled. An image or an earlier task masked it, or its package was removed, which on Debian and Ubuntu leaves the unit
  masked.
fix:
  - do: 'Install its package again if that is gone, and unmask it in the same task:'
    yaml: |
      - ansible.builtin.systemd:
          name: %{unit|%{service|UNIT}}
          masked: false
          enabled: true
  - do: An empty unit file counts as masked too; give it its content.
causes:
  - when: {earlier: '(?P<unit_task>.*\b(?:install|copy|creat|deploy|writ|templat).*\b(?:unit|service file)\b.*)'}
    confidence: medium
    title: The unit file is empty, or the unit is masked
    cause: >-
      %{?unit:`%{unit}`}%{!unit:The unit} counts as masked on %{host}, after "%{unit_task}". If that task wrote this unit, the
      file most likely came out empty, which systemd takes for masked.
    fix:
      - do: 'Look at the file. Give an empty one its content; for a link to /dev/null, set `masked: false` on the `systemd` module:'
        run: ls -l /etc/systemd/system/%{unit|UNIT}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/systemd_service.py
examples:
  - reported: https://github.com/DanylZhang/VPS/issues/5
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed to restart firewalld.service: Unit is masked.\nFailed to execute operation: Cannot send after transport endpoint shutdown"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Install the unit] ***
      changed: [web1]

      TASK [Enable it] ***
      fatal: [web1]: FAILED! => {"cmd": ["systemctl", "enable", "shop"], "msg": "non-zero return code", "rc": 1, "stderr": "Failed to enable unit, unit /etc/systemd/system/shop.service is masked."}
near_misses:
  - like: service-not-found
  - recorded: ansible-core 2.14.18, systemd 252
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "systemctl --root=/ preset-all && systemctl --root=/ enable app", "delta": "0:00:01.785759", "end": "2026-12-31 00:54:43.529342", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:54:41.743583", "stderr": "Failed to preset unit, unit /etc/systemd/system/cron.service is masked.\nFailed to preset unit, unit /lib/systemd/system/cryptdisks.service is masked.\nFailed to preset unit, unit /lib/systemd/system/rc.service is masked.\nFailed to preset unit, unit /lib/systemd/system/x11-common.service is masked.\nFailed to preset unit, unit /lib/systemd/system/cryptdisks-early.service is masked.\nFailed to preset unit, unit /lib/systemd/system/sudo.service is masked.\nFailed to preset unit, unit /lib/systemd/system/rcS.service is masked.\nFailed to preset unit, unit /lib/systemd/system/hwclock.service is masked.\nUnit /etc/systemd/system/cron.service is masked, ignoring.\nCreated symlink /etc/systemd/system/postgresql@.service.wants/pg_receivewal@.service → /lib/systemd/system/pg_receivewal@.service.\nCreated symlink /etc/systemd/system/multi-user.target.wants/rsync.service → /lib/systemd/system/rsync.service.\nCreated symlink /etc/systemd/system/multi-user.target.wants/remote-veritysetup.target → /lib/systemd/system/remote-veritysetup.target.\nUnit /lib/systemd/system/cryptdisks.service is masked, ignoring.\nCreated symlink /etc/systemd/system/postgresql@.service.wants/pg_dump@.timer → /lib/systemd/system/pg_dump@.timer.\nUnit /lib/systemd/system/rc.service is masked, ignoring.\nCreated symlink /etc/systemd/system/sockets.target.wants/ssh.socket → /lib/systemd/system/ssh.socket.\nCreated symlink /etc/systemd/system/sysinit.target.wants/systemd-sysext.service → /lib/systemd/system/systemd-sysext.service.\nCreated symlink /etc/systemd/system/postgresql@.service.wants/pg_basebackup@.timer → /lib/systemd/system/pg_basebackup@.timer.\nCreated symlink /etc/systemd/system/multi-user.target.wants/remote-cryptsetup.target → /lib/systemd/system/remote-cryptsetup.target.\nCreated symlink /etc/systemd/system/ctrl-alt-del.target → /lib/systemd/system/reboot.target.\nCreated symlink /etc/systemd/system/dbus-org.freedesktop.network1.service → /lib/systemd/system/systemd-networkd.service.\nCreated symlink /etc/systemd/system/multi-user.target.wants/systemd-networkd.service → /lib/systemd/system/systemd-networkd.service.\nCreated symlink /etc/systemd/system/sockets.target.wants/systemd-networkd.socket → /lib/systemd/system/systemd-networkd.socket.\nCreated symlink /etc/systemd/system/sysinit.target.wants/systemd-network-generator.service → /lib/systemd/system/systemd-network-generator.service.\nCreated symlink /etc/systemd/system/network-online.target.wants/systemd-networkd-wait-online.service → /lib/systemd/system/systemd-networkd-wait-online.service.\nCreated symlink /etc/systemd/system/pg_receivewal@.service.wants/pg_compresswal@.timer → /lib/systemd/system/pg_compresswal@.timer.\nUnit /lib/systemd/system/x11-common.service is masked, ignoring.\nUnit /lib/systemd/system/cryptdisks-early.service is masked, ignoring.\nUnit /lib/systemd/system/sudo.service is masked, ignoring.\nUnit /lib/systemd/system/rcS.service is masked, ignoring.\nUnit /lib/systemd/system/hwclock.service is masked, ignoring.\nFailed to enable unit, unit app.service does not exist.", "stderr_lines": ["Failed to preset unit, unit /etc/systemd/system/cron.service is masked.", "Failed to preset unit, unit /lib/systemd/system/cryptdisks.service is masked.", "Failed to preset unit, unit /lib/systemd/system/rc.service is masked.", "Failed to preset unit, unit /lib/systemd/system/x11-common.service is masked.", "Failed to preset unit, unit /lib/systemd/system/cryptdisks-early.service is masked.", "Failed to preset unit, unit /lib/systemd/system/sudo.service is masked.", "Failed to preset unit, unit /lib/systemd/system/rcS.service is masked.", "Failed to preset unit, unit /lib/systemd/system/hwclock.service is masked.", "Unit /etc/systemd/system/cron.service is masked, ignoring.", "Created symlink /etc/systemd/system/postgresql@.service.wants/pg_receivewal@.service → /lib/systemd/system/pg_receivewal@.service.", "Created symlink /etc/systemd/system/multi-user.target.wants/rsync.service → /lib/systemd/system/rsync.service.", "Created symlink /etc/systemd/system/multi-user.target.wants/remote-veritysetup.target → /lib/systemd/system/remote-veritysetup.target.", "Unit /lib/systemd/system/cryptdisks.service is masked, ignoring.", "Created symlink /etc/systemd/system/postgresql@.service.wants/pg_dump@.timer → /lib/systemd/system/pg_dump@.timer.", "Unit /lib/systemd/system/rc.service is masked, ignoring.", "Created symlink /etc/systemd/system/sockets.target.wants/ssh.socket → /lib/systemd/system/ssh.socket.", "Created symlink /etc/systemd/system/sysinit.target.wants/systemd-sysext.service → /lib/systemd/system/systemd-sysext.service.", "Created symlink /etc/systemd/system/postgresql@.service.wants/pg_basebackup@.timer → /lib/systemd/system/pg_basebackup@.timer.", "Created symlink /etc/systemd/system/multi-user.target.wants/remote-cryptsetup.target → /lib/systemd/system/remote-cryptsetup.target.", "Created symlink /etc/systemd/system/ctrl-alt-del.target → /lib/systemd/system/reboot.target.", "Created symlink /etc/systemd/system/dbus-org.freedesktop.network1.service → /lib/systemd/system/systemd-networkd.service.", "Created symlink /etc/systemd/system/multi-user.target.wants/systemd-networkd.service → /lib/systemd/system/systemd-networkd.service.", "Created symlink /etc/systemd/system/sockets.target.wants/systemd-networkd.socket → /lib/systemd/system/systemd-networkd.socket.", "Created symlink /etc/systemd/system/sysinit.target.wants/systemd-network-generator.service → /lib/systemd/system/systemd-network-generator.service.", "Created symlink /etc/systemd/system/network-online.target.wants/systemd-networkd-wait-online.service → /lib/systemd/system/systemd-networkd-wait-online.service.", "Created symlink /etc/systemd/system/pg_receivewal@.service.wants/pg_compresswal@.timer → /lib/systemd/system/pg_compresswal@.timer.", "Unit /lib/systemd/system/x11-common.service is masked, ignoring.", "Unit /lib/systemd/system/cryptdisks-early.service is masked, ignoring.", "Unit /lib/systemd/system/sudo.service is masked, ignoring.", "Unit /lib/systemd/system/rcS.service is masked, ignoring.", "Unit /lib/systemd/system/hwclock.service is masked, ignoring.", "Failed to enable unit, unit app.service does not exist."], "stdout": "", "stdout_lines": []}
proof:
  setup: |
    printf '[Service]\nExecStart=/bin/true\n[Install]\nWantedBy=multi-user.target\n' >/lib/systemd/system/app.service
    systemctl mask app
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Enable app
            ansible.builtin.systemd:
              name: app
              enabled: true
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Enable app
            ansible.builtin.systemd:
              name: app
              masked: false
              enabled: true
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Enable app] **************************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unable to enable service app: Failed to enable unit, unit /etc/systemd/system/app.service is masked.\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Enable app] **************************************************************
      [ERROR]: Task failed: Module failed: Unable to enable service app: Failed to enable unit, unit /etc/systemd/system/app.service is masked.

      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - name: Enable app
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unable to enable service app: Failed to enable unit, unit /etc/systemd/system/app.service is masked.\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
