schema: 1
id: grep-found-nothing
title: A test command answered no, which Ansible counts as failure
level: family
confidence: medium
modules: [shell, command]
match:
  pattern:
    - 'non-zero return code'
    - '^rc: 1$'
  command:
    - '(?:^|[|;&]\s*)(?:\S*/)?(?:[ezf]?grep|pgrep|pkill|killall|pidof|mountpoint|which|command -v|test|diff|cmp) (?:[^|;&\n''"]|''[^'']*''|"[^"]*")*\s*\z'
    - 'pipefail(?s:.*)\b(?:[ezf]?grep|pgrep) [^\n]*\|'
  jq: '.rc == 1 and (.stderr // "") == ""'
cause: >-
  A search or test such as `grep` exits with 1 when it finds no match, and as the last command, or
  anywhere under `pipefail`, it sets the exit code. It printed no error, but Ansible treats every
  non-zero exit code as a failure.
fix:
  - do: 'If no match is a valid answer, fail only on real errors, and test `result.rc` later:'
    yaml: |
      register: result
      failed_when: result.rc > 1
      changed_when: false
  - do: >-
      If it had to match, the thing that it checks is missing or not ready: run the command without
      the filter to see what is there.
causes:
  - when: {jq: '(.attempts // 0) > 1', command: 'grep '}
    confidence: medium
    retryable: true
    title: What the task waits for never appeared
    cause: >-
      The task tried again and again, and its `grep` never matched. What it waits for is not ready on %{host}, or this version
      prints it differently.
    fix:
      - do: Run the command without its `grep` to see the present state, and read the log of the service that should bring it about.
      - do: If it is only slow, raise `retries` or `delay`.
  - when: {command: '\A(?:sudo )?(?:\S*/)?(?P<tool>pkill|killall) [^|;&]*\z'}
    confidence: medium
    title: There was no process to stop
    cause: No process on %{host} matches, so `%{tool}` exited with 1. That is normal when the program is not running.
    fix:
      - do: 'Accept that answer:'
        yaml: |
          register: result
          failed_when: result.rc > 1
          changed_when: result.rc == 0
  - when: {command: '^(?:\S*/)?(?P<tool>diff|cmp) [^|;&]*$'}
    confidence: medium
    title: The files differ
    cause: '`%{tool}` exits with 1 when the files differ, as they do here, and Ansible treats every non-zero exit code as a failure.'
    fix:
      - do: 'If a difference is a valid answer, fail only on real errors:'
        yaml: |
          register: result
          failed_when: result.rc > 1
      - do: If they should be the same, `stdout` shows where they are not.
  - when: {task: '(?:^|[:|] )(?:ensure|verify|validate|assert|confirm|make sure)\b', command: 'grep '}
    unless: {task: '\b(?:no|not|absent|if|whether|removed|disabled)\b'} # there no match is the good answer
    confidence: medium
    title: A check did not find what it requires
    cause: The task "%{task}" is a check, and %{host} does not meet it. Its `grep` found no match, and so exited with 1.
    fix:
      - do: Bring the host into the state that the task names, or switch that check off. The command without its `grep` shows the present state.
      - do: 'If no match is a valid answer after all, `register` the result and set `failed_when: result.rc > 1`.'
  - when: {command: 'pipefail(?s:.*)\be?grep (?:-\w+ )*(?P<sought>''[^'']+''|"[^"]+"|[^\s|]+) ?\| ?(?:cut|awk|sed|tr)\b'}
    confidence: medium
    title: The line to take a value from was not found
    cause: >-
      The command takes a value from the line that matches %{sought}, and on %{host} no line does, so `grep` exited with 1 under
      `pipefail`. Most likely this version words or indents its output differently, or the thing is not there.
    fix:
      - do: Run the command without its filters, and fit the pattern to what it prints; a leading `^` fails on an indented line.
      - do: 'If the line may be absent, `register` the result and set `failed_when: result.rc > 1`.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/command.py
examples:
  - reported: https://github.com/ansible-lockdown/RHEL6-STIG/issues/53
    log: |
      failed: [centos6] => {"changed": false, "cmd": "grep -hG '^account\\s*required\\s*pam_faillock\\.so' /etc/pam.d/system-auth /etc/pam.d/password-auth", "delta": "0:00:00.004716", "rc": 1, "stdout_lines": [], "warnings": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "set -o pipefail; grep nosuchword /etc/passwd | cut -d: -f1", "delta": "0:00:00.015818", "end": "2026-12-25 21:19:47.238491", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:19:47.222673", "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
  - reported: https://github.com/ansible-lockdown/AMAZON2023-CIS/issues/86
    log: |
      TASK [ace-os-hardening-ansible-cis-amnz-linux3 : Ensure root password is set] ****
      fatal: [default]: FAILED! => {"changed": false, "cmd": "passwd -S root | grep \"Password set, SHA512 crypt\"", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Verify that no shop user exists] ****
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["grep", "^shop:", "/etc/passwd"], "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["diff", "/srv/app/f", "/srv/app/priv"], "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "1c1\n< a\n---\n> secret"}
  - reported: https://github.com/apache/accumulo-muchos/issues/345
    log: |
      fatal: [worker1]: FAILED! => {"changed": true, "cmd": "set -o pipefail && docker info | egrep '^Swarm: ' | cut -d ' ' -f 2\n", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"attempts": 2, "changed": true, "cmd": "ls data | grep ready", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["pkill", "-0", "-x", "shopd"], "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": ""}
near_misses:
  - like: command-failed-silently
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.shell: grep nginx /etc/passwd
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.shell: grep nginx /etc/passwd
            register: result
            failed_when: result.rc > 1
            changed_when: false
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.shell] ***************************************************
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "grep nginx /etc/passwd", "delta": "0:00:00.007511", "end": "2026-12-25 21:20:36.443234", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:20:36.435723", "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.shell] ***************************************************
      [ERROR]: Task failed: Module failed: non-zero return code
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.shell: grep nginx /etc/passwd
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "grep nginx /etc/passwd", "delta": "0:00:00.006952", "end": "2026-12-25 21:20:39.321737", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:20:39.314785", "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
