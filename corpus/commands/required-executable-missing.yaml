schema: 1
id: required-executable-missing
title: A module needs a program that the host does not have
level: family
confidence: high
modules: [git, make, cron, modprobe, ufw, lvg, unarchive]
match:
  pattern:
    - 'Failed to find required executable ["'']?(?P<program>[\w.+/-]+)'
    - 'Executable ''(?P<program>[^'']+)'' was not found on the system'
values:
  package:
    of: program
    table:
      git: git
      svn: subversion
      hg: mercurial
      make: make
      crontab: cron (`cronie` on Red Hat)
      setfacl: acl
      getfacl: acl
      modprobe: kmod
      sysctl: procps (`procps-ng` on Red Hat)
      iptables: iptables
      ip6tables: iptables
      ufw: ufw
      lvm: lvm2
      vgs: lvm2
      pvs: lvm2
      lvs: lvm2
      parted: parted
      mkfs.xfs: xfsprogs
      mkfs.btrfs: btrfs-progs
      mkfs.vfat: dosfstools
      gpg: gnupg
      ssh-keygen: openssh-client (`openssh` on Red Hat)
      ssh: openssh-client (`openssh-clients` on Red Hat)
      useradd: passwd (`shadow-utils` on Red Hat)
      groupadd: passwd (`shadow-utils` on Red Hat)
      locale-gen: locales
      hwclock: util-linux (`util-linux-extra` on newer Debian and Ubuntu)
      nmcli: network-manager (`NetworkManager` on Red Hat)
      setcap: libcap2-bin (`libcap` on Red Hat)
      getcap: libcap2-bin (`libcap` on Red Hat)
      npm: npm
      snap: snapd
      openssl: openssl
      podman: podman
      buildah: buildah
      flatpak: flatpak
      patch: patch
      at: at
      cpanm: cpanminus (`perl-App-cpanminus` on Red Hat)
      gem: ruby
      php: php-cli
      htpasswd: apache2-utils (`httpd-tools` on Red Hat)
      cryptsetup: cryptsetup
      sgdisk: gdisk
      zfs: zfsutils-linux (`zfs` on Red Hat)
      zpool: zfsutils-linux (`zfs` on Red Hat)
      dconf: dconf-cli (`dconf` on Red Hat)
      debconf-get-selections: debconf-utils
      supervisorctl: supervisor
      iptables-save: iptables
      ip: iproute2 (`iproute` on Red Hat)
      ps: procps (`procps-ng` on Red Hat)
      netstat: net-tools
      keytool: default-jre-headless (`java-VERSION-openjdk` on Red Hat)
  package_name: {pattern: '^([\w-]+)', in: package}
missing: {program: program}
cause: >-
  The module runs `%{program}`, and does not find it on %{host}, most often because it is not
  installed.%{?package: It comes with the package %{package}.}
fix:
  - do: 'Install it before this task:'
    yaml: |
      - ansible.builtin.package:
          name: %{package_name|PACKAGE}
        become: true
  - do: >-
      If it is installed elsewhere, add its folder to `PATH` under the task's `environment`, or set
      the module's `executable` parameter if it has one.
  - do: If the program belongs to another OS, the task needs a `when` on `ansible_facts.os_family`.
