schema: 1
id: must-run-as-root
title: A program that needs root ran as an ordinary user
level: system
confidence: high
match:
  pattern:
    - '(?:must|need to|needs to|has to|have to|should) be (?:run |executed |ran |started )?(?:as |by |with )?(?:the )?(?:root|superuser|super-user)\b'
    - '(?:requires?|needs?) (?:root|superuser) (?:privileges?|permissions?|access)'
    - 'please (?:run|try)(?: this script| it)? as root'
    - 'must be privileged to use'
    - 'must be (?:run|executed) (?:with|using) (?:sudo|root|superuser)'
    - 'is not writable\. Use sudo'
    - 'is not writable \(check presence, access rights, use sudo'
    - 'No journal files were opened due to insufficient permissions'
    - 'Only root may (?:add|remove) a user or group'
    - 'Could not enable linger: Access denied'
    - '^(?:stdout: )?501 Not authorised'
unless:
  # iptables says this to root too, in a container without NET_ADMIN.
  - pattern: 'iptables'
values:
  unmount: {pattern: '(superuser to unmount)'}
cause: >-
  The program needs root, and the task ran as an ordinary user on %{host}%{?unmount:, or as root in
  a container that may not unmount}. `become_user` alone does not switch user, and `ansible_become:
  false` in the inventory overrides the play.
fix:
  - do: 'Add this to the task or play, and pass `-K` if sudo asks for a password:'
    yaml: |
      become: true
  - do: >-
      In a container, skip the task or grant `SYS_ADMIN`, which weakens its isolation.
    if: unmount
references:
  - https://manpages.debian.org/bookworm/mount/mount.8.en.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mount", "-t", "tmpfs", "tmpfs", "/mnt"], "delta": "0:00:00.006451", "end": "2026-12-25 19:05:21.680739", "msg": "non-zero return code", "rc": 32, "start": "2026-12-25 19:05:21.674288", "stderr": "mount: /mnt: must be superuser to use mount.\n       dmesg(1) may have more information after failed mount system call.", "stderr_lines": ["mount: /mnt: must be superuser to use mount.", "       dmesg(1) may have more information after failed mount system call."], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "/etc/security/limits.conf is not writable. Use sudo"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "su nobody -s /bin/sh -c 'mount -t tmpfs tmpfs /srv/j'", "msg": "non-zero return code", "rc": 32, "stderr": "mount: /srv/j: must be superuser to use mount.\n       dmesg(1) may have more information after failed mount system call."}
  - recorded: util-linux 2.38.1
    log: |
      umount: /mnt/data: must be superuser to unmount.
  - recorded: ansible-core 2.14.18, community.general 6.6.2
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "directory /etc/security/limits.d is not writable (check presence, access rights, use sudo)"}
  - source: community.general 6.6.2, plugins/modules/mas.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Uninstalling apps requires root permissions ('become: true')"}
  - source: openshift-ansible at 75653ac296, roles/openshift_node/library/seboolean.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Cannot set persistent booleans; please try as root"}
  - source: wtop, the script that installs its daemon
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "./install.sh", "msg": "non-zero return code", "rc": 1, "stdout": "This script must be run with sudo."}
  - source: libsystemd-shared 252.39, libsystemd-shared-252.so
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "journalctl -u app", "msg": "non-zero return code", "rc": 1, "stderr": "No journal files were opened due to insufficient permissions."}
  - source: adduser 3.134, sbin/adduser
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "adduser deploy", "msg": "non-zero return code", "rc": 1, "stderr": "adduser: Only root may add a user or group to the system."}
  - source: systemd 252.39, bin/loginctl
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "loginctl enable-linger app", "msg": "non-zero return code", "rc": 1, "stderr": "Could not enable linger: Access denied"}
  - source: chrony 4.3, bin/chronyc
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "chronyc makestep", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "501 Not authorised"}
near_misses:
  - like: iptables-unavailable
proof:
  setup: |
    useradd -m deploy
    echo 'deploy ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/deploy
  files:
    jobs: |
      @daily /bin/true
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: crontab -u daemon jobs
    command: runuser -u deploy -- ansible-playbook site.yml
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: crontab -u daemon jobs
            become: true
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["crontab", "-u", "daemon", "jobs"], "delta": "0:00:00.020093", "end": "2026-12-29 04:44:11.318285", "msg": "non-zero return code", "rc": 1, "start": "2026-12-29 04:44:11.298192", "stderr": "must be privileged to use -u", "stderr_lines": ["must be privileged to use -u"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      [ERROR]: Task failed: Module failed: non-zero return code
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.command: crontab -u daemon jobs
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["crontab", "-u", "daemon", "jobs"], "delta": "0:00:00.013790", "end": "2026-12-29 04:44:20.676812", "msg": "non-zero return code", "rc": 1, "start": "2026-12-29 04:44:20.663022", "stderr": "must be privileged to use -u", "stderr_lines": ["must be privileged to use -u"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
