schema: 1
id: command-failed-silently
title: A command exited with an error and printed nothing
level: wrapper
confidence: medium
modules: [command, shell, script, raw]
match:
  pattern: [non-zero return code, exit code 255, 'exit code 1\b']
  jq: '(.rc // 0) > 0 and .stdout == "" and .stderr == ""'
values:
  program: {jq: '.cmd | if type == "array" then join(" ") else . end | strings | select(length < 120 and (contains("\n") | not))'}
cause: >-
  %{?program:`%{program}`}%{!program:The command} exited %{rc} with no output, so the log does not say why. Its errors go to a
  log file, or are hidden by a quiet option or `set -e`. If it is a test, that code only means "no".
fix:
  - do: Read the program's own log, or drop its quiet option. For a script, add `set -x` to see which line fails.
  - do: 'If it is a test, accept that answer and use it in later tasks:'
    yaml: |
      register: result
      failed_when: result.rc not in [0, %{rc}]
  - do: >-
      If it works in your login shell, set `environment` and `chdir`: tasks read no profile and
      start in another folder.
causes:
  - when: {jq: '.rc == 255 and (has("cmd") | not)'}
    confidence: medium
    title: ssh failed under a raw or script task
    cause: >-
      The task exited 255 with no output, which is ssh's own code for a failed connection or login. Most likely
      the command never ran on %{host}.
    fix:
      - do: 'Localhost needs no SSH; say so in the inventory:'
        when: {machine: controller}
        code: localhost ansible_connection=local
      - do: Run again with `-vvvv` for ssh's reason, and check `ansible_user`, the key and the port.
      - do: If the command reboots the host or restarts its network, use the `reboot` module or `async`.
  - when: {command: '2> ?(?:/dev/null|[\w/~]\S*)|&> ?\S|> ?\S+ 2>&1'}
    unless: {command: '^(?:which|command -v|type|test|id) '}
    confidence: medium
    cause: The command exited %{rc}, and its own redirection hides the error from Ansible.
    fix:
      - do: Read the file that it writes to on %{host}, or drop the redirection and run again.
  - when:
      - command: '^(?:which|command -v|type|test|\[|pgrep|pidof|getent|cmp|mountpoint|systemctl (?:-\S+ )*is-\w+) [^|;&]*$'
      - {task: '(?:^|[:|] )(?:check|test|see|determine) (?:if|whether)\b', value: {task_command: ., rc: '^1$'}}
    confidence: medium # the task may be there to insist on a yes
    title: A test answered no
    cause: >-
      `%{task_command}` is a test, and its exit code %{rc} only means "no". Ansible treats every
      non-zero code as a failure.
    fix:
      - do: 'Accept that answer, and use it in later tasks:'
        yaml: |
          register: result
          failed_when: result.rc not in [0, %{rc}]
      - do: If the answer should have been yes, look at the earlier step that provides what it tests.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/command.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["/bin/false"], "delta": "0:00:00.003665", "end": "2026-12-25 19:05:01.805416", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 19:05:01.801751", "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
  - reported: https://github.com/WhenLamboMoon/docker-zen-node/issues/69
    log: |
      TASK [Install python2 for Ansible] *********************************************
      fatal: [localhost]: FAILED! => {"changed": false, "failed": true, "rc": 255, "stderr": "", "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "ls /srv/shop/VERSION 2>/dev/null", "msg": "non-zero return code", "rc": 2, "stderr": "", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Check if the user is listed] ****
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["awk", "/^deploy:/ {f=1} END {exit !f}", "/etc/passwd"], "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "id shop 2>/dev/null", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": ""}
  - source: ansible-modules-core at 00911a75, commands/command.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "make > build.log 2>&1", "failed": true, "rc": 1, "stderr": "", "stdout": ""}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["sh", "-c", "echo migration failed >&2; exit 3"], "delta": "0:00:00.003083", "end": "2026-12-25 19:05:01.618385", "msg": "non-zero return code", "rc": 3, "start": "2026-12-25 19:05:01.615302", "stderr": "migration failed", "stderr_lines": ["migration failed"], "stdout": "", "stdout_lines": []}
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: mountpoint --quiet /srv
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: mountpoint --quiet /srv
            register: result
            failed_when: result.rc not in [0, 32]
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mountpoint", "--quiet", "/srv"], "delta": "0:00:00.019712", "end": "2026-12-29 04:44:10.914999", "msg": "non-zero return code", "rc": 32, "start": "2026-12-29 04:44:10.895287", "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}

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
      4     - ansible.builtin.command: mountpoint --quiet /srv
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mountpoint", "--quiet", "/srv"], "delta": "0:00:00.025250", "end": "2026-12-29 04:44:20.110444", "msg": "non-zero return code", "rc": 32, "start": "2026-12-29 04:44:20.085194", "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
