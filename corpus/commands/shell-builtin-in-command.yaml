schema: 1
id: shell-builtin-in-command
title: A shell built-in was given to the command module
confidence: high
modules: [command, expect]
match:
  pattern:
    - '\[Errno 2\] No such file or directory'
    - 'Error executing command'
  command: '^(?P<builtin>cd|source|export|\.|set|ulimit|umask|eval|exit|for|if|while|until|case|command|type|alias|unset|pushd|shopt|history|exec|[A-Z_]+=\S*) '
  jq: '.rc == 2 and (.stderr // "") == ""'
values:
  word: {jq: '.cmd | strings | split(" ")[0] | sub("=.*"; "=...")'}
cause: >-
  The command starts with `%{word|a shell keyword}`, which only a shell understands. `command` runs
  no shell, so it looked for a program of that name.
fix:
  - do: >-
      Use the task's own settings: `chdir` in place of `cd`, `environment` in place of `export` or
      `NAME=value`, and a virtualenv's `bin/python` in place of `source`.
  - do: >-
      Or use `ansible.builtin.shell` with `executable: /bin/bash`. What it sets lasts for that task
      only.
causes:
  - when: {value: {builtin: '^(?:for|if|while|until|case|command|type|eval|exec)$'}}
    cause: The command starts with `%{builtin}`, which only a shell understands. `command` runs no shell, so it looked for a program of that name.
    fix:
      - do: Change the task's module to `ansible.builtin.shell`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/command.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "cd /srv '&&' ls", "msg": "[Errno 2] No such file or directory: b'cd'", "rc": 2, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "source /etc/profile", "msg": "[Errno 2] No such file or directory: b'source'", "rc": 2, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "cd /srv '&&' ls", "msg": "Error executing command.", "rc": 2, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "command -v zzz", "msg": "[Errno 2] No such file or directory: b'command'", "rc": 2, "stderr": "", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "while 'true;' do 'ls;' done", "msg": "[Errno 2] No such file or directory: b'while'", "rc": 2, "stderr": "", "stdout": ""}
near_misses:
  - like: executable-not-found
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: cd /srv && ls
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command:
              cmd: ls
              chdir: /srv
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "cd /srv '&&' ls", "msg": "[Errno 2] No such file or directory: b'cd'", "rc": 2, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      [ERROR]: Task failed: Module failed: Error executing command: [Errno 2] No such file or directory: b'cd'
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.command: cd /srv && ls
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "cd /srv '&&' ls", "msg": "Error executing command.", "rc": 2, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
