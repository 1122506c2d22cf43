schema: 1
id: permission-denied
title: The task's user may not access a file
level: system
confidence: medium
match:
  pattern:
    - '\[Errno 13\]'
    - ': Permission denied'
    - '\(Permission denied\)'
    - 'Permission denied @ \w+'
    - '\bEACCES\b'
unless:
  # An SSH login was refused; no file is involved.
  - pattern: 'Permission denied \((?:publickey|password|gssapi|keyboard)|Permission denied, please try again'
  # psql warns so under `become_user`, and carries on.
  - jq: '[(.msg, .stderr, .stdout, .module_stderr, .module_stdout) | strings | split("\n")[] | select(test("Permission denied|EACCES|Errno 13"; "i"))] | length > 0 and all(test("could not change directory to"))'
values:
  named_after: {pattern: 'permission denied(?:, \w+| @ \w+ -) ''?(/[^\s,'']+)'}
  named_before: {default: '%{named_after|}', pattern: '([^\s''"‘’`:(]*[/.][^\s''"‘’`:)]+)[''"’)]?(?: failed)?(?:: (?:connect: )?| \((?:13: )?)Permission denied'}
  file: {pattern: 'Permission denied: (?:[bu]?''[^'']+'' -> )?[bu]?''([^'']+)''', default: '%{named_before|}'}
cause: >-
  The user that the task runs as has no permission for %{?file:`%{file}`}%{!file:a file or socket that it
  needs}, or for a folder above it. Most often the task lacks `become: true`. In the user's own folder, an
  earlier run as root has left root-owned files.
fix:
  - do: 'If the path belongs to the system, run the task as root:'
    yaml: |
      become: true
  - do: >-
      Otherwise find the owner and mode that block it, and correct them with `chown` or the `file`
      module:
    run: namei -l %{file|PATH}
  - do: >-
      `become` does not cover lookups, a local `src` or `fetch`'s `dest`: those use the controller's
      user.
    unless: {speaker: program}
  - do: >-
      If root is refused too, look for an SELinux or AppArmor denial (`ausearch -m avc -ts recent`,
      `dmesg`) or an NFS export with `root_squash`.
