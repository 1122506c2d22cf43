schema: 1
id: dnf-package-not-found
title: No enabled yum or dnf repository has that package
confidence: medium
modules: [dnf, dnf5, yum, package]
match:
  pattern:
    - 'No package matching ''+(?P<pkg>[^'']+)''+ found available'
    - 'No package (?P<pkg>[^\s\[]\S*(?: [<>=]+ \S+)?) available\.'
    - 'Unable to find a match: (?P<pkg>\S+)'
    - 'No match for argument:? (?P<pkg>\S+)'
unless:
  # An option's word has its own entry.
  - pattern: 'package (?:matching )?''?(?:present|latest|absent|installed|state|install|-y|yes)(?:''| available|$)'
  # Docker's packages have their own entry.
  - pattern: 'No package (?:matching )?''*(?:docker-(?:ce|engine|compose-plugin|buildx-plugin)[a-z-]*|containerd\.io)(?:''| available)'
  # Python 2 names have their own entry.
  - pattern: 'No package (?:python-[\w-]+|python2[\w-]*|python|[\w-]+-python) available|No match for argument:? python2-'
  # The host has no subscription, so it has no repositories.
  - pattern: 'This system is not registered|no enabled repos'
values:
  # Only the yum module, and so EL7 or older, has this wording.
  yum: {pattern: '(found available)'}
  from_debian:
    of: pkg
    table:
      apache2: httpd
      apache2-utils: httpd-tools
      auditd: audit
      bind9: bind
      build-essential: '@Development Tools'
      cron: cronie
      default-jdk: java-VERSION-openjdk-devel
      default-jre: java-VERSION-openjdk
      dnsutils: bind-utils
      g++: gcc-c++
      iproute2: iproute
      iptables-persistent: iptables-services
      iputils-ping: iputils
      krb5-user: krb5-workstation
      ldap-utils: openldap-clients
      libapache2-mod-php: php
      libbz2-dev: bzip2-devel
      libcurl4-openssl-dev: libcurl-devel
      libffi-dev: libffi-devel
      libldap2-dev: openldap-devel
      libmysqlclient-dev: mysql-devel
      libpq-dev: postgresql-devel
      libreadline-dev: readline-devel
      libsqlite3-dev: sqlite-devel
      libssl-dev: openssl-devel
      libvirt-clients: libvirt-client
      libvirt-daemon-system: libvirt
      libxml2-dev: libxml2-devel
      locales: glibc-langpack-en
      multipath-tools: device-mapper-multipath
      netcat-openbsd: nmap-ncat
      nfs-common: nfs-utils
      nfs-kernel-server: nfs-utils
      open-iscsi: iscsi-initiator-utils
      openssh-client: openssh-clients
      postgresql-client: postgresql
      python3-dev: python3-devel
      python3-dnspython: python3-dns
      python3-mysqldb: python3-mysqlclient
      python3-openssl: python3-pyOpenSSL
      python3-selinux: python3-libselinux
      qemu-utils: qemu-img
      redis-server: redis
      snmp: net-snmp-utils
      snmpd: net-snmp
      sqlite3: sqlite
      unattended-upgrades: dnf-automatic
      virtinst: virt-install
      xz-utils: xz
      zlib1g-dev: zlib-devel
  successor:
    of: pkg
    table:
      authconfig: authselect
      bridge-utils: iproute
      dhclient: NetworkManager
      dhcp: dhcp-server
      genisoimage: xorriso
      libselinux-python3: python3-libselinux
      mailx: s-nail
      mlocate: plocate
      network-scripts: NetworkManager
      ntp: chrony
      ntpdate: chrony
      php-mysql: php-mysqlnd
      wireless-tools: iw
      yum-cron: dnf-automatic
      yum-plugin-versionlock: python3-dnf-plugin-versionlock
  on_el7:
    of: pkg
    table:
      dnf-automatic: yum-cron
      mysql-server: mariadb-server
      policycoreutils-python-utils: policycoreutils-python
      python3-libselinux: libselinux-python
      python3-libsemanage: libsemanage-python
      python3-policycoreutils: policycoreutils-python
  hint:
    of: pkg
    table:
      amazon-efs-utils: Only Amazon Linux has it; elsewhere add AWS's repository or build it
      amazon-linux-extras: Only Amazon Linux 2 has it, so skip the task on Amazon Linux 2023 and install the software with dnf
      apache: The Apache web server is called `httpd`
      base-devel: That is Arch's name; here it is the group `@Development Tools`
      btrfs-progs: RHEL 8 dropped Btrfs
      deltarpm: EL8 dropped it
      dig: That program is in `bind-utils`
      docker: RHEL 7 keeps it in the extras repository; EL8 and later ship `podman`, and Docker's own repository has `docker-ce`
      docker-compose: It is not packaged for EL8 and later; Docker's repository has `docker-compose-plugin`
      docker-compose-v2: That is Ubuntu's name; Docker's own repository has `docker-compose-plugin`
      docker.io: That is Debian's name; Docker's own repository has `docker-ce`
      exa: Fedora replaced it with `eza`
      glusterfs-server: It comes from the CentOS Storage SIG's repository, which `centos-release-gluster` adds
      kernel-headers: Every release has it, so an `exclude=kernel*` line most likely hides it
      libcgroup: EL9 dropped it
      libcgroup-tools: EL9 dropped it
      lsb-release: That is Debian's name; use `ansible_facts.distribution` instead of `lsb_release`
      mod_php: PHP runs under `php-fpm` from EL9 on; on older releases the module is in `php`
      mongodb: Current releases dropped MongoDB; use `mongodb-org` from the vendor's repository
      mysql-client: The client is called `mysql`, or `mariadb`
      mysql-server: EL7 and Amazon Linux ship MariaDB instead, and EL10 calls it `mysql8.4-server`
      neofetch: Fedora dropped it in favour of `fastfetch`, and EL has it only in EPEL
      netstat: That program is in `net-tools`
      nss-pam-ldapd: RHEL 9 dropped it in favour of `sssd-ldap`
      openldap-servers: RHEL 8 dropped it; EL9 has it in EPEL
      openssl11: Only EPEL 7 and Amazon Linux 2 have it; later releases have a new enough `openssl`
      pam_pkcs11: EL8 dropped it, and SSSD reads smart cards instead
      php-imagick: It is called `php-pecl-imagick`, and comes from EPEL or Remi's repository
      php-redis: It is called `php-pecl-redis` with a version number, and comes from EPEL or Remi's repository
      php-xmlrpc: PHP 8 dropped that extension; remove it from the list
      pip: It is called `python3-pip`
      python3-venv: That is Debian's name; here `venv` is part of `python3`, so leave it out
      redhat-lsb: EL9 and Amazon Linux 2023 dropped it; use `ansible_facts.distribution` instead of `lsb_release`
      redhat-lsb-core: EL9 and Amazon Linux 2023 dropped it; use `ansible_facts.distribution` instead of `lsb_release`
      redis: EL10 and Fedora 41 replaced it with `valkey`, and Amazon Linux 2023 calls it `redis6`
      semanage: That program is in `policycoreutils-python-utils`
      sgabios-bin: EL10 dropped it
      tcp_wrappers: EL8 dropped it, so restrict access with the firewall
      wireguard: It is called `wireguard-tools`, which EL8 has in EPEL
      xinetd: EL9 dropped it in favour of systemd's socket units
      xorg-x11-server-Xorg: EL10 dropped the X.org server
      yum-plugin-fastestmirror: dnf has that built in, so leave it out from EL8 on
      yum-plugin-priorities: dnf has priorities built in, so leave it out from EL8 on
      yum-plugin-security: That has been built in since EL7, so leave it out
      yum-priorities: dnf has priorities built in, so leave it out from EL8 on
  vendor:
    in: pkg
    pattern: "^(1password|brave-browser|cloudflared|jellyfin|nomad$|packer$|sublime|tailscale|\
      auditbeat|azure-cli|cassandra|ceph-|clickhouse|code$|consul$|cri-o|cuda|datadog|elasticsearch|filebeat|gitlab-|google-c|graylog|\
      icinga|influxdb|jenkins|kibana|kube(?:adm|ctl|let)|logstash|MariaDB-(?:client|compat|shared)|metricbeat|mongodb-org|msodbcsql|mssql|\
      mysql-community|newrelic|nvidia-|ondemand|openstack-|origin|percona|puppet-agent|puppetserver|rabbitmq-server|sensu|td-agent|telegraf|\
      temurin|terraform$|timescaledb|vault$|wazuh|zabbix)"
  meant:
    nearest: pkg
    choices: [bind-utils, chrony, elasticsearch, epel-release, fail2ban, firewalld, haproxy, httpd, keepalived, mariadb-server, memcached, net-tools, nfs-utils,
      nginx, nodejs, openssh-server, postfix, yum-utils, zabbix-agent, zabbix-server-mysql, zabbix-server-pgsql]
  # A role that is named for a product adds the product's repository itself.
  product_role: {in: role, pattern: '(beat|cassandra|clickhouse|datadog|elastic|gitlab|graylog|icinga|influx|jenkins|kibana|logstash|mongo|mysql|nvidia|percona|rabbitmq|sensu|telegraf|wazuh|zabbix)'}
