schema: 1
id: operation-not-permitted
title: The kernel refused an operation that needs more privilege
level: system
confidence: medium
match:
  pattern:
    - 'Operation not permitted'
    - '\bEPERM\b'
values:
  named_before: {pattern: '([^\s''"‘’`:(]*[/.][^\s''"‘’`:)]+)[''"’)]?(?: failed)?: (?:\[1\] )?Operation not permitted'}
  replaced: {pattern: 'into to [bu]?''?([^\s'',]+)''?, failed final rename', default: '%{named_before|}'}
  named_after: {pattern: 'Operation not permitted: (?:[bu]?''[^'']+'' -> )?[bu]?''([^'']+)''', default: '%{replaced|}'}
  # A pasted log may be wrapped inside the path.
  file: {jq: '.path | strings | select(. == ($named_after | gsub("\\s"; "")))', default: '%{named_after|}'}
cause: >-
  The kernel refused the operation%{?file: on `%{file}`}. Most often the task does not run as root or as the file's owner;
  root itself is refused in an unprivileged container.
fix:
  - do: 'Run the task as root:'
    yaml: |
      become: true
  - do: 'If it already is, see whether this is a container%{?file:, an immutable file (`i`) or a network mount}:'
    run: 'systemd-detect-virt%{?file:; lsattr -d %{file}; findmnt -T %{file}}'
causes:
  - when: {value: {file: '^/(?:vagrant|mnt/[a-z])(?:/|$)|^/(?:media|nfs|mnt/(?:nas|nfs)[\w-]*)/|^/boot/(?:efi|firmware)/'}}
    confidence: medium
    title: The mount has no Unix owners, modes or links
    cause: '`%{file}` most likely lies on a shared folder, or a FAT, Windows or network mount, where even root cannot change owners, modes or links.'
    fix:
      - do: Set owner and mode in the mount's options and drop them from the task, or work on the host's own disk.
  - when: [{value: {file: '/resolv\.conf$'}}, {value: {replaced: ^/etc/}, text: failed final rename}]
    unless: [{run_by: molecule}, {connection: container}, {value: {file: ^/etc/pve/}}]
    confidence: medium
    title: The file is immutable
    cause: '`%{file}` was most likely made immutable, by the provider or an earlier run, so that even root cannot replace it.'
    fix:
      - do: 'Clear the flag before this task, which needs `become: true`:'
        run: sudo chattr -i %{file}
  - when: {value: {file: '^/etc/pve/'}}
    title: Proxmox's cluster filesystem has fixed owners and modes
    cause: '`%{file}` is on Proxmox''s cluster filesystem, which lets not even root set owners, modes or links.'
    fix:
      - do: Drop `owner`, `group` and `mode`. Write the file elsewhere and put it in place with `cp`, or use Proxmox's own commands.
  - when: {pattern: 'Unexpected Exception[^:]*: \[Errno 1\]', value: {file: .}}
    confidence: medium
    title: A file on the controller belongs to another user
    cause: Ansible itself could not set the owner or mode of `%{file}` on the controller, where `become` does not apply. Most likely the file is another user's, or is on a mount without Unix owners.
    fix:
      - do: Give the file to your user with `chown`, run the command as its owner, or move the project to a local disk.
  - when: [{value: {file: '^/System/'}}, {os_family: macos, value: {file: '^/(?:usr/(?:bin|sbin|lib|share)|s?bin)/'}}]
    title: macOS protects this path
    cause: macOS's System Integrity Protection keeps even root from changing `%{file}`.
    fix:
      - do: Install under `/usr/local` or Homebrew's prefix instead.
  - when: {value: {file: '^/Users/[^/]+/(?:Library|Documents|Desktop|Downloads|\.Trash)\b'}}
    confidence: medium
    title: macOS's privacy settings block the path
    cause: macOS keeps `%{file}` from programs that you have not allowed, even under sudo.
    fix:
      - do: Under Privacy & Security, give Full Disk Access to the terminal that runs Ansible, or to remote users under Remote Login.
  - when: {pattern: '(?:ulimit|setrlimit|rlimit).{0,80}not permitted'}
    confidence: medium
    title: A resource limit may not be raised
    cause: The task asked for more than the hard limit on %{host}. Only real root may raise that, and for open files not above `fs.nr_open`.
    fix:
      - do: Ask for less, or raise the hard limit with `community.general.pam_limits` and reconnect. For a container, set it from outside (`--ulimit`).
  - when: [{run_by: molecule}, {connection: container}]
    confidence: medium
    title: The container lacks the privilege
    cause: '%{host} is most likely an unprivileged container, where even root may not do this%{?file: to `%{file}`}.'
    fix:
      - do: Skip tasks that change the kernel, clock or mounts there, or grant the capability, such as `SYS_ADMIN` or `NET_ADMIN`.
      - do: 'If the container''s user is not root, add `become: true`.'
  - when: {speaker: program, pattern: 'ownership|permissions|chmod|chown|utime', value: {file: '^/(?:var/(?:lib|www)|home|opt|srv)/[^/]+/.'}}
    unless: {command: '^(?:sudo )?ch(?:own|grp|mod) '}
    confidence: medium
    title: The program met a file of another user
    cause: >-
      The program may not change the owner, mode or times of `%{file}`. Most often it rightly runs as the application's account, and an
      earlier task left that file to root; otherwise the task lacks `become`.
    fix:
      - do: 'Give the file back to that account, and set `owner` or `become_user` in the task that writes it. To see its owner:'
        run: ls -ld %{file}
      - do: 'If the program is meant to run as root, add `become: true`.'
