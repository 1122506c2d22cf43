schema: 1
id: python-script-run-by-shell
title: A shell ran a Python script
confidence: high
modules: [ansible.builtin.script, ansible.builtin.shell]
match:
  pattern: '(?P<script>[^\s:]+\.py): (?:line )?\d+: (?:\S+: )?(?:import|from): (?:command )?not found'
cause: A shell read the Python script `%{script}` as its own commands. The script's first line is not `#!`, or the task starts it with `sh` or `bash`.
fix:
  - do: 'Make `#!/usr/bin/env python3` its very first line, and call it without `sh`. Or name the interpreter: `python3 SCRIPT`, or `executable: python3` for `script`.'
references:
  - https://docs.ansible.com/ansible/latest/collections/ansible/builtin/script_module.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "msg": "non-zero return code", "rc": 2, "stderr": "/root/.ansible/tmp/ansible-tmp-1798703621.8723435-16659-36869896241375/s.py: 1: import: not found\n/root/.ansible/tmp/ansible-tmp-1798703621.8723435-16659-36869896241375/s.py: 2: Syntax error: word unexpected (expecting \")\")\n", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "bash /home/ci/project/files/s.py", "msg": "non-zero return code", "rc": 2, "stderr": "/home/ci/project/files/s.py: line 1: import: command not found\n/home/ci/project/files/s.py: line 2: syntax error near unexpected token `\"x\"'\n/home/ci/project/files/s.py: line 2: `print(\"x\")'", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "printf \"import os\\n\" > /srv/app/t.py; sh /srv/app/t.py", "msg": "non-zero return code", "rc": 127, "stderr": "/srv/app/t.py: 1: import: not found", "stdout": ""}
near_misses:
  - recorded: dash 0.5.12
    log: |
      shot.sh: 1: import: not found
