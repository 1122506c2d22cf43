schema: 1
id: read-only-file-system
title: The task wrote to a read-only filesystem
level: system
confidence: medium
match:
  pattern:
    - 'Read-only file system'
    - '\bEROFS\b'
    - '\[Errno 30\]'
values:
  named_before: {pattern: '([^\s''"‘’`:(]*[/.][^\s''"‘’`:)]+)[''"’)]?(?: failed)?: Read-only file system'}
  file: {pattern: 'Read-only file system: (?:[bu]?''[^'']+'' -> )?[bu]?''([^'']+)''', default: '%{named_before|}'}
cause: >-
  %{?file:`%{file}`}%{!file:The path} is on a filesystem that is mounted read-only, so even root
  cannot write there. That is by design for `:ro` container volumes, `/proc/sys` in a container,
  `/usr` on CoreOS and `/` on macOS; elsewhere the kernel may have remounted a disk after errors.
fix:
  - do: 'See which mount it is, and whether the disk reported errors:'
    run: findmnt -T %{file|/}; sudo dmesg | grep -iE 'remount|I/O error'
  - do: If it is meant to be read-only, write somewhere else, such as `/usr/local`, `/opt` or `/var`.
  - do: Otherwise remount it with `mount -o remount,rw`, after `fsck` if there were errors.
causes:
  - when: {value: {file: '^/(?P<store>nix/store|snap)/.'}}
    title: The path is inside a package that cannot be changed
    cause: '`%{file}` is under /%{store}, whose packages are read-only by design, even for root.'
    fix:
      - do: Change the program through its own settings (`snap set`, files in /var/snap, or the Nix configuration), or write to another path.
  - when: {value: {file: '^/(?:proc|sys)/'}}
    confidence: medium
    title: A container may not change the kernel
    cause: '`%{file}` is a kernel setting, and is read-only, most likely because %{host} is a container.'
    fix:
      - do: Make the change on the container's host, and skip the task inside.
  - when: [{os_family: macos}, {value: {file: '^/System/'}}]
    confidence: medium
    title: macOS's system volume is read-only
    cause: 'Since macOS 10.15 not even root can write %{?file:`%{file}`}%{!file:there}: `/` and the system''s folders are on a read-only volume.'
    fix:
      - do: Set the path to one under your home, `/usr/local` or `/opt`.
  - when: {value: {file: '^/usr/'}}
    confidence: medium
    title: The system's /usr is read-only
    cause: '`%{file}` is under /usr, which is read-only by design on systems such as Flatcar, CoreOS and macOS, and in a read-only container.'
    fix:
      - do: Set the role's install folder to a writable one, such as `/opt/bin`.
      - do: 'On an ordinary system, see whether the disk was remounted after errors:'
        run: findmnt -T %{file}; sudo dmesg | grep -iE 'remount|I/O error'
references:
  - https://github.com/golang/go/blob/go1.26.8/src/syscall/zerrors_linux_amd64.go
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "There was an issue creating /srv/ro/app as requested: [Errno 30] Read-only file system: b'/srv/ro/app'", "path": "/srv/ro/app"}
  - recorded: Node.js 20.20.2
    log: |
      Error: EROFS: read-only file system, mkdir '/srv/ro/cache'
  - reported: https://github.com/ansible/ansible-container/issues/787
    log: |
      OSError: [Errno 30] Read-only file system: '/usr/bin/dumb-init'
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": "echo 1 > /proc/sys/vm/swappiness", "msg": "non-zero return code", "rc": 2, "stderr": "/bin/sh: 1: cannot create /proc/sys/vm/swappiness: Read-only file system"}
  - source: ansible-core 2.14.18, modules/file.py
    log: |
      fatal: [macos1]: FAILED! => {"msg": "[Errno 30] Read-only file system: b'/System/app'"}
  - source: ansible-core 2.14.18, lib/ansible/modules/file.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "There was an issue creating /snap/app/current/conf as requested: [Errno 30] Read-only file system: b'/snap/app/current/conf'"}
near_misses:
  - like: no-space-left
proof:
  setup: |
    mkdir /srv/data
    mount -t tmpfs -o ro tmpfs /srv/data
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: touch /srv/data/ready
  fixed:
    apply: |
      mount -o remount,rw /srv/data # remount it
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["touch", "/srv/data/ready"], "delta": "0:00:00.010462", "end": "2026-12-29 04:16:55.809624", "msg": "non-zero return code", "rc": 1, "start": "2026-12-29 04:16:55.799162", "stderr": "touch: cannot touch '/srv/data/ready': Read-only file system", "stderr_lines": ["touch: cannot touch '/srv/data/ready': Read-only file system"], "stdout": "", "stdout_lines": []}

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
      4     - ansible.builtin.command: touch /srv/data/ready
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["touch", "/srv/data/ready"], "delta": "0:00:00.020631", "end": "2026-12-29 04:17:03.979939", "msg": "non-zero return code", "rc": 1, "start": "2026-12-29 04:17:03.959308", "stderr": "touch: cannot touch '/srv/data/ready': Read-only file system", "stderr_lines": ["touch: cannot touch '/srv/data/ready': Read-only file system"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
