schema: 1
id: ssh-account-has-no-shell
title: The account's shell is nologin
confidence: high
match:
  pattern: 'This account is currently not available'
unless:
  # A task's own su command said it.
  - jq: has("cmd")
cause: >-
  The account that Ansible used on %{host} has `nologin` as its shell, so it can run no command. It
  is a service account, used as `ansible_user` or reached through `su` or `sudo -i`.
fix:
  - do: >-
      Connect as an ordinary user and switch with sudo, which without `-i` does not use the
      account's shell:
    yaml: |
      become: true
      become_method: sudo
      become_user: ACCOUNT
  - do: >-
      With `su`, add `become_flags: -s /bin/sh`. If the account is meant for logins, give it a
      shell:
    run: sudo usermod -s /bin/bash ACCOUNT
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Consider changing the remote tmp path in ansible.cfg to a path rooted in \"/tmp\", for more error information use -vvv. Failed command was: ( umask 77 && mkdir -p \"` echo This account is currently not available./.ansible/tmp `\"&& mkdir \"` echo This account is currently not available./.ansible/tmp/ansible-tmp-1798229879.6702554-70-107283442959566 `\" && echo ansible-tmp-1798229879.6702554-70-107283442959566=\"` echo This account is currently not available./.ansible/tmp/ansible-tmp-1798229879.6702554-70-107283442959566 `\" ), exited with result 1, stdout output: This account is currently not available.\n", "unreachable": true}
near_misses:
  - like: cloud-account-refused
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["su", "-", "www-data", "-c", "id"], "delta": "0:00:00.174764", "end": "2026-12-31 00:39:44.326920", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:39:44.152156", "stderr": "su: warning: cannot change directory to /var/www: No such file or directory", "stderr_lines": ["su: warning: cannot change directory to /var/www: No such file or directory"], "stdout": "This account is currently not available.", "stdout_lines": ["This account is currently not available."]}
