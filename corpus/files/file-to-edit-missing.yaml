schema: 1
id: file-to-edit-missing
title: The file to edit does not exist
confidence: medium
modules: [lineinfile, blockinfile, replace, ini_file, xml]
match:
  pattern:
    - '(?:Destination|Path) (?P<file>/\S+(?:\n/\S+)+) does not exist ?!'
    - '(?:Destination|Path) (?P<file>\S.*?) does not exist ?!'
    - 'The target XML source ''(?P<file>[^'']+)'' does not exist'
values:
  history:
    of: file
    table:
      /etc/dhcpcd.conf: Raspberry Pi OS replaced dhcpcd with NetworkManager in Bookworm, and most other systems never had it
      /etc/network/interfaces: It belongs to ifupdown, and Ubuntu 18.04 and later use netplan instead
      /etc/ntp.conf: Debian 12 and Ubuntu 24.04 have /etc/ntpsec/ntp.conf, and EL8 and later have only chrony
      /etc/chrony.conf: Debian and Ubuntu keep it in /etc/chrony/chrony.conf
      /etc/chrony/chrony.conf: Red Hat systems keep it in /etc/chrony.conf
      /etc/redis.conf: Debian, Ubuntu and EL9 keep it in /etc/redis/redis.conf
      /etc/mongodb.conf: MongoDB's own packages call it /etc/mongod.conf
      /etc/apt/sources.list: Ubuntu 24.04 and Debian 12's images keep their sources in `.sources` files under /etc/apt/sources.list.d
      /etc/bashrc: Debian and Ubuntu call it /etc/bash.bashrc
      /etc/bash.bashrc: Red Hat systems call it /etc/bashrc
      /etc/my.cnf: Debian and Ubuntu keep it in /etc/mysql
      /etc/pam.d/system-auth: &pam_redhat It is Red Hat's; Debian and Ubuntu have the `common-` files in /etc/pam.d
      /etc/pam.d/password-auth: *pam_redhat
      /etc/pam.d/common-auth: &pam_debian It is Debian's; Red Hat systems have system-auth and password-auth
      /etc/pam.d/common-password: *pam_debian
      /etc/pam.d/common-session: *pam_debian
      /etc/grub2.cfg: &grub_redhat It is Red Hat's, and differs between BIOS and UEFI machines; Debian and Ubuntu have /boot/grub/grub.cfg
      /etc/grub2-efi.cfg: *grub_redhat
      /boot/grub2/grub.cfg: *grub_redhat
      /boot/grub/grub.cfg: Red Hat and SUSE keep it in /boot/grub2, and containers have none
      /etc/yum.conf: Current Fedora has only /etc/dnf/dnf.conf, and Debian and Ubuntu have neither
      /etc/aide.conf: Debian and Ubuntu keep it in /etc/aide/aide.conf
      /etc/vsftpd.conf: Red Hat systems keep it in /etc/vsftpd/vsftpd.conf
      /etc/named.conf: Debian and Ubuntu keep it in /etc/bind
      /etc/php.ini: Debian and Ubuntu have one for each version and server under /etc/php
      /etc/securetty: EL8, Debian 11 and Ubuntu 20.04 dropped it
      /etc/default/grub: Containers, and machines that boot without GRUB such as a Raspberry Pi, have none
      /etc/selinux/config: Only systems with an SELinux policy have it, and Debian, Ubuntu and containers have none
      /etc/systemd/resolved.conf: Debian 12 and EL9 have it only with the package systemd-resolved
      /etc/redis/redis.conf: It comes with the Redis server's package; EL8 and older keep it in /etc/redis.conf
      /etc/mongod.conf: It comes with MongoDB's own `mongodb-org`; Debian's and Ubuntu's old package calls it /etc/mongodb.conf
      /etc/mysql/my.cnf: It comes with the database server's package on Debian and Ubuntu; Red Hat systems have /etc/my.cnf
      /etc/rc.local: Debian 9 and Ubuntu 18.04 no longer ship it, and a systemd unit does its job
      /etc/inittab: systemd does not use it, and `systemctl set-default` sets the boot target
      /etc/sysconfig/selinux: It is Red Hat's link to /etc/selinux/config, which Debian, Ubuntu and containers lack
      /etc/sysconfig/clock: EL7 dropped it, and `community.general.timezone` sets the zone
      /etc/sysconfig/i18n: EL7 replaced it with /etc/locale.conf
      /etc/sysconfig/nfs: EL8 replaced it with /etc/nfs.conf
      /etc/sysconfig/docker: Only Red Hat's old `docker` package had it, and Docker's own reads /etc/docker/daemon.json
      /etc/sysconfig/jenkins: &jenkins Since 2.332 Jenkins is set up in an override of its systemd unit
      /etc/default/jenkins: *jenkins
      /etc/init.d/jenkins: *jenkins
      /etc/systemd/system/kubelet.service.d/10-kubeadm.conf: Current kubeadm packages keep it under /usr/lib/systemd/system, and extra flags go in /etc/default/kubelet or /etc/sysconfig/kubelet
      /etc/containerd/config.toml: Only Docker's containerd.io package is sure to bring one, and `containerd config default` prints one to start from
      /etc/dhcp/dhclient.conf: It belongs to ISC's DHCP client, which Ubuntu 24.04, Debian 13 and current Red Hat systems do without
      /etc/audisp/plugins.d/syslog.conf: Audit 3 moved it to /etc/audit/plugins.d, and it needs `audispd-plugins`
      /etc/yum/yum-cron.conf: EL8 replaced yum-cron with dnf-automatic and /etc/dnf/automatic.conf
      /etc/supervisord.conf: Debian and Ubuntu keep it in /etc/supervisor/supervisord.conf
      /etc/vsftpd/vsftpd.conf: It comes with vsftpd; Debian and Ubuntu keep it in /etc/vsftpd.conf
      /etc/gdm/custom.conf: It comes with GDM, which servers lack; Debian and Ubuntu keep its settings in /etc/gdm3
      /etc/gdm3/custom.conf: It comes with Ubuntu's GDM, which servers lack; Debian calls it daemon.conf
      /etc/vimrc: Debian and Ubuntu keep it in /etc/vim/vimrc
      /etc/apt/sources.list.d/pve-enterprise.list: &pve Proxmox VE 9 has a `.sources` file in its place, and on older ones it has been removed already
      /etc/apt/sources.list.d/ceph.list: *pve
      /etc/apt/sources.list.d/ubuntu.sources: Only Ubuntu 24.04 and later have it, and older releases use /etc/apt/sources.list
      /etc/pihole/setupVars.conf: Pi-hole 6 replaced it with /etc/pihole/pihole.toml, which `pihole-FTL --config` sets
      /etc/kernel/cmdline: Proxmox has it only where it boots with systemd-boot, and with GRUB the options go in /etc/default/grub
      /etc/timezone: Only Debian and Ubuntu have it, and their newest releases do not; `community.general.timezone` sets the zone everywhere
      /etc/default/keyboard: It comes with Debian's keyboard-configuration, which containers and cloud images lack
      /etc/ssh/sshd_config.d/50-cloud-init.conf: cloud-init writes it only on some images, and other hosts have nothing there to change
      /etc/netplan/50-cloud-init.yaml: &netplan The names in /etc/netplan depend on how the system was installed
      /etc/netplan/00-installer-config.yaml: *netplan
      /etc/netplan/01-netcfg.yaml: *netplan
  package:
    of: file
    table: {/etc/ssh/sshd_config: openssh-server, /etc/sudoers: sudo, /etc/rsyslog.conf: rsyslog, /etc/logrotate.conf: logrotate,
      /etc/crontab: cron (crontabs on Red Hat), /etc/audit/auditd.conf: auditd (audit on Red Hat), /etc/default/ufw: ufw,
      /etc/security/pwquality.conf: libpam-pwquality (libpwquality on Red Hat), /etc/locale.gen: locales,
      /etc/cloud/cloud.cfg: cloud-init, /etc/needrestart/needrestart.conf: needrestart, /etc/dnf/automatic.conf: dnf-automatic,
      /etc/default/motd-news: motd-news-config, /etc/NetworkManager/NetworkManager.conf: NetworkManager, /etc/firewalld/firewalld.conf: firewalld,
      /etc/dphys-swapfile: dphys-swapfile, /etc/postfix/main.cf: postfix, /etc/sysconfig/iptables: iptables-services,
      /etc/apt/apt.conf.d/50unattended-upgrades: unattended-upgrades, /etc/systemd/timesyncd.conf: systemd-timesyncd}
  meant: {nearest: file, choices: [/etc/ssh/sshd_config, /etc/ssh/ssh_config, /etc/resolv.conf, /etc/sudoers, /etc/sysctl.conf, /etc/environment, /etc/nginx/nginx.conf, /etc/login.defs, /etc/security/limits.conf]}
  software: {pattern: '^/etc/(nginx|haproxy|mysql|mongodb|rabbitmq|elasticsearch|opensearch|kibana|logstash|filebeat|metricbeat|grafana|prometheus|zabbix|nagios|icinga2|telegraf|influxdb|dovecot|fail2ban|supervisor|bind|samba|varnish|openvpn|squid|unbound|libvirt|lighttpd|mosquitto|snmp|exim4|cassandra|gitlab|keepalived|pgbouncer|ufw|lightdm|cups|neo4j|clamav|memcached|dnsmasq|tomcat)\d*[/.]', in: file}
