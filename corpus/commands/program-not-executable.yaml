schema: 1
id: program-not-executable
title: The program may not be executed
confidence: medium
modules: [command, shell, script]
match:
  pattern:
    - 'Permission denied'
    - 'Error executing command'
  jq: '.cmd != null and (.rc == 126 or (.rc == 13 and (.stderr // "") == ""))'
unless:
  # A container engine exits with 126 too, when its runtime is refused something.
  - pattern: '\b(?:crun|runc|OCI runtime)\b'
values:
  first_word: {jq: '.cmd | strings | split(" ")[0]'}
  program: {pattern: '(?:sh|\d): ([^\s:]+): Permission denied', default: '%{first_word|}'}
cause: >-
  %{?program:`%{program}`}%{!program:The program} could not be started, most often because it lacks the execute
  bit, which `copy`, `template` and `get_url` do not set. Otherwise it is on a `noexec` mount such as a hardened
  `/tmp`, or the user cannot enter its folder.
fix:
  - do: 'Give it the execute bit in the task that puts it there:'
    yaml: |
      mode: "0755"
  - do: 'If it has that, check the folders and the mount:'
    run: namei -l %{program|PROGRAM}; findmnt -T %{program|PROGRAM}
causes:
  - when: {value: {rc: '^13$', program: '^[^/]+$'}}
    confidence: medium
    cause: >-
      The task's user could not start `%{program}` from its `PATH` on %{host}. Either the file lacks the execute bit for this user,
      or it is not on that `PATH` at all and one of the folders there is closed, as /root/bin is after `become_user`.
    fix:
      - do: 'Call it by its full path, and have the task that installs it set `mode: "0755"`.'
      - do: If `command -v %{program}` finds nothing for any user, install it first.
probes:
  - {ask: program-mode, with: {path: '%{program}'}}
references:
  - https://manpages.debian.org/bookworm/bash/bash.1.en.html
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/basic.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "/srv/plain.sh", "delta": "0:00:00.003820", "end": "2026-12-25 19:04:27.080854", "msg": "non-zero return code", "rc": 126, "start": "2026-12-25 19:04:27.077034", "stderr": "/bin/sh: 1: /srv/plain.sh: Permission denied", "stderr_lines": ["/bin/sh: 1: /srv/plain.sh: Permission denied"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "/srv/noexec/true", "msg": "Error executing command.", "rc": 13, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "closedtool", "msg": "[Errno 13] Permission denied: b'closedtool'", "rc": 13, "stderr": "", "stdout": ""}
near_misses:
  - like: permission-denied
proof:
  files:
    install.sh: |
      #!/bin/sh
      true
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.copy:
              src: install.sh
              dest: /srv/install.sh
          - ansible.builtin.command: /srv/install.sh
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.copy:
              src: install.sh
              dest: /srv/install.sh
              mode: "0755"
          - ansible.builtin.command: /srv/install.sh
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.copy] ****************************************************
      changed: [localhost]

      TASK [ansible.builtin.command] *************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "/srv/install.sh", "msg": "[Errno 13] Permission denied: b'/srv/install.sh'", "rc": 13, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=1    changed=1    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.copy] ****************************************************
      changed: [localhost]

      TASK [ansible.builtin.command] *************************************************
      [ERROR]: Task failed: Module failed: Error executing command: [Errno 13] Permission denied: b'/srv/install.sh'
      Origin: /home/ci/project/site.yml:7:7

      5         src: install.sh
      6         dest: /srv/install.sh
      7     - ansible.builtin.command: /srv/install.sh
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "/srv/install.sh", "msg": "Error executing command.", "rc": 13, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=1    changed=1    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
