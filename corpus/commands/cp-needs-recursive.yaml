schema: 1
id: cp-needs-recursive
title: cp was given a folder without -r
level: family
confidence: high
modules: [command, shell]
match:
  pattern: 'cp: (?:-r not specified; )?omitting directory [`''‘](?P<dir>[^''’]+)'
cause: '`%{dir}` is a folder, and `cp` skips folders unless it is told to copy recursively.'
fix:
  - do: 'Use `cp -a`, or `ansible.builtin.copy` with `remote_src: true`.'
  - do: If a file was meant, the variable with its name is probably empty.
causes:
  - when: {value: {dir: '/$'}, command: '/\s+\S*\w\.(?:conf|cfg|ini|json|ya?ml|xml|toml|txt|properties|env|sh|pem|crt|key|jar|war)$'}
    confidence: medium
    title: The source has lost its file name
    cause: The source `%{dir}` ends at a slash while the destination is a file, so most likely the variable with the file's name is empty.
    fix:
      - do: Set that variable. Adding `-r` would put a folder where the file belongs.
references:
  - https://manpages.debian.org/bookworm/coreutils/cp.1.en.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["cp", "/srv/d", "/srv/x"], "delta": "0:00:00.010849", "end": "2026-12-25 21:09:44.814639", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:09:44.803790", "stderr": "cp: -r not specified; omitting directory '/srv/d'", "stderr_lines": ["cp: -r not specified; omitting directory '/srv/d'"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.20.3
    log: |
      TASK [Install the config file] ****
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["cp", "/srv/conf/", "/etc/shop.conf"], "msg": "non-zero return code", "rc": 1, "stderr": "cp: -r not specified; omitting directory '/srv/conf/'", "stdout": ""}
near_misses:
  - like: wrong-file-type
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: cp /etc/skel /srv/skel
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: cp -a /etc/skel /srv/skel
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["cp", "/etc/skel", "/srv/skel"], "delta": "0:00:00.037491", "end": "2026-12-29 04:29:32.788881", "msg": "non-zero return code", "rc": 1, "start": "2026-12-29 04:29:32.751390", "stderr": "cp: -r not specified; omitting directory '/etc/skel'", "stderr_lines": ["cp: -r not specified; omitting directory '/etc/skel'"], "stdout": "", "stdout_lines": []}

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
      4     - ansible.builtin.command: cp /etc/skel /srv/skel
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["cp", "/etc/skel", "/srv/skel"], "delta": "0:00:00.034281", "end": "2026-12-29 04:29:46.344554", "msg": "non-zero return code", "rc": 1, "start": "2026-12-29 04:29:46.310273", "stderr": "cp: -r not specified; omitting directory '/etc/skel'", "stderr_lines": ["cp: -r not specified; omitting directory '/etc/skel'"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
