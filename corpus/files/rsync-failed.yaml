schema: 1
id: rsync-failed
title: rsync failed
level: family
confidence: medium
modules: [synchronize]
match:
  pattern:
    - 'rsync error: (?P<reason>.{1,90}?) \(code (?P<code>\d+)\)'
    - 'synchronize uses rsync to function'
    - 'rsync warning: (?P<reason>some files vanished) before they could be transferred \(code (?P<code>24)\)'
unless:
  # The operating system's error says more.
  - pattern: 'No space left on device|Read-only file system|Disk quota exceeded|Could not resolve hostname|Connection (?:refused|timed out)|No route to host'
values:
  usual:
    of: code
    table:
      '1': An entry in `rsync_opts` is misspelt, holds two options, or is too new for the rsync at one end (macOS ships an old one).
      '2': A login script on the remote machine prints text, which corrupts the protocol.
      '5': The rsync daemon refused the module name or the password.
      '12': 'The remote rsync did not start or died: it is not installed, sudo refused it, or the disk is full.'
      '23': Some files could not be read or written.
      '24': Files disappeared while they were being copied; exclude temporary files and logs.
      '30': No data moved within `rsync_timeout`.
      '255': The SSH connection that rsync opens for itself failed.
  said:
    jq: >-
      [.stderr, .msg | strings | splits("\r?\n") | select(test("^$|^(Warning|rsync error|non-zero|The command exited)|unexpectedly closed") | not)][0]
      | strings | .[:200]
cause: >-
  %{?code:rsync ended with code %{code} (%{reason}). %{?said:Its first error is `%{said}`.}%{!said:%{usual|The lines before
  `rsync error` give the reason.}}}%{!code:`synchronize` works only over SSH, local and container connections, and this host
  uses another kind.}
fix:
  - do: 'Mend what that error names.%{?usual: Most often this code means: %{usual}}'
    if: said
  - do: >-
      Run the result's `cmd` by hand on the controller, with `-v`; the first error line is the one
      that matters.
  - do: >-
      If Ansible connects but rsync does not, add `use_ssh_args: true`, or use
      `ansible.builtin.copy`.
causes:
  - when: {text: cannot both be remote}
    title: rsync was given two remote ends
    cause: rsync copies between the machine where it starts and one other, and here both `src` and `dest` name a remote host.
    fix:
      - do: To copy between two hosts, give `synchronize` plain paths and `delegate_to` the host that has the files.
  - when: {text: System is booting up}
    title: The other machine lets only root log in
    cause: rsync's SSH login was refused because the other machine has /run/nologin, which stays until it has finished booting.
    fix:
      - do: Wait until it has booted. In a container that never does, delete /run/nologin in an earlier task.
  - when: {text: some files vanished}
    retryable: true
    title: Files vanished while rsync copied them
    cause: A running program deleted files after rsync had listed them. The rest were copied, but rsync exits with 24.
    fix:
      - do: 'Exclude the caches, logs or temporary files that it names, stop that program first, or accept `rc` 24 in `failed_when`.'
references:
  - https://github.com/ansible-collections/ansible.posix/blob/2.1.0/plugins/modules/synchronize.py
  - https://manpages.debian.org/bookworm/rsync/rsync.1.en.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "/usr/bin/rsync --delay-updates -F --compress --archive --exclud-dir=x --out-format='<<CHANGED>>%i %n%L' /etc/apt /srv/", "msg": "rsync: --exclud-dir=x: unknown option\nrsync error: syntax or usage error (code 1) at main.c(1886) [client=3.5.0]\n", "rc": 1}
  - source: ansible.posix 2.1.0, plugins/action/synchronize.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "synchronize uses rsync to function. rsync needs to connect to the remote host via ssh, docker client or a direct filesystem copy. This remote host is being accessed via winrm instead so it cannot work."}
  - reported: https://github.com/vitabaks/postgresql_cluster/commit/6ff228dd6550ff11713f7d066a7eee3866ae69e8
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "rsync --archive /tmp/testrsync 10.172.0.22:/tmp/", "msg": "non-zero return code", "rc": 255, "stderr": "\"System is booting up. Unprivileged users are not permitted to log in yet. Please come back later. For technical details, see pam_nologin(8).\"\nConnection closed by 10.172.0.22 port 22\r\nrsync: connection unexpectedly closed (0 bytes received so far) [sender]\nrsync error: unexplained error (code 255) at io.c(228) [sender=3.2.3]", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["rsync", "localhost:/a", "localhost:/b"], "msg": "non-zero return code", "rc": 1, "stderr": "The source and destination cannot both be remote.\nrsync error: syntax or usage error (code 1) at main.c(1471) [Receiver=3.5.0]", "stdout": ""}
  - source: rsync 3.5.0, bin/rsync
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "file has vanished: \"/srv/app/cache/a1\"\nrsync warning: some files vanished before they could be transferred (code 24)"}
near_misses:
  - like: src-not-on-host