causes:
  - when: {text: 'RTNETLINK answers: Permission denied'}
    confidence: medium
    title: IPv6 is switched off on the interface
    cause: The kernel on %{host} refused an address or route. With these words that is most likely an IPv6 one, on an interface where IPv6 is switched off.
    fix:
      - do: Set `net.ipv6.conf.all.disable_ipv6` and `net.ipv6.conf.default.disable_ipv6` to 0, or leave out the IPv6 addresses.
  - when: {pattern: '2004[hl]'}
    title: The shell's escape codes got into a path
    cause: >-
      `2004h` and `2004l` are the codes with which bash 5.1 and later switch bracketed paste. The connection, most likely `aws_ssm`, took
      them for part of a command's output, and used that as a path.
    fix:
      - do: Upgrade the connection's collection (community.aws or amazon.aws), or put `set enable-bracketed-paste off` in the host's /etc/inputrc.
  - when: {pattern: '\[Errno 13\] Permission denied: b?''(?P<program>ssh|scp|sftp|sshpass)'''}
    confidence: medium
    title: The controller may not start its SSH client
    cause: >-
      The user who runs Ansible on the controller cannot start `%{program}`. Most often it is not on that user's `PATH`, which also holds a
      folder that the user may not enter; otherwise it is not executable.
    fix:
      - do: 'As that user or service, correct `PATH`, and install the program or make it executable. `become` does not apply. To check:'
        run: echo $PATH; command -v %{program}
  - when: {pattern: '(?:Unexpected Exception[^:]*|^ERROR[:!]):? \[Errno 13\]', status: error, value: {file: .}}
    confidence: medium
    title: The user who runs Ansible may not use a path on the controller
    cause: Ansible itself was refused `%{file}` on the controller, where `become` does not apply. It is a system path, or a run with sudo left it to root.
    fix:
      - do: 'Use a path of your own (`-p` for ansible-galaxy), or give this one back to your user with `chown`. To see its owners:'
        run: namei -l %{file}
  - when: {pattern: '.*lookup plugin ''+(?P<lookup>[\w.]+)', value: {file: .}}
    confidence: medium
    title: A lookup may not use a path on the controller
    cause: >-
      The `%{lookup}` lookup runs on the controller, as the user who started Ansible, and that user may not use `%{file}` or its folder.
      `become` does not apply to lookups.
    fix:
      - do: 'Point the lookup at a path of that user''s own, or give the user access to this one. To see its owners:'
        run: namei -l %{file}
  - when: {value: {rc: '^126$', file: .}}
    unless: {pattern: 'dial unix|\b(?:crun|runc|OCI)\b'} # container engines exit with 126 for their own errors
    confidence: medium
    title: The script may not be executed
    cause: >-
      `%{file}` could not be started on %{host}. Its folder is on a `noexec` mount, as /tmp and homes are on hardened hosts, or it lacks the execute bit.
    fix:
      - do: Run it through its interpreter, as in `bash SCRIPT` or the `script` module's `executable`, which works in both cases.
      - do: 'Or give it `mode: "0755"`, in a folder that allows programs; for `script`, that is `ansible_remote_tmp`.'
  - when: {pattern: 'Unexpected Exception[^:]*: \[Errno 13\] Permission denied$'}
    confidence: medium
    title: The user who runs Ansible was refused something on the controller
    cause: >-
      Ansible itself was refused something on the controller, where `become` does not apply, and names no path. Most often that is /dev/shm, which
      its workers need, or a file in ~/.ansible that a run with sudo left to root.
    fix:
      - do: 'Give /dev/shm the mode 1777, and ~/.ansible back to your user. `-vvv` shows the call that failed. To look:'
        run: ls -ld /dev/shm ~/.ansible ~/.ansible/*
  - when: {value: {file: '^/(?:home|Users)/(?P<owner>[^/]+)/.*\broles/[\w.-]+/(?:files|templates)/'}}
    confidence: medium
    title: Another user reads a file of the project
    cause: The task opens `%{file}`, a file of the project in the home of `%{owner}`, and most likely runs as another user, who may not enter that home.
    fix:
      - do: Copy the file to a place that this user can read, or pass its text with `lookup('file', ...)`, which reads as the user who runs Ansible.
  - when: [{text: Unexpected failure during module execution}, {text: Failed to fetch the file}]
    confidence: medium
    title: A plugin may not use a path on the controller
    cause: The task's plugin was refused %{?file:`%{file}`}%{!file:a path} on the controller. It works there as the user who started Ansible, and `become` does not apply.
    fix:
      - do: 'Use a path of that user''s own (for `fetch`, as `dest`), or give the user access to this one. To see its owners, on the controller:'
        run: namei -l %{file|PATH}
  - when: {command: '^(?:\S*/)?ssh .*?(?P<login>[\w.-]+)@', value: {file: '^/'}}
    unless: {value: {file: '/\.ssh/|\.pem$'}}
    confidence: medium
    title: The user on the other machine lacks the permission
    cause: The command runs over `ssh` as `%{login}`, and that user may not use `%{file}` on the other machine. `become` does not reach there.
    fix:
      - do: Give `%{login}` access to it there, or do the work in a task with `delegate_to` and `become`.
  - when: {command: '(?:^|[;&|] ?)sudo [^|;&>''"]*>>? ?/', pattern: 'sh: .*Permission denied'}
    title: sudo does not cover a redirection
    cause: The shell opens the file after `>` before `sudo` starts, so it does that as the ordinary user.
    fix:
      - do: 'Remove `sudo` from the command, and run the whole task as root:'
        yaml: &root |
          become: true
  - when: {pattern: '(?:bind\(\) to|listen (?:tcp|udp)[46]?|could not bind to address|listen EACCES)\D.{0,60}permission denied'}
    confidence: medium
    title: The program may not listen on that port
    cause: The program on %{host} may not open its port. Only root may use one below 1024, and SELinux allows a service only the ports of its own type.
    fix:
      - do: For a port below 1024, start it as root, give it `CAP_NET_BIND_SERVICE`, or choose a higher port.
      - do: Under SELinux, add the port to the service's type with `community.general.seport`.
  - when: {value: {file: '(?:\.sock(?:et)?|-sock)$'}}
    confidence: medium
    title: The user may not use the service's socket
    cause: The socket `%{file}` is open only to root and its service's group, and the task's user on %{host} is neither.
    fix:
      - do: 'Run the task as root:'
        yaml: *root
      - do: 'Or add the user to that group, and then run `meta: reset_connection`, because a session keeps its old groups.'
  - when: {value: {file: '^/root/\.(?:cache|config|npm|local|composer|gem|bundle|cargo|gitconfig|pm2)\b'}}
    confidence: medium
    title: An ordinary user was given root's home
    cause: The task runs on %{host} as an ordinary user, but `%{file}` shows that its `HOME` or working folder is still root's.
    fix:
      - do: 'Give the task that user''s own `HOME` under `environment`, and a `chdir` that it may enter. Facts such as `ansible_env.HOME` are those of the user who gathered them.'
      - do: 'If the task is meant for root, set `become: true` and no `become_user`.'
  - when: {value: {file: '^(?:/nonexistent\b|(?:/var/www)?/\.(?:cache|config|npm|local|composer|gem|ansible)\b)'}}
    confidence: medium
    title: The task's user has no home to write in
    cause: The program writes `%{file}` in its user's home, and this service account on %{host} has none of its own.
    fix:
      - do: Create a folder that the account owns, and set `HOME` to it under the task's `environment`.
  - when: {value: {file: '^/(?:home|Users)/(?P<owner>[^/]+)/[^/.][^/]*$'}, speaker: module}
    confidence: medium
    cause: >-
      The task's user may not use `%{file}`, directly in the home of `%{owner}`. Most likely it runs as another user, without `become`;
      otherwise root made that path earlier.
    fix:
      - do: 'Run the task with `become: true`, or connect as `%{owner}`.'
      - do: 'If it does run as `%{owner}`, find the part that root owns, and give it back with `chown`:'
        run: namei -l %{file}
  - when: {value: {file: '^/(?:home|Users)/(?P<owner>[^/]+)/.'}}
    confidence: medium
    cause: >-
      The task's user may not use `%{file}`, in the home of `%{owner}`. Most often an earlier task or run made it, or a folder above
      it, as root; otherwise the task runs as another user.
    fix:
      - do: 'Find the part that `%{owner}` does not own, give it back with `chown -R`, and set `owner` in the task that makes it:'
        run: namei -l %{file}
      - do: 'If the owners are right, run the task with `become: true` and `become_user: %{owner}`.'
  - when: {value: {file: '^/(?:mnt/|media/)?(?:nfs|nas|synology|truenas)[\w-]*/.'}}
    confidence: medium
    title: The file server refuses the task's user
    cause: '`%{file}` is by its name on a network share, where the server decides who may write. NFS treats root as `nobody`, so `become` alone does not help.'
    fix:
      - do: Run the task as the user who owns the folder on the server (`become_user`), or export it to this host with `no_root_squash`.
      - do: For an SMB share, set `uid=` in the mount's options. If nothing is mounted there, the task only needs `become`.
  - when: {value: {file: '^/(?:var/)?tmp/.'}}
    confidence: medium
    title: A temporary file belongs to another user
    cause: >-
      `%{file}` most likely belongs to another user, because an earlier task or run made it with other `become` settings. In /tmp,
      current kernels keep even root from overwriting another user's file.
    fix:
      - do: 'Give the task that creates it and this one the same `become` settings, and remove the leftover. To see its owner:'
        run: namei -l %{file}
  - when: {value: {file: '^/(?:proc|sys)/'}}
    confidence: medium
    cause: '`%{file}` is a kernel interface, which needs real root. The task is not root on %{host}, or runs in an unprivileged container.'
    fix:
      - do: 'Add `become: true`. In a container, make the change on its host and skip the task.'
  - when:
      - {value: {file: '^/(?:etc|usr|opt|srv|root|lib|boot|run|dev|mnt|var/(?:lib|log|www|cache|run|spool))/|^/(?:home/)?\w+/?$'}, speaker: module}
      - {value: {file: '^/(?:etc|usr|root|lib|boot|dev)/|^/\w+/?$'}}
    confidence: medium
    cause: '`%{file}` belongs to the system, and most likely the task runs on %{host} as an ordinary user.'
    fix:
      - do: 'Run it as root; `become_user` alone does not switch user:'
        yaml: *root
      - do: 'If it must run as that user, give the user the folder in an earlier task. To see the owners:'
        run: namei -l %{file}
      - do: If root is refused too, look for an SELinux or AppArmor denial, or an NFS export with `root_squash`.
  - when: {value: {file: '^/(?:opt|srv|data|var/(?:lib|log|www))/[^/]+/.'}, speaker: program}
    confidence: medium
    cause: >-
      The program runs on %{host} as a user who may not use `%{file}`. Most often it runs as the application's own account, and an
      earlier task left the folder to root; otherwise the task lacks `become`.
    fix:
      - do: 'See who owns it. Give the folder to that account (`owner`, `recurse: true`), or run the task with `become` as the owner:'
        run: namei -l %{file}
