schema: 1
id: gpg-dearmor-needs-terminal
title: gpg tried to ask a question without a terminal
confidence: medium
modules: [shell, command]
match:
  pattern: 'gpg: cannot open [`'']/dev/tty'''
cause: >-
  gpg wanted to prompt on %{host}, and a task has no terminal. With `--dearmor -o FILE` this happens
  on the second run, when it asks whether to overwrite the keyring.
fix:
  - do: Pass `--batch --yes` to gpg, or add `creates:` with the keyring's path to the task.
  - do: 'For an apt key, skip gpg: save it as /etc/apt/keyrings/NAME.asc with `get_url`.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt_key.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "curl -s http://127.0.0.1:8080/good.asc | gpg --dearmor -o /tmp/k.gpg", "msg": "non-zero return code", "rc": 2, "stderr": "gpg: cannot open '/dev/tty': No such device or address", "stdout": ""}
near_misses:
  - source: GnuPG 2.2.40
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "gpg --import key.asc", "msg": "non-zero return code", "rc": 1, "stderr": "gpg: can't open 'key.asc': No such file or directory"}
