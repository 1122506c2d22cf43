schema: 1
id: device-busy
title: A file, mount or device is in use
level: system
confidence: medium
match:
  pattern:
    - 'Device or resource busy'
    - 'umount.{0,200}(?:target|device) is busy'
values:
  named_before: {pattern: '([^\s''"‘’`:(]*[/.][^\s''"‘’`:)]+)[''"’)]?(?: failed)?: (?:Device or resource|target is|device is) busy'}
  file: {pattern: 'Device or resource busy: (?:[bu]?''[^'']+'' -> )?[bu]?''([^'']+)''', default: '%{named_before|}'}
cause: >-
  %{?file:`%{file}`}%{!file:The path} is a mount point, or a process or another device still uses
  it. It stays busy until it is released.
fix:
  - do: 'See what holds it:'
    run: findmnt -R %{file|PATH}; sudo fuser -vm %{file|PATH}; lsblk
  - do: >-
      Stop those processes, and if it is a mount, unmount it first (`ansible.posix.mount` with `state: unmounted`). If
      the task was meant to delete a mount point and its data may go, empty it and keep the folder.
causes:
  - when: {value: {file: '(?:^|/)\.nfs[\da-f]{8,}$'}}
    title: A deleted file on NFS is still open
    cause: '`%{file}` is how NFS keeps a deleted file that a program on %{host} still has open. It goes when that program closes it.'
    fix:
      - do: Stop the program that uses the folder before this task; `lsof +D FOLDER` names it.
  - when: {pattern: 'sed: cannot rename /etc/sed|(?:cannot (?:move|remove) .*|-> [bu]?)''/etc/(?:hosts|hostname|resolv\.conf)'''}
    title: A container's mounted file cannot be replaced
    cause: The task replaces a file in /etc that is a mount point on %{host}. Docker and Podman mount /etc/hosts, /etc/hostname and /etc/resolv.conf into every container.
    fix:
      - do: 'Write it in place: `unsafe_writes: true` on a module, or `cat NEW > FILE` in a command. Or skip the task in containers.'
  - when: {command: '\b(?:mkfs|wipefs|pvcreate|mdadm|mkswap|sgdisk)', value: {file: ^/dev/}}
    confidence: medium
    title: The disk is in use
    cause: '`%{file}` is in use on %{host}: it is mounted, or LVM, RAID or multipath holds it. An earlier run set it up, or the name belongs to another disk than you meant.'
    fix:
      - do: 'See what is on it. If it is set up already, skip the task; release it only if its data can go:'
        run: lsblk -f %{file}
references:
  - https://github.com/golang/go/blob/go1.26.8/src/syscall/zerrors_linux_amd64.go
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["rmdir", "/srv/small"], "delta": "0:00:01.008780", "end": "2026-12-25 19:04:24.406405", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 19:04:23.397625", "stderr": "rmdir: failed to remove '/srv/small': Device or resource busy", "stderr_lines": ["rmdir: failed to remove '/srv/small': Device or resource busy"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "cd /srv/small; umount /srv/small", "delta": "0:00:00.006555", "end": "2026-12-25 19:05:21.884260", "msg": "non-zero return code", "rc": 32, "start": "2026-12-25 19:05:21.877705", "stderr": "umount: /srv/small: target is busy.", "stderr_lines": ["umount: /srv/small: target is busy."], "stdout": "", "stdout_lines": []}
  - source: xfsprogs 6.1.0, sbin/mkfs.xfs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "mkfs.xfs /dev/sdb", "msg": "non-zero return code", "rc": 1, "stderr": "mkfs.xfs: cannot open /dev/sdb: Device or resource busy"}
  - source: coreutils 9.1, bin/mv
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "mv /tmp/hosts /etc/hosts", "msg": "non-zero return code", "rc": 1, "stderr": "mv: cannot move '/tmp/hosts' to '/etc/hosts': Device or resource busy"}
  - source: ansible-core 2.14.18, lib/ansible/modules/file.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "rmtree failed: [Errno 16] Device or resource busy: '.nfs000000000012ab3400000001'"}
near_misses:
  - like: text-file-busy
