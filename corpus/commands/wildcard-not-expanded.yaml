schema: 1
id: wildcard-not-expanded
title: The command module does not expand wildcards
confidence: high
modules: [command]
match:
  pattern: '[''‘`"]?(?P<glob>[^\s''‘`"]*\*[^\s''’":]*)[''’"]?: No such file or directory'
  jq: '(.cmd | type) == "array" and (.cmd | any(test("^[^ ]*[*][^ ]*$")))'
unless:
  # The other machine expands that one, and nothing matched.
  - command: '^(?:\S*/)?(?:ssh |(?:scp|rsync) .*:\S*\*)'
cause: '`command` runs no shell, so the program looked for a file literally named `%{glob}`.'
fix:
  - do: >-
      Change the task's module to `ansible.builtin.shell`, or list the files with
      `ansible.builtin.find` and loop over them.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/command.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["ls", "/etc/*.conf"], "delta": "0:00:00.007407", "end": "2026-12-25 19:04:59.667985", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 19:04:59.660578", "stderr": "ls: cannot access '/etc/*.conf': No such file or directory", "stderr_lines": ["ls: cannot access '/etc/*.conf': No such file or directory"], "stdout": "", "stdout_lines": []}
near_misses:
  - like: file-not-found
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Fetch the dumps] ****
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["scp", "-P", "2222", "-i", "/root/.ssh/deploy", "deploy@127.0.0.1:/var/backups/*.sql", "/tmp/"], "msg": "non-zero return code", "rc": 1, "stderr": "scp: /var/backups/*.sql: No such file or directory", "stdout": ""}
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: ls /etc/*.conf
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.shell: ls /etc/*.conf
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["ls", "/etc/*.conf"], "delta": "0:00:00.019609", "end": "2026-12-29 04:17:18.997069", "msg": "non-zero return code", "rc": 2, "start": "2026-12-29 04:17:18.977460", "stderr": "ls: cannot access '/etc/*.conf': No such file or directory", "stderr_lines": ["ls: cannot access '/etc/*.conf': No such file or directory"], "stdout": "", "stdout_lines": []}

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
      4     - ansible.builtin.command: ls /etc/*.conf
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["ls", "/etc/*.conf"], "delta": "0:00:00.018103", "end": "2026-12-29 04:17:29.222131", "msg": "non-zero return code", "rc": 2, "start": "2026-12-29 04:17:29.204028", "stderr": "ls: cannot access '/etc/*.conf': No such file or directory", "stderr_lines": ["ls: cannot access '/etc/*.conf': No such file or directory"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