missing: {file: file}
cause: >-
  The task edits `%{file}`, which does not exist on %{host}. Most often the package or step that should put it there has not run, or
  this version keeps it elsewhere. Otherwise it is a new file, which the module does not create unless told to.
fix:
  - do: Let the step that provides the file run first on this host, or use the path that this OS and version have.
  - &create
    do: 'If the file may start empty, let `lineinfile`, `blockinfile` or `ini_file` create it:'
    yaml: |
      create: true
      mode: "0644"
  - &optional
    do: 'If the file is optional, `stat` it and add `when: result.stat.exists`.'
  - &check
    do: 'Under `--check` earlier tasks create nothing: add `when: not ansible_check_mode`.'
causes:
  - when: {value: {file: '^/boot/(?:firmware/)?(?P<boot_file>config|cmdline|usercfg)\.txt$'}}
    confidence: medium
    title: The task edits a Raspberry Pi's boot file
    cause: >-
      `%{file}` is a Raspberry Pi's boot file, so most likely %{host} is another board or OS than the task was written for. Ubuntu and
      Raspberry Pi OS from Bookworm keep it in /boot/firmware, older releases in /boot, and other machines have none.
    fix:
      - do: 'Use the path that this finds. If it finds none, skip the task or use a supported system; a new file would have no effect:'
        run: find /boot -name %{boot_file}.txt
  - when: {value: {history: .}}
    confidence: medium
    title: This system does not have that file
    cause: The task edits `%{file}`, which %{host} does not have. %{history}.
    fix:
      - do: Use this system's file, skip the task where the file is absent, or upgrade the role.
      - do: If this system should have it, install its package in an earlier task.
  - when: {value: {package: .}}
    confidence: medium
    title: The package that brings the file is not installed
    cause: The task edits `%{file}`, which %{host} does not have. It comes with the package %{package}, which minimal images leave out.
    fix:
      - do: Install %{package} in an earlier task, or skip this one where the file is absent.
      - *check
  - when: {value: {file: '^/etc/(?:sysconfig|httpd|yum|dnf|pki/(?:tls|ca-trust)|bashrc$|my\.cnf|pam\.d/(?:system|password)-auth)'}, os_family: debian}
    cause: The task edits `%{file}`, which is Red Hat's path, and %{host} is a Debian or Ubuntu system.
    fix:
      - do: Skip the task unless `ansible_facts.os_family == 'RedHat'`, or use this system's file.
  - when: {value: {file: '^/etc/(?:apt/|network/|netplan|networkd-dispatcher|initramfs-tools|update-motd\.d|bash\.bashrc$|locale\.gen$|pam\.d/common-)|^/etc/apache2/'}, os_family: redhat}
    cause: The task edits `%{file}`, which is Debian's path, and %{host} is a Red Hat system.
    fix:
      - do: Skip the task unless `ansible_facts.os_family == 'Debian'`, or use this system's file.
  - when: {value: {file: '^/etc/sysconfig/network-scripts/ifcfg-(?P<interface>.+)'}}
    confidence: medium
    title: This interface has no ifcfg file
    cause: >-
      %{host} has no ifcfg file for `%{interface}`. The interface has another name there, or the system is EL9 or later, where
      NetworkManager keeps its own files.
    fix:
      - do: Set it with `community.general.nmcli`, under the name that `nmcli connection` lists.
  - when: {value: {file: '^/etc/yum\.repos\.d/'}}
    confidence: medium
    title: This release has no such repository file
    cause: >-
      %{host} has no `%{file}`. The names of these files differ between distributions and releases, so most likely the task was
      written for another one.
    fix:
      - do: Use the name that /etc/yum.repos.d has on this host, or switch a repository by its id with `dnf config-manager`.
      - do: If it is a vendor's repository, add it in an earlier task.
  - when: {value: {file: '^(?P<versions>/(?:etc|var/lib|usr/lib)/(?:php|postgresql|pgsql))/\d'}}
    confidence: medium
    title: The path holds a version that is not installed
    cause: '%{host} has no `%{file}`. The path holds a version, and most likely another one is installed, or this part of it is not.'
    fix:
      - do: 'Set the role''s version variable to one that this lists, or install that version''s package first:'
        run: ls %{versions}
      - *check
  - when:
      - value: {file: '/\.[\w.-]+$|/\.(?:ssh|config)/|\.local$|/override\.conf$'}
      - {value: {file: '^[^/]'}, jq: '$file | test("^(etc|usr|var|opt)/") | not'}
      - value: {file: '^/etc/(?:(?:modprobe|sysctl|sudoers|profile|cron|modules-load|security/limits|dconf/db/\w+)\.d/|(?:cron|at|hosts)\.(?:allow|deny)$)'}
      - value: {file: '^/etc/(?:hosts|resolv\.conf|environment|modules|motd|fstab|exports|sysctl\.conf|sub[ug]id|docker/daemon\.json|systemd/\w+\.conf|systemd/.+\.d/.+)$'}
    unless: {value: {file: '/\.env$'}} # an application's own set-up writes that
    confidence: medium
    title: The file to edit was never created
    cause: '`%{file}` does not exist on %{host}. Not every system or account starts with such a file, and the module does not create it unless told to.'
    fix:
      - *create
      - do: '`replace` cannot create a file; `stat` it and add `when: result.stat.exists`.'
        when: {pattern: '\bPath \S+ does not'} # lineinfile says "Destination"
      - do: 'If your own user''s file was meant, set `become: false`; with `become`, `~` is root''s home.'
        when: {value: {file: ^/root/}}
  - when: {value: {file: '^/etc/pam\.d/'}}
    confidence: medium
    title: This system has no such PAM file
    cause: The task edits `%{file}`, which %{host} does not have. PAM's files differ between systems, so most likely the role has a wrong name for this one.
    fix:
      - do: Correct the name to one in /etc/pam.d on this host, or upgrade the role. Do not create the file; nothing would read it.
      - do: If it is named after a service, install that service's package first.
  - when: {value: {file: '^(?P<application>/(?:opt|srv|var/www)/[^/]+)/'}}
    confidence: medium
    title: The application is not at that path
    cause: >-
      The task edits `%{file}`, which does not exist on %{host}. It expects the application to be set up in `%{application}`, and that was
      installed in another folder, or its set-up has not written the file yet.
    fix:
      - do: Use the folder that it was really installed in, through the same variable as the install task. If it is nowhere, let that task run first.
      - *create
      - *check
  - when: {jq: '$meant != "" and $meant != $file and (($meant | length) - ($file | length) | fabs) <= 2 and ($meant | split("/") | .[:-1]) == ($file | split("/") | .[:-1])'}
    unless: {value: {file: '\.d$|/(?:r?syslog|resolved)\.conf$|[^\w./-]'}}
    confidence: medium
    title: The path is misspelt
    cause: '%{host} has no `%{file}`. Most likely `%{meant}` was meant.'
    fix:
      - do: Correct the path to `%{meant}`.
  - when: {value: {file: '^(?P<closed>/etc/(?:dhcp|sssd|wireguard|ssl/private|openvpn/server))/'}}
    unless: {earlier: '\binstall'} # the play has root
    confidence: medium
    title: The file is in a folder that only root can see into
    cause: >-
      `%{file}` seems absent on %{host}. Ordinary users often cannot see into `%{closed}`, so without `become` the module says this even of a
      file that is there; otherwise nothing has installed or written it yet.
    fix:
      - do: 'Run the task with `become: true`, after the one that brings the file.'
      - *check
  - when: {value: {software: .}}
    confidence: medium
    title: The package that brings the file is not installed
    cause: >-
      The task edits `%{file}`, a file of %{software}, and %{host} does not have it. Most likely that package is not installed yet, as under `--check`; otherwise
      this version or OS gives the file another name.
    fix:
      - do: Install the package before this task, and use the name that it has there (`dpkg -L`, `rpm -ql`).
      - *check
      - *create