references:
  - https://github.com/golang/go/blob/go1.26.8/src/syscall/zerrors_linux_amd64.go
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["nice", "-n", "0", "chroot", "/srv", "true"], "delta": "0:00:00.004967", "end": "2026-12-25 19:04:19.904889", "msg": "non-zero return code", "rc": 125, "start": "2026-12-25 19:04:19.899922", "stderr": "chroot: cannot change root directory to '/srv': Operation not permitted", "stderr_lines": ["chroot: cannot change root directory to '/srv': Operation not permitted"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: PermissionError: [Errno 1] Operation not permitted: b'/etc/hosts'
  - recorded: Node.js 20.20.2
    log: |
      Error: EPERM: operation not permitted, chmod '/srv/w/f'
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "ulimit -n 99999999", "msg": "non-zero return code", "rc": 2, "stderr": "/bin/sh: 1: ulimit: error setting limit (Operation not permitted)", "stdout": ""}
  - reported: https://github.com/vitabaks/postgresql_cluster/commit/f81b200c9a22701a94fb193ced4ff1b0cdcd6cb0
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": ["/usr/bin/pgbackrest", "--stanza=postgres-cluster", "--delta", "restore"], "rc": 88, "stderr": "ERROR: [088]: unable to set ownership for '/var/lib/postgresql/11/main/patroni.dynamic.json': [1] Operation not permitted"}
  - reported: https://github.com/onedr0p/cluster-template/pull/1064
    log: |
      fatal: [web1]: FAILED! => {"msg": "unlinking failed: [Errno 1] Operation not permitted: b'/etc/r\nesolv.conf' ", "path": "/etc/resolv.conf"}
  - source: ansible-core 2.14.18, modules/file.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "[Errno 1] Operation not permitted: b'/vagrant/key'"}
  - source: ansible-core 2.14.18, modules/file.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "[Errno 1] Operation not permitted: b'/System/Library/Fonts'"}
  - source: ansible-core 2.14.18, modules/file.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "[Errno 1] Operation not permitted: b'/Users/user/Library/Mail'"}
  - source: ansible-core 2.14.18, modules/file.py
    log: |
      fatal: [macos1]: FAILED! => {"msg": "[Errno 1] Operation not permitted: b'/usr/bin/python'"}
  - source: ansible-core 2.14.18, modules/file.py
    log: |
      PLAY [Converge] ***

      TASK [Apply] ***
      task path: /src/role/molecule/default/converge.yml:5
      fatal: [instance]: FAILED! => {"msg": "[Errno 1] Operation not permitted: b'/etc/resolv.conf'"}
  - source: ansible-core 2.14.18, lib/ansible/module_utils/basic.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to make /root/.ansible/tmp/tmpq1w2e3 into to /etc/hosts, failed final rename from /etc/.ansible_tmpr4t5y6hosts: [Errno 1] Operation not permitted"}
  - source: ansible-core 2.14.18, lib/ansible/cli/__init__.py
    log: |
      ERROR! Unexpected Exception, this is probably a bug: [Errno 1] Operation not permitted: '/srv/project/vault.yml'
  - source: ansible-core 2.14.18, lib/ansible/module_utils/basic.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to make /root/.ansible/tmp/tmpq1w2e3 into to /etc/pve/user.cfg, failed final rename from /etc/pve/.ansible_tmpr4t5y6user.cfg: [Errno 1] Operation not permitted"}
near_misses:
  - like: permission-denied
proof:
  setup: |
    useradd -m deploy
    echo 'deploy ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/deploy
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: mknod /tmp/disk b 8 0
    command: runuser -u deploy -- ansible-playbook site.yml
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: mknod /tmp/disk b 8 0
            become: true
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mknod", "/tmp/disk", "b", "8", "0"], "delta": "0:00:00.023300", "end": "2026-12-29 04:36:19.693745", "msg": "non-zero return code", "rc": 1, "start": "2026-12-29 04:36:19.670445", "stderr": "mknod: /tmp/disk: Operation not permitted", "stderr_lines": ["mknod: /tmp/disk: Operation not permitted"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      [ERROR]: Task failed: Module failed: non-zero return code
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.command: mknod /tmp/disk b 8 0
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mknod", "/tmp/disk", "b", "8", "0"], "delta": "0:00:00.016348", "end": "2026-12-29 04:36:28.056428", "msg": "non-zero return code", "rc": 1, "start": "2026-12-29 04:36:28.040080", "stderr": "mknod: /tmp/disk: Operation not permitted", "stderr_lines": ["mknod: /tmp/disk: Operation not permitted"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
