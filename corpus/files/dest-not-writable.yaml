schema: 1
id: dest-not-writable
title: The task's user cannot write to the destination folder
confidence: high
modules: [copy, template, get_url, lineinfile]
match:
  pattern:
    - 'Destination (?:is |(?P<dir>\S+) (?:is )?)?not writable'
    - 'destination directory [(''](?P<dir>[^)'']+)[)''] is not writable by the current user'
    - 'Destination directory (?P<dir>\S+) is not accessible'
unless:
  # No user can write there, so `become` would not help.
  - pattern: 'Read-only file system|\[Errno 30\]'
cause: >-
  The user that the task runs as cannot write to %{?dir:`%{dir}`}%{!dir:the destination folder}, most often because the task lacks
  `become`. Ansible writes a temporary file beside the destination and renames it, so permission on the file alone is not enough.
fix:
  - do: 'Run the task as root (`become_user` without `become` does nothing):'
    yaml: |
      become: true
  - do: 'If it already runs as root, the filesystem is read-only or the folder immutable:'
    run: findmnt -T %{dir|FOLDER}; lsattr -d %{dir|FOLDER}
  - do: For a task on `localhost` or in your own folders, make your user the owner of the folder.
causes:
  - when: {value: {dir: '^/(?:proc|sys)/'}}
    title: A kernel setting cannot be replaced like a file
    cause: '`%{dir}` is a kernel interface. Not even root can create a file there, and the module writes by renaming a new one.'
    fix:
      - do: Use `ansible.posix.sysctl` for /proc/sys. For /sys, write the value with `echo` in a `shell` task with `become`, or with a `tmpfiles.d` rule.
  - when: {jq: '.state == "file" and .dest == $dir and .owner != null'}
    confidence: medium
    title: The file to replace belongs to another user
    cause: '`%{dir}` already exists on %{host}, and the task''s user may not overwrite it. Most likely an earlier run left it as another user.'
    fix:
      - do: 'Run the task with `become: true`, or remove the old file, or choose another `dest`.'
  - when: {value: {dir: '^/(?:usr/(?:s?bin|share|lib)|s?bin|System)(?:/|$)'}, os_family: macos}
    title: macOS protects this folder
    cause: macOS does not let even root write to `%{dir}`.
    fix:
      - do: Use a folder under /usr/local or /opt.
  - when: {value: {dir: '^/(?:tmp|var/tmp|home|Users)/.'}}
    confidence: medium
    title: The folder has the wrong mode or owner
    cause: >-
      The task's user cannot write to `%{dir}` on %{host}, although such a folder needs no root. Most likely the task that made it gave
      it a mode without `x` or `w`, such as 0600, or ran as another user.
    fix:
      - do: 'Create it with `mode: "0700"` or `"0755"`, and as the user that this task runs as. To see what it has now:'
        run: namei -l %{dir}
      - do: 'If it is meant to be another user''s, give this task `become: true`.'
  - when: {value: {dir: '^/(?:srv|mnt|media|data|nfs|vagrant|runner)(?:/|$)'}}
    confidence: medium
    cause: >-
      The task cannot write to `%{dir}` on %{host}. Either it lacks `become`, or the folder is on a mount that is read-only or does
      not trust root, where `become` does not help.
    fix:
      - do: 'If this shows `ro`, remount it read-write or write elsewhere; on NFS, write as the folder''s owner. Otherwise add `become: true`:'
        run: findmnt -T %{dir}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/copy.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/basic.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: PermissionError: [Errno 13] Permission denied: b'/home/deploy/.ansible/tmp/ansible-moduletmp-1798225458.3153596-nu64moe_/tmpi0vhob0e' -> b'/etc/hosts'
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "The destination directory (/etc) is not writable by the current user. Error was: [Errno 13] Permission denied: b'/etc/.ansible_tmpfgcoonp_hosts'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: The destination directory '/etc' is not writable by the current user: [Errno 13] Permission denied: b'/etc/.ansible_tmptxo0hnsohosts'"}
  - reported: https://github.com/ansible/ansible/issues/66924
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "checksum": "c1b955c231a37b92df49d26b32168a4fc9c17cf9", "msg": "Destination not writable"}
  - source: ansible-core 2.20.3, lib/ansible/modules/copy.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination directory /root/.ssh is not accessible"}
  - reported: https://github.com/redhat-openstack/infrared/commit/b14490ba57916042a3e276aefe510cd0af9fece4
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "dest": "/tmp/katello-ca-consumer-latest.noarch.rpm", "mode": "0644", "owner": "root", "state": "file", "msg": "Destination /tmp/katello-ca-consumer-latest.noarch.rpm is not writable"}
  - reported: https://github.com/mdklatt/ansible-python3-role/pull/13
    log: |
      fatal: [n153]: FAILED! => {"changed": false, "msg": "The destination directory (/tmp/ansible.L8N4M4/python3) is not writable by the current user. Error was: [Errno 13] Permission denied: '/tmp/ansible.L8N4M4/python3/.ansible_tmpBcbBctpyenv-installer'"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Write the config] ****
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination /srv/conf not writable"}
  - source: ansible-core 2.14.18, lib/ansible/modules/copy.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination /sys/kernel/mm/transparent_hugepage not writable"}
near_misses:
  - like: dest-directory-missing
  - source: ansible-core 2.14.18, lib/ansible/module_utils/basic.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The destination directory (/etc) is not writable by the current user. Error was: [Errno 30] Read-only file system: b'/etc/.ansible_tmpfgcoonp_hosts'"}
proof:
  setup: |
    useradd -m deploy
    echo 'deploy ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/deploy
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.copy:
              content: port=80
              dest: /etc/app.conf
    command: runuser -u deploy -- ansible-playbook site.yml
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.copy:
              content: port=80
              dest: /etc/app.conf
            become: true
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.copy] ****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "checksum": "ef483c0c2704b232afaad4cee0aeb766dc459389", "msg": "Destination /etc not writable"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.copy] ****************************************************
      [ERROR]: Task failed: Module failed: Destination /etc not writable
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.copy:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "checksum": "ef483c0c2704b232afaad4cee0aeb766dc459389", "msg": "Destination /etc not writable"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
