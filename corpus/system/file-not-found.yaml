schema: 1
id: file-not-found
title: A file or folder that the task needs does not exist
level: system
confidence: medium
match:
  pattern:
    - 'No such file or directory'
    - '\bENOENT\b'
    - '\[Errno 2\] '
    - ': No such file$'
    - 'cannot create \S+ Directory nonexistent'
    - 'Unable to access jarfile \S'
    - 'Could not open input file: \S'
    - '\d: (?:\.: )?Can''t open \S'
    - 'unzip: cannot find or open \S'
    - 'Error: Cannot find module ''/'
unless:
  # An empty path has its own entry.
  - pattern: 'No such file or directory: [bu]?''''(?:$|[^''\w/])|issue creating as requested'
  # A missing file is then usually the result of that other error.
  - pattern: 'No space left on device|Permission denied|Read-only file system|Operation not permitted|Name or service not known|Temporary failure in name resolution|(?:can.t|could not|unable to) resolve host'
  # Only harmless warnings have the words.
  - jq: '[(.msg, .stderr, .stdout, .module_stderr, .module_stdout) | strings | split("\n")[] | select(test("No such file|ENOENT|Errno 2"; "i"))] | length > 0 and all(test("cannot change locale|Cannot set LC_|unable to re-open stdin|PHP Startup: Unable to load"))'
  # ssh says so of each default key as it tries to log in.
  - {pattern: 'debug\d: no such identity', value: {rc: '^$'}}
  # The working directory has its own entry.
  - pattern: 'getcwd(?:\(\) failed|: cannot access parent directories): No such file'
values:
  in_brackets: {pattern: '([^\s''"“(]*/[^\s''"”)]+)[''"”)]?(?: failed)?(?: \((?:2: )?|: failed to open (?:stream:|file: \(2\)) | for reading, )No such file'}
  quoted: {pattern: '[''‘"]([^''‘’"\n]+)[''’"]: (?:\[Errno 2\] )?No such file', default: '%{in_brackets|}'}
  named_before: {default: '%{quoted|}', pattern: '([^\s''"‘’`:(]*[/.][^\s''"‘’`:)]+)[''"’)]?(?: failed)?(?::| for reading,) (?:\[Errno 2\] |Cannot \w+: |connect: )?(?:No such file|Directory nonexistent)'}
  named_after: {pattern: '(?:access jarfile|open input file:|: \d+: (?:\.: )?Can''t open|cannot find or open|Cannot find module|such file or directory(?:, (?:open|l?stat|scandir|mkdir|chdir)| @ \w+ -| --?)) ''?([^\s,'']+)', default: '%{named_before|}'}
  file: {pattern: 'No such file or directory: (?:[bu]?''[^'']+'' -> )?[bu]?\\?[''"]([^''"]+?)\\?[''"]', default: '%{named_after|}'}
  folder: {pattern: '^(.+)/[^/]+$', in: file}
  ssh_key: {pattern: '(\.ssh/id_)', in: file}
  program: {jq: 'select(.msg | tostring | startswith("[Errno 2]")) | .cmd | strings | split(" ")[0] | select($file == "" or $file == .)'}
  folder_package:
    of: folder
    table: {/etc/sysctl.d: procps or systemd, /etc/modprobe.d: kmod, /etc/modules-load.d: systemd, /etc/cron.d: cron or cronie, /etc/sudoers.d: sudo, /etc/logrotate.d: logrotate, /etc/rsyslog.d: rsyslog, /etc/audit/rules.d: auditd or audit, /etc/udev/rules.d: udev}
  system_path: {pattern: '^(/etc/(?:selinux|network)|/etc/pam\.d/(?:common|system|password)|/boot/grub2?|/boot/efi|/sys/firmware/efi)\b', in: file, default: '%{file|}'}
  elsewhere:
    of: system_path
    table:
      /etc/redhat-release: Only the Red Hat family has it; `/etc/os-release` is on every system
      /etc/centos-release: Only CentOS has it; `/etc/os-release` is on every system
      /etc/lsb-release: Ubuntu has it, and Debian and Red Hat do not; `/etc/os-release` is on every system
      /etc/debian_version: Only the Debian family has it; `/etc/os-release` is on every system
      /etc/pam.d/common: Debian and SUSE have the `common-*` files, and Red Hat has `system-auth` and `password-auth`
      /etc/pam.d/system: Red Hat has it, and Debian and SUSE have `common-auth` and its like
      /etc/pam.d/password: Red Hat has it, and Debian and SUSE have `common-auth` and its like
      /etc/selinux: It exists only where SELinux is installed, so not on Debian, Ubuntu or in most containers
      /etc/network: It belongs to ifupdown, and Ubuntu uses netplan and Red Hat NetworkManager
      /etc/dhcpcd.conf: Raspberry Pi OS replaced dhcpcd with NetworkManager in Bookworm
      /etc/ntp.conf: Current releases use chrony, systemd-timesyncd or ntpsec (`/etc/ntpsec/ntp.conf`)
      /etc/rc.local: Debian and Ubuntu no longer ship it; a systemd unit does its job
      /etc/sysctl.conf: Debian 13 and many container images lack it; use a file in `/etc/sysctl.d`
      /etc/timezone: Red Hat never had it and Debian 13 dropped it; the link `/etc/localtime` names the zone
      /etc/default/grub: Containers and boards such as the Raspberry Pi do not boot through GRUB
      /boot/grub: Debian uses `/boot/grub` and Red Hat `/boot/grub2`, and containers and the Raspberry Pi have neither
      /boot/grub2: Red Hat uses `/boot/grub2` and Debian `/boot/grub`, and containers and the Raspberry Pi have neither
      /boot/cmdline.txt: Only a Raspberry Pi has it, in `/boot/firmware` on Ubuntu and since Raspberry Pi OS Bookworm
      /boot/config.txt: Only a Raspberry Pi has it, in `/boot/firmware` on Ubuntu and since Raspberry Pi OS Bookworm
      /boot/firmware/cmdline.txt: Only a Raspberry Pi has it, and before Raspberry Pi OS Bookworm it is directly in `/boot`
      /boot/firmware/config.txt: Only a Raspberry Pi has it, and before Raspberry Pi OS Bookworm it is directly in `/boot`
      /sys/firmware/efi: It exists only on a machine that booted through UEFI
      /boot/efi: Only a machine that boots through UEFI has it, with a folder named after the distribution, such as `EFI/redhat` or `EFI/rocky`
      /var/log/auth.log: rsyslog writes it, which Debian 12 and minimal images lack; Red Hat's is `/var/log/secure`
      /var/log/syslog: rsyslog writes it, which Debian 12 and minimal images lack; Red Hat's is `/var/log/messages`
      /var/log/messages: rsyslog writes it, which minimal images lack; Debian's is `/var/log/syslog`
      /var/log/secure: rsyslog writes it on Red Hat systems, and Amazon Linux 2023 lacks that; Debian's is `/var/log/auth.log`
      /etc/pki/rpm-gpg/RPM-GPG-KEY-redhat-release: Only RHEL itself is sure to have it; CentOS and the rebuilds have their own keys
      /etc/system-release: Only the Red Hat family and Amazon Linux have it; `/etc/os-release` is on every system
      /etc/SuSE-release: SLES 15 and Leap 15 dropped it; `/etc/os-release` is on every system
      /etc/apt/sources.list: Ubuntu 24.04 and Debian 12's images keep their sources in `.sources` files under `/etc/apt/sources.list.d`
      /etc/apt/trusted.gpg: Current Debian and Ubuntu keep a file for each key in `/etc/apt/keyrings` or `trusted.gpg.d`
      /etc/ssl/certs/ca-certificates.crt: It comes with Debian's `ca-certificates`; Red Hat's bundle is `/etc/pki/tls/certs/ca-bundle.crt`
      /etc/pki/tls/certs/ca-bundle.crt: It is Red Hat's; Debian's bundle is `/etc/ssl/certs/ca-certificates.crt`
      /etc/mysql/debian.cnf: Only Debian's and Ubuntu's own MySQL and MariaDB packages write it
      /var/log/mysqld.log: MySQL's RPMs write it once the server has started; MariaDB and Debian log elsewhere and set no temporary password
      /etc/machine-id: systemd writes it at the first boot, so containers and macOS lack it
      /etc/inittab: systemd does not use it
      /etc/init.d/functions: &functions It comes with Red Hat's `initscripts`, which EL8 and later may not install; Debian has `/lib/lsb/init-functions`
      /etc/rc.d/init.d/functions: *functions
      /proc/cpuinfo: &linux_only Only Linux has it, and a chroot only once `/proc` is mounted there
      /proc/meminfo: *linux_only
      /proc/device-tree/model: Only boards such as the Raspberry Pi have it
  product_path: {pattern: '(/etc/kubernetes/pki|\.kube/config|/rancher/(?:k3s|rke2)|/etc/letsencrypt/live|/etc/ssh/sshd_config$|/etc/ssh/ssh_host_)', in: file}
  maker:
    of: product_path
    table:
      /etc/kubernetes/pki: '`kubeadm init` writes these certificates, and a worker gets only `ca.crt`'
      .kube/config: It is copied from the cluster into one user's home, and `become` changes whose home that is
      /rancher/k3s: k3s writes its kubeconfig, token and data once it has started, the first two on a server node only
      /rancher/rke2: RKE2 writes its kubeconfig, token and data once it has started, the first two on a server node only
      /etc/letsencrypt/live: certbot writes it once it has issued a certificate, in a folder named after the first domain
      /etc/ssh/sshd_config: The `openssh-server` package brings it, which container images lack
      /etc/ssh/ssh_host_: The SSH server's install or first start makes the host keys, as `ssh-keygen -A` does
missing: {file: file}
cause: >-
  %{?file:`%{file}`}%{!file:A path that the task uses} does not exist on %{host}. Most often the step or package that
  creates it has not run there: it is missing from the play or was skipped, or this is a `--check` run, which creates nothing. Otherwise this
  OS or version keeps it under another name.
fix:
  - do: 'Have the step that creates it run before this task; for `--check`, give this task `when: not ansible_check_mode`.'
  - do: 'If that step did run, see which part is missing, and use the path that the host has:'
    if: file
    run: namei -l %{file}
  - do: If the output does not name the path, `-vvv` shows it.
    unless: {value: {file: .}}
causes:
  - when:
      pattern: '^\w+: (?:cannot \w+ )?[''‘]?/.*: No such file or directory\n\w+: (?:cannot \w+ )?[''‘]?(?P<rest>\w[^\s''’:]*)[''’]?: No such file'
      jq: '.cmd | [.] | flatten | join(" ") | contains($file + " " + $rest)'
    title: A path with a space was not quoted
    cause: The path `%{file} %{rest}` has a space and is not quoted, so the program got it as two.
    fix:
      - do: Quote the path (`{{ path | quote }}`), or pass it as one item of `argv`.
  - when: {pattern: 'modules/file\.py\W{1,3} line \d+, in (?:ensure_|recursive_set)', value: {file: '\.(?:ldb|sst|tmp|lock|pid|wal)$|/[\d_-]+(?:\.\w+)?$'}}
    confidence: medium
    retryable: true
    title: A file vanished during a recursive change
    cause: The `file` module listed `%{file}` while it went through the folder on %{host}, and a running program deleted it a moment later.
    fix:
      - do: Do not use `recurse` on live data. Set the owner on the top folder only, or stop the program first.
  - when: {pattern: 'in recursive_set_attributes'}
    confidence: medium
    title: A recursive change met a broken link
    cause: >-
      The `file` module listed %{?file:`%{file}`}%{!file:an entry} while it went through the folder on %{host}, and then could not reach it.
      Most likely it is a symbolic link whose target is gone; otherwise a running program deleted it meanwhile.
    fix:
      - do: 'Remove or repair the link, or keep the task from following links:'
        yaml: |
          follow: false
      - do: If files come and go there, stop the program first, or leave out `recurse`.
  - when: {pattern: '(?:changing (?:ownership|permissions|group) of|^(?:find|du):(?: cannot \w+)?) [''‘]/', jq: '$file != "" and (.cmd | [.] | flatten | join(" ") | contains($file) | not)'}
    unless: {command: '[$~]'} # the shell may have built the path
    confidence: medium
    retryable: true
    title: A file vanished while the command went through its folder
    cause: The command listed `%{file}` on %{host}, and it was gone a moment later. A running program creates and deletes files there.
    fix:
      - do: Do not go through live data. Set the owner on the top folder only, leave that folder out, or stop the program first.
  - when: [{value: {file: '^(?P<word>for|while|if|cd|source|export|ulimit|umask)$'}}, {value: {program: '^(?P<word>for|while|if|cd|source|export|ulimit|umask)$'}}]
    title: A shell word was run as a program
    cause: '`%{word}` is a word that only a shell understands. `command` runs no shell, so it looked for a program of that name.'
    fix:
      - do: Use `ansible.builtin.shell` for this task.
  - when: [{value: {program: '/ansible-tmp-[\d.-]+/'}}, {pattern: '/AnsiballZ_\w+\.py"?: (?:\w+ )?No such file'}]
    unless: {pattern: '(?:remote open\(|dest open |can.t open file )'}
    confidence: medium
    retryable: true
    title: Ansible's temporary folder was removed too early
    cause: >-
      The missing path is Ansible's own temporary copy of the module on %{host}, not a file of yours. Its folder was removed before the module
      ran, by a race with `async`, a bug in the action plugin or a cleaner.
    fix:
      - do: Run again. If it recurs, drop `async` from the task, or upgrade Ansible and the module's collection.
  - when: {pattern: '(?:remote open\(|dest open |can.t open file )["''][^"'']*/ansible-tmp-[^"'']*["'']'}
    confidence: medium
    title: Ansible's temporary folder is not where it was made
    cause: >-
      Ansible made its temporary folder on %{host}, and the next step could not see it. The shell and SFTP have different roots (a chroot, or
      several machines behind one address), or something deleted the folder.
    fix:
      - do: 'Send modules without that folder; for copied files, set `ansible_remote_tmp` to a folder that both see:'
        yaml: |
          ansible_pipelining: true
  - when: {value: {file: '(?:^|/)(?:MANIFEST|FILES)\.json$'}, status: error}
    confidence: medium
    retryable: true
    title: A collection's folder is incomplete
    cause: '`%{file}` of a collection is gone. Most likely two installs wrote to the same folder at once, or one was interrupted.'
    fix:
      - do: Delete that collection's folder (or the ansible-compat cache that holds it), and install again with one process at a time.
  - when:
      - {status: error, pattern: '^\[Errno 2\] No such file or directory$'}
      - {pattern: '^ERROR[:!] \[Errno 2\] No such file or directory$'}
    unless: [{value: {file: .}}, {speaker: [program, module]}, {command: .}]
    confidence: medium
    title: Ansible lost a path on the controller
    cause: >-
      Ansible itself, on the controller, met a path that does not exist, and does not name it. Most likely the folder that it runs in was deleted
      or replaced, as when another job renews the same checkout; otherwise a program that it starts is missing.
    fix:
      - do: Enter the project's folder afresh and run again. Give jobs that run at the same time a checkout each.
      - do: If it happens again, `-vvv` shows the call that failed.
  - when: {pattern: 'Unexpected Exception[^:]*: \[Errno 2\]', value: {file: '^[\w+-]+$'}}
    confidence: medium
    title: Ansible cannot find a program on the controller
    cause: Ansible itself could not find `%{file}` on the controller. Most likely it is a program that it starts, such as the editor, the pager or git, and is not installed.
    fix:
      - do: Install `%{file}` where Ansible runs. For an editor or pager, set `EDITOR` or `PAGER` to one that is there.
  - when:
      command: '^(?:sudo )?(?:/\S+/)?(?:ls|stat|cat|grep|test) [^|;&]*$'
      task: '\b(?:check|test|see|determine)\w* (?:if|whether|for)\b|\bcheck.*\b(?:exist|present|installed)'
    confidence: medium
    title: A check found that a file is absent
    cause: >-
      The task only checks whether %{?file:`%{file}`}%{!file:a file} exists on %{host}, and the answer is no. If `...ignoring`
      follows, the play expects this and nothing needs fixing.
    fix:
      - do: 'To check without an error, use `ansible.builtin.stat` and test its `stat.exists`, or set `failed_when: false`.'
      - do: If the file must be there, run the step that creates it first, or correct the path.
  - when: {value: {program: '^(?:sysctl|ip6?tables\S*|modprobe|service|ifconfig|useradd|usermod|ldconfig|swapo(?:n|ff)|blkid|dmidecode)$'}}
    confidence: medium
    title: A system program is not on the task's PATH
    cause: >-
      The program `%{program}` was not found on %{host}. It lives in /sbin or /usr/sbin, which an ordinary user's `PATH` often
      lacks; only minimal images leave it out altogether.
    fix:
      - do: 'Call it by its full path, such as `/sbin/%{program}`, or add `become: true`.'
      - do: If it is in neither folder, install its package in an earlier task.
  - when: {value: {file: '^/(?:home|Users|runner|builds)/.*\b(?:roles/[\w.-]+/(?:files|templates)|playbooks?/files)/'}}
    unless: {machine: controller}
    confidence: medium
    title: A file of the project was used on the managed host
    cause: '`%{file}` is by its path a file of the Ansible project, on the controller. The task opens it on %{host}, which does not have it.'
    fix:
      - do: Copy it to the host first and use that path, pass its text with `lookup('file', ...)`, or run the task with `delegate_to` set to `localhost`.
  - when: {value: {file: '^/.*\.pid$'}}
    unless: {pattern: 'cannot (?:create|touch)|for writing|\b(?:create|write|open\(\)) .*\.pid'}
    confidence: medium
    title: The service is not running
    cause: '`%{file}` exists only while its service runs, and on %{host} that has not started or has stopped. Otherwise its folder is missing.'
    fix:
      - do: Start the service first, or use `ansible.builtin.service`, which needs no PID file. If the task stops it, skip the task when the file is absent.
      - do: /run is emptied at each boot, so give a unit's own folder there as `RuntimeDirectory=`.
  - when: {pattern: 'python[\d.]*: can.t open file ', value: {file: '\.py$'}}
    confidence: medium
    title: The Python script is not on the host
    cause: >-
      %{host} has no script `%{file}`. Most often it exists only on the controller, or its path is relative and the task runs in another
      folder; otherwise the checkout that should hold it was not made.
    fix:
      - do: Copy or check it out before this task, and give its full path or set `chdir`. `ansible.builtin.script` runs one from the controller.
  - when: {value: {file: '^[/.].*\.(?:sh|bash)$'}}
    unless: {command: '^(?:sudo )?(?:/\S+/)?(?:cat|ls|stat|grep|rm|mv|cp|sed) |>'}
    confidence: medium
    title: The script is not on the host
    cause: >-
      %{host} has no script `%{file}`. Most often the checkout or download that should hold it is of another version or was not made, or the
      script exists only on the controller.
    fix:
      - do: Fetch the version that has the script before this task, or correct the path. `ansible.builtin.script` runs one from the controller.
      - do: If the file is there, its `#!` line names a missing interpreter or ends in a Windows line break.
  - when: {value: {program: '^/'}}
    confidence: medium
    title: The program is not at that path
    cause: '%{host} has no program at `%{program}`. This version or package installs it in another folder, or it is not installed at this point.'
    fix:
      - do: Find where its package puts it (`dpkg -S`, `rpm -ql`), and set that path in the task or the role's variable. If it is nowhere, install it first.
  - when: [{value: {program: .}}, {pattern: 'raise child_exception_type', value: {file: '^[\w.+-]+$'}}, {pattern: '\[Errno 2\] No such file or directory: b?''(?-i:[a-z][a-z\d-]*)''$'}]
    confidence: medium
    title: The program that the task starts is not installed
    cause: >-
      What is missing on %{host} is most likely the program `%{program|%{file|}}` itself. It is not installed at this point, or is
      not on the task's `PATH`.
    fix:
      - do: Install it in an earlier task, or give its full path. Tasks read no login profile, and sudo resets `PATH`.
  - when: {value: {file: '^(?P<variable>[\w.]*[-.][\w.-]*)=', rc: '^127$'}}
    title: An environment variable has a name that the shell refuses
    cause: '`%{variable}` is not a valid name for an environment variable, so the shell took the whole assignment for a program.'
    fix:
      - do: Rename it under `environment`, with only letters, digits and underscores.
  - when: {value: {file: '^~/'}}
    confidence: medium
    title: A tilde in a path was not expanded
    cause: '`%{file}` was most likely opened as it is written, since the error still shows the `~`. Only a shell and some module options turn that into the home folder.'
    fix:
      - do: Write the full path, and check that the file is there on %{host}. If it is a module's option, a newer collection may expand it.
  - when: {command: '^(?:sudo )?(?:docker|podman|kubectl|oc|lxc|incus)(?:[ -]compose)? [^|;&<>]*\bexec [^|;&<>]*$', value: {file: .}}
    unless: {pattern: 'dial unix|\.sock\b|kube/?config'}
    confidence: medium
    title: The file is missing inside the container
    cause: >-
      The command runs in a container, and finds no `%{file}` there. Most often the container has not filled its volume, because it is
      still starting or may not write there; otherwise the path is wrong for this image.
    fix:
      - do: Read the container's log. Wait for its first start to finish, or correct the owner and source of its volume and recreate it.
      - do: If the file is elsewhere in the container, give its full path there.
  - when: {text: 'Portal call failed'}
    confidence: medium
    title: A sandbox's path was passed to a program outside it
    cause: >-
      Ansible runs inside a Flatpak or toolbox, where this command only asks the real machine to run it. That machine does not
      have %{?file:`%{file}`}%{!file:the path}, which exists inside the sandbox alone.
    fix:
      - do: Run Ansible outside the sandbox, or install it and keep the project under your home folder, which both share.
  - when:
      - pattern: 'No such file or directory: [bu]?''[^'']*/(?:ansible-[^'']*|\.ansible_tmp[^''/]*)'' -> [bu]?''/'
      - value: {file: '/(?:\.ansible_[^/]+|ansible\.\w{8})$'}
    confidence: medium
    title: The folder to write in does not exist
    cause: >-
      The module writes its file in `%{folder}`, and that folder does not exist on %{host}.%{?folder_package: It normally comes with
      %{folder_package}, which minimal images lack.}
    fix:
      - do: 'Create it in an earlier task%{?folder_package:, or install that package}:'
        yaml: |
          - ansible.builtin.file:
              path: %{folder}
              state: directory
              mode: "0755"
  - when: {value: {elsewhere: .}}
    confidence: medium
    title: The file belongs to another OS or release
    cause: '%{host} has no `%{file}`, so the task was most likely written for another system or release. %{elsewhere}.'
    fix:
      - do: Use the path that this system has, or upgrade the role to a version that supports it.
      - do: Where the task does not apply, skip it with a `when` on the distribution or on a `stat` of the file.
  - when: {value: {maker: .}}
    confidence: medium
    title: The step that generates this file has not succeeded
    cause: '%{host} has no `%{file}`. %{maker}. Most likely that step failed, was skipped or has not finished on this host.'
    fix:
      - do: Find that step in the output above or in its service's log, make it succeed, and run again.
      - do: If it is only slow, `wait_for` the path. If it ran on another host, `delegate_to` that one.
  - when: {value: {file: '^/sys/fs/cgroup/(?:memory|cpu|cpuacct|cpuset|systemd|devices|pids|blkio)\b'}}
    confidence: medium
    title: A cgroup v1 path was used on a cgroup v2 host
    cause: '`%{file}` is a cgroup v1 path, and %{host} most likely uses cgroup v2, as Debian 11, Ubuntu 22.04, RHEL 9 and later do.'
    fix:
      - do: 'Upgrade the program or role to a version that knows cgroup v2. This prints `cgroup2fs` for such a host:'
        run: stat -fc %T /sys/fs/cgroup
  - when: {value: {file: '^/(?:sys/|proc/[a-z]|dev/(?:net/tun|kvm|fuse|kmsg|loop))'}}
    confidence: medium
    title: The kernel does not offer this path
    cause: >-
      The kernel provides `%{file}`, and no task can create it. On %{host} the hardware, driver or kernel feature behind it is
      absent, as is usual in a container or virtual machine.
    fix:
      - do: Load its kernel module, or pass the device to the container. Where the feature does not exist, skip the task after a `stat` of the path.
  - when: {value: {file: '^/dev/(?:mapper/\w*vg|(?:vg[\w-]*|[\w-]+vg)/)'}}
    confidence: medium
    title: A volume has no device node
    cause: '%{host} has no device `%{file}`. Most often the volume is inactive or LVM''s view of it is stale; otherwise it has another name or was never created.'
    fix:
      - do: 'Refresh and activate the volumes before this task, and compare their names:'
        run: sudo vgchange --refresh; sudo vgchange -ay; sudo lvs
  - when: [{value: {file: '\.sock(?:et)?$'}}, {pattern: 'dial unix \S+ connect: no such file'}]
    unless: {pattern: '\b(?:bind|listen)\b.*No such file'} # the service itself lacks the socket's folder
    confidence: medium
    title: The service behind the socket is not running
    cause: 'The socket%{?file: `%{file}`} exists only while its service runs, and on %{host} that service is stopped, has crashed or is still starting.'
    fix:
      - do: 'Start the service before this task, and `wait_for` the path. If it does not stay up, read why:'
        run: sudo journalctl -u SERVICE -n 50
      - do: If it runs, it keeps its socket elsewhere; `ss -xl` shows where.
  - when: {value: {file: '^/home/(?P<account>pi)/[^/]+$'}}
    unless: {value: {run_by: vagrant}}
    confidence: medium
    cause: >-
      %{host} has no `%{file}`. Most likely the path assumes an image's default account, `%{account}`, and this host has another;
      otherwise the step that puts the file there did not run.
    fix:
      - do: 'See what is there, then set the role''s user or home variable to the real account, or run that step first:'
        run: namei -l %{file}; ls /home
  - when: {value: {file: '^/usr/share/doc/.'}}
    confidence: medium
    title: A package's file is not under /usr/share/doc
    cause: >-
      %{host} has no `%{file}`. Most likely this version of the package keeps the file elsewhere; otherwise the image installs packages
      without their documentation, as containers do.
    fix:
      - do: See where the package has it (`dpkg -L`, `rpm -ql`), and use that path or a release of the role that knows this version.
      - do: If the listed file is absent, remove `path-exclude` from /etc/dpkg/dpkg.cfg.d or `tsflags=nodocs` from dnf.conf, and reinstall the package.
  - when: {value: {file: '^/.*\*'}, jq: '.cmd | type == "string"', speaker: program}
    confidence: medium
    title: A wildcard matches no file
    cause: No file on %{host} matches `%{file}`, so the shell passed the pattern on as it is, and the command does not allow for that.
    fix:
      - do: List the files with `ansible.builtin.find` and loop over the result, which may be empty. If some must be there, run the step that makes them first.
      - do: A wildcard inside quotes is never expanded.
  - when: {command: '^(?:sudo )?(?:/\S+/)?mv [^|;&]*$', text: cannot stat}
    unless: {value: {file: '^[^/]|\d+\.\d+'}}
    confidence: medium
    title: The file to move is not there
    cause: The task always moves `%{file}`, and %{host} does not have it. Most often an earlier run has moved it already, or it is not always there.
    fix:
      - do: 'Run the command only while the file exists:'
        yaml: |
          args:
            removes: %{file}
      - do: If it was never there and is needed, mend the step that should create it.
  - when: {command: '(?:^|[;&] ?)(?:sudo )?(?:mv|cp|cd|install|chmod) ', value: {file: '^/(?:tmp|opt|usr/(?:local/)?src)/.*\d+\.\d+'}}
    confidence: medium
    title: A download does not have the expected name
    cause: >-
      %{host} has no `%{file}`. Most likely this version or architecture of the download unpacks under another name than the
      task assumes; otherwise the download was skipped.
    fix:
      - do: 'See what is really there, then correct the path, upgrade the role, or pin the version that it was written for:'
        run: namei -l %{file}
  - when: {command: '^(?:sudo )?(?:/\S+/)?(?:cat|ls|stat|test|grep|head|tail|readlink|find|du|wc) [^|;&]*$'}
    unless: {value: {file: '^[^/~$]', ssh_key: '^$'}}
    confidence: medium
    cause: >-
      The task only reads %{?file:`%{file}`}%{!file:a file}, which does not exist on %{host} at this point, and it does
      not allow for that.
    fix:
      - do: Create that key with `ssh-keygen`, as the task's user, or name one that exists.
        if: ssh_key
      - do: >-
          If it may be absent, as before a first run, check with `stat` first or set `failed_when: false`; that also covers `--check`. If it
          must be there, run the step that creates it first, or correct the path.
  - when: {command: '^(?:sudo )?(?:/\S+/)?(?:rm|rmdir|unlink) [^|;&]*$'}
    confidence: medium
    cause: The command removes %{?file:`%{file}`}%{!file:a file}, which is already gone, and fails for that.
    fix:
      - do: 'Use the `file` module with `state: absent`, or `rm -f`.'
  - when:
      - {pattern: '(?:cannot create|failed to create symbolic link|cannot move|cannot touch|open for writing|for writing:|write_file|^tee: ).*No such file|Directory nonexistent'}
      - {jq: '$file != "" and (.cmd | [.] | flatten | join(" ") | split($file) | .[:-1] | any(test("(> ?| (-o|-out|--output)[ =]|-genkey.* -keystore )$")))'}
    confidence: medium
    title: The folder to write in does not exist
    cause: >-
      The command writes %{?file:`%{file}`}%{!file:a file}, and the folder that should hold it does not exist on %{host}. Nothing has
      created it, or the software that it belongs to is not installed at that path.
    fix:
      - do: 'Create the folder in an earlier task, with `file` and `state: directory`. If an install should have made it, finish that install or correct the path instead.'
  - when: {pattern: '\[Errno 2\] No such file or directory: b''[a-z]:\\'}
    title: A Windows path was opened by Python
    confidence: medium
    cause: >-
      `%{file}` is a Windows path, but Python tried to open it, and Windows modules are PowerShell. The work was done
      on the controller or by a module for Unix.
    fix:
      - do: Use the `win_` module over a Windows connection, with `remote_src` for a source that is on the host.
      - do: If the task already does, upgrade Ansible and the ansible.windows collection.
  - when: {status: error, speaker: [ansible, galaxy], value: {file: '\.(?:ya?ml|ini|cfg|json|txt)$'}}
    confidence: medium
    cause: Ansible was told to read `%{file}`, which does not exist where it runs. Most likely it was started from the wrong folder, or the project is not mounted or synced there.
    fix:
      - do: Run the command from the project's root, or give the full path.
  - when: {pattern: 'basic\.py", line \d+, in run_command\n(?:os\.chdir\(prev_dir\)\n)?(?:OSError|FileNotFoundError): ', value: {file: '^/'}}
    confidence: medium
    title: The command removed the folder that Ansible ran in
    cause: The module ran its command and could not return to its own working folder, `%{file}`. Most likely the command itself removed or replaced that folder.
    fix:
      - do: Start Ansible from a folder that the play does not change, or keep that folder out of what the command replaces.
  - when: {value: {file: '^[^/~$]'}}
    confidence: medium
    cause: >-
      `%{file}` does not exist in the folder where the task runs on %{host}. Most often that is the wrong folder: without `chdir`, or
      with an empty one, it is the user's home, or the playbook's folder on a local connection.
    fix:
      - do: Give the absolute path, or set `chdir`, or the variable behind it, to the folder that holds it.
      - do: If the file is nowhere on the host, copy, generate or install it in an earlier task.
probes:
  - ask: path-creator
    with: {path: "%{file}"}
references:
  - https://github.com/golang/go/blob/go1.26.8/src/syscall/zerrors_linux_amd64.go
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["cat", "/etc/app/app.conf"], "delta": "0:00:00.003567", "end": "2026-12-25 19:04:20.055400", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 19:04:20.051833", "stderr": "cat: /etc/app/app.conf: No such file or directory", "stderr_lines": ["cat: /etc/app/app.conf: No such file or directory"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: FileNotFoundError: [Errno 2] No such file or directory: '/srv/none/ansible.aez9ordw'
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "[Errno 2] No such file or directory: '/srv/none/ansible.aez9ordw'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["cat", "conf/a.conf"], "delta": "0:00:00.048214", "end": "2026-12-25 20:25:39.311234", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 20:25:39.263020", "stderr": "cat: conf/a.conf: No such file or directory", "stderr_lines": ["cat: conf/a.conf: No such file or directory"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["sh", "/srv/w/none.sh"], "delta": "0:00:00.042333", "end": "2026-12-25 20:25:44.708810", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 20:25:44.666477", "stderr": "sh: 0: cannot open /srv/w/none.sh: No such file", "stderr_lines": ["sh: 0: cannot open /srv/w/none.sh: No such file"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo a > /srv/none/x", "delta": "0:00:00.025507", "end": "2026-12-25 20:25:47.390108", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 20:25:47.364601", "stderr": "/bin/sh: 1: cannot create /srv/none/x: Directory nonexistent", "stderr_lines": ["/bin/sh: 1: cannot create /srv/none/x: Directory nonexistent"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["python3", "manage.py", "migrate"], "delta": "0:00:00.101573", "end": "2026-12-25 20:26:25.874475", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 20:26:25.772902", "stderr": "python3: can't open file '/home/ci/project/manage.py': [Errno 2] No such file or directory", "stderr_lines": ["python3: can't open file '/home/ci/project/manage.py': [Errno 2] No such file or directory"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "java -jar /srv/app.jar", "delta": "0:00:00.019505", "end": "2026-12-25 21:11:06.609460", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:11:06.589955", "stderr": "Error: Unable to access jarfile /srv/app.jar", "stderr_lines": ["Error: Unable to access jarfile /srv/app.jar"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "unzip /srv/none.zip", "delta": "0:00:00.016411", "end": "2026-12-25 21:11:16.017387", "msg": "non-zero return code", "rc": 9, "start": "2026-12-25 21:11:16.000976", "stderr": "unzip:  cannot find or open /srv/none.zip, /srv/none.zip.zip or /srv/none.zip.ZIP.", "stderr_lines": ["unzip:  cannot find or open /srv/none.zip, /srv/none.zip.zip or /srv/none.zip.ZIP."], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "node /srv/server.js", "delta": "0:00:00.099235", "end": "2026-12-25 21:09:48.263133", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:09:48.163898", "stderr": "node:internal/modules/cjs/loader:1210\n  throw err;\n  ^\n\nError: Cannot find module '/srv/server.js'\n    at Module._resolveFilename (node:internal/modules/cjs/loader:1207:15)\n    at Module._load (node:internal/modules/cjs/loader:1038:27)\n    at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)\n    at node:internal/main/run_main_module:28:49 {\n  code: 'MODULE_NOT_FOUND',\n  requireStack: []\n}\n\nNode.js v20.20.2", "stderr_lines": ["node:internal/modules/cjs/loader:1210", "  throw err;", "  ^", "", "Error: Cannot find module '/srv/server.js'", "    at Module._resolveFilename (node:internal/modules/cjs/loader:1207:15)", "    at Module._load (node:internal/modules/cjs/loader:1038:27)", "    at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)", "    at node:internal/main/run_main_module:28:49 {", "  code: 'MODULE_NOT_FOUND',", "  requireStack: []", "}", "", "Node.js v20.20.2"], "stdout": "", "stdout_lines": []}
  - reported: https://github.com/iiab/iiab/issues/3836
    log: |
      Could not open input file: /library/www/nextcloud/occ
  - reported: https://github.com/contiv/ansible/issues/27
    log: |
      failed: [node1] => {"changed": true, "cmd": ". /etc/profile.d/00golang.sh && go get github.com/contiv/contivctl", "delta": "0:00:00.001944", "rc": 2}
      stderr: /bin/sh: 1: .: Can't open /etc/profile.d/00golang.sh
  - recorded: Node.js 20.20.2
    log: |
      Error: ENOENT: no such file or directory, open '/srv/app/package.json'
  - reported: https://github.com/kubernetes-sigs/image-builder/issues/668
    log: |
      fatal: [default]: FAILED! => {"changed": false, "msg": "FileNotFoundError: [Errno 2] No such file or directory: b'C:\\\\Program Files\\\\Cloudbase Solutions\\\\Cloudbase-Init\\\\conf\\\\cloudbase-init-unattend.conf'"}
  - reported: https://github.com/xebia/mobilehacktools/issues/35
    log: |
      TASK [check if FF is installed] ***
      fatal: [web1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": "ls /Applications/Firefox.app", "rc": 1, "stderr": "ls: /Applications/Firefox.app: No such file or directory"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["cat", "/etc/redhat-release"], "msg": "non-zero return code", "rc": 1, "stderr": "cat: /etc/redhat-release: No such file or directory", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["sed", "-i", "s/a/b/", "/boot/cmdline.txt"], "msg": "non-zero return code", "rc": 2, "stderr": "sed: can't read /boot/cmdline.txt: No such file or directory", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["cp", "/etc/kubernetes/admin.conf", "/tmp/work/config"], "msg": "non-zero return code", "rc": 1, "stderr": "cp: cannot stat '/etc/kubernetes/admin.conf': No such file or directory", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["cat", "/sys/fs/cgroup/memory/none/memory.limit_in_bytes"], "msg": "non-zero return code", "rc": 1, "stderr": "cat: /sys/fs/cgroup/memory/none/memory.limit_in_bytes: No such file or directory", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["cat", "/sys/class/thermal/thermal_zone9/temp"], "msg": "non-zero return code", "rc": 1, "stderr": "cat: /sys/class/thermal/thermal_zone9/temp: No such file or directory", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["cp", "/home/pi/app.conf", "/tmp/work/"], "msg": "non-zero return code", "rc": 1, "stderr": "cp: cannot stat '/home/pi/app.conf': No such file or directory", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["mv", "/tmp/tool_1.4.2/tool", "/tmp/work/bin"], "msg": "non-zero return code", "rc": 1, "stderr": "mv: cannot stat '/tmp/tool_1.4.2/tool': No such file or directory", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["python3", "-c", "import subprocess; subprocess.run(['dmidecodex'])"], "msg": "non-zero return code", "rc": 1, "stderr": "Traceback (most recent call last):\n  File \"<string>\", line 1, in <module>\n  File \"/usr/lib/python3.11/subprocess.py\", line 548, in run\n    with Popen(*popenargs, **kwargs) as process:\n         ^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/subprocess.py\", line 1024, in __init__\n    self._execute_child(args, executable, preexec_fn, close_fds,\n  File \"/usr/lib/python3.11/subprocess.py\", line 1901, in _execute_child\n    raise child_exception_type(errno_num, err_msg, err_filename)\nFileNotFoundError: [Errno 2] No such file or directory: 'dmidecodex'", "stdout": ""}
  - reported: https://github.com/autobase-tech/autobase/issues/1584
    log: |
      FileNotFoundError: [Errno 2] No such file or directory: b'/home/deploy/.ansible/tmp/ansible-tmp-1/tmpp2h07vb_' -> b'/etc/apt/sources.list.d/local-repo.sources'
  - reported: https://github.com/uoi-io/ansible-haproxy/issues/71
    log: |
      fatal: [rockylinux9]: FAILED! => {"changed": false, "msg": "FileNotFoundError: [Errno 2] No such file or directory: '/etc/sysctl.d/.ansible_m_sysctl_cmopjkon.conf'"}
  - reported: https://github.com/ansible-community/molecule-podman/issues/86
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["podman", "run", "-d", "--name", "instance"], "msg": "non-zero return code", "rc": 1, "stderr": "Portal call failed: Failed to start command: Failed to change to directory “/usr/lib/python3.10/site-packages/molecule_podman/playbooks” (No such file or directory)"}
  - reported: https://github.com/openstack-k8s-operators/ci-framework/commit/b68378d939c2214a3017cf413d6e87b815804c70
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "/bin/sh: line 1: SERVICE-TELEMETRY_REPO=/home/zuul/src/service-telemetry-operator: No such file or directory\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 127}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["/usr/bin/python3", "/opt/x.py"], "msg": "non-zero return code", "rc": 2, "stderr": "/usr/bin/python3: can't open file '/opt/x.py': [Errno 2] No such file or directory"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["perl", "/opt/x.pl"], "msg": "non-zero return code", "rc": 2, "stderr": "Can't open perl script \"/opt/x.pl\": No such file or directory"}
  - reported: https://github.com/ReinerNippes/nextcloud_on_docker/issues/80
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": "docker exec --user www-data nextcloud php occ maintenance:install", "rc": 1, "stdout": "Could not open input file: occ"}
  - reported: https://github.com/sap-linuxlab/community.sap_install/issues/395
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": "ls SAPCAR*.EXE", "rc": 2, "stderr": "ls: cannot access 'SAPCAR*.EXE': No such file or directory"}
  - reported: https://github.com/ansible-collections/kubernetes.core/commit/9f7c865c9cc648eb040f4585c24ccd6104344ec5
    log: |
      FileNotFoundError: [Errno 2] No such file or directory: '~/.kube/config'
  - reported: https://github.com/seapath/ansible/commit/830655c63e674bf3d826470a296e866df241f6cb
    log: |
      wipefs: error: /dev/vg_ceph/lv_ceph: probing initialization failed: No such file or directory
      Unknown device "/dev/vg_ceph/lv_ceph": No such file or directory
  - reported: https://github.com/semaphoreui/semaphore/issues/3749
    log: |
      ERROR! [Errno 2] No such file or directory
  - reported: https://github.com/geerlingguy/ansible-role-homebrew/issues/92
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: OSError: [Errno 2] No such file or directory: '/usr/local/lib/pkgconfig/fuse.pc'
      fatal: [127.0.0.1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\n  File \"/tmp/ansible_zlVUfm/ansible_module_file.py\", line 172, in recursive_set_attributes\n    changed |= module.set_fs_attributes_if_different(tmp_file_args, changed, expand=False)\n"}
  - recorded: ansible-core 2.14.18
    log: |
      ERROR: [Errno 2] No such file or directory
  - reported: https://github.com/ansible-lockdown/RHEL8-CIS/issues/488
    log: |
      [Errno 2] No such file or directory: b\'for\': b\'for\'
  - reported: https://github.com/agaffney/ansible-gentoo_install/issues/1
    log: |
      >>>sftp> put /tmp/tmpZufNZ5 /root/.ansible/tmp/ansible-tmp-1484970422.53-121135293199784/lineinfile.py
      <<<

        2339 1484970422.56247: stderr chunk (state=3):
      >>>remote open("/root/.ansible/tmp/ansible-tmp-1484970422.53-121135293199784/lineinfile.py"): No such file or directory
  - reported: https://github.com/ansible/ansible-lint/issues/2673
    log: |
      Starting collection install process
      Installing 'osbuild.composer:0.0.1' to '/home/user/.cache/ansible-compat/42cc84/collections/ansible_collections/osbuild/composer'
      to see the full traceback, use -vvv

      ERROR! Unexpected Exception, this is probably a bug: [Errno 2] No such file or directory: 'MANIFEST.json'
  - reported: https://github.com/sassoftware/viya4-monitoring-kubernetes/issues/371
    log: |
      msg: '[Errno 2] No such file or directory: b''/tmp/ansible.nvc9ptvd/viya4-monitoring-kubernetes/logging/bin/deploy_logging.sh'''
        rc: 2
  - reported: https://github.com/ethpandaops/ansible-collection-general/issues/379
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["chown", "-R", "lighthouse:lighthouse", "/data/lighthouse"], "msg": "non-zero return code", "rc": 1, "stderr": "chown: changing ownership of '/data/lighthouse/beacon/blobs_db/678927.ldb': No such file or directory"}
  - reported: https://github.com/ansible-collections/community.zabbix/issues/810
    log: |
      fatal: [web1]: FAILED! => {"cmd": "ls -1 /usr/share/doc/zabbix-sql-scripts/mysql/server.sq*", "msg": "non-zero return code", "rc": 2, "stderr": "ls: cannot access '/usr/share/doc/zabbix-sql-scripts/mysql/server.sq*': No such file or directory"}
  - reported: https://github.com/ComplianceAsCode/content/issues/9625
    log: |
      fatal: [web1]: FAILED! => {"cmd": "sed -e '/omfwd/!d' /etc/rsyslog.conf /etc/rsyslog.d/*.conf", "msg": "non-zero return code", "rc": 2, "stderr": "sed: can't read /etc/rsyslog.d/*.conf: No such file or directory"}
  - reported: https://github.com/redhat-cop/agnosticd/pull/7780
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["mv", "/var/lib/insights/newest.egg", "/tmp"], "msg": "non-zero return code", "rc": 1, "stderr": "mv: cannot stat '/var/lib/insights/newest.egg': No such file or directory"}
  - reported: https://github.com/Azure/az-hop/issues/1173
    log: |
      fatal: [web1]: FAILED! => {"cmd": "cat > /opt/cycle_server/config/data/azhop.txt <<EOF", "msg": "non-zero return code", "rc": 1, "stderr": "/bin/sh: line 2: /opt/cycle_server/config/data/azhop.txt: No such file or directory"}
  - reported: https://github.com/geerlingguy/ansible-role-postgresql/issues/107
    log: |
      fatal: [web1]: FAILED! => {"cmd": "/usr/bin/initdb -D /var/lib/pgsql/data", "msg": "[Errno 2] No such file or directory"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": "ls /srv/my app", "msg": "non-zero return code", "rc": 2, "stderr": "ls: cannot access '/srv/my': No such file or directory\nls: cannot access 'app': No such file or directory"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["rm", "/srv/old.conf"], "msg": "non-zero return code", "rc": 1, "stderr": "rm: cannot remove '/srv/old.conf': No such file or directory"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": "find $HOME/cache", "msg": "non-zero return code", "rc": 1, "stderr": "find: ‘/home/root/cache’: No such file or directory"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["stat", "/srv/app.sock"], "msg": "non-zero return code", "rc": 1, "stderr": "stat: cannot statx '/srv/app.sock': No such file or directory"}
  - reported: https://github.com/roots/trellis/issues/697
    log: |
      ==> default: Running Ansible Galaxy install
      ==> default:  [ERROR]: Unable to open /requirements.yml: [Errno 2] No such file or
      ==> default: directory: '/requirements.yml'
      ==> default: Running Ansible Playbooks
      ==> default: ERROR! the playbook: dev.yml could not be found
      The SSH command responded with a non-zero exit status. Vagrant
      assumes that this means the command failed. The output for this command
      should be in the log above. Please read the output to determine what went wrong.
  - source: Go 1.26, net/net.go
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["crictl", "ps"], "msg": "non-zero return code", "rc": 1, "stderr": "dial unix /run/containerd/containerd.sock: connect: no such file or directory"}
  - source: glibc 2.36, libc.so.6
    log: |
      fatal: [web1]: FAILED! => {"msg": "[Errno 2] No such file or directory: '/home/ubuntu'"}
  - reported: https://github.com/ethpandaops/ansible-collection-general/pull/49
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: FileNotFoundError: [Errno 2] No such file or directory: b'/data/geth/geth/chaindata/107911.ldb'
      fatal: [bootnode-aws-ap-southeast-1-001]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\n  File \"<stdin>\", line 107, in <module>\n ... File \"/tmp/ansible_ansible.builtin.file_payload_u5seyj_0/ansible_ansible.builtin.file_payload.zip/ansible/modules/file.py\", line 679, in ensure_
  - reported: https://github.com/iiab/iiab/issues/270
    log: |
      TASK [nextcloud : Get the nextcloud software] ***
      fatal: [127.0.0.1]: FAILED! => {"ansible_job_id": "923726499981.18573", "changed": false, "cmd": "/root/.ansible/tmp/ansible-tmp-1505788607.17-269477645533090/get_url.py", "failed": 1, "finished": 1, "msg": "[Errno 2] No such file or directory", "outdata": "", "stderr": ""}
  - reported: https://github.com/ansible-collections/ibm_zos_core/issues/2233
    log: |
      45221 1754921751.07850: dd: FSUM6219 output file "/u/ibmuser/.ansible/tmp/ansible-tmp-1754921741.7957351-45279-46520511295030/AnsiballZ_zos_unarchive.py": EDC5129I No such file or directory.
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["python3", "/home/me/x.py"], "msg": "non-zero return code", "rc": 2, "stderr": "python3: can't open file '/home/me/x.py': [Errno 2] No such file or directory", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["ln", "-s", "/etc/hosts", "/srv/no/a"], "msg": "non-zero return code", "rc": 1, "stderr": "ln: failed to create symbolic link '/srv/no/a': No such file or directory", "stdout": ""}
  - reported: https://github.com/geerlingguy/drupal-vm/issues/1567
    log: |
      TASK [geerlingguy.drupal : Run composer install.] ***
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: OSError: [Errno 2] No such file or directory: '/vagrant/vendor/geerlingguy/drupal-vm/provisioning'
      fatal: [drupalvm]: FAILED! => {"changed": false, "failed": true, "module_stderr": "Traceback (most recent call last):\n ... File \"/tmp/ansible_x296Jk/ansible_modlib.zip/ansible/module_utils/basic.py\", line 2813, in run_command\nOSError: [Errno 2] No such file or directory: '/vagrant/vendor/geerlingguy/drupal-vm/provisioning'\n", "module_stdout": "", "msg": "MODULE FAILURE", "rc": 0}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "ls /srv/app/{f,d}", "msg": "non-zero return code", "rc": 2, "stderr": "ls: cannot access '/srv/app/{f,d}': No such file or directory", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "ls –l /tmp", "msg": "non-zero return code", "rc": 2, "stderr": "ls: cannot access '–l': No such file or directory", "stdout": "/tmp:\nansible_ansible.legacy.command_payload_bb1u2gz4\nansible_ansible.legacy.command_payload_jde0f3wh\nansible_ansible.legacy.command_payload_vwsun5wv\nansible_ansible.legacy.command_payload_xhu2ohnh\nansible_ansible.legacy.copy_payload_i3yrdcnk\nbash_jobs.0\nbash_tool_1383fa4e-94f6-4efb-8c3d-7587b93451a3\nbash_tool_15d0d316-972f-4c6a-9c52-0e1c2298036c\nbash_tool_1e661544-03d1-4b86-ab48-9e2d2dad0dcb\nbash_tool_6a6cb7e8-302a-46ca-9bb6-ad791c64abca\nbash_tool_723a6fca-42d3-43cc-91f0-20f2e9339109\nbash_tool_979b46a8-6aa0-4995-a16c-4f99db0a1473\nbash_tool_b49c3024-5bbb-422b-91e7-5a9131d7d36d\nbash_tool_d3f86105-d452-4b08-95d4-6da16e731f68\nbrief\nci\nci2165373437\nci2355365164\ncl\ncloud-check.txt\nfiles-build.log\nfl\ngo-build124573901\ngo-build802734563\ngo-test-script87943372\nhsperfdata_nobody\nhsperfdata_root\ninstall.log\ninstall.sh\norg.chromium.Chromium.FwfKHB\norg.chromium.Chromium.P7c92c\norg.chromium.Chromium.ePrnM2\norg.chromium.Chromium.htDBJ3\npb\npb-build.log\npb_sizes\npython-build.20260509072933.186.log\npython-build.20260509073030.192.log\npython-build.20260509073117.198.log\npython-build.20260509073238.203.log\npython-build.20260509073322.210.log\npython-build.20260509073408.216.log\npython-build.20260509073455.222.log\npython-build.20260509073544.228.log\npython-build.20260509073628.234.log\npython-patch.9UxUwz\npython-patch.Fab9KN\npython-patch.Hbu4l2\npython-patch.jmMbFc\npython-patch.tR5aTz\nscratch\nsysA.json\nsysB.json\nsysall.py\nsysbuild.log\nsysedit.py\nsysshow.py\ntmp.1lxPTyUFWl\ntmp7l908kzjcacert.pem\ntmp8cm0ux85\ntmp8h2inmuvcacert.pem\ntmp8o1e11di\ntmpdhie0i79\ntmpg16fpbu3\ntmpt6men010\nuv-setuptools-cd3c4141bcf02b65.lock\nvariants-g4etsr2m\nwt"}
  - reported: https://github.com/hackedbyagirl/offensive-kali-ansible/issues/1
    log: |
      fatal: [kali]: FAILED! => {"changed": false, "cmd": "source /root/.zshrc", "msg": "[Errno 2] No such file or directory"}
  - reported: https://github.com/GoogleCloudPlatform/cluster-toolkit/pull/367
    log: |
      TASK [Get partition info] ******************************************************
      fatal: [192.0.2.18]: FAILED! => {
          "ansible_facts": {
              "discovered_interpreter_python": "/usr/bin/python"
          },
          "changed": false,
          "cmd": [
              "sinfo",
              "--format=%P",
              "--noheader"
          ],
          "rc": 1
      }

      STDERR:

      sinfo: error: If munged is up, restart with --num-threads=10
      sinfo: error: Munge encode failed: Failed to access "/var/run/munge/munge.socket.2": No such file or directory
      sinfo: error: slurm_send_node_msg: auth_g_create: REQUEST_PARTITION_INFO has authentication error
      slurm_load_partitions: Protocol authentication error
  - source: ansible-core 2.14.18, lib/ansible/cli/__init__.py
    log: |
      ERROR! Unexpected Exception, this is probably a bug: [Errno 2] No such file or directory: 'vi'
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "cat /run/app/app.pid", "msg": "non-zero return code", "rc": 1, "stderr": "cat: /run/app/app.pid: No such file or directory", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "cat /home/dev/site/roles/db/files/schema.sql", "msg": "non-zero return code", "rc": 1, "stderr": "cat: /home/dev/site/roles/db/files/schema.sql: No such file or directory", "stdout": ""}
near_misses:
  - like: permission-denied
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "export LC_ALL=xx_XX.UTF-8; echo 'error: licence key rejected' >&2; exit 1", "delta": "0:00:00.013097", "end": "2026-12-25 21:19:48.181561", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:19:48.168464", "stderr": "/bin/bash: line 1: warning: setlocale: LC_ALL: cannot change locale (xx_XX.UTF-8): No such file or directory\nerror: licence key rejected", "stderr_lines": ["/bin/bash: line 1: warning: setlocale: LC_ALL: cannot change locale (xx_XX.UTF-8): No such file or directory", "error: licence key rejected"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "There was an issue creating  as requested: [Errno 2] No such file or directory: b''", "path": ""}
  - like: unarchive-not-permitted
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "mkdir /srv/gone; cd /srv/gone; rmdir /srv/gone; bash -c 'ls ./; pwd -P'", "delta": "0:00:00.026600", "end": "2026-12-25 21:19:49.694468", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:19:49.667868", "stderr": "shell-init: error retrieving current directory: getcwd: cannot access parent directories: No such file or directory\npwd: error retrieving current directory: getcwd: cannot access parent directories: No such file or directory", "stderr_lines": ["shell-init: error retrieving current directory: getcwd: cannot access parent directories: No such file or directory", "pwd: error retrieving current directory: getcwd: cannot access parent directories: No such file or directory"], "stdout": "", "stdout_lines": []}
  - reported: https://github.com/ansible/awx/issues/13592
    log: |
      debug1: Trying private key: /home/runner/.ssh/id_rsa
      debug3: no such identity: /home/runner/.ssh/id_rsa: No such file or directory
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: touch /srv/app/ready
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.file:
              path: /srv/app
              state: directory
          - ansible.builtin.command: touch /srv/app/ready
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["touch", "/srv/app/ready"], "delta": "0:00:00.027019", "end": "2026-12-29 04:28:50.900408", "msg": "non-zero return code", "rc": 1, "start": "2026-12-29 04:28:50.873389", "stderr": "touch: cannot touch '/srv/app/ready': No such file or directory", "stderr_lines": ["touch: cannot touch '/srv/app/ready': No such file or directory"], "stdout": "", "stdout_lines": []}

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
      4     - ansible.builtin.command: touch /srv/app/ready
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["touch", "/srv/app/ready"], "delta": "0:00:00.033289", "end": "2026-12-29 04:29:05.708320", "msg": "non-zero return code", "rc": 1, "start": "2026-12-29 04:29:05.675031", "stderr": "touch: cannot touch '/srv/app/ready': No such file or directory", "stderr_lines": ["touch: cannot touch '/srv/app/ready': No such file or directory"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
