schema: 1
id: remote-stat-failed
title: The check that comes before copying a file could not run
level: wrapper
confidence: medium
match:
  pattern: 'Failed to get information on remote file \((?P<file>[^)]*)\)'
cause: >-
  Before `copy`, `template` or `fetch` moves `%{file}`, Ansible runs `stat` on %{host}, and that
  module failed. When no reason follows, the file is rarely at fault: modules cannot run there as
  this task's user, because of `become`, a missing Python or an unreadable temporary folder.
fix:
  - do: >-
      Get the real error from a plain module, with the task's own `become` settings:
    run: ansible %{host} -i INVENTORY -b --become-user USER -m stat -a path=%{file} -vvv
  - do: >-
      If the task is delegated, check the login and sudo on that machine. If it comes and goes,
      lower `--forks`.
causes:
  - when: {pattern: 'remote file \([^)]*\): Shared connection to \S+ closed\.\s*\z'}
    confidence: medium
    cause: >-
      The `stat` module that checks `%{file}` ended on %{host} with no result, so the file is not at fault. Most often sudo refused it, because the
      user may run only particular commands; otherwise Python is missing there, or the `become_user` cannot read the module.
    fix:
      - do: 'As the login user, see whether sudo allows a shell and finds Python. If it refuses, have the user allowed `ALL` commands:'
        run: sudo -u BECOME_USER /bin/sh -c 'python3 -V'
      - do: If that works, run the task again with `-vvv` for the module's own output.
  - when: {pattern: 'sudo: ldap_'}
    confidence: medium
    title: sudo cannot reach its LDAP server
    cause: sudo on %{host} keeps its rules in LDAP and cannot reach that server, so it asks for a password or refuses. `%{file}` is not at fault.
    fix:
      - do: >-
          Restore the host's way to the LDAP server (`URI` in sudo's ldap.conf, DNS, firewall), or give this user a local rule
          in /etc/sudoers.d.
  - when: {pattern: 'sudo: pam_open_session'}
    confidence: medium
    title: sudo cannot open a session
    cause: >-
      sudo on %{host} cannot open a PAM session, as in a container without the AUDIT_WRITE capability or with a limit that it
      may not raise. `%{file}` is not at fault.
    fix:
      - do: 'If the connection is root already, set `become: false`. Otherwise give the container `AUDIT_WRITE`.'
      - do: Remove lines that raise a limit from /etc/security/limits.conf and limits.d there.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/__init__.py
  - https://github.com/ansible/ansible/issues/14578
examples:
  - reported: https://github.com/ansible/ansible/issues/14578
    log: |
      FAILED! => {"changed": false, "failed": true, "msg": "Failed to get information on remote file (/opt/plone/addon-versions.cfg): MODULE FAILURE"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "Failed to get information on remote file (/home/a): Shared connection to 127.0.0.1 closed.\r\n"}
  - source: sudo 1.9.13p3, sudoers.so, in the message of ansible-core
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed to get information on remote file (/etc/app.conf): sudo: ldap_sasl_bind_s(): Can't contact LDAP server\n"}
  - source: sudo 1.9.13p3, sudoers.so, in the message of ansible-core
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed to get information on remote file (/etc/app.conf): sudo: unable to send audit message\nsudo: pam_open_session: System error\n"}
near_misses:
  - like: remote-tmp-not-created
