schema: 1
id: systemd-not-running
title: systemd is not running on the host
confidence: high
modules: [systemd, service]
match:
  pattern:
    - 'System has not been booted with systemd as init system'
    - 'Failed to get D-Bus connection: (?:Operation not permitted|Unknown error -1|No connection to service manager)'
    - 'Failed to connect to (?:system scope )?bus(?: via local transport)?: Host is down'
    - 'Failed to find required executable "?systemctl'
    - 'systemctl: (?:command )?not found'
cause: >-
  The task needs systemd, but it is not the init process (PID 1) on %{host}. That is normal in a
  Docker container, a chroot, and WSL without systemd.
fix:
  - do: >-
      Use the service's init script instead, or skip the task unless `ansible_facts.service_mgr ==
      'systemd'`:
    yaml: |
      - ansible.builtin.service:
          name: SERVICE
          state: started
          use: sysvinit
  - do: >-
      For Molecule, use an image that boots systemd, with `command: /lib/systemd/systemd`,
      `cgroupns_mode: host`, `privileged: true` and /sys/fs/cgroup mounted read-write. That gives
      the container root's power over its host.
  - do: On WSL, set `systemd=true` under `[boot]` in /etc/wsl.conf and restart it.
causes:
  - when: {text: Reboot command failed}
    confidence: medium
    title: There is no init system to reboot
    cause: '`reboot` asks systemd, which is not the init process on %{host}. It is a container, a chroot, or a system whose root has been replaced.'
    fix:
      - do: 'Skip the reboot in a container or chroot. On a real machine, `reboot_command: reboot -f` restarts at once, without stopping services.'
  - when: {text: systemctl, command: '\bPATH=[^$\s]+(?:\s|$)'}
    title: The command replaces PATH
    cause: The command overwrites PATH without the system's folders, so the shell cannot find `systemctl`.
    fix:
      - do: Keep the old value, as in `PATH=/opt/app/bin:$PATH`.
  - when: {pattern: 'systemctl: (?:command )?not found|required executable "?systemctl'}
    confidence: medium
    cause: >-
      There is no `systemctl` on the task's PATH on %{host}. Usually it has no systemd at all, like most
      containers, Alpine and very old releases.
    fix:
      - do: >-
          Use `ansible.builtin.service`, which picks the host's init system, or skip the task unless
          `ansible_facts.service_mgr == 'systemd'`.
      - do: For a test container, use an image that boots systemd.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/systemd_service.py
  - https://github.com/ansible/ansible/issues/75005
examples:
  - source: ansible-core 2.20.3, module_utils/common/process.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to find required executable \"systemctl\" in paths: /usr/sbin:/usr/bin:/sbin:/bin"}
  - reported: https://github.com/William-Yeh/docker-ansible/issues/54
    log: |
      Failed to get D-Bus connection: Operation not permitted
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "systemctl restart nginx", "delta": "0:00:00.052688", "end": "2026-12-31 00:38:02.133507", "msg": "non-zero return code", "rc": 127, "start": "2026-12-31 00:38:02.080819", "stderr": "/bin/sh: 1: systemctl: not found", "stderr_lines": ["/bin/sh: 1: systemctl: not found"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "PATH=/opt/app/bin systemctl restart nginx", "delta": "0:00:00.051620", "end": "2026-12-31 00:38:04.706794", "msg": "non-zero return code", "rc": 127, "start": "2026-12-31 00:38:04.655174", "stderr": "/bin/sh: 1: systemctl: not found", "stderr_lines": ["/bin/sh: 1: systemctl: not found"], "stdout": "", "stdout_lines": []}
  - source: ansible-core 2.14.18, lib/ansible/plugins/action/reboot.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Reboot command failed. Error was: 'System has not been booted with systemd as init system (PID 1). Can't operate., '"}
near_misses:
  - like: systemd-user-bus-missing
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Start cron
            ansible.builtin.systemd:
              name: cron
              state: started
              daemon_reload: true
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Start cron
            ansible.builtin.service:
              name: cron
              state: started
              use: sysvinit
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Start cron] **************************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "failure 1 during daemon-reload: System has not been booted with systemd as init system (PID 1). Can't operate.\nFailed to connect to bus: Host is down\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Start cron] **************************************************************
      [ERROR]: Task failed: Module failed: failure 1 during daemon-reload: System has not been booted with systemd as init system (PID 1). Can't operate.
      Failed to connect to bus: Host is down

      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - name: Start cron
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "failure 1 during daemon-reload: System has not been booted with systemd as init system (PID 1). Can't operate.\nFailed to connect to bus: Host is down\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
