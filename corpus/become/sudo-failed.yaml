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
causes:
  - when: {value: {said: 'you do not exist in the passwd database|unknown uid'}}
    confidence: medium
    title: 'sudo runs under a user ID without an account'
    cause: >-
      The task runs on %{host} under a user ID that has no account, as in a container started with `--user` or on
      OpenShift, and sudo refuses such a user.
    fix:
      - do: 'Set `become: false` if the task needs no root, or run the container as root.'
      - do: 'On a full host, the login user was deleted or its directory service is down: log in afresh.'
  - when: {value: {said: '(?:setres[ug]id|unable to change to root gid|unable to set supplementary group).*not permitted'}}
    confidence: medium
    title: The container does not let sudo change user
    cause: >-
      sudo on %{host} may not change its user ID. It runs in a container without the SETUID and SETGID capabilities, as
      on OpenShift and in restricted pods.
    fix:
      - do: >-
          Set `become: false` if the task needs no root, as for a task on localhost in AWX. Otherwise run the container
          as root.
  - when: {value: {said: 'not allowed to (?:preserve the environment|set the following environment)'}}
    cause: 'sudo on %{host} was asked to keep or set environment variables, and the user''s rule does not allow that.'
    fix:
      - do: >-
          Remove `-E` from `become_flags`, and set the variables with the task's `environment`; or add the `SETENV:` tag
          to the rule.
  - when: {value: {said: 'unable to allocate pty'}}
    confidence: medium
    cause: >-
      sudo on %{host} could not open a terminal. /dev/pts is not mounted, as in a chroot, or was unmounted together with
      one.
    fix:
      - do: 'As root, mount it:'
        run: 'mount -t devpts devpts /dev/pts'
  - when: {value: {said: 'PAM authentication error: (?:Module is unknown|Failed to load module)|unable to initialize PAM'}}
    confidence: medium
    cause: >-
      PAM on %{host} is broken, so sudo cannot check anyone. A file in /etc/pam.d is missing, or names a module that is
      not installed.
    fix:
      - do: >-
          From a root shell or the console, restore the files in /etc/pam.d that were last changed, or install the
          module that the authentication log names.
  - when: {value: {said: 'may not specify both|invalid option|unrecognized option'}}
    confidence: medium
    cause: >-
      sudo on %{host} was started with arguments that it does not take: "%{said}". They come from `become_flags` or
      `become_exe`.
    fix:
      - do: >-
          Remove those two from the play, the inventory and ansible.cfg. For a login shell, set `become_flags: -H -S -n
          -i`.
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
  - source: sudo 2e18923c2, src/sudo.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "sudo: you do not exist in the passwd database\n", "module_stdout": "", "msg": "MODULE FAILURE", "rc": 1}
  - source: sudo 2e18923c2, plugins/sudoers/sudoers.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "sudo: sorry, you are not allowed to preserve the environment\n", "module_stdout": "", "msg": "MODULE FAILURE", "rc": 1}
  - source: sudo 2e18923c2, src/exec_pty.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "sudo: unable to allocate pty: No such device\n", "module_stdout": "", "msg": "MODULE FAILURE", "rc": 1}
  - source: sudo 2e18923c2, plugins/sudoers/auth/pam.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "sudo: PAM authentication error: Module is unknown\n", "module_stdout": "", "msg": "MODULE FAILURE", "rc": 1}
  - source: sudo 2e18923c2, src/parse_args.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "sudo: you may not specify both the -i and -s options\n", "module_stdout": "", "msg": "MODULE FAILURE", "rc": 1}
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
