schema: 1
id: no-space-left
title: A filesystem is full
level: system
confidence: high
match:
  pattern:
    - 'No space left on device'
    - '\bENOSPC\b'
    - '\[Errno 28\]'
unless:
  # The kernel reports an exhausted inotify limit with the same error.
  - pattern: 'inotify|file watchers|failed to create fsnotify'
values:
  named_before: {pattern: '([^\s''"‘’`:(]*[/.][^\s''"‘’`:)]+)[''"’)]?(?: failed)?: No space left on device'}
  file: {pattern: 'No space left on device: (?:[bu]?''[^'']+'' -> )?[bu]?''([^'']+)''', default: '%{named_before|}'}
cause: >-
  The filesystem%{?file: that holds `%{file}`} has no free disk space or no free inodes. If the data
  disk looks fine, check `/`, `/tmp`, `/var` and the home folder, where Ansible and most installers
  put temporary files.
fix:
  - do: 'Find the full filesystem, by bytes and by inodes:'
    run: df -h; df -i
  - do: >-
      See what fills it, then delete that or enlarge the volume. Logs, package caches and container
      images are the usual things.
    run: sudo du -xh --max-depth=2 / | sort -h | tail -20
  - do: >-
      If only the temporary folder is small, point `ansible_remote_tmp` and the task's `TMPDIR` at a
      larger disk.
causes:
  - when: {command: '\bdd [^;&|\n]*if=/dev/(?:zero|u?random)\b', pattern: '^dd: .*No space left'}
    unless: {command: '\bcount='}
    title: dd wrote until the disk was full, as it was told to
    cause: '`dd` copies an endless source with no `count`, so it always ends with this error, however large the disk is.'
    fix:
      - do: 'If the task is meant to fill or wipe the disk, accept that ending, and delete any filler file afterwards:'
        yaml: |
          register: fill
          failed_when: fill.rc != 0 and 'No space left' not in fill.stderr
      - do: Otherwise delete the file, and give `dd` a `count`.
  - when: {pattern: '\bsem(?:get|aphore)'}
    title: The kernel's semaphore limit is used up
    cause: >-
      No disk is full. System V semaphore sets, usually leaked by a crashed service, have used up the
      `kernel.sem` limit.
    fix:
      - do: 'List them, remove those that nothing uses with `ipcrm -s`, or raise the limit:'
        run: ipcs -s; sysctl kernel.sem
  - when: {pattern: '\b(?:shmget|msgget|ipcmk)\b'}
    title: The kernel's limit on System V IPC objects is used up
    cause: >-
      No disk is full. System V shared memory segments or queues, usually leaked, have used up
      `kernel.shmmni`, `shmall` or `msgmni`.
    fix:
      - do: 'List them, remove those that nothing uses with `ipcrm`, or raise the limit:'
        run: ipcs -u; ipcs -l
  - when: {pattern: '/dev/shm.*No space left|No space left.*/dev/shm|shared memory segment'}
    cause: The shared memory filesystem, /dev/shm, is full. A container gets only 64 MB by default.
    fix:
      - do: Raise the container's `shm_size`, or remount /dev/shm with a larger `size`.
  - when: [{value: {file: '^/boot/'}}, {pattern: 'update-initramfs: failed for /boot/'}]
    confidence: medium
    title: /boot is full
    cause: The /boot partition on %{host} is full, most often of old kernels.
    fix:
      - do: 'Remove old kernels (`apt autoremove --purge`, `dnf remove --oldinstallonly`), never the running one. To see them:'
        run: df -h /boot; uname -r; ls -lh /boot
  - when: [{value: {file: .}}, {pattern: '\b(?:writ(?:e|ing)|cannot create|mkdir)\b.*No space left'}]
    cause: >-
      The filesystem%{?file: that holds `%{file}`} on %{host} has no free disk space or no free inodes.
    fix:
      - do: 'Find the full filesystem, by bytes and by inodes:'
        run: df -h; df -i
      - do: 'See what fills it, then delete that or enlarge the volume:'
        run: sudo du -xh --max-depth=2 / | sort -h | tail -20
      - do: >-
          If only the temporary folder is small, point `ansible_remote_tmp` and the task's `TMPDIR` at a
          larger disk.
