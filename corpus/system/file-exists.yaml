schema: 1
id: file-exists
title: A step that creates something ran a second time
level: system
confidence: medium
match:
  pattern:
    - '(?::|\]) File exists'
    - '\bEEXIST\b'
    - '(?::|\]) Directory not empty'
unless:
  # That is a duplicate route or address, not a file.
  - pattern: 'RTNETLINK'
values:
  named_before: {pattern: '([^\s''"‘’`:(]*[/.][^\s''"‘’`:)]+)[''"’)]?(?: failed)?: (?:File exists|Directory not empty)'}
  file: {pattern: '(?:File exists|Directory not empty): (?:[bu]?''[^'']+'' -> )?[bu]?''([^'']+)''', default: '%{named_before|}'}
  full: {pattern: '(Directory not empty)'}
cause: >-
  %{?file:`%{file}`}%{!file:The path} %{?full:cannot be removed or replaced because it holds
  files}%{!full:is already there}, usually from an earlier run or from another host's task that
  shares the folder. The step is not idempotent: it expects to start from nothing.
fix:
  - do: >-
      See what is in the folder. If it may all go, `file` with `state: absent` deletes the folder
      and everything in it.
    if: full
  - do: >-
      Use the `file` module in place of `mkdir` or `ln`, or skip a command that creates or moves
      something once its result exists:
    yaml: |
      args:
        creates: %{file|PATH}
  - do: >-
      If it is left from a broken run, check it with `ls -ld` and remove it. For a task delegated to
      one machine, add `run_once: true`.
causes:
  - when: {pattern: 'There was an issue creating .{1,300} as requested: \[Errno 17\]'}
    confidence: medium
    title: A broken link stands where a folder is wanted
    cause: >-
      The `file` module saw no `%{file}` on %{host}, yet could not create it. Most often it is a symbolic link whose target is gone;
      otherwise a task running at the same time made it.
    fix:
      - do: 'Look at it, then create the link''s target or remove the link:'
        run: ls -ld %{file}
      - do: 'If several hosts share the folder or delegate to one machine, add `run_once: true`.'
  - when: {pattern: 'ln: (?:failed to create|creating) symbolic link'}
    cause: '`ln -s` fails when %{?file:`%{file}`}%{!file:the link} already exists, as it does from the second run on.'
    fix:
      - do: 'Use the `file` module with `state: link`, or `ln -sfn`.'
  - when: {text: rmtree failed, value: {full: .}}
    confidence: medium
    cause: Files appeared in the folder while the module was deleting it. A running process still writes there, or holds files open on NFS.
    fix:
      - do: 'Stop that service or container before this task. If several hosts share the folder, add `run_once: true`.'
  - when: {pattern: 'error creating bridge interface (?P<bridge>[\w.-]+)'}
    confidence: medium
    title: The network's bridge exists already
    cause: libvirt creates the bridge `%{bridge}` when its network starts, and %{host} has one of that name already. It is left from an earlier start, or is another network's.
    fix:
      - do: If `bridge link` shows that nothing uses it, remove it with `ip link delete %{bridge}`. Otherwise give this network another bridge name.
references:
  - https://github.com/golang/go/blob/go1.26.8/src/syscall/zerrors_linux_amd64.go
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/command.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mkdir", "/srv"], "delta": "0:00:00.005808", "end": "2026-12-25 19:04:21.827381", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 19:04:21.821573", "stderr": "mkdir: cannot create directory ‘/srv’: File exists", "stderr_lines": ["mkdir: cannot create directory ‘/srv’: File exists"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["rmdir", "/etc/apt"], "delta": "0:00:00.005403", "end": "2026-12-25 19:04:26.314491", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 19:04:26.309088", "stderr": "rmdir: failed to remove '/etc/apt': Directory not empty", "stderr_lines": ["rmdir: failed to remove '/etc/apt': Directory not empty"], "stdout": "", "stdout_lines": []}
  - recorded: Node.js 20.20.2
    log: |
      Error: EEXIST: file already exists, mkdir '/srv/w'
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "There was an issue creating /tmp/work/link as requested: [Errno 17] File exists: b'/tmp/work/link'", "path": "/tmp/work/link/logs"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["ln", "-s", "/srv/a", "/srv/taken"], "msg": "non-zero return code", "rc": 1, "stderr": "ln: failed to create symbolic link '/srv/taken': File exists"}
  - source: ansible-core 2.14.18, modules/file.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "rmtree failed: [Errno 39] Directory not empty: b'/srv/app/cache'"}
  - source: libvirt0 9.0.0, libvirt.so.0.9000.0
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "error creating bridge interface virbr0: File exists"}
near_misses:
  - like: file-not-found
  - like: address-or-route-exists
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: mkdir /srv
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.file:
              path: /srv
              state: directory
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mkdir", "/srv"], "delta": "0:00:00.011072", "end": "2026-12-29 04:28:53.265931", "msg": "non-zero return code", "rc": 1, "start": "2026-12-29 04:28:53.254859", "stderr": "mkdir: cannot create directory ‘/srv’: File exists", "stderr_lines": ["mkdir: cannot create directory ‘/srv’: File exists"], "stdout": "", "stdout_lines": []}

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
      4     - ansible.builtin.command: mkdir /srv
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mkdir", "/srv"], "delta": "0:00:00.040724", "end": "2026-12-29 04:29:05.508514", "msg": "non-zero return code", "rc": 1, "start": "2026-12-29 04:29:05.467790", "stderr": "mkdir: cannot create directory ‘/srv’: File exists", "stderr_lines": ["mkdir: cannot create directory ‘/srv’: File exists"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
