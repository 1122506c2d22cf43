schema: 1
id: tmux-not-ready
title: tmux has no server, or has not loaded its plugin manager
confidence: medium
match:
  pattern:
    - '(?P<manager>Tmux Plugin Manager not configured in tmux\.conf)'
    - 'no server running on \S*/tmux-\d+/'
    - 'error connecting to \S*/tmux-\d+/\S+ \(No such file'
cause: The command talks to a running tmux, and the task's user has none on %{host}. That is normal until that user starts a session.
fix:
  - do: 'If it reloads the configuration or ends a session, give it `failed_when: false`: a new tmux reads the file anyway.'
  - do: Otherwise start a session first with `tmux new -d`, as the same user.
causes:
  - when: {value: {manager: .}}
    confidence: medium
    cause: >-
      tmux has not loaded TPM for the task's user on %{host}. Its tmux.conf is not in place yet or lacks the `run` line, or a tmux that
      started before that is still running.
    fix:
      - do: Deploy tmux.conf before this task, ending in `run '~/.tmux/plugins/tpm/tpm'`, and run the task as that user.
      - do: If tmux is running, reload the file with `tmux source-file` first.
references:
  - https://github.com/tmux-plugins/tpm
examples:
  - source: TPM 99469c4, scripts/helpers/plugin_functions.sh
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "~/.tmux/plugins/tpm/bin/install_plugins", "msg": "non-zero return code", "rc": 1, "stderr": "FATAL: Tmux Plugin Manager not configured in tmux.conf", "stdout": ""}
  - source: tmux 3.3a, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "tmux source-file ~/.tmux.conf", "msg": "non-zero return code", "rc": 1, "stderr": "no server running on /tmp/tmux-1000/default", "stdout": ""}
  - source: tmux 3.3a, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "tmux kill-session -t app", "msg": "non-zero return code", "rc": 1, "stderr": "error connecting to /tmp/tmux-1000/default (No such file or directory)", "stdout": ""}
near_misses:
  - like: command-wants-input