references:
  - https://github.com/golang/go/blob/go1.26.8/src/syscall/zerrors_linux_amd64.go
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["cp", "/usr/bin/git", "/srv/small/app"], "delta": "0:00:00.004499", "end": "2026-12-25 19:04:17.386601", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 19:04:17.382102", "stderr": "cp: error writing '/srv/small/app': No space left on device", "stderr_lines": ["cp: error writing '/srv/small/app': No space left on device"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: Failed to copy '/usr/bin/git' to '/srv/small/app': [Errno 28] No space left on device: b'/usr/bin/git' -> b'/srv/small/tmpxzzbs5n4'"}
  - recorded: Node.js 20.20.2
    log: |
      Error: ENOSPC: no space left on device, write
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "head -c 2M /dev/zero | dd of=/dev/shm/cache", "delta": "0:00:00.111537", "end": "2026-12-31 00:39:06.134242", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:39:06.022705", "stderr": "dd: writing to '/dev/shm/cache': No space left on device\n1681+0 records in\n1680+0 records out\n860160 bytes (860 kB, 840 KiB) copied, 0.0362867 s, 23.7 MB/s", "stderr_lines": ["dd: writing to '/dev/shm/cache': No space left on device", "1681+0 records in", "1680+0 records out", "860160 bytes (860 kB, 840 KiB) copied, 0.0362867 s, 23.7 MB/s"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18, util-linux 2.38.1
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["ipcmk", "-M", "4096"], "delta": "0:00:00.041662", "end": "2026-12-31 00:39:10.071532", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:39:10.029870", "stderr": "ipcmk: create share memory failed: No space left on device", "stderr_lines": ["ipcmk: create share memory failed: No space left on device"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18, util-linux 2.38.1
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["ipcmk", "-S", "1"], "delta": "0:00:00.064381", "end": "2026-12-31 00:39:11.854731", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:39:11.790350", "stderr": "ipcmk: create semaphore failed: No space left on device", "stderr_lines": ["ipcmk: create semaphore failed: No space left on device"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["cp", "/usr/bin/python3", "/boot/initrd.img"], "msg": "non-zero return code", "rc": 1, "stderr": "cp: error writing '/boot/initrd.img': No space left on device"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["dd", "if=/dev/zero", "of=/srv/app/EMPTY", "bs=1M"], "msg": "non-zero return code", "rc": 1, "stderr": "dd: error writing '/srv/app/EMPTY': No space left on device\n5+0 records in\n4+0 records out\n4194304 bytes (4.2 MB, 4.0 MiB) copied, 0.0124317 s, 337 MB/s", "stdout": ""}
near_misses:
  - like: read-only-file-system
  - reported: https://github.com/microsoft/vscode/issues/75041
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Error: ENOSPC: System limit for number of file watchers reached, watch '/srv/app/public'"}
proof:
  setup: |
    mkdir /srv/data
    mount -t tmpfs -o size=16k tmpfs /srv/data
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.copy:
              src: /bin/bash
              dest: /srv/data/app
              remote_src: true
  fixed:
    apply: |
      mount -o remount,size=16m /srv/data # enlarge the volume
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.copy] ****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "failed to copy: /bin/bash to /srv/data/app", "traceback": "Traceback (most recent call last):\n  File \"/tmp/ansible_ansible.legacy.copy_payload_om3dm8eg/ansible_ansible.legacy.copy_payload.zip/ansible/modules/copy.py\", line 693, in main\n  File \"/usr/lib/python3.11/shutil.py\", line 269, in copyfile\n    _fastcopy_sendfile(fsrc, fdst)\n  File \"/usr/lib/python3.11/shutil.py\", line 158, in _fastcopy_sendfile\n    raise err from None\n  File \"/usr/lib/python3.11/shutil.py\", line 144, in _fastcopy_sendfile\n    sent = os.sendfile(outfd, infd, offset, blocksize)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\nOSError: [Errno 28] No space left on device: b'/bin/bash' -> b'/srv/data/tmpl64f7wd1'\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.copy] ****************************************************
      [ERROR]: Task failed: Module failed: Failed to copy '/bin/bash' to '/srv/data/app': [Errno 28] No space left on device: b'/bin/bash' -> b'/srv/data/tmpjibswf24'
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.copy:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: Failed to copy '/bin/bash' to '/srv/data/app': [Errno 28] No space left on device: b'/bin/bash' -> b'/srv/data/tmpjibswf24'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
