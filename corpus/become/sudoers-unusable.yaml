schema: 1
id: sudoers-unusable
title: sudo cannot use its own configuration
confidence: high
match:
  pattern:
    - 'sudo: no valid sudoers sources found'
    - 'sudo: (?:parse error in|error in /etc/sudo\.conf|unable to initialize policy plugin)'
unless:
  # Older sudo ends with the same words when the user is unknown or it may not switch IDs.
  - pattern: 'sudo: unknown (?:user|uid)|setresuid\(|unable to change to root gid'
values:
  file: {pattern: '(/etc/sudo[\w./-]*)'}
  plugin: {pattern: '(while loading plugin)'}
  rules: {jq: '$plugin == ""'}
cause: >-
  sudo on %{host} refuses everyone, because %{?plugin:it cannot load its plugin. The `.so` file that
  the message names is missing or has the wrong owner or mode, as after a recursive `chown` or
  `chmod` of /usr.}%{!plugin:%{?file:`%{file}`}%{!file:a sudoers file} has a syntax error or the
  wrong owner or mode. An earlier task may have written it unchecked.}
fix:
  - do: >-
      Get root without sudo (the console, `su` or `pkexec`). Make that file root's and writable only
      by root; if it is missing, correct the `Plugin` line in `/etc/sudo.conf` or reinstall sudo.
    if: plugin
  - do: >-
      Get root without sudo (the console, `su` or `pkexec`), and repair what this reports. The files
      must be root's, with mode 0440:
    if: rules
    run: visudo -c
  - do: 'Make the task that writes it check it first:'
    if: rules
    yaml: |
      mode: "0440"
      validate: /usr/sbin/visudo -cf %s
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/become/sudo.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Shared connection to 127.0.0.1 closed.\r\n", "module_stdout": "sudo: /etc/sudoers is world writable\r\nsudo: no valid sudoers sources found, quitting\r\nsudo: error initializing audit plugin sudoers_audit\r\n", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: ansible-core 2.14.18, plugins/action/__init__.py, around the output of sudo 1.9.13p3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "module_stderr": "sudo: error in /etc/sudo.conf, line 132 while loading plugin \"sudoers_policy\"\nsudo: unable to load /usr/libexec/sudo/missing.so: /usr/libexec/sudo/missing.so: cannot open shared object file: No such file or directory\nsudo: fatal error, unable to load plugins\n", "module_stdout": "", "rc": 1}
  - source: ansible-core 2.14.18, plugins/action/__init__.py, around the output of sudo 1.8.31, src/load_plugins.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "module_stderr": "sudo: error in /etc/sudo.conf, line 0 while loading plugin \"sudoers_policy\"\nsudo: /usr/lib/sudo/sudoers.so must be owned by uid 0\nsudo: fatal error, unable to load plugins\n", "module_stdout": "", "rc": 1}
near_misses:
  - like: sudo-not-allowed
  - source: sudo 1.8.23, plugins/sudoers/sudoers.c and src/sudo.c
    log: |
      sudo: unknown user: app
      sudo: unable to initialize policy plugin
