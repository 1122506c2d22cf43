schema: 1
id: sudo-not-setuid
title: sudo has lost the right to become root
confidence: high
match:
  pattern:
    - 'sudo:? .{0,40}must be (?:owned by uid 0 and have the setuid bit set|setuid root)'
    - 'sudo: effective uid is not 0'
cause: >-
  The sudo program on %{host} does not start as root. Most often a recursive `chown` or `chmod` took its owner
  or setuid bit. If it has both, it lies on a filesystem mounted `nosuid`, as in some containers and emulated
  builds.
fix:
  - do: 'As root (through the console or `su`), restore it, or reinstall the package:'
    run: chown root:root /usr/bin/sudo && chmod 4755 /usr/bin/sudo
  - do: >-
      If the mode is right, look for `nosuid` with `findmnt -T /usr/bin/sudo`. In a container,
      connect as root and drop `become`.
causes:
  - when: {text: with the 'nosuid' option set}
    confidence: medium
    title: The setuid bit of sudo has no effect
    cause: >-
      sudo on %{host} has the right owner and mode, but its setuid bit has no effect. Its filesystem is mounted `nosuid`, or it runs
      in a container that forbids new privileges or is emulated for another architecture.
    fix:
      - do: In a container, connect as root and drop `become`. Under QEMU emulation, register the emulator with the `C` (credentials) flag.
      - do: 'Elsewhere, mount the filesystem without `nosuid`. To check:'
        run: findmnt -T /usr/bin/sudo
  - when: {text: is owned by uid 65534}
    confidence: medium
    title: sudo runs in a user namespace
    cause: On %{host}, root's files appear to belong to `nobody` (65534), as in a sandbox or a container with wrongly mapped user IDs. sudo cannot become root there.
    fix:
      - do: Run Ansible outside that sandbox, or correct the container's ID mapping. If it already runs as the container's root, drop `become`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/become/sudo.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Shared connection to 127.0.0.1 closed.\r\n", "module_stdout": "sudo: /usr/bin/sudo must be owned by uid 0 and have the setuid bit set\r\n", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - recorded: ansible-core 2.14.18, sudo 1.9.13p3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "runuser -u deploy -- sudo -n true", "delta": "0:00:00.142879", "end": "2026-12-31 00:34:54.257649", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:34:54.114770", "stderr": "sudo: effective uid is not 0, is /usr/bin/sudo on a file system with the 'nosuid' option set or an NFS file system without root privileges?", "stderr_lines": ["sudo: effective uid is not 0, is /usr/bin/sudo on a file system with the 'nosuid' option set or an NFS file system without root privileges?"], "stdout": "", "stdout_lines": []}
  - source: sudo 1.9.13p3, the text in its sudo program, in the result of ansible-core 2.14.18, plugins/action/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "module_stderr": "sudo: effective uid is not 0, is /usr/bin/sudo on a file system with the 'nosuid' option set or an NFS file system without root privileges?\n", "module_stdout": "", "rc": 1}
  - source: sudo 1.9.13p3, the text in its sudo program, in the result of ansible-core 2.14.18, plugins/action/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "module_stderr": "sudo: /etc/sudo.conf is owned by uid 65534, should be 0\nsudo: /usr/bin/sudo must be owned by uid 0 and have the setuid bit set\n", "module_stdout": "", "rc": 1}
near_misses:
  - like: sudo-no-new-privileges
proof:
  setup: |
    useradd -m deploy
    echo 'deploy ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/deploy
    chmod 755 /usr/bin/sudo
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.ping:
            become: true
    command: runuser -u deploy -- ansible-playbook site.yml
  fixed:
    apply: |
      chown root:root /usr/bin/sudo && chmod 4755 /usr/bin/sudo
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "sudo: /usr/bin/sudo must be owned by uid 0 and have the setuid bit set\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      [ERROR]: Task failed: Premature end of stream waiting for become success.
      >>> Standard Error
      sudo: /usr/bin/sudo must be owned by uid 0 and have the setuid bit set
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.ping:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Premature end of stream waiting for become success.\n>>> Standard Error\nsudo: /usr/bin/sudo must be owned by uid 0 and have the setuid bit set"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
