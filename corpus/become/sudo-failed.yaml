schema: 1
id: sudo-failed
title: sudo stopped before the task could start
level: family
confidence: medium
match:
  pattern: '^sudo: '
  # Its warnings about the host's name, auditing and limits do not stop it.
  jq: &said '[.. | objects | .module_stderr, .module_stdout | strings | splits("\r?\n") | select(startswith("sudo: ") and (test("unable to resolve host|audit message|setrlimit") | not))][0]'
unless:
  # The module did start, or the operating system's error says more.
  - pattern: 'Traceback \(most recent call last\)|No space left|Read-only file system|Cannot allocate memory'
values:
  said: {jq: *said}
  session: {pattern: '(pam_open_session)'}
cause: >-
  sudo on %{host} refused to start the module, saying "%{said}". The fault is in how sudo is set up or called,
  not in the task's module.
fix:
  - do: >-
      In a container, PAM usually fails on a limit that it may not raise: remove that line from
      `/etc/security/limits.conf` or `limits.d`.
    if: session
  - do: >-
      Run it by hand as the user that Ansible logs in as, and repair what it reports:
    run: sudo -H -n /bin/sh -c id
  - do: >-
      If that works, remove your own `become_flags` and `become_exe`; the default flags are `-H -S
      -n`.
  - do: >-
      A container that runs under an arbitrary user ID or without the SETUID and SETGID capabilities
      cannot use sudo. Connect as root there, or set `become: false`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/become/sudo.py
  - https://github.com/linuxkit/lcow/issues/48
examples:
  - recorded: ansible-core 2.14.18
    log: |
      web1 | FAILED! => {
          "changed": false,
          "module_stderr": "Shared connection to 127.0.0.1 closed.\r\n",
          "module_stdout": "sudo: unrecognized option '--nope'\r\nusage: sudo -h | -K | -k | -V\r\nusage: sudo -v [-ABkNnS] [-g group] [-h host] [-p prompt] [-u user]\r\nusage: sudo -l [-ABkNnS] [-g group] [-h host] [-p prompt] [-U user] [-u user]\r\n            [command [arg ...]]\r\nusage: sudo [-ABbEHkNnPS] [-r role] [-t type] [-C num] [-D directory] [-g\r\n            group] [-h host] [-p prompt] [-R directory] [-T timeout] [-u user]\r\n            [VAR=value] [-i | -s] [command [arg ...]]\r\nusage: sudo -e [-ABkNnS] [-r role] [-t type] [-C num] [-D directory] [-g group]\r\n            [-h host] [-p prompt] [-R directory] [-T timeout] [-u user] file ...\r\n",
          "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error",
          "rc": 1
      }
near_misses:
  - like: become-program-missing
  - reported: https://github.com/ansible-community/molecule-podman/issues/51
    log: |
      fatal: [centos8]: FAILED! => changed=false
        failed_modules:
          setup:
            failed: true
            module_stderr: |-
              sudo: unable to send audit message: Operation not permitted
            module_stdout: ''
            rc: 0
        msg: |-
          The following modules failed to execute: setup
  - source: sudo 1.9.13p3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "sudo: unable to open /var/log/sudo.log: Read-only file system\n", "module_stdout": "", "msg": "MODULE FAILURE", "rc": 1}
