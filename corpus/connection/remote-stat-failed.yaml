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
near_misses:
  - like: remote-tmp-not-created