missing: {package: pkg}
cause: >-
  No repository enabled on %{host} offers `%{pkg}`. Most often the one that carries it (%{?yum:extras, optional}%{!yum:AppStream, CRB}, EPEL or a vendor's)
  is not enabled there; otherwise this release has renamed or dropped it, or the name is misspelt.
fix:
  - do: >-
      Enable the repository that has it in an earlier task; if none has it for this release, change or drop the name in the task or the role's package
      list. To see which:
    run: yum --enablerepo='*' --showduplicates list %{pkg}
  - do: Under `--check`, an earlier task does not really add a repository; run once without it.
causes:
  - when: {value: {pkg: '^None$'}}
    title: The package's name is null
    cause: >-
      The task asked for a package called `None`, which is how a null is printed. The variable or expression that should
      give the name has no value for %{host}.
    fix:
      - do: Give that variable a value for this host and its OS release, or upgrade the role. A key with nothing after its colon is null.
      - do: If there may be nothing to install, use `default([], true)`; without `true`, a null is kept.
  - when: {value: {pkg: '^(?P<name>[\w.+-]+)=+"?(?P<version>\d[^"]*)"?$'}}
    title: A version is joined to the name as for apt
    cause: '`%{pkg}` joins a name and a version with `=`, as apt does. yum and dnf take all of it for the name.'
    fix:
      - do: 'Write `%{name}-%{version}`, with a hyphen and no inner quotes. To see the versions on offer:'
        run: yum --showduplicates list %{name}\*
  - when: {value: {pkg: '^python3?-pymysql$'}, jq: '$pkg | endswith("pymysql")'}
    confidence: medium
    cause: Red Hat systems spell that package `python3-PyMySQL`, and the capitals count, so %{host} finds no `%{pkg}`.
    fix:
      - do: Ask for `python3-PyMySQL` (`python2-PyMySQL` on EL7).
  # Two letters swapped, one missing or added, or the end cut off. A changed letter often makes another real package.
  - when:
      value: {meant: .}
      jq: >-
        def shortened: . as $word | range(length) | $word[:.] + $word[. + 1:];
        ($pkg | explode | sort) == ($meant | explode | sort) or ($meant | startswith($pkg))
        or any($meant | shortened; . == $pkg) or any($pkg | shortened; . == $meant)
    unless: {value: {pkg: '\d$'}, jq: '$pkg[:-1] == $meant'} # another series, as in zabbix-agent2
    confidence: medium
    title: The package's name is misspelt
    cause: '`%{pkg}` is most likely a misspelling of `%{meant}`, and so %{host} finds no such package.'
    fix:
      - do: Correct the name to `%{meant}`, in the task or in the variable that it is built from.
  - when: {pattern: 'No (?:package (?:matching )?|match for argument:? )''*(?P<basic>bash-completion|bind-utils|bzip2|chrony|conntrack|cronie|device-mapper-persistent-data|ipset|socat|sudo|telnet|lsof|mod_ssl|nano|openssh-server|postfix|rsyslog|tcpdump|tmux|tree|vim-enhanced|vsftpd|curl|firewalld|gcc|gcc-c\+\+|git|httpd|kernel-devel|lvm2|make|net-tools|nfs-utils|openssl|openssl-devel|rsync|tar|unzip|vim|wget|yum-utils|zip|zlib-devel)(?:''| available|$)'}
    confidence: medium
    cause: >-
      Every release has `%{basic}`, so %{host} lacks its base repositories. Most often it is RHEL without a subscription;
      otherwise they are disabled, or replaced by an incomplete local mirror.
    fix:
      - do: Register the host, or enable its base repositories (BaseOS and AppStream), before any package task.
      - do: 'See which are enabled:'
        run: sudo yum repolist all
  - when: {value: {yum: '^$', pkg: '^(?:container-selinux|git-lfs|haproxy|ipvsadm|keepalived|nginx|nodejs|php|podman|postgresql-server|python3-(?:pip|psycopg2)|qemu-kvm)$'}}
    confidence: medium
    cause: '`%{pkg}` is in AppStream from EL8 on, so %{host} most likely lacks that repository, as RHEL without a subscription does, or has its module disabled.'
    fix:
      - do: 'Register the host or enable AppStream before any package task. To see what is enabled:'
        run: sudo dnf repolist; dnf module list --disabled
      - do: On EL7 or Amazon Linux 2, take it from EPEL, extras or `amazon-linux-extras`.
  - when: {value: {yum: ., on_el7: .}}
    confidence: medium
    cause: '%{host} uses yum, so it is EL7 or older, which has `%{on_el7}` in place of `%{pkg}`.'
    fix:
      - do: Ask for `%{on_el7}` on this release, in the task or the role's package list, or use a release that the role supports.
  - when: {value: {pkg: '^(?:rh-|sclo-|devtoolset-|llvm-toolset-\d|httpd24|python27(?:-|$))'}}
    confidence: medium
    cause: >-
      `%{pkg}` is a Software Collection, %{?yum:and that repository is not enabled on %{host}}%{!yum:which needs the SCL repository on EL7, and does
      not exist for later releases}.
    fix:
      - do: On EL8 and later, use the AppStream package or `gcc-toolset-N` instead, or upgrade the role.
        unless: {value: {yum: .}}
      - do: On CentOS 7 install `centos-release-scl` in an earlier task; on RHEL 7 enable `rhel-server-rhscl-7-rpms`.
  - when: {value: {pkg: '^epel-release$'}}
    confidence: medium
    cause: >-
      No repository enabled on %{host} offers `epel-release`. RHEL and Amazon Linux do not carry it; CentOS, Rocky and AlmaLinux have it in `extras`,
      which is then disabled or could not be read.
    fix:
      - do: >-
          Install its RPM by URL, `https://dl.fedoraproject.org/pub/epel/epel-release-latest-N.noarch.rpm` (EL7's is on archives.fedoraproject.org). Or,
          where there is an `extras`, enable it and retry with `update_cache: true`.
      - do: Amazon Linux 2 takes `amazon-linux-extras install epel`. Fedora and Amazon Linux 2023 have no EPEL, so skip the task there.
  - when: {value: {pkg: '^compat-|\.so\.\d'}}
    confidence: medium
    cause: >-
      `%{pkg}` names one particular version of a library, and no repository enabled on %{host} has it. Most likely the package list was written for
      another release or architecture.
    fix:
      - do: Ask for the library's current package instead, or leave it out of the list for this release and architecture.
      - do: 'See whether a repository that is off has it:'
        run: yum --enablerepo='*' provides %{pkg}
  - when: {value: {pkg: '^centos-release-'}}
    confidence: medium
    cause: >-
      `%{pkg}` comes from CentOS's `extras` repository, and only for the releases that it was made for. %{host} most likely runs
      RHEL, Amazon Linux or another CentOS release.
    fix:
      - do: Use the CentOS release that the role supports, or skip the package and enable this system's own repository for that software.
      - do: 'If it is that release, enable `extras` and retry with `update_cache: true`.'
  - when: {value: {successor: ., yum: '^$'}}
    confidence: medium
    cause: >-
      Newer Red Hat releases no longer have `%{pkg}`; `%{successor}` took its place. The package list was written for an older release
      than the one on %{host}.
    fix:
      - do: Ask for `%{successor}` instead, in the task or the role's package list, or upgrade the role.
      - do: 'If this release should have it, see which repository is off:'
        run: yum --enablerepo='*' list %{pkg}
  - when: {value: {pkg: '^(?:ffmpeg(?:-devel|-libs)?|akmod-nvidia|xorg-x11-drv-nvidia.*|steam|x26[45]|intel-media-driver|[\w-]+-freeworld)$'}}
    confidence: medium
    cause: '`%{pkg}` comes from RPM Fusion, and %{host} most likely does not have that repository enabled.'
    fix:
      - do: Install `rpmfusion-free-release` and `rpmfusion-nonfree-release` for this release by their URLs, in an earlier task of their own.
  - when: {value: {hint: .}}
    unless: {value: {yum: ., pkg: '^(?:redis|docker-compose)$'}} # EPEL 7 has these
    confidence: medium
    cause: No repository enabled on %{host} offers `%{pkg}`. %{hint}.
    fix:
      - do: Change, drop or provide the package as that says, in the task or the role's package list, or upgrade the role.
      - do: 'If this release should have it, see which repository is off:'
        run: yum --enablerepo='*' list %{pkg}
  - when: [{value: {pkg: '-dev$|^(?:apt-transport-https|aptitude|python3?-apt|software-properties-common|apparmor.*|openjdk-\d+-j.+|libapache2-.+|linux-(?:headers|image)-.+)$'}}, {value: {from_debian: .}}]
    cause: "`%{pkg}` is a Debian name, and %{host} uses yum or dnf.%{?from_debian: Red Hat systems call it `%{from_debian}`.}"
    fix:
      - do: >-
          Use %{?from_debian:`%{from_debian}`}%{!from_debian:Red Hat's name for it, if it has one (`-devel` for `-dev`, `java-N-openjdk` for `openjdk-N`)}, with a package list for each
          `ansible_facts.os_family`.
  - when:
      - value:
          pkg: "^(?:composer|fastfetch|podman-compose|python3-(?:docker|virtualenv)|\
            aria2|bat|borgbackup|btop|caddy|cabextract|easy-rsa|fd-find|fzf|GraphicsMagick|iperf|jemalloc|libsodium|msmtp|nload|ntfs-3g|opendkim|pdsh|rclone|restic|ripgrep|\
            stress|the_silver_searcher|vnstat|xrdp|ansible|atop|byobu|ccache|certbot|clamav|clamd|collectd|cowsay|dkms|fail2ban|fish|fping|glances|haveged|htop|iftop|inotify-tools|lighttpd|\
            lynis|monit|moreutils|mosh|munin|nagios|ncdu|neovim|nethogs|nrpe|openvpn|p7zip|pv|pwgen|rkhunter|screen|snapd|supervisor|tor|ufw|uwsgi|\
            python3?-certbot)(?:-(?:apache|node|nginx|plugins?|server|update)\\b|$)"
      - value: {yum: ., pkg: '^(?:docker-compose|jq|nginx|nodejs|npm|redis|sshpass|php-mcrypt|python[23]?-pip|python3[46](?:-.+)?)$'}
    confidence: medium
    cause: '`%{pkg}` comes from EPEL%{?yum: on this release}, and %{host} most likely does not have that repository enabled.'
    fix:
      - do: >-
          Install `epel-release` in an earlier task of its own; in the same list it comes too late. RHEL takes that RPM by its URL, and Amazon Linux 2
          from `amazon-linux-extras`.
      - do: 'If it is installed, see that `epel` is enabled and has the package for this release (Amazon Linux 2023 has no EPEL):'
        run: yum --enablerepo='epel*' list %{pkg}
  - when: {value: {yum: ., pkg: '^(?:container-selinux|podman|buildah|skopeo|cockpit-.+|etcd|flannel|python-docker(?:-py)?)$'}}
    confidence: medium
    cause: '`%{pkg}` is in the extras repository of EL7, which RHEL leaves off, and %{host} most likely does not have it enabled.'
    fix:
      - do: Enable `rhel-7-server-extras-rpms` (`extras` on CentOS) in an earlier task.
  - when: {value: {pkg: '^(?:php|python|git|httpd|mariadb)\d+[uw](?:-|$)|^git2\d\d'}}
    confidence: medium
    cause: '`%{pkg}` came from IUS or Webtatic, which served only EL6 and EL7 and removed each version at its end of life.'
    fix:
      - do: Use the distribution's own package (Remi's for another PHP version), or upgrade the role.
  - when: {value: {pkg: '^php\d\.\d'}}
    confidence: medium
    cause: '`%{pkg}` is named as on Debian and Amazon Linux 2023. Either %{host} runs another Red Hat system, or it has no such PHP version or extension.'
    fix:
      - do: Leave the version out of the name, and choose it with `dnf module enable php:VERSION`. On Amazon Linux, use one that `dnf search php8` lists.
  - when: {value: {pkg: '^php\d\d(?:-|$)'}}
    confidence: medium
    cause: '`%{pkg}` comes from Remi''s repository. On %{host} that is not enabled, or has no such PHP version or extension for this release.'
    fix:
      - do: Install `remi-release` for this release in an earlier task, and choose a PHP version that it lists.
  - when: {value: {pkg: '^(?:postgresql\d\d|postgis\d|pg\w+_\d\d$)'}}
    confidence: medium
    cause: >-
      `%{pkg}` comes from the PostgreSQL project's repository. On %{host} that is not enabled, or no longer carries this version: each
      is removed after its end of life.
    fix:
      - do: Install `pgdg-redhat-repo` in an earlier task, and choose a supported PostgreSQL version. On EL8, also run `dnf -y module disable postgresql`.
  - when: {value: {pkg: '^(?:pcs|pacemaker|corosync|fence-agents|resource-agents|sbd)(?:-|$)'}}
    confidence: medium
    cause: '`%{pkg}` is in the High Availability repository, which is off by default, and %{host} most likely has not enabled it.'
    fix:
      - do: 'Enable it in an earlier task, or with `enablerepo`: `ha` on EL8, `highavailability` on later ones, `rhel-*-highavailability-rpms` on RHEL.'
  - when: {value: {pkg: '^(?:atomic-openshift|ansible-automation-platform|automation-(?:controller|hub)|rhosp-|rhvm|satellite)'}}
    confidence: medium
    cause: >-
      `%{pkg}` belongs to a Red Hat product, whose repository needs a subscription of its own. %{host} has not enabled that repository, or is not a
      subscribed RHEL host.
    fix:
      - do: >-
          On RHEL, attach the subscription and enable the product's repository with `subscription-manager`. On any other system, set the installer
          to the product's community edition.
  - when: {value: {vendor: ., product_role: .}}
    unless: {check_mode: true}
    confidence: medium
    cause: >-
      The repositories on %{host} have no `%{pkg}`, although a role like this adds the vendor's itself. Most likely the vendor has not built the chosen
      product version for this OS release and CPU.
    fix:
      - do: 'Set the role''s version variable to one that the vendor publishes for this release, or upgrade the role. To see what is on offer, and the spelling:'
        run: sudo yum clean all && yum --enablerepo='*' search %{vendor}
      - do: If the role's repository task was switched off or only simulated by `--check`, let it run.
  - when: {value: {vendor: .}}
    confidence: medium
    cause: >-
      `%{pkg}` comes from its vendor's repository, and no repository enabled on %{host} has it. Either that one is not in effect (not added yet, disabled,
      or only simulated by `--check`), or the vendor has no build of the chosen version for this release and CPU.
    fix:
      - do: Add the repository before the task, for a product version that has packages for this OS release, and run without `--check`.
      - do: 'Compare the spelling with what the repositories offer this host:'
        run: sudo yum clean all && yum --enablerepo='*' search %{vendor}
  - when: {value: {pkg: '^python3\.?\d+-(?P<library>libselinux|libsemanage|policycoreutils|dnf|rpm|firewall|libvirt)$'}}
    confidence: medium
    cause: '`%{pkg}` does not exist: the `%{library}` bindings are built only for the system''s own Python.'
    fix:
      - do: Ask for `python3-%{library}` instead, and run the tasks that need it with the system's Python.
  - when: {value: {pkg: '^(?P<series>java|python3|gcc-toolset)[.-]?\d'}}
    confidence: medium
    cause: '`%{pkg}` has a version in its name, and no repository enabled on %{host} has it. Most likely the name was chosen for another release; otherwise AppStream, CRB or EPEL is off.'
    fix:
      - do: 'Put a version that this release has in the task or the role''s variables, or upgrade the role. To find one:'
        run: yum --enablerepo='*' search %{series}
      - do: On Amazon Linux, Java is called `java-N-amazon-corretto`.
        when: {value: {pkg: '^java'}}
  - when: {value: {yum: ., pkg: '^python3-'}}
    unless: {value: {pkg: '^python3-(?:devel|pip|setuptools)$'}} # added in 7.7
    confidence: medium
    cause: '%{host} uses yum, so it is EL7 or older, which has few `python3-*` packages. Its libraries are called `python-*`, or `python36-*` in EPEL.'
    fix:
      - do: Use EL7's name for `%{pkg}` on this host, or a release that the role supports.
  - when:
      - value: {pkg: '-(?:devel|static)$'}
      - value: {pkg: '^(?:doxygen|gperf|help2man|meson|ninja-build|texinfo)$', yum: '^$'}
      - value: {pkg: '^(?:git-(?:svn|daemon|email)|php-(?:bcmath|intl|mbstring|fpm)|texinfo)$', yum: .}
    confidence: medium
    cause: >-
      `%{pkg}` is most likely in a repository that is off by default, and that %{host} has not enabled: %{?yum:`optional` on RHEL 7}%{!yum:CRB
      (PowerTools on EL8)}, or else EPEL. If neither has it, this release has dropped it.
    fix:
      - do: >-
          Enable it in an earlier task, or with `enablerepo`: %{?yum:`rhel-7-server-optional-rpms`}%{!yum:`crb` on EL9 and later, `powertools` on EL8,
          `codeready-builder-for-rhel-*` on RHEL}. For EPEL, install `epel-release`.
      - do: 'See which repository has it; if none does, use this release''s name or drop it:'
        run: yum --enablerepo='*' list %{pkg}
probes:
  - ask: value-source
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/dnf.py
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/modules/yum.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "failures": ["No package htop available."], "msg": "Failed to install some of the specified packages", "rc": 1, "results": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["dnf", "-y", "--releasever", "9", "install", "htop"], "msg": "non-zero return code", "rc": 1, "stderr": "Error: Unable to find a match: htop", "stdout": "Last metadata expiration check: 0:00:01 ago on Fri Dec 25 19:04:20 2026.\nNo match for argument: htop"}
  - source: ansible-core 2.14.18, modules/yum.py
    log: |
      No package matching 'nginx' found available, installed or updated
  - reported: https://github.com/newrelic/infrastructure-agent-ansible/issues/208
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failures": ["No package redhat-lsb-core available."], "msg": "Failed to install some of the specified packages", "rc": 1, "results": []}
  - reported: https://github.com/oravirt/ansible-oracle/issues/213
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failures": ["No package None available."], "msg": "Failed to install some of the specified packages", "rc": 1}
  - reported: https://github.com/pulp/pulp_installer/issues/965
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'rh-python38-python' found available, installed or updated", "rc": 126}
  - reported: https://github.com/Rudd-O/ansible-samples/issues/2
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'policycoreutils-python-utils' found available, installed or updated", "rc": 126}
  - reported: https://github.com/ansible-collections/community.zabbix/pull/251
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'zabbix-server-pgsql' found available, installed or updated", "rc": 126}
  - reported: https://github.com/geerlingguy/ansible-role-awx/issues/22
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'git-svn' found available, installed or updated", "rc": 126}
  - reported: https://github.com/geerlingguy/docker-rockylinux9-ansible/issues/1
    log: |
      No match for argument: libyaml-devel
      Error: Unable to find a match: libyaml-devel
  - reported: https://github.com/pgsty/pigsty/issues/436
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failures": ["No package pv available.", "No package git available.", "No package ncdu available."], "msg": "Failed to install some of the specified packages", "rc": 1, "results": []}
  - reported: https://github.com/vitabaks/postgresql_cluster/commit/64b6afa84e5a2e56adbf1573490b171bfc2d8d65
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to install some of the specified packages", "failures": ["No package python3.11-libselinux available."], "rc": 1}
  - reported: https://github.com/Azure/az-hop/issues/872
    log: |
      No package matching 'epel-release' found available, installed or updated
  - reported: https://github.com/adoptium/infrastructure/commit/03b5c71a82f8ba7cd6d5227618300969671fa68a
    log: |
      No package matching 'libstdc++.so.5' found available, installed or updated
  - reported: https://github.com/linux-system-roles/certificate/pull/80
    log: |
      fatal: [web1]: FAILED! => {"failures": ["No package ipa-server available."], "changed": false, "msg": "Failed to install some of the specified packages"}
  - reported: https://github.com/wazuh/wazuh-ansible/issues/1331
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failures": ["No package amazon-linux-extras available."], "msg": "Failed to install some of the specified packages", "rc": 1, "results": []}
  - reported: https://github.com/openshift/origin/issues/16562
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'atomic-openshift' found available, installed or updated"}
  - reported: https://github.com/ansible-collections/community.zabbix/issues/310
    log: |
      TASK [community.zabbix.zabbix_server : RedHat | Installing zabbix-server-mysql] ***
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'zabbix-server-mysql' found available, installed or updated"}
  - reported: https://github.com/Qubinode/qubinode-installer/issues/5
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'cockpit-packagekit' found available, installed or updated"}
  - reported: https://github.com/Websoft9/plugin-appstore/issues/15
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failures": ["No package centos-release-scl available."], "msg": "Failed to install some of the specified packages"}
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failures": ["No package ntp available."], "msg": "Failed to install some of the specified packages"}
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failures": ["No package libssl-dev available."], "msg": "Failed to install some of the specified packages"}
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failures": ["No package php81-php-fpm available."], "msg": "Failed to install some of the specified packages"}
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failures": ["No package postgresql12-server available."], "msg": "Failed to install some of the specified packages"}
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failures": ["No package pcs available."], "msg": "Failed to install some of the specified packages"}
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failures": ["No package meson available."], "msg": "Failed to install some of the specified packages"}
  - source: ansible-core 2.14.18, modules/yum.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'php72u-cli' found available, installed or updated"}
  - source: ansible-core 2.14.18, modules/yum.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'python3-lxml' found available, installed or updated"}
  - source: ansible-core 2.14.18, modules/yum.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'python3-pip' found available, installed or updated"}
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failures": ["No package java-25-openjdk available."], "msg": "Failed to install some of the specified packages"}
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      $ ansible-playbook site.yml --check

      PLAY [all] ***

      TASK [zabbix_agent : Install the agent] ***
      fatal: [web1]: FAILED! => {"changed": false, "failures": ["No package zabbix-agent2 available."], "msg": "Failed to install some of the specified packages"}
  - reported: https://github.com/QT-DevOps/DevOpsIssues/issues/538
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'java=\"1.8.0\"' found available, installed or updated"}
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to install some of the specified packages", "failures": ["No package htpd available."]}
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to install some of the specified packages", "failures": ["No package python3-pymysql available."]}
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failures": ["No package openjdk-11-jdk available."], "msg": "Failed to install some of the specified packages", "rc": 1, "results": []}
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failures": ["No package php8.1-fpm available."], "msg": "Failed to install some of the specified packages", "rc": 1, "results": []}
  - source: ansible-core 2.14.18, modules/yum.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'redis' found available, installed or updated"}
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failures": ["No package akmod-nvidia available."], "msg": "Failed to install some of the specified packages", "rc": 1, "results": []}
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failures": ["No package nginx available."], "msg": "Failed to install some of the specified packages", "rc": 1, "results": []}
  - source: ansible-core 2.14.18, modules/yum.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching '{{ packages }}' found available, installed or updated"}
near_misses:
  - like: package-name-is-an-option
  - like: apt-package-not-found
  - like: dnf-python2-package-gone
  - source: ansible-core 2.14.18, modules/yum.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'docker-ce' found available, installed or updated"}
  - source: subscription-manager 1.30.15, src/plugins/dnf/subscription_manager.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "yum -y install httpd", "msg": "non-zero return code", "rc": 1, "stderr": "Error: Nothing to do", "stdout": "This system is not registered with an entitlement server. You can use subscription-manager to register.\nNo package httpd available."}