references:
  - https://github.com/golang/go/blob/go1.26.8/src/syscall/zerrors_linux_amd64.go
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/basic.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo 1 > /etc/app.conf", "delta": "0:00:00.007018", "end": "2026-12-25 19:04:17.947633", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 19:04:17.940615", "stderr": "/bin/sh: 1: cannot create /etc/app.conf: Permission denied", "stderr_lines": ["/bin/sh: 1: cannot create /etc/app.conf: Permission denied"], "stdout": "", "stdout_lines": []}
  - recorded: Node.js 20.20.2
    log: |
      Error: EACCES: permission denied, mkdir '/usr/lib/app'
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "su nobody -s /bin/sh -c 'java -cp /srv/j T x'", "msg": "non-zero return code", "rc": 1, "stderr": "Exception in thread \"main\" java.io.FileNotFoundException: /etc/app.log (Permission denied)\n\tat java.base/java.io.FileOutputStream.open0(Native Method)\n\tat java.base/java.io.FileOutputStream.open(FileOutputStream.java:293)\n\tat java.base/java.io.FileOutputStream.<init>(FileOutputStream.java:235)\n\tat java.base/java.io.FileOutputStream.<init>(FileOutputStream.java:123)\n\tat T.main(T.java:1)"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mkdir", "/etc/app"], "msg": "non-zero return code", "rc": 1, "stderr": "mkdir: cannot create directory ‘/etc/app’: Permission denied", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mkdir", "/root/.cache/app"], "msg": "non-zero return code", "rc": 1, "stderr": "mkdir: cannot create directory ‘/root/.cache/app’: Permission denied", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mkdir", "/nonexistent/"], "msg": "non-zero return code", "rc": 1, "stderr": "mkdir: cannot create directory ‘/nonexistent/’: Permission denied", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo 1 > /tmp/work/shared.log", "msg": "non-zero return code", "rc": 2, "stderr": "/bin/sh: 1: cannot create /tmp/work/shared.log: Permission denied", "stdout": ""}
  - reported: https://github.com/geerlingguy/ansible-for-devops/issues/102
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "There was an issue creating /src as requested: [Errno 13] Permission denied: '/src'", "path": "/src/test", "state": "absent"}
  - reported: https://github.com/ansible-collections/community.aws/issues/2047
    log: |
      mkdir: cannot create directory ‘2004h2004l’: Permission denied
  - reported: https://github.com/semaphoreui/semaphore/issues/1375
    log: |
      fatal: [host1]: FAILED! => {
      "msg": "Unable to execute ssh command line on a controller due to: [Errno 13] Permission denied: b'ssh'"
      }
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["ssh", "-p", "2222", "deploy@127.0.0.1", "mkdir", "-p", "/var/backups/shop"], "msg": "non-zero return code", "rc": 1, "stderr": "mkdir: cannot create directory '/var/backups/shop': Permission denied"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": "sudo -n echo 1 > /etc/motd", "msg": "non-zero return code", "rc": 2, "stderr": "/bin/sh: 1: cannot create /etc/motd: Permission denied"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["node", "-e", "require('net').createServer().listen(80,'127.0.0.1')"], "msg": "non-zero return code", "rc": 1, "stderr": "Error: listen EACCES: permission denied 127.0.0.1:80"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["cat", "/srv/app/app.sock"], "msg": "non-zero return code", "rc": 1, "stderr": "cat: /srv/app/app.sock: Permission denied"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "There was an issue creating /home/deploy/app as requested: [Errno 13] Permission denied: b'/home/deploy/app'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["cat", "/proc/1/environ"], "msg": "non-zero return code", "rc": 1, "stderr": "cat: /proc/1/environ: Permission denied"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["touch", "/srv/app/cache"], "msg": "non-zero return code", "rc": 1, "stderr": "touch: cannot touch '/srv/app/cache': Permission denied"}
  - source: Ruby 3.1, libruby
    log: |
      Permission denied @ rb_sysopen - /opt/app/Gemfile.lock
  - reported: https://github.com/ansible/awx/issues/3351
    log: |
      TASK [creating a file] ***
      fatal: [ubuntu1]: FAILED! => {"changed": false, "msg": "There was an issue creating /home/ansible/testfile.txt as requested: [Errno 13] Permission denied: '/home/ansible/testfile.txt'", "path": "/home/ansible/testfile.txt", "state": "absent"}
  - source: ansible-core 2.14.18, lib/ansible/cli/__init__.py
    log: |
      ERROR! Unexpected Exception, this is probably a bug: [Errno 13] Permission denied: '/etc/ansible/roles'
  - reported: https://github.com/ibm-mas/cli/issues/561
    log: |
      fatal: [localhost]: FAILED! => {"msg": "An unhandled exception occurred while running the lookup plugin 'password'. Error was a <class 'PermissionError'>, original message: [Errno 13] Permission denied: b'/tmp/55347da53eb8de5cc6a655730b79772d98ca41a6.ansible_lockfile'"}
  - source: ansible-core 2.14.18, lib/ansible/cli/__init__.py
    log: |
      ERROR! Unexpected Exception, this is probably a bug: [Errno 13] Permission denied
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "msg": "non-zero return code", "rc": 126, "stderr": "/bin/sh: 1: /tmp/demo-project/site.yml: Permission denied\n", "stdout": ""}
  - source: ansible-core 2.14.18, lib/ansible/executor/task_executor.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unexpected failure during module execution: [Errno 13] Permission denied: '/srv/backup/web1'"}
  - source: ansible-core 2.14.18, lib/ansible/plugins/action/fetch.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to fetch the file: [Errno 13] Permission denied: b'/srv/backup/web1.tgz'"}
  - source: iproute2 6.1.0, bin/ip
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "ip -6 address add 2001:db8::1/64 dev wg0", "msg": "non-zero return code", "rc": 2, "stderr": "RTNETLINK answers: Permission denied"}
  - source: ansible-core 2.14.18, lib/ansible/modules/file.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "There was an issue creating /mnt/nas/media as requested: [Errno 13] Permission denied: b'/mnt/nas/media'"}
near_misses:
  - like: operation-not-permitted
  - like: git-ssh-key-refused
  - source: PostgreSQL 15, psql
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["psql", "-c", "select x"], "msg": "non-zero return code", "rc": 1, "stderr": "could not change directory to \"/root\": Permission denied\nERROR:  column \"x\" does not exist"}
proof:
  setup: |
    useradd -m deploy
    echo 'deploy ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/deploy
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.file:
              path: /opt/app
              state: directory
    command: runuser -u deploy -- ansible-playbook site.yml
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.file:
              path: /opt/app
              state: directory
            become: true
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.file] ****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "There was an issue creating /opt/app as requested: [Errno 13] Permission denied: b'/opt/app'", "path": "/opt/app"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.file] ****************************************************
      [ERROR]: Task failed: Module failed: There was an issue creating /opt/app as requested: [Errno 13] Permission denied: b'/opt/app'
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.file:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "There was an issue creating /opt/app as requested: [Errno 13] Permission denied: b'/opt/app'", "path": "/opt/app"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
