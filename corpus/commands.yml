# The values and causes that every signature with `missing: {command: ...}` has after its own. The missing name is in `program`.

values:
  given_path: {pattern: '(/)', in: program}
  name: {pattern: '^(?:(?:/usr)?/s?bin/)?([^/]+)$', in: program}
  # The system's own packages have these, in a folder that differs between systems.
  common: {pattern: '^/.*/(bash|zsh|pip[23]?|python[23]?|perl|git|curl|wget|tar|sed|awk|grep|openssl|systemctl)$', in: program}
  successor:
    of: name
    table: {python: python3, python2: python3, python2.7: python3, pip: pip3, pip2: pip3, easy_install: pip3, docker-compose: docker compose,
      systemd-resolve: resolvectl, pam_tally2: faillock, authconfig: authselect, ntpdate: chronyd -q, tempfile: mktemp,
      mongo: mongosh, nodejs: node, virtualenv-2.7: python3 -m venv, ntpq: chronyc,
      pyvenv: python3 -m venv, letsencrypt: certbot, certbot-auto: certbot, nosetests: pytest,
      gnome-shell-extension-tool: gnome-extensions}
  system:
    of: name
    table: {apt: &debian Debian and Ubuntu, apt-get: *debian, apt-cache: *debian, apt-mark: *debian, dpkg: *debian, dpkg-query: *debian,
      dpkg-reconfigure: *debian, update-rc.d: *debian, update-grub: *debian, update-initramfs: *debian, locale-gen: *debian,
      update-locale: *debian, pam-auth-update: *debian, netplan: *debian, yum: &redhat Red Hat systems, dnf: *redhat, rpm: *redhat,
      authselect: *redhat, grubby: *redhat, grub2-mkconfig: *redhat, update-ca-trust: *redhat, update-crypto-policies: *redhat,
      fips-mode-setup: *redhat, getenforce: *redhat, setenforce: *redhat, sestatus: *redhat, subscription-manager: RHEL,
      amazon-linux-extras: Amazon Linux 2, raspi-config: Raspberry Pi OS, vcgencmd: Raspberry Pi OS, pacman: Arch Linux, zypper: SUSE,
      debconf-set-selections: *debian, dpkg-divert: *debian, invoke-rc.d: *debian, update-java-alternatives: *debian,
      do-release-upgrade: Ubuntu, pro: Ubuntu, ubuntu-drivers: Ubuntu, alternatives: *redhat,
      SUSEConnect: SUSE, apk: &alpine Alpine, rc-update: *alpine, rc-service: *alpine, makepkg: Arch Linux,
      launchctl: &mac macOS, defaults: *mac, softwareupdate: *mac, xcode-select: *mac, scutil: *mac, dscl: *mac, osascript: *mac, sw_vers: *mac,
      sysrc: FreeBSD, freebsd-update: FreeBSD, rcctl: OpenBSD, pkg_info: OpenBSD, pveversion: &proxmox Proxmox VE, pvesh: *proxmox}
  folder:
    of: program
    table: {k3s: &local /usr/local/bin, rke2: *local, k0s: *local, helm: *local, kustomize: *local, minikube: *local, kind: *local,
      composer: *local, wp: *local, drush: *local, etcdctl: *local, crictl: *local, go: /usr/local/go/bin, nvcc: /usr/local/cuda/bin,
      brew: /opt/homebrew/bin or /usr/local/bin or /home/linuxbrew/.linuxbrew/bin,
      dockutil: &homebrew Homebrew's /opt/homebrew/bin or /usr/local/bin, mas: *homebrew,
      cargo: &cargo ~/.cargo/bin, rustup: *cargo, rustc: *cargo, poetry: &user ~/.local/bin, uv: *user,
      pipenv: *user, rbenv: ~/.rbenv/bin, pyenv: ~/.pyenv/bin, microk8s: &snap /snap/bin, lxd: *snap, juju: *snap, multipass: *snap,
      initdb: &postgres /usr/lib/postgresql/VERSION/bin or /usr/pgsql-VERSION/bin, pg_ctl: *postgres, pg_upgrade: *postgres,
      sqlplus: &oracle the Oracle home's bin, lsnrctl: *oracle, rman: *oracle, dbca: *oracle, srvctl: *oracle, sqlcmd: /opt/mssql-tools18/bin,
      puppet: &puppet /opt/puppetlabs/bin, facter: *puppet, splunk: /opt/splunk/bin, zmcontrol: &zimbra /opt/zimbra/bin, zmprov: *zimbra,
      zmlocalconfig: *zimbra, mvscmd: &zoau ZOAU's bin, mvscmdauth: *zoau, ansible-playbook: *user, ansible-galaxy: *user, nix: &nix /nix/var/nix/profiles/default/bin,
      nix-env: *nix, eksctl: *local, istioctl: *local, argocd: *local, flux: *local, k3d: *local, nerdctl: *local, calicoctl: *local, cilium: *local,
      velero: *local, ollama: *local, mc: *local, oc: *local, openshift-install: *local, talosctl: *local, kubeseal: *local,
      emgr: &sbin /usr/sbin, lsdev: *sbin, lsattr: /usr/bin or /usr/sbin, instfix: *sbin, installp: *sbin, bootinfo: *sbin, lsvg: *sbin, qm: *sbin, pct: *sbin,
      gcloud: google-cloud-sdk/bin or /snap/bin, gsutil: google-cloud-sdk/bin or /snap/bin, flutter: the SDK's own bin, sdkmanager: the SDK's cmdline-tools/latest/bin,
      deno: ~/.deno/bin, bun: ~/.bun/bin, volta: ~/.volta/bin, mise: *user, uvx: *user, pdm: *user, bench: *user, molecule: *user, ansible-lint: *user,
      pg_basebackup: *postgres, pg_resetwal: *postgres, pg_controldata: *postgres, pg_rewind: *postgres, postgres: *postgres,
      expdp: *oracle, impdp: *oracle, tnsping: *oracle, opatch: the Oracle home's OPatch, crsctl: the Grid home's bin, asmcmd: the Grid home's bin,
      db2: &db2 the instance's sqllib/bin, db2start: *db2, runmqsc: &mq /opt/mqm/bin, dspmq: *mq, crtmqm: *mq, mssql-conf: /opt/mssql/bin,
      puppetserver: *puppet, hdfs: &hadoop Hadoop's own bin, hadoop: *hadoop, spark-submit: Spark's own bin, elasticsearch-plugin: /usr/share/elasticsearch/bin,
      logstash: /usr/share/logstash/bin, kibana-plugin: /usr/share/kibana/bin}
  setup_script:
    of: program
    table: {nvm: ~/.nvm/nvm.sh, sdk: ~/.sdkman/bin/sdkman-init.sh, rvm: ~/.rvm/scripts/rvm, gvm: ~/.gvm/scripts/gvm,
      workon: &wrapper virtualenvwrapper.sh, mkvirtualenv: *wrapper, module: /etc/profile.d/modules.sh}
  package:
    of: name
    table: {git: git, curl: curl, wget: wget, unzip: unzip, tar: tar, make: make, gcc: gcc, jq: jq, rsync: rsync, sudo: sudo,
      openssl: openssl, which: which, gpg: gnupg, lsof: lsof, bc: bc, killall: psmisc, fuser: psmisc, lspci: pciutils,
      ifconfig: net-tools, netstat: net-tools, route: net-tools, ip: &ip iproute2 (iproute on Red Hat), ss: *ip,
      ps: &procps procps (procps-ng on Red Hat), pgrep: *procps, pkill: *procps, sysctl: *procps, modprobe: kmod, lsmod: kmod,
      dig: &dns dnsutils (bind-utils on Red Hat), nslookup: *dns, crontab: cron (cronie on Red Hat), setfacl: acl,
      lsb_release: lsb-release, add-apt-repository: software-properties-common, locale-gen: locales, update-ca-certificates: ca-certificates,
      yum-config-manager: &yum yum-utils, needs-restarting: *yum, semanage: policycoreutils-python-utils, chkconfig: chkconfig,
      htpasswd: apache2-utils (httpd-tools on Red Hat), a2enmod: apache2, a2ensite: apache2, iptables: iptables, ufw: ufw,
      firewall-cmd: firewalld, nmcli: network-manager (NetworkManager on Red Hat), snap: snapd, dmidecode: dmidecode,
      pip3: &pip python3-pip, pip: *pip, pip2: *pip, easy_install: *pip, docker-compose: docker-compose-plugin, ntpdate: chrony,
      sshpass: sshpass, skopeo: skopeo, php: php-cli, svn: subversion, zip: zip, bzip2: bzip2, xz: xz-utils (xz on Red Hat), cmake: cmake,
      msgfmt: gettext, virtualenv: python3-virtualenv, podman: podman, docker: docker-ce or docker.io,
      java: &java default-jre-headless (java-VERSION-openjdk on Red Hat), keytool: *java,
      javac: &jdk default-jdk-headless (java-VERSION-openjdk-devel on Red Hat), jar: *jdk, mvn: maven, g++: g++ (gcc-c++ on Red Hat), cc: gcc,
      autoreconf: autoconf, aclocal: automake, libtoolize: libtool, pkg-config: pkg-config, ninja: ninja-build, patch: patch, bison: bison, flex: flex,
      perl: perl, ruby: ruby, gem: ruby, gawk: gawk, awk: gawk, find: findutils, xargs: findutils, diff: diffutils, cmp: diffutils, file: file,
      hostname: hostname, envsubst: gettext-base (gettext on Red Hat), uuidgen: uuid-runtime, xxd: xxd (vim-common on Red Hat), strings: binutils,
      expect: expect, dos2unix: dos2unix, 7z: p7zip-full (p7zip-plugins on Red Hat), zstd: zstd, gzip: gzip, cpio: cpio, xmllint: libxml2-utils,
      ping: iputils-ping (iputils on Red Hat), nc: netcat-openbsd (nmap-ncat on Red Hat), host: *dns, ethtool: ethtool, brctl: bridge-utils,
      nft: nftables, ipset: ipset, ipvsadm: ipvsadm, conntrack: conntrack, socat: socat, netfilter-persistent: iptables-persistent,
      wg: &wireguard wireguard-tools, wg-quick: *wireguard, resolvconf: openresolv or resolvconf, ovs-vsctl: openvswitch-switch (openvswitch on Red Hat),
      ssh: &ssh openssh-client (openssh-clients on Red Hat), scp: *ssh, ssh-keygen: *ssh, ssh-keyscan: *ssh, gpg2: gnupg2, mkpasswd: whois,
      parted: parted, partprobe: parted, sgdisk: gdisk, growpart: cloud-guest-utils (cloud-utils-growpart on Red Hat), mkfs.xfs: &xfs xfsprogs,
      xfs_growfs: *xfs, pvcreate: lvm2, vgcreate: lvm2, lvcreate: lvm2, lvextend: lvm2, pvs: lvm2, vgs: lvm2, lvs: lvm2, mdadm: mdadm,
      cryptsetup: cryptsetup, smartctl: smartmontools, nvme: nvme-cli, iscsiadm: open-iscsi (iscsi-initiator-utils on Red Hat),
      exportfs: nfs-kernel-server (nfs-utils on Red Hat), showmount: nfs-common (nfs-utils on Red Hat), smbpasswd: samba, lsusb: usbutils,
      lshw: lshw, ipmitool: ipmitool, hwclock: util-linux-extra, setcap: libcap2-bin (libcap on Red Hat), getfacl: acl, chronyc: chrony,
      mysql: &mysql mariadb-client (mariadb on Red Hat), mysqldump: *mysql, mysqladmin: *mysql, psql: &psql postgresql-client (postgresql on Red Hat),
      pg_dump: *psql, pg_config: libpq-dev (libpq-devel on Red Hat), redis-cli: redis-tools (redis on Red Hat), sqlite3: sqlite3, mongosh: mongodb-mongosh,
      ldapsearch: &ldap ldap-utils (openldap-clients on Red Hat), ldapadd: *ldap, ldapmodify: *ldap, kinit: krb5-user (krb5-workstation on Red Hat), realm: realmd,
      virsh: libvirt-clients (libvirt-client on Red Hat), virt-install: virtinst (virt-install on Red Hat), qemu-img: qemu-utils (qemu-img on Red Hat),
      virt-customize: libguestfs-tools, genisoimage: genisoimage, mkisofs: genisoimage, xorriso: xorriso, createrepo: createrepo_c, rpmbuild: rpm-build,
      repoquery: *yum, reposync: *yum, audit2allow: policycoreutils-python-utils, auditctl: &audit auditd (audit on Red Hat), augenrules: *audit,
      fc-cache: fontconfig, dconf: dconf-cli, dbus-launch: dbus-x11, flatpak: flatpak, phpize: php-dev (php-devel on Red Hat), pecl: php-pear,
      dhclient: isc-dhcp-client (dhcp-client on Red Hat), package-cleanup: *yum, yum-complete-transaction: *yum, dracut: dracut,
      restorecon: policycoreutils, setsebool: policycoreutils, scl: scl-utils, aa-status: apparmor,
      supervisorctl: supervisor, screen: screen, tmux: tmux, at: at, mail: mailutils (s-nail on Red Hat), apt-add-repository: software-properties-common}