causes:
  - when: {check_mode: true}
    confidence: medium
    title: A check run did not install the program
    cause: >-
      This is a `--check` run, which installs nothing, and %{host} does not have `%{program}` yet. If an earlier task installs it,
      a real run will pass.
    fix:
      - do: 'Run once without `--check`, or give this task `when: not ansible_check_mode`.'
      - do: If no task installs it, add one before this.
  - when: {pattern: 'in paths: \S*\$\{?PATH\b'}
    title: The task's PATH holds a literal $PATH
    cause: >-
      The task's `environment` sets `PATH` with a literal `$PATH`, which nothing expands. The system's own folders are lost, so the
      module cannot find `%{program}` even where it is installed.
    fix:
      - do: 'Gather facts, and write `{{ ansible_facts.env.PATH }}` in place of `$PATH`.'
  - when: {pattern: 'required executable "?(?P<line>[\w.+/-]+ -[^"\n]*?)"? in paths'}
    confidence: medium
    title: A command line was taken for a program's name
    cause: The module looked for one program named `%{line}`, arguments and all. This version of it does not split that option's value.
    fix:
      - do: Upgrade Ansible, or pin the role that sets the option to a version made for yours.
      - do: Or give the program alone. `pip`'s `virtualenv_command` takes arguments if it starts with a full path.
  - when: {value: {program: '^(?:pacman|apt-get|apt|apt-mark|dpkg|rpm|yum|dnf|zypper|apk|emerge|xbps-install|pkgin|pkg_add|opkg)$'}}
    title: The task uses another system's package manager
    confidence: medium
    cause: >-
      %{host} has no `%{program}`, so it is most likely not the kind of system that this task was written for. A package manager
      comes with its OS; installing it elsewhere does not help.
    fix:
      - do: Skip the task on other systems with a `when` on `ansible_facts.os_family`, or use `ansible.builtin.package`.
      - do: If this should be such a system, check the play's `hosts` and the test's image.
  - when: {value: {program: '^lxc-[a-z]+$'}}
    confidence: medium
    title: The module needs classic LXC
    cause: >-
      The module runs `%{program}`, one of the classic LXC tools, and %{host} lacks it. LXD and Incus do not bring
      these tools, although LXD's command is called `lxc`.
    fix:
      - do: If the host runs LXD, use `community.general.lxd_container` instead.
      - do: For classic LXC, install the `lxc` package before this task.
  - when: {value: {program: '^(?:helm|kubectl|kustomize|terraform|packer|composer|yarn|pnpm|bundle|cargo|pipx|brew|mas)$'}}
    confidence: medium
    cause: >-
      The module runs `%{program}`, and it is in none of the listed folders on %{host}. Either it is not installed on that machine,
      or its installer put it in a folder that only a login shell searches, such as /usr/local/bin or one under the user's home.
    fix:
      - do: >-
          Install it on %{host} if `command -v %{program}` finds nothing in a login shell there, and add its folder to `PATH` under the
          task's `environment`. The module's `executable` or `binary_path`, if it has one, takes the full path too.
  - when: {value: {program: '^(?:subscription-manager|getenforce|grubby|authselect)$'}}
    confidence: medium
    title: The task is for Red Hat systems
    cause: '%{host} has no `%{program}`, a tool of RHEL. Most likely it is another distribution, or a minimal image.'
    fix:
      - do: Skip the task there, with a `when` on `ansible_facts.distribution`. On RHEL, install the program's package first.
  - when:
      - {os_family: redhat, value: {program: '^(?:ufw|locale-gen|debconf-[\w-]+|a2enmod|update-rc\.d)$'}}
      - {os_family: [macos, bsd], value: {program: '^(?:ufw|iptables|modprobe|useradd|groupadd|nmcli|setcap|locale-gen|snap|getent)$'}}
    confidence: medium
    title: The program belongs to another OS
    cause: '%{host} has no `%{program}`, which is not one of its system''s tools. Most likely the task was written for another OS.'
    fix:
      - do: Skip the task there with a `when` on `ansible_facts.os_family`, or install `%{program}` first if this system offers it.
  - when: {value: {package: '^$'}}
    confidence: medium
    cause: >-
      The module runs `%{program}`, and it is in none of the listed folders on %{host}. Most often it is not installed; otherwise it is in
      a folder that only a login shell searches.
    fix:
      - do: >-
          Install it before this task. If it is installed, add its folder to `PATH` under the task's `environment`, or set the module's
          `executable` parameter if it has one.
      - do: If the program belongs to another OS, the task needs a `when` on `ansible_facts.os_family`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/common/process.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to find required executable \"modprobe\" in paths: /usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"}
  - reported: https://github.com/dev-sec/ansible-collection-hardening/pull/499
    log: |
      fatal: [instance]: FAILED! => {"changed": false, "msg": "Failed to find required executable \"pacman\" in paths: /sbin:/bin:/usr/sbin:/usr/bin:/usr/local/sbin"}
  - reported: https://github.com/ansible/ansible/issues/76374
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to find required executable \"lxc-create\" in paths: /usr/local/bin:/usr/bin"}
  - reported: https://github.com/stackhpc/stackhpc-kayobe-config/commit/c8dd7e084d3fec43fbc2341384ffef5a24501c41
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to find required executable python3 -m venv in paths: /usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Check out the app] ****
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to find required executable \"git\" in paths: /opt/node/bin:$PATH:/sbin:/usr/sbin:/usr/local/sbin"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to find required executable \"yarn\" in paths: /usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to find required executable \"bzr\" in paths: /usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"}
  - reported: https://github.com/konstruktoid/ansible-role-hardening/pull/401
    log: |
      failed: [almalinux9] (item=['0', 22]) => {"ansible_loop_var": "item", "changed": false, "item": ["0", 22], "msg": "Failed to find required executable \"ufw\" in paths: /usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"}
  - source: community.general 12.4.0, plugins/modules/flatpak.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Executable 'flatpak' was not found on the system."}
near_misses:
  - like: unarchive-needs-unzip
proof:
  setup: |
    uninstall acl
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.posix.acl:
              path: /srv
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.package:
              name: acl
            become: true
          - ansible.posix.acl:
              path: /srv
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.posix.acl] *******************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to find required executable \"getfacl\" in paths: /usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.posix.acl] *******************************************************
      [WARNING]: Deprecation warnings can be disabled by setting `deprecation_warnings=False` in ansible.cfg.
      [DEPRECATION WARNING]: Importing 'to_native' from 'ansible.module_utils._text' is deprecated. This feature will be removed from ansible-core version 2.24. Use ansible.module_utils.common.text.converters instead.
      [ERROR]: Task failed: Module failed: Failed to find required executable "getfacl" in paths: /usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.posix.acl:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to find required executable \"getfacl\" in paths: /usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
