schema: 1
id: too-many-open-files
title: A process reached its limit of open files
level: system
confidence: medium
match:
  pattern: 'Too many open files'
unless:
  # That is the inotify limit, which ulimit does not change.
  - pattern: 'inotify|fsnotify|directory watch'
values:
  system: {pattern: 'open files (in system)'}
cause: >-
  %{?system:The whole machine has reached its limit of open files.}%{!system:A process used up its
  file descriptors (`ulimit -n`, often 1024, or 256 on macOS).} On the controller, the usual reason
  is a high `forks` value.
fix:
  - do: >-
      Stop what holds so many files, or raise the sysctl `fs.file-max` (`kern.maxfiles` on macOS).
    if: system
  - do: 'If Ansible itself failed, raise the limit in the shell that starts it, or lower `--forks`:'
    run: ulimit -n 4096
    unless: {speaker: program}
  - do: >-
      If a program on the host failed, raise `nofile` with `community.general.pam_limits`, or
      `LimitNOFILE=` in its systemd unit.
references:
  - https://github.com/golang/go/blob/go1.26.8/src/syscall/zerrors_linux_amd64.go
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "ulimit -n 8; python3 -c 'f=[open(\"/etc/hosts\") for _ in range(9)]'", "delta": "0:00:00.044398", "end": "2026-12-25 19:04:21.250046", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 19:04:21.205648", "stderr": "Traceback (most recent call last):\n  File \"<string>\", line 1, in <module>\n  File \"<string>\", line 1, in <listcomp>\nOSError: [Errno 24] Too many open files: '/etc/hosts'", "stderr_lines": ["Traceback (most recent call last):", "  File \"<string>\", line 1, in <module>", "  File \"<string>\", line 1, in <listcomp>", "OSError: [Errno 24] Too many open files: '/etc/hosts'"], "stdout": "", "stdout_lines": []}
near_misses:
  - like: inotify-limit-reached
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: python3 -c "files = [open('/dev/null') for _ in range(500)]"
    command: ulimit -Sn 256 && ansible-playbook site.yml
  fixed:
    command: ulimit -n 4096 && ansible-playbook site.yml
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["python3", "-c", "files = [open('/dev/null') for _ in range(500)]"], "delta": "0:00:00.096315", "end": "2026-12-29 04:18:37.496105", "msg": "non-zero return code", "rc": 1, "start": "2026-12-29 04:18:37.399790", "stderr": "Traceback (most recent call last):\n  File \"<string>\", line 1, in <module>\n  File \"<string>\", line 1, in <listcomp>\nOSError: [Errno 24] Too many open files: '/dev/null'", "stderr_lines": ["Traceback (most recent call last):", "  File \"<string>\", line 1, in <module>", "  File \"<string>\", line 1, in <listcomp>", "OSError: [Errno 24] Too many open files: '/dev/null'"], "stdout": "", "stdout_lines": []}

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
      4     - ansible.builtin.command: python3 -c "files = [open('/dev/null') for _ in range(500)]"
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["python3", "-c", "files = [open('/dev/null') for _ in range(500)]"], "delta": "0:00:00.149241", "end": "2026-12-29 04:18:50.619377", "msg": "non-zero return code", "rc": 1, "start": "2026-12-29 04:18:50.470136", "stderr": "Traceback (most recent call last):\n  File \"<string>\", line 1, in <module>\n  File \"<string>\", line 1, in <listcomp>\nOSError: [Errno 24] Too many open files: '/dev/null'", "stderr_lines": ["Traceback (most recent call last):", "  File \"<string>\", line 1, in <module>", "  File \"<string>\", line 1, in <listcomp>", "OSError: [Errno 24] Too many open files: '/dev/null'"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