causes:
  - when: {value: {program: '^(?:cd|source|export|ulimit)$'}, pattern: '^sudo: '}
    title: sudo was given a shell built-in
    cause: '`%{program}` is built into the shell, and sudo runs only programs.'
    fix:
      - do: 'Take `sudo` out of the command and give the task `become: true`. In place of `cd`, use its `chdir`.'
  - when: {value: {program: '^(?:ll|la)$'}}
    title: The command is an alias
    cause: '`%{program}` is an alias from `.bashrc`, and the shell of a task has no aliases.'
    fix:
      - do: Write the command that it stands for, such as `ls -l`.
  - when: {value: {program: '^\w+$'}, jq: '.cmd | strings | test("(^|[;\\n]) *" + $program + " += ")'}
    title: An assignment has spaces around its equals sign
    cause: With a space before the `=`, the shell takes `%{program}` for a program to run.
    fix:
      - do: Write `%{program}=VALUE`, without spaces.
  - when: {value: {program: '^[\w.-]+\.(?:sh|py|pl|run|bin)$'}, jq: '.cmd | strings | test("(^|[;&\\n] *|sudo )" + $program)'}
    confidence: medium
    title: A script was called without its folder
    cause: >-
      The task calls `%{program}` by its bare name, which is looked up only on `PATH`. The current folder is not searched, even
      with `chdir`, and tasks read no login profile.
    fix:
      - do: Give its full path on %{host}, or write `./%{program}` with `chdir` set to its folder.
      - do: If the script is on the controller, run it with `ansible.builtin.script`.
  - when: {value: {program: '(?:^|/)(?:clean-all|build-(?:ca|dh|key(?:-server|-pass)?)|pkitool|revoke-full)$'}}
    confidence: medium
    title: The task is for Easy-RSA 2
    cause: '`%{program}` is a script of Easy-RSA 2, and %{host} most likely has version 3, which has the one program `easyrsa` instead.'
    fix:
      - do: Use `./easyrsa` with `init-pki`, `build-ca`, `gen-dh` and `build-server-full`, or a version of the role that does.
  - when: {value: {name: '^(?:(?:system|journal|hostname|timedate|locale|login)ctl|systemd-(?:run|tmpfiles|escape))$'}}
    confidence: medium
    title: The host has no systemd
    cause: '`%{program}` is part of systemd, and %{host} most likely has none, like most containers, Alpine, macOS, the BSDs and very old releases.'
    fix:
      - do: >-
          Skip the task unless `ansible_facts.service_mgr == 'systemd'`, or use a module that picks the host's own tool, such as `service`,
          `hostname` or `timezone`.
      - do: For a test container, use an image that boots systemd.
  - when: {value: {setup_script: .}}
    confidence: medium
    title: The command is a shell function that was not loaded
    cause: >-
      `%{program}` is a shell function, which exists only after %{setup_script} has been sourced. The task's shell on %{host} has not
      done that, or runs as another user than the one that it was installed for.
    fix:
      - do: 'As that user, source it in the same `shell` task, with `executable: /bin/bash`: `. %{setup_script} && %{program} ...`.'
      - do: If that file does not exist, install it for this user in an earlier task.
  - when: {command: '(?:^|[;&''"] ?)(?:source|\.) (?P<startup_file>\S*(?:bashrc|zsh[\w.]*))\b', value: {given_path: '^$'}}
    confidence: medium
    title: Sourcing a start-up file did not set PATH
    cause: >-
      The command sources `%{startup_file}`, and `%{program}` is still not on its `PATH`. Most likely that file does nothing in the
      task's shell: `.bashrc` stops early where the shell is not interactive, and `/bin/sh` cannot run a file for Bash or zsh.
    fix:
      - do: Call `%{program}` by its full path, or add its folder to `PATH` under the task's `environment`.
      - do: If a login shell of that user does not find it either, install it in an earlier task.
  - when: {value: {program: '(?:^|/)svc\.sh$'}}
    confidence: medium
    title: The runner has not been configured
    cause: A GitHub or Azure DevOps runner writes `svc.sh` only when `config.sh` registers it, and on %{host} that step was skipped or has not run yet.
    fix:
      - do: Run `config.sh` in the runner's folder first. If it is skipped because the server still lists this runner, remove the runner there.
      - do: For a status check, add `removes:` with the script's path. Run it with `chdir` set to that folder.
  - when: {value: {program: '(?:^|/)configure$'}}
    confidence: medium
    title: There is no configure script in that folder
    cause: >-
      The task finds no `%{program}` on %{host}. Either it does not run in the unpacked source, or that is a git checkout, where the script
      has to be generated first.
    fix:
      - do: Set `chdir` to the source's folder, and in a checkout run `./autogen.sh` or `autoreconf -i` before this task.
  - when: {value: {program: '^\./'}}
    unless: {command: '\bcd '}
    confidence: medium
    title: The program is not in the folder where the task runs
    cause: >-
      There is no `%{program}` in the folder where the task runs on %{host}. That is the user's home unless the task has `chdir`; a `cd` in
      an earlier task does not last. If the folder is right, the step that puts the file there has not run.
    fix:
      - do: Set `chdir` to the folder that has it, and let the task that copies or unpacks it run first. For a script on the controller, use `ansible.builtin.script`.
      - do: If the file is there, its `#!` line names a missing interpreter or ends in CRLF.
  - when: {value: {successor: .}}
    confidence: medium
    title: The program has a successor on current systems
    cause: The task finds no `%{program}` on %{host}. Most likely it is not installed, since current systems have `%{successor}` in its place.
    fix:
      - do: '%{?package:Install %{package} and call}%{!package:Call} `%{successor}`%{!package:, which may need installing first}, or upgrade the role to a version that does.'
      - do: On Debian and Ubuntu, the package `python-is-python3` brings the name `python` back.
        when: {value: {name: '^python$'}}
      - do: If a login shell there does find `%{program}`, call it by its full path; sudo resets `PATH`.
  - when: [{value: {system: .}}, {value: {program: ^/usr/libexec/}}]
    unless: [{os_family: debian, value: {system: Debian}}, {os_family: redhat, value: {system: Red Hat}}]
    confidence: medium
    title: The program belongs to another OS or release
    cause: '%{host} has no `%{program}`, which is a tool of %{system|only some distributions and releases}. Most likely the task was written for another OS or release than this host runs.'
    fix:
      - do: >-
          Run the task only where the program exists, with a `when` on `ansible_facts.os_family` or `distribution`, or use a version
          of the role that supports this OS.
      - do: 'If this is such a system, install its package%{?package: (%{package})} first, and use `become` for a program in /usr/sbin.'
  - when: {value: {program: '^(?:sysctl|blkid|modprobe|lsmod|swapo(?:n|ff)|mkswap|ldconfig|user(?:add|mod|del)|groupadd|visudo|sshd|service|reboot|shutdown|fdisk|losetup)$'}}
    unless: [{run_by: molecule}, {connection: container}]
    confidence: medium
    title: The program is in sbin, which is not on the task's PATH
    cause: >-
      `%{program}` lives in /sbin or /usr/sbin, and most likely the task's `PATH` on %{host} leaves those out, as an ordinary
      user's often does. Only containers and minimal images lack the program itself.
    fix:
      - do: >-
          Call it by its full path, which `whereis %{program}` prints, or run the task with `become: true`. If the host has none, install
          its package%{?package:, %{package},} in an earlier task.
  - when: {command: '/opt/rh/(?P<software_collection>[\w-]+)', value: {given_path: '^$'}}
    confidence: medium
    title: The program is in a Software Collection
    cause: The command uses the Software Collection `%{software_collection}`, whose programs are under /opt/rh and not on the task's `PATH`.
    fix:
      - do: Call `/opt/rh/%{software_collection}/root/usr/bin/%{program}`, or run it through `scl enable %{software_collection} --`.
  - when: {task: '(?:^|[:|] )(?:check|test|see|determine)\w* (?:if|whether)\b.*\b(?:installed|exists?|present)\b'}
    unless: {value: {name: '^(?:kubectl|oc|docker|podman|git|mysql|psql|aws)$'}, jq: '$task | ascii_downcase | contains($name) | not'} # there it is only the tool of the check
    confidence: medium
    title: A check ran before the program was installed
    cause: >-
      The task only checks, and the answer is that %{host} has no `%{program|such program}` yet. Roles do this to decide whether to install it, so
      if `...ignoring` follows, nothing is wrong.
    fix:
      - do: 'If the run went on, do nothing. If it stopped here, give the check `failed_when: false`.'
      - do: If the program is installed, call it by its full path. Tasks read no login profile, and sudo resets `PATH`.
  - when: {value: {folder: .}}
    confidence: medium
    cause: >-
      The task finds no `%{program}` on %{host}. It is normally installed in %{folder}, which a task's `PATH` often lacks, since
      no login profile is read and sudo resets it. If it is not there, it is not installed.
    fix:
      - do: Call it by its full path, and install it in an earlier task if it is not there.
      - do: Or add that folder to `PATH` under the task's `environment`.
  - when: {value: {program: '^(?:conda|mamba|asdf|pipx|yarn|pnpm|pm2|forever|gulp|grunt|bower|ng|tsc|bundle|rake|rails)$'}}
    confidence: medium
    cause: >-
      `%{program}` is not on the task's `PATH` on %{host}. It is usually set up by the user's login profile or `.bashrc`, and tasks
      read neither. If a login shell does not find it either, it is not installed.
    fix:
      - do: >-
          As the user who installed it, call it by the full path that `command -v %{program}` prints in a login shell, or source its
          set-up script in the same `shell` task with `executable: /bin/bash`.
      - do: If a login shell does not find it, install it in an earlier task.
  - when:
      earlier: '(?:^|: )(?P<install_task>[^:]*\b(?:install(?:s|ing)?\b|ensure\b.*\binstalled)[^:]*)$'
      jq: 'any($install_task | ascii_downcase | scan("[\\w.+-]*\\w"); . == $program)'
    confidence: medium
    title: The program was installed outside the task's PATH
    cause: >-
      "%{install_task}" passed, so most likely `%{program}` is on %{host}, in a folder that is not on the task's `PATH`. Tasks
      read no login profile, and sudo resets `PATH`.
    fix:
      - do: >-
          If it is installed, call it by its full path, or gather facts and add its folder on the task (Homebrew on Apple silicon uses
          /opt/homebrew/bin):
        yaml: |
          environment:
            PATH: "/usr/local/bin:/opt/homebrew/bin:{{ ansible_facts.env.PATH }}"
      - do: If a login shell does not find it either, that task installed it under another name, or for another user.
  - when: {value: {package: .}}
    confidence: medium
    title: The program's package is not installed
    cause: '%{host} has no `%{program}`. It comes with the package %{package}, which most likely is not installed there.'
    fix:
      - do: Install %{package} in an earlier task, with `ansible.builtin.package` and `become`.
      - do: If it is installed, call it by its full path. Tasks read no login profile, and sudo resets `PATH`.
  - when:
      - task: '(?:^|[:|] )(?:stop|uninstall|clean ?up|purge|reset|destroy|tear ?down)\b'
      # Installs remove things too, with the system's own tools.
      - {task: '(?:^|[:|] )(?:remove|delete)\b', value: {name: '^$'}}
    unless: {value: {program: '\.sh$'}} # the play's own script does the cleaning
    confidence: medium
    title: A clean-up task runs a program that is not installed
    cause: >-
      The task cleans up with `%{program|a program}`, which it cannot find on %{host}. Most likely that was never installed
      there, or is already removed, so there is nothing to undo.
    fix:
      - do: Run the task only where the program exists, with `removes:` and its full path, or a `when` on a `stat` of it.
      - do: If it is installed, call it by its full path. Tasks read no login profile, and sudo resets `PATH`.
  - when: {value: {common: .}}
    unless: {value: {program: 'env[^/]*/|^/(?:opt|home|srv|root)/'}} # an earlier step makes those
    confidence: medium
    title: The task has a fixed path for a common program
    cause: The task has the fixed path `%{program}`, and there is no such file on %{host}. That system keeps `%{common}` in another folder, or does not have it.
    fix:
      - do: Replace the path with plain `%{common}`, or with what `command -v %{common}` prints there. If that prints nothing, install it in an earlier task.
  - when: {command: '^(?:set -\w*o pipefail\W+)?/\S+ (?:--?version|version|-v)\b', value: {given_path: .}}
    confidence: medium
    title: A version check ran before the program was installed
    cause: >-
      The task only asks `%{program}` for its version, and it is not installed on %{host} yet. Roles do this to decide whether to
      install it, so if `...ignoring` follows, nothing is wrong.
    fix:
      - do: 'If the run went on, do nothing. If it stopped here, give the check `failed_when: false`, or run it only `when` a `stat` finds the file.'
      - do: If the program should be there by now, let the step that installs it run first, or correct the path.
  - when: {value: {program: '^/usr/(?:lib(?:64)?|share)/'}}
    confidence: medium
    title: The host lacks the package that has the program
    cause: >-
      There is no `%{program}` on %{host}. Such a path belongs to a package, so most likely the task was written for another
      distribution or version than the host has, or that package is not installed.
    fix:
      - do: Install the package if this system offers it. Otherwise skip the task here, or use this system's tool or a module in its place.
      - do: If the package is installed, take the path from its list of files (`dpkg -L`, `rpm -ql`).
  - when: {value: {given_path: .}}
    confidence: medium
    cause: >-
      There is no `%{program}` on %{host}. Most likely the step that installs or generates it was skipped or failed there, or this
      version puts it elsewhere.
    fix:
      - do: Make the step that provides it run first on this host, or correct the path; a relative one counts from `chdir`.
      - do: If the file does exist, its `#!` line names a missing interpreter or ends in CRLF, or it was built for another C library.
