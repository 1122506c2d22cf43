schema: 1
id: systemd-cannot-enable
title: The unit cannot be enabled or disabled under that name
level: family
confidence: medium
modules: [systemd, service]
match:
  pattern:
    - 'Unable to (?:enable|disable) service (?P<service>[\w@.-]+)'
    - 'Failed to (?:enable unit|execute operation): (?:Invalid argument|Bad message|Too many levels of symbolic links)'
    - 'Refusing to operate on (?:alias name or )?linked unit file'
    - 'Failed to enable unit.{0,200}is transient or generated'
    - 'service (?P<service>\S+) does not support chkconfig'
    - 'Default-Start contains no runlevels'
    - 'Error when trying to (?:enable|disable) (?P<service>[\w@.-]+)'
    - 'Failed to enable unit[:,] File \S+ already exists'
values:
  taken: {pattern: 'File ["'']?([^\s"'']+)["'']? already exists and is a symlink'}
  reason: {pattern: '(?:Failed to (?:enable unit|disable unit|execute operation)[:,]|update-rc\.d: error:) (.{1,200}?)\.?$'}
cause: >-
  %{host} could not change whether %{?service:`%{service}`}%{!service:the service} starts at boot%{?reason:: "%{reason}"}.
fix:
  - do: 'See the unit''s real name, file and state, and correct what does not fit the task:'
    run: systemctl show -p Id,FragmentPath,UnitFileState %{service|SERVICE}
  - do: A unit needs an `[Install]` section and a real file, not a link; an init script needs a `Default-Start` header.
causes:
  - when: {value: {taken: .}}
    cause: The link `%{taken}` on %{host} already points to another unit file, so this unit cannot be enabled.
    fix:
      - do: 'If this unit should replace that one, set `force: true` on the systemd module.'
  - when: {value: {reason: '^File exists'}}
    confidence: medium
    title: An old link is in the way
    cause: >-
      A link that enabling %{?service:`%{service}`}%{!service:the service} would make already exists on %{host} and points elsewhere. Most often the
      unit file has moved since it was enabled, or another unit has the same alias.
    fix:
      - do: 'Replace the links, or set `force: true` on the systemd module:'
        run: sudo systemctl enable --force %{service|SERVICE}
  - when: {pattern: 'is transient or generated'}
    cause: >-
      The unit is generated on %{host} (by Quadlet, or from fstab or an init script), and systemd cannot enable
      such a unit.
    fix:
      - do: Drop `enabled` from the task. For Quadlet, put `WantedBy=` under `[Install]` in the source file.
  - when: {pattern: 'Refusing to operate on (?:alias name or )?linked unit file'}
    cause: >-
      %{?service:`%{service}`}%{!service:That name} is only an alias or link of another unit on %{host}, and
      systemd enables a unit by its real name.
    fix:
      - do: 'Find the unit''s real name and use that:'
        run: systemctl show -p Id,FragmentPath,UnitFileState %{service|SERVICE}
  - when: {pattern: 'does not support chkconfig|Default-Start contains no runlevels'}
    cause: >-
      The init script of %{?service:`%{service}`}%{!service:the service} on %{host} has no header that says in
      which runlevels it starts.
    fix:
      - do: >-
          Give the script a `# chkconfig:` line (Red Hat) or a `Default-Start` header (Debian), or replace it
          with a systemd unit.
  - when: {pattern: 'systemd-sysv-install: No such file'}
    cause: The service has an init script, and systemd needs `chkconfig` to enable one. EL9 and Fedora do not install it.
    fix:
      - do: Install the `chkconfig` package before this task.
  - when: {value: {reason: 'Invalid argument|Bad message|Too many levels of symbolic links'}}
    confidence: medium
    cause: >-
      systemd on %{host} could not enable %{?service:`%{service}`}%{!service:the service} ("%{reason}"). Most often the unit file is a
      symlink or has a faulty `[Install]` section.
    fix:
      - do: Copy the unit file into /etc/systemd/system instead of linking it, with an `[Install]` section.
      - do: Look for a broken line with `systemd-analyze verify` on the file.
  - when: {value: {reason: 'No such file or directory|does not exist'}}
    confidence: medium
    cause: '%{host} has no unit file for %{?service:`%{service}`}%{!service:that service}. Most often it is not installed yet, or has another name on this OS.'
    fix:
      - do: Install its package or unit file first, and use the name that `systemctl list-unit-files` shows.
  - when: {value: {reason: Connection reset}}
    confidence: medium
    retryable: true
    cause: systemd or D-Bus on %{host} dropped systemctl's request, most likely because it was reloading or restarting just then.
    fix:
      - do: Retry the task with `until` and `retries`. If it always fails, reboot the host.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/systemd_service.py
  - https://github.com/theforeman/foremanctl/pull/306
  - https://github.com/systemd/systemd/issues/4209
examples:
  - reported: https://github.com/theforeman/foremanctl/pull/306
    log: |
      Failed to enable unit: Unit /run/systemd/generator/redis.service is transient or generated.
  - source: ansible-core 2.20.3, modules/service.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "service app does not support chkconfig"}
  - source: systemd 252, libsystemd-core
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to enable service sshd: Failed to enable unit: Refusing to operate on alias name or linked unit file: sshd.service\n"}
  - source: systemd 252, libsystemd-core
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to enable service lightdm: Failed to enable unit: File /etc/systemd/system/display-manager.service already exists and is a symlink to /lib/systemd/system/gdm3.service.\n"}
  - recorded: systemd 252
    log: |
      Failed to enable unit, file "/etc/systemd/system/dm.service" already exists and is a symlink to "/etc/systemd/system/a.service".
  - reported: https://github.com/ceph/ceph-ansible/commit/3f0e956e4bbba2f6c216469e3156bb031eef66f6
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to enable service firewalld: Created symlink from /etc/systemd/system/dbus-org.fedoraproject.FirewallD1.service to /usr/lib/systemd/system/firewalld.service.\nFailed to execute operation: Connection reset by peer"}
  - source: systemd 252, systemctl
    log: |
      Failed to enable unit: Invalid argument
  - reported: https://github.com/geerlingguy/ansible-role-solr/issues/96
    log: |
      update-rc.d: error: solr Default-Start contains no runlevels, aborting.
  - source: ansible-core 2.14.18, modules/service.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Error when trying to enable shop: rc=1 Failed to execute /usr/lib/systemd/systemd-sysv-install: No such file or directory"}
  - source: systemd 252, systemctl
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unable to enable service shop: Failed to enable unit: No such file or directory"}
  - source: ansible-core 2.14.18, lib/ansible/modules/systemd.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to enable service app: Failed to execute operation: File exists\n"}
near_misses:
  - like: service-failed-to-start
  - source: systemd 252, systemctl
    log: |
      Failed to start shop.service: Unit shop.service not found.