probes:
  - {ask: skipped-play, with: {file: '%{file|}'}}
  - ask: path-creator
    with: {path: "%{file}"}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/lineinfile.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/blockinfile.py
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/xml.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Path /etc/app.conf does not exist !", "rc": 257}
  - source: community.general 12.4.0, plugins/modules/xml.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The target XML source '/etc/app.xml' does not exist."}
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [all] *********************************************************************

      TASK [ansible.builtin.lineinfile] **********************************************
      fatal: [ubuntu01]: FAILED! => {"changed": false, "msg": "Destination /etc/selinux/config does not exist !", "rc": 257}
  - reported: https://github.com/tiny-pilot/tinypilot/issues/79
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Destination /boot/config.txt does not exist !", "rc": 257}
  - reported: https://github.com/jfrog/JFrog-Cloud-Installers/issues/420
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination /etc/cron.allow does not exist !", "rc": 257}
  - reported: https://github.com/openstack/kolla-ansible/commit/2862205bc01fd5fd459c29b3be5702d79b001e8a
    log: |
      fatal: [compute2]: FAILED! => {"changed": false, "msg": "Destination /etc/hosts does not exist !", "rc": 257}
  - reported: https://github.com/linux-kdevops/kdevops/commit/d9bc0ebd97df0d1b40302254a8ed645c876e088c
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Path /home/ci/.ssh/config does not exist !", "rc": 257}
  - source: ansible-core 2.14.18, modules/lineinfile.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination /etc/dhcpcd.conf does not exist !", "rc": 257}
  - source: ansible-core 2.14.18, modules/lineinfile.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination /etc/ssh/sshd_config does not exist !", "rc": 257}
  - source: ansible-core 2.14.18, modules/lineinfile.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination /etc/php/7.4/fpm/php.ini does not exist !", "rc": 257}
  - source: ansible-core 2.14.18, modules/lineinfile.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination /etc/yum.repos.d/CentOS-PowerTools.repo does not exist !", "rc": 257}
  - reported: https://github.com/notthebee/ansible-easy-vpn/issues/294
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Path /home/root/.bashrc does not exist !", "rc": 257}
  - reported: https://github.com/ansible-lockdown/RHEL9-CIS/issues/281
    log: |
      failed: [default] (item=/etc/pam.d/base-auth) => {"changed": false, "item": "/etc/pam.d/base-auth", "msg": "Path /etc/pam.d/base-auth does not exist !", "rc": 257}
  - reported: https://github.com/mailcow/mailcow-ansiblerole/issues/8
    log: |
      TASK [mailcow : Configure WATCHDOG_EXTERNAL_CHECKS] ****
      fatal: [xxx]: FAILED! => {"changed": false, "msg": "Path /opt/mailcow-dockerized/mailcow.conf does not exist !", "rc": 257}
  - reported: https://github.com/ansible-lockdown/RHEL9-CIS/issues/468
    log: |
      fatal: [rhel9-cis-qa]: FAILED! => {"changed": false, "msg": "Destination /etc/systemd/coredump.conf does not exist !", "rc": 257}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination /etc/sysconfig/network-scripts/ifcfg-eth0 does not exist !", "rc": 257}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination /srv/shop/.env does not exist !", "rc": 257}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [debian12]: FAILED! => {"changed": false, "msg": "Destination /etc/httpd/conf/httpd.conf does not exist !", "rc": 257}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination /srv/app/f\n/srv/app/o does not exist !", "rc": 257}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination /var/lib/pgsql/data/pg_hba.conf does not exist !", "rc": 257}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination /etc/mysql/mysql.conf.d/mysqld.cnf does not exist !", "rc": 257}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination /etc/httpd/conf/httpd.conf does not exist !", "rc": 257}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination etc/ssh/sshd_config does not exist !", "rc": 257}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination /etc/ssh/sshd_confg does not exist !", "rc": 257}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination /etc/dhcp/dhcpd.conf does not exist !", "rc": 257}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination /etc/zabbix/zabbix_agentd.conf does not exist !", "rc": 257}
  - source: ansible-core 2.14.18, lib/ansible/modules/lineinfile.py
    log: |
      TASK [Install SSSD] ***
      changed: [web1]

      TASK [Set the domain] ***
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination /etc/sssd/sssd.conf does not exist !"}
  - source: ansible-core 2.14.18, lib/ansible/modules/lineinfile.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination /etc/syslog.conf does not exist !"}
near_misses:
  - like: dest-directory-missing
  - like: apache-config-invalid
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.lineinfile:
              path: /etc/app.conf
              line: port=80
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.lineinfile:
              path: /etc/app.conf
              line: port=80
              create: true
              mode: '0644'
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.lineinfile] **********************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Destination /etc/app.conf does not exist !", "rc": 257}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.lineinfile] **********************************************
      [ERROR]: Task failed: Module failed: Destination /etc/app.conf does not exist !
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.lineinfile:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Destination /etc/app.conf does not exist !", "rc": 257}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
