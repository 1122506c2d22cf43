schema: 1
id: nothing-to-undo
title: A command fails because there is nothing to stop or remove
level: family
confidence: medium
modules: [command, shell]
match:
  pattern:
    - 'kill: (?:\(\d+\)(?: -|:) )?No such process'
    - ': no process found$'
    - 'umount: \S+ not mounted'
    - '^no crontab for \S+$'
    - 'No matching processes (?:belonging to you )?were found'
  jq: '.cmd != null and ((.stderr // "") | split("\n") | length <= 2)'
cause: >-
  The process, mount or crontab that the command acts on is not there. That is normal on a fresh
  host or a second run, but the command exits with an error.
fix:
  - do: >-
      Use a module, which accepts that: `service` with `state: stopped`, `ansible.posix.mount` with
      `state: unmounted`, or `cron`.
  - do: 'Or accept the exit code:'
    yaml: |
      register: result
      changed_when: result.rc == 0
      failed_when: result.rc not in [0, %{rc|1}]
  - do: If the process should have been running, read its log to see why it ended.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/command.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "kill 99999", "delta": "0:00:00.010640", "end": "2026-12-25 21:11:17.119400", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:11:17.108760", "stderr": "/bin/sh: 1: kill: No such process", "stderr_lines": ["/bin/sh: 1: kill: No such process"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "umount /srv/d", "delta": "0:00:00.009020", "end": "2026-12-25 21:09:46.699693", "msg": "non-zero return code", "rc": 32, "start": "2026-12-25 21:09:46.690673", "stderr": "umount: /srv/d: not mounted.", "stderr_lines": ["umount: /srv/d: not mounted."], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "crontab -l", "delta": "0:00:00.030640", "end": "2026-12-25 21:09:46.148344", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:09:46.117704", "stderr": "no crontab for root", "stderr_lines": ["no crontab for root"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["killall", "-0", "app-worker"], "msg": "non-zero return code", "rc": 1, "stderr": "app-worker: no process found"}
  - source: Apple shell_cmds 2987870, killall/killall.c
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "killall Dock", "msg": "non-zero return code", "rc": 1, "stderr": "No matching processes belonging to you were found", "stdout": ""}
near_misses:
  - like: supervisor-program-unknown
