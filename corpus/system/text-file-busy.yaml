schema: 1
id: text-file-busy
title: A running program's file was overwritten
level: system
confidence: high
match:
  pattern: 'Text file busy'
values:
  named_before: {pattern: '([^\s''"‘’`:(]*[/.][^\s''"‘’`:)]+)[''"’)]?(?: failed)?: Text file busy'}
  file: {pattern: 'Text file busy: (?:[bu]?''[^'']+'' -> )?[bu]?''([^'']+)''', default: '%{named_before|}'}
cause: >-
  %{?file:`%{file}`}%{!file:The file} is being executed and written at once. Linux refuses to
  overwrite a running binary, or to start one that is still open for writing.
fix:
  - do: >-
      Install it with `copy` (`remote_src: true`) or `mv`, which replace the file by renaming; or
      stop the service before the task.
  - do: >-
      On a VirtualBox shared folder the error has no such reason: work in a folder on the VM's own
      disk.
causes:
  - when: [{text: 'fallocate failed: Text file busy'}, {value: {file: 'swap[^/]*$'}}]
    confidence: medium
    title: The swap file is in use
    cause: The task writes a file that %{host} most likely uses as swap already, from the image or an earlier run.
    fix:
      - do: Skip the task once the file exists, with `creates`. To resize it, run `swapoff` on it first.
references:
  - https://github.com/golang/go/blob/go1.26.8/src/syscall/zerrors_linux_amd64.go
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "cp /bin/sleep /srv/app; /srv/app 2 >/dev/null 2>&1 & sleep 0.3; cp /bin/true /srv/app", "delta": "0:00:00.308668", "end": "2026-12-25 19:04:24.876053", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 19:04:24.567385", "stderr": "cp: cannot create regular file '/srv/app': Text file busy", "stderr_lines": ["cp: cannot create regular file '/srv/app': Text file busy"], "stdout": "", "stdout_lines": []}
  - source: util-linux 2.38.1, fallocate
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["fallocate", "-l", "1G", "/swapfile"], "msg": "non-zero return code", "rc": 1, "stderr": "fallocate: fallocate failed: Text file busy", "stdout": ""}
  - source: GNU coreutils 9.1, dd
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["dd", "if=/dev/zero", "of=/swapfile", "bs=1M", "count=1024"], "msg": "non-zero return code", "rc": 1, "stderr": "dd: failed to open '/swapfile': Text file busy", "stdout": ""}
near_misses:
  - like: device-busy
proof:
  setup: |
    cp /usr/bin/sleep /srv/app
    /srv/app 300 &
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: cp /usr/bin/true /srv/app
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.copy:
              src: /usr/bin/true
              dest: /srv/app
              remote_src: true
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["cp", "/usr/bin/true", "/srv/app"], "delta": "0:00:00.034411", "end": "2026-12-29 04:19:51.366289", "msg": "non-zero return code", "rc": 1, "start": "2026-12-29 04:19:51.331878", "stderr": "cp: cannot create regular file '/srv/app': Text file busy", "stderr_lines": ["cp: cannot create regular file '/srv/app': Text file busy"], "stdout": "", "stdout_lines": []}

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
      4     - ansible.builtin.command: cp /usr/bin/true /srv/app
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["cp", "/usr/bin/true", "/srv/app"], "delta": "0:00:00.015490", "end": "2026-12-29 04:20:07.777838", "msg": "non-zero return code", "rc": 1, "start": "2026-12-29 04:20:07.762348", "stderr": "cp: cannot create regular file '/srv/app': Text file busy", "stderr_lines": ["cp: cannot create regular file '/srv/app': Text file busy"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
