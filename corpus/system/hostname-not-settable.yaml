schema: 1
id: hostname-not-settable
title: The hostname module chose a method that does not work here
confidence: medium
modules: [hostname]
match:
  pattern:
    - 'hostname module cannot be used on platform (?P<platform>.+)'
    - 'Command failed rc=\d+, out=.{0,80}, err=.{0,200}(?:bus|Could not set|hostname|systemd)'
unless:
  # D-Bus answered, and the service behind it did not start.
  - pattern: 'hostname1''?:? timed out'
  # The name itself was refused.
  - pattern: 'Invalid (?:static )?hostname'
cause: >-
  %{?platform:This Ansible version does not know how to set the hostname on
  %{platform}.}%{!platform:The module calls `hostnamectl`, which needs root, a running systemd and
  D-Bus. Minimal images lack D-Bus, and a container's name is set from outside.}
fix:
  - do: 'Name the method, or upgrade Ansible:'
    yaml: |
      use: systemd
    if: platform
  - do: 'On a VM or server, install and start `dbus`, and add `become: true`.'
    unless: {value: {platform: .}}
  - do: For a container, set the name when you create it (`--hostname`) and skip the task.
causes:
  - when: {pattern: 'Interactive authentication required|Access denied'}
    unless: [{run_by: molecule}, {connection: container}]
    confidence: medium
    cause: '`hostnamectl` needs root, and the task runs on %{host} as an ordinary user.'
    fix:
      - do: 'Add `become: true`.'
  - when: {text: Device or resource busy}
    cause: '%{host} is a container, whose `/etc/hostname` is mounted from outside and cannot be replaced.'
    fix:
      - do: Set the name when you create the container (`--hostname`), and skip the task there.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/hostname.py
  - https://github.com/ansible/ansible/issues/25543
  - https://github.com/ansible/ansible/issues/66189
examples:
  - reported: https://github.com/ansible/ansible/issues/66189
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "hostname module cannot be used on platform Linux (Osmc)"}
  - reported: https://github.com/ansible/ansible/pull/86220
    log: |
      fatal: [testhost]: FAILED! => {"changed": false, "msg": "Command failed rc=1, out=, err=Failed to connect to system scope bus via local transport: No such file or directory\n"}
  - source: systemd 252, hostnamectl
    log: |
      fatal: [web1]: FAILED! => {"msg": "Command failed rc=1, out=, err=Could not set static hostname: Device or resource busy"}
  - source: systemd 252, hostnamectl
    log: |
      fatal: [web1]: FAILED! => {"msg": "Command failed rc=1, out=, err=Could not set static hostname: Access denied"}
  - source: systemd 252, hostnamectl
    log: |
      PLAY [Converge] ***

      TASK [Apply] ***
      task path: /src/role/molecule/default/converge.yml:5
      fatal: [instance]: FAILED! => {"msg": "Command failed rc=1, out=, err=Could not set static hostname: Access denied"}
near_misses:
  - like: systemd-helper-not-started
  - source: systemd 252, hostnamectl
    log: |
      fatal: [web1]: FAILED! => {"msg": "Command failed rc=1, out=, err=Could not set static hostname: Invalid hostname 'web_1'"}
