schema: 1
id: rsync-not-installed
title: rsync is missing on one of the two machines
confidence: high
modules: [synchronize]
match:
  pattern:
    - 'rsync: (?:command )?not found'
    - 'line \d+: \S*rsync: No such file or directory'
    - 'rsync error: remote command not found'
    - 'Failed to find required executable "?rsync'
values:
  sender: {pattern: '(Failed to find required executable)'}
  remote: {pattern: '(not found|No such file)'}
cause: >-
  `synchronize` needs rsync at both ends, and it is not installed on %{?sender:the machine that
  starts the copy: the controller, or the `delegate_to` host}%{!sender:the remote machine, or is not
  at `rsync_path`}.
fix:
  - do: Install the `rsync` package on that machine; for AWX, add it to the execution environment.
    if: sender
  - do: 'Install it there before this task:'
    if: remote
    yaml: |
      - ansible.builtin.package:
          name: rsync
        become: true
  - do: For a few files, `ansible.builtin.copy` needs no rsync.
causes:
  - when: {pattern: '(?P<given>/\S+/rsync): (?:No such file|not found)', jq: '$given != "/usr/bin/rsync"'}
    confidence: medium
    title: rsync_path names a file that is not there
    cause: The task's `rsync_path` is `%{given}`, and the remote machine has no rsync there.
    fix:
      - do: Remove `rsync_path`, or set it to what `command -v rsync` prints there. If that prints nothing, install rsync first.
references:
  - https://github.com/ansible-collections/ansible.posix/blob/2.1.0/plugins/modules/synchronize.py
  - https://github.com/ansible/ansible/issues/12117
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/usr/bin/rsync --delay-updates -F --compress --archive --rsh='/usr/bin/ssh -S none -i /root/.ssh/deploy -o Port=2222 -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null' --rsync-path=/usr/local/bin/rsync --out-format='<<CHANGED>>%i %n%L' /etc/hosts deploy@127.0.0.1:/tmp/x", "msg": "Warning: Permanently added '[127.0.0.1]:2222' (ED25519) to the list of known hosts.\r\nbash: line 1: /usr/local/bin/rsync: No such file or directory\nrsync: connection unexpectedly closed (0 bytes received so far) [sender]\nrsync error: error in rsync protocol data stream (code 12) at io.c(285) [sender=3.5.0]\n", "rc": 12}
  - reported: https://github.com/ansible/ansible/issues/12117
    log: |
      web1 | FAILED! => {"changed": false, "failed": true, "msg": "sh: rsync: command not found\nrsync: connection unexpectedly closed (0 bytes received so far) [sender]\nrsync error: remote command not found (code 127) at io.c(226) [sender=3.1.1]\n", "rc": 127}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to find required executable \"rsync\" in paths: /usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "bash: line 1: /usr/local/bin/rsync: No such file or directory\nrsync: connection unexpectedly closed (0 bytes received so far) [sender]", "rc": 12}
near_misses:
  - like: rsync-source-missing
  - like: apt-module-on-other-system
proof:
  setup: |
    uninstall rsync
  files:
    www/index.html: |
      hello
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.posix.synchronize:
              src: www/
              dest: /srv/www/
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.package:
              name: rsync
            become: true
          - ansible.posix.synchronize:
              src: www/
              dest: /srv/www/
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.posix.synchronize] ***********************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to find required executable \"rsync\" in paths: /usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [WARNING]: Deprecation warnings can be disabled by setting `deprecation_warnings=False` in ansible.cfg.
      [DEPRECATION WARNING]: Importing 'to_text' from 'ansible.module_utils._text' is deprecated. This feature will be removed from ansible-core version 2.24. Use ansible.module_utils.common.text.converters instead.
      [DEPRECATION WARNING]: The `ansible.module_utils.common._collections_compat` module is deprecated. This feature will be removed from ansible-core version 2.24. Use `collections.abc` from the Python standard library instead.

      PLAY [localhost] ***************************************************************

      TASK [ansible.posix.synchronize] ***********************************************
      [DEPRECATION WARNING]: Importing 'to_bytes' from 'ansible.module_utils._text' is deprecated. This feature will be removed from ansible-core version 2.24. Use ansible.module_utils.common.text.converters instead.
      [DEPRECATION WARNING]: Importing 'to_native' from 'ansible.module_utils._text' is deprecated. This feature will be removed from ansible-core version 2.24. Use ansible.module_utils.common.text.converters instead.
      [ERROR]: Task failed: Module failed: Failed to find required executable "rsync" in paths: /usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.posix.synchronize:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to find required executable \"rsync\" in paths: /usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
