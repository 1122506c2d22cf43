schema: 1
id: supervisor-program-unknown
title: supervisord does not know the program, or is not running
confidence: medium
modules: [supervisorctl]
match:
  pattern:
    - 'ERROR \(no such (?:process|group)\)'
    - 'unix://\S*supervisor\S* (?:no such file|refused connection)'
values:
  down: {pattern: '(unix://\S+) (?:no such file|refused)'}
cause: >-
  %{?down:Nothing answers at %{down} on %{host}, most likely because supervisord is stopped.}%{!down:supervisord
  on %{host} has not loaded a program by that name, most often because its file is new and has not been read
  yet. Otherwise the file lies outside the `[include]` pattern, or defines a group.}
fix:
  - do: >-
      Start the `supervisor` or `supervisord` service first, and pass the module the same `config`
      file.
    if: down
  - do: 'Load new program files with `state: present`, or:'
    run: sudo supervisorctl reread && sudo supervisorctl update
  - do: Write a group, or a program with `numprocs`, as `NAME:`.
probes:
  - ask: value-source
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/supervisorctl.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["supervisorctl", "-c", "/etc/supervisor/supervisord.conf", "restart", "app"], "msg": "non-zero return code", "rc": 7, "stderr": "", "stdout": "unix:///var/run/supervisor.sock no such file"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "ERROR (no such process)", "name": "app"}
near_misses:
  - like: service-cannot-reload
