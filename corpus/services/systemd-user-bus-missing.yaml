schema: 1
id: systemd-user-bus-missing
title: systemctl cannot reach the user's or the system's bus
confidence: medium
modules: [systemd]
match:
  pattern:
    - 'Failed to connect to (?:user scope |system scope )?bus(?: via local transport)?: '
    - 'Failed to create bus connection'
    - 'Failed to get D-Bus connection: (?:No such file|Connection refused|Permission denied)'
unless:
  # systemd itself is not running.
  - pattern: 'Host is down|not been booted with systemd'
cause: systemctl found no systemd to talk to on %{host}.
fix:
  - do: 'See whether systemd runs there at all:'
    run: ps -p 1 -o comm=
causes:
  - when: {command: '\b(?P<tool>(?:hostname|timedate|locale|login)ctl)\b'}
    confidence: medium
    title: The system's D-Bus is not running
    cause: '`%{tool}` works through the system''s D-Bus, which is not installed or not running on %{host}. Minimal images and containers leave it out.'
    fix:
      - do: Install the `dbus` package and start its service before this task. In a container without systemd, skip the task.
  - when:
      - {pattern: 'Failed to create bus connection'} # hostnamectl and timedatectl use only the system's bus
      - {pattern: 'Failed to get D-Bus connection|system scope bus'} # the first is EL7's, which has no user managers
      - {command: '^\S*systemctl$'} # the module would add --user
    confidence: medium
    cause: >-
      systemctl could not reach the system's own systemd on %{host}. Most likely the host is a container in which systemd is not running;
      otherwise it is a minimal system without `dbus`.
    fix:
      - &boot
        do: >-
          Boot the container with systemd as PID 1 (for Molecule: the image's own command, `cgroupns_mode: host`, /sys/fs/cgroup read-write and `privileged`, which gives
          it root's power over its host), or skip service tasks there. On a real machine, install `dbus` and use `become`.
  - cause: The host is a container in which systemd is not running, or a minimal system without `dbus`.
    fix:
      - *boot
  - when: [{pattern: 'user scope bus|XDG_RUNTIME_DIR|No medium found|--user\b'}, {command: '--user\b'}]
    likely: {task: '\buser\b|rootless|podman|quadlet|(?:gpg|ssh)-agent|pipewire|pulseaudio|syncthing'}
    usual: true
    cause: >-
      The task addresses a user's own systemd, and that user has no session. `become` starts none, so the user's manager is not
      running or `XDG_RUNTIME_DIR` is not set.
    fix:
      - do: 'Run the task as that user with `XDG_RUNTIME_DIR` set, after an earlier task has started the user''s manager:'
        run: sudo loginctl enable-linger USER
      - do: 'The task then needs:'
        yaml: |
          become: true
          become_user: USER
          environment:
            XDG_RUNTIME_DIR: /run/user/UID
references:
  - https://github.com/ansible/ansible/issues/50272
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/systemd_service.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "failure 1 during daemon-reload: Failed to connect to bus: No such file or directory\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "/usr/bin/systemctl --user", "msg": "Failed to connect to bus: No such file or directory", "rc": 1, "stderr": "Failed to connect to bus: No such file or directory\n", "stdout": ""}
  - reported: https://github.com/plone/ansible-playbook/issues/108
    log: |
      Failed to create bus connection
  - reported: https://github.com/vitabaks/postgresql_cluster/commit/844baf4e4a6ce2773beadd70ced6854f5ed6a9b9
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failure 1 during daemon-reload: Failed to get D-Bus connection: No such file or directory\n"}
  - reported: https://github.com/vitabaks/postgresql_cluster/commit/95330d11961adac7aea55241196293d58ff1042e
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/bin/systemctl", "msg": "Failed to get D-Bus connection: No such file or directory", "rc": 1, "stderr": "Failed to get D-Bus connection: No such file or directory\n", "stdout": ""}
  - source: systemd 252, libsystemd-shared
    log: |
      TASK [Start the user service] ***
      fatal: [web1]: FAILED! => {"msg": "Failed to connect to bus: $DBUS_SESSION_BUS_ADDRESS and $XDG_RUNTIME_DIR not defined"}
  - reported: https://github.com/ansible/ansible/issues/27631
    log: |
      RUNNING HANDLER [common : restart gpg-agent] ***
      fatal: [localhost]: FAILED! => {"changed": false, "failed": true, "msg": "failure 1 during daemon-reload: Failed to connect to bus: No such file or directory\n"}
      ...ignoring
  - reported: https://github.com/iiab/iiab/issues/3298
    log: |
      fatal: [127.0.0.1]: FAILED! => {"changed": true, "cmd": ["hostnamectl", "set-hostname", "box"], "msg": "non-zero return code", "rc": 1, "stderr": "Failed to connect to bus: No such file or directory"}
near_misses:
  - like: systemd-not-running
