schema: 1
id: apt-package-not-found
title: apt knows no package by that name
confidence: medium
modules: [apt, package]
match:
  pattern:
    - 'No package matching ''?(?P<pkg>[^''\s]+)''? is available'
    - 'Unable to locate package (?P<pkg>[\w.+:*-]+)'
    - 'Package ''*(?P<pkg>[\w.+:-]+)''* has no installation candidate'
    - 'no available installation candidate for (?P<pkg>[\w.+:-]+)(?:\s|"|$)'
    - 'Couldn''t find any package (?:by glob|by regex|whose name or description matched) [''"](?P<pkg>[^''"]+)'
    - 'Can''+t select installed nor candidate version from package ''+(?P<pkg>[^'']+)'
unless:
  # An option's word has its own entry.
  - pattern: 'package (?:matching )?''?(?:present|latest|absent|installed|state|install|-y|yes)(?:''| available|$)'
  # Versioned names, Docker's packages, files and variables have their own entries.
  - pattern: '(?:matching|locate package|Package) ''*(?:(?:libapache2-mod-)?php\d(?:\.\d+)?(?:[-''\s]|$)|(?:openjdk|gcc|g\+\+|clang|postgresql|ruby|linux-headers|linux-image|linux-modules|mysql-server|mariadb-server)(?:-client|-contrib|-server-dev|-extra)?[-.]?\d|python3\.\d)'
  # Python 2 names have their own entry.
  - pattern: '(?:matching|package) ''*(?:python(?:2[\d.]*)?(?:-[\w.-]+)?|ipython)(?:''|\s|$)'
    jq: 'tostring | contains("-is-python3") | not'
  - pattern: '(?:matching|package|for) ''*(?:docker-(?:ce|engine|compose-plugin|buildx-plugin)[a-z-]*|containerd\.io)(?:''|\s|$)'
  - pattern: 'matching ''(?:[^''\s]+\.deb|[^'']*\$[^'']*|[a-z]\w*_\w+)'' is available'
values:
  successor:
    of: pkg
    table:
      android-tools-adb: adb
      bind9utils: bind9-utils
      bsdtar: libarchive-tools
      btrfs-tools: btrfs-progs
      cgroup-bin: cgroup-tools
      exa: eza
      exfat-utils: exfatprogs
      git-core: git
      gnome-tweak-tool: gnome-tweaks
      gnupg-curl: dirmngr
      iproute: iproute2
      letsencrypt: certbot
      lib32gcc1: lib32gcc-s1
      libaio1: libaio1t64
      libapache2-mod-wsgi: libapache2-mod-wsgi-py3
      libappindicator3-1: libayatana-appindicator3-1
      libasound2: libasound2t64
      libatlas-base-dev: libopenblas-dev
      libav-tools: ffmpeg
      libegl1-mesa: libegl1
      libenchant1c2a: libenchant-2-2
      libgl1-mesa-glx: libgl1
      libgnome-keyring-dev: libsecret-1-dev
      liblz4-tool: lz4
      libmariadbclient-dev: libmariadb-dev
      libmysqld-dev: libmariadbd-dev
      libncurses5: libncurses6
      libpam-cracklib: libpam-pwquality
      libpcre3: libpcre2-8-0
      libpcre3-dev: libpcre2-dev
      libpng12-dev: libpng-dev
      libreadline-gplv2-dev: libreadline-dev
      libssl1.0-dev: libssl-dev
      libtiff4-dev: libtiff-dev
      libtiff5: libtiff6
      libtinfo5: libtinfo6
      libvirt-bin: libvirt-daemon-system
      libwebkit2gtk-4.0-dev: libwebkit2gtk-4.1-dev
      mime-support: media-types
      mlocate: plocate
      module-init-tools: kmod
      nagios-plugins: monitoring-plugins
      nagios-plugins-basic: monitoring-plugins-basic
      nagios-plugins-standard: monitoring-plugins-standard
      neofetch: fastfetch
      netcat: netcat-openbsd
      nodejs-legacy: nodejs
      ntp: ntpsec
      ntpdate: ntpsec-ntpdate
      php-apc: php-apcu
      php-gettext: php-php-gettext
      php-mongo: php-mongodb
      policykit-1: polkitd
      python3-boto: python3-boto3
      python3-crypto: python3-pycryptodome
      python3-distutils: python3-setuptools
      qemu: qemu-system
      qt5-default: qtbase5-dev
      realpath: coreutils
      tldr: tealdeer
      ttf-dejavu: fonts-dejavu
      ttf-dejavu-core: fonts-dejavu-core
      ttf-freefont: fonts-freefont-ttf
      ttf-liberation: fonts-liberation
      ttf-ubuntu-font-family: fonts-ubuntu
      ttf-unifont: fonts-unifont
      uwsgi-plugin-python: uwsgi-plugin-python3
      vim-gnome: vim-gtk3
      vim-gtk: vim-gtk3
      vim-nox-py2: vim-nox
      wireguard-dkms: wireguard-tools
      youtube-dl: yt-dlp
  from_redhat:
    of: pkg
    table:
      audit: auditd
      bind: bind9
      bind-utils: dnsutils
      conntrack-tools: conntrack
      cronie: cron
      device-mapper-multipath: multipath-tools
      dnf-automatic: unattended-upgrades
      gcc-c++: g++
      httpd: apache2
      httpd-tools: apache2-utils
      ipa-client: freeipa-client
      iptables-services: iptables-persistent
      iscsi-initiator-utils: open-iscsi
      java-1.8.0-openjdk: default-jdk
      java-11-openjdk: default-jdk
      java-17-openjdk: default-jdk
      krb5-workstation: krb5-user
      libffi-devel: libffi-dev
      libselinux-python: python3-selinux
      libvirt: libvirt-daemon-system
      libvirt-client: libvirt-clients
      net-snmp: snmpd
      net-snmp-utils: snmp
      nfs-utils: nfs-common
      nmap-ncat: ncat
      openldap-clients: ldap-utils
      openldap-servers: slapd
      openssh-clients: openssh-client
      openssl-devel: libssl-dev
      php-mysqlnd: php-mysql
      postgresql-server: postgresql
      procps-ng: procps
      python3-devel: python3-dev
      python3-libselinux: python3-selinux
      qemu-img: qemu-utils
      shadow-utils: passwd
      vim-enhanced: vim
      virt-install: virtinst
      xz: xz-utils
      yum-cron: unattended-upgrades
      zlib-devel: zlib1g-dev
  from_ubuntu:
    of: pkg
    table:
      chromium-browser: chromium
      firefox: firefox-esr
      libjpeg-turbo8-dev: libjpeg-dev
      libjpeg8-dev: libjpeg-dev
      libmysqlclient-dev: default-libmysqlclient-dev
      mysql-client: mariadb-client
      mysql-server: mariadb-server
  hint:
    of: pkg
    table:
      ansible-core: Debian has it from release 12, and Ubuntu from 22.04
      apt-key: It is a program, not a package, and Debian 13 dropped it; name a keyring file in the source's `signed-by`
      awscli: Ubuntu 24.04 dropped it in favour of the `aws-cli` snap
      base-devel: That is Arch's name; here it is `build-essential`
      btop: Debian has it from release 12, and Ubuntu from 22.04
      caddy: Before Debian 12 and Ubuntu 24.04 it comes only from the vendor's repository
      cgroupfs-mount: Debian 13 dropped it, and a host with systemd does not need it
      cpufrequtils: Debian 13 dropped it, and has `linux-cpupower` for the job
      discord: It is not packaged; give `deb:` the address of the vendor's file
      docker: The engine is called `docker.io`
      docker-buildx: Debian has it from release 13; Docker's own repository has `docker-buildx-plugin` and `docker-ce-cli`
      docker-cli: Debian has it from release 13; Docker's own repository has `docker-buildx-plugin` and `docker-ce-cli`
      docker-compose-v2: That is Ubuntu's name; Docker's own repository has `docker-compose-plugin`
      dstat: Debian 13 dropped it
      duf: Debian has it from release 12, and Ubuntu from 22.04
      etcd: From Debian 12 on it is split into `etcd-server` and `etcd-client`
      eza: Debian has it from release 13, and Ubuntu from 24.04
      fastfetch: Debian has it from release 13, and Ubuntu 24.04 does not
      gh: Before Debian 12 and Ubuntu 22.04 it comes only from GitHub's repository
      git-delta: Debian has it from release 13, and Ubuntu from 24.04
      glances: Debian 11 lacks it; on other releases the index is stale
      incus: Debian has it from release 13, and Ubuntu from 24.04
      just: Debian has it from release 13, and Ubuntu from 24.04
      k9s: Debian 13 does not package it, so install its project's own release
      lazygit: Debian has it from release 13, and Ubuntu 24.04 does not
      libapache2-mod-fastcgi: Apache's own `proxy_fcgi` module replaced it
      libssl1.1: Ubuntu 22.04 and Debian 12 ship only OpenSSL 3
      libssl3: Before Debian 12 and Ubuntu 22.04 there is only `libssl1.1`
      linux-modules-extra-raspi: Only Ubuntu 21.10 to 23.10 for the Raspberry Pi had it; leave it out on other releases
      lsb: Current releases dropped it; `lsb-release` has the program `lsb_release`
      lsb-core: Current releases dropped it; `lsb-release` has the program `lsb_release`
      lsd: Debian has it from release 12, and Ubuntu from 24.04
      microk8s: It comes only as a snap, for `community.general.snap`
      minikube: It is not packaged; its project publishes a .deb
      mise: Debian 13 does not package it, so install its project's own release
      mongodb: Current releases dropped MongoDB; use `mongodb-org` from the vendor's repository
      mongodb-server: Current releases dropped MongoDB; use `mongodb-org` from the vendor's repository
      monit: Debian 10 has it only in backports; on other releases the index is stale
      nala: Debian has it from release 12
      netdata: Debian 13 dropped it
      nvm: It is not packaged; its own script installs it for each user
      php-imap: Debian 13 dropped it
      phpmyadmin: Debian 10 has it only in backports; on other releases the index is stale
      pipx: Debian 11 has it only in backports; on other releases the index is stale
      plocate: Before Debian 11 and Ubuntu 22.04 the package is `mlocate`
      podman: Debian has it from release 11, and Ubuntu from 20.10
      podman-compose: Debian has it from release 12, and Ubuntu from 24.04
      python-is-python3: Debian has it from release 11, and Ubuntu from 20.04
      python3-future: Debian 13 dropped it
      python3-lib2to3: Debian 13 dropped it
      python3-nose: Debian 13 dropped it
      rsnapshot: Debian 11 lacks it; on other releases the index is stale
      rustup: Debian has it from release 13, and Ubuntu from 24.04
      sntp: Debian 13 dropped it
      software-properties-common: Debian 13 dropped it, and Ansible's modules do not need it
      sops: Debian 13 does not package it, so install its project's own release
      starship: Debian has it from release 13, and Ubuntu 24.04 does not
      systemd-resolved: Before Debian 12 and Ubuntu 22.10 it is part of `systemd`
      systemd-timesyncd: Before Debian 11 and Ubuntu 20.04 it is part of `systemd`
      uv: Debian 13 does not package it, so install its project's own release
      virtualbox: Debian dropped it, so it comes from Oracle's repository; Ubuntu keeps it in `multiverse`
      wireguard: Before Ubuntu 20.04 and Debian 11 it came from a PPA or backports
      wkhtmltopdf: Debian 13 dropped it
      yarn: Debian and Ubuntu call it `yarnpkg`; `yarn` comes from the vendor's repository
      yq: Debian has it from release 12, and Ubuntu from 24.04
      yt-dlp: Debian has it from release 12, and Ubuntu from 22.04
      zoom: It is not packaged; give `deb:` the address of the vendor's file
  standard:
    in: pkg
    pattern: "^(acl|apache2(?:-utils)?|apparmor(?:-utils)?|apt-transport-https|aptitude|auditd|autoconf|automake|bash-completion|bind9|\
      bc|bridge-utils|build-essential|bzip2|ca-certificates|ceph(?:-common)?|certbot|chrony|cifs-utils|cmake|conntrack|cron|curl|dirmngr|dkms|dnsmasq|dnsutils|docker\\.io|\
      default-j(?:dk|re)(?:-headless)?|ethtool|gettext|imagemagick|less|libvirt-daemon-system|lxc|mdadm|npm|parted|php|smartmontools|xfsprogs|\
      fail2ban|ffmpeg|g\\+\\+|gcc|git|gnupg2?|gpg|haproxy|haveged|htop|iotop|ipset|iptables(?:-persistent)?|ipvsadm|jq|keepalived|\
      lib(?:bz2|curl4-openssl|ffi|jpeg|ldap2|pq|readline|sasl2|sqlite3|ssl|x11|xml2|xslt1|yaml)-dev|lib(?:c6|gl1|nss3|pq5|stdc\\+\\+6|x11-6)|libtool|locales|logrotate|lsb-release|lsof|lvm2|make|mariadb-(?:client|server)|memcached|mosh|nano|ncdu|\
      net-tools|nfs-common|nfs-kernel-server|nginx|nmap|nodejs|open-iscsi|openssh-server|openssl|openvpn|pkg-config|policycoreutils|postfix|\
      postgresql(?:-contrib)?|pwgen|python3(?:-(?:apt|dev|docker|passlib|pip|psycopg2|pymysql|requests|setuptools|venv|virtualenv|wheel|yaml))?|\
      redis(?:-server)?|rsync|rsyslog|ruby(?:-dev)?|samba|screen|snapd|socat|sqlite3|sshpass|sudo|supervisor|sysstat|tcpdump|tmux|tree|ufw|\
      unattended-upgrades|unzip|vim|virtualenv|wget|xz-utils|zip|zlib1g-dev|zsh|\
      acct|adcli|apticron|avahi-daemon|borgbackup|buildah|chkrootkit|cockpit|containerd|ddclient|debsums|dialog|direnv|fd-find|figlet|flatpak|fzf|\
      genisoimage|lm-sensors|lynis|msmtp(?:-mta)?|mutt|network-manager|nvme-cli|ovmf|prometheus-node-exporter|restic|rpcbind|runc|shellcheck|\
      skopeo|smbclient|ssl-cert|syslog-ng|uidmap|unbound|virtinst|winbind|yamllint|bind9-(?:dns)?utils|debian-archive-keyring|gpg-agent|\
      lib(?:lzma|ncurses|pcap|systemd|virt|xmlsec1)-dev|libguestfs-tools|nginx-(?:extras|full|light)|\
      php-(?:bcmath|gmp|intl|ldap|pgsql|soap|sqlite3)|\
      python3-(?:bcrypt|boto3|certbot-apache|certbot-nginx|debian|dnspython|jmespath|kubernetes|psutil|six|tk)|tk-dev|\
      aide|ack|apt-file|atop|btrfs-progs|ccache|clamav|cloud-init|composer|coreutils|debootstrap|dmidecode|dosfstools|exim4|firewalld|fish|fuse3|gdisk|git-lfs|hdparm|iperf3|\
      isc-dhcp-server|krb5-user|ldap-utils|libvirt-clients|lshw|man-db|mosquitto|munin-node|needrestart|nftables|nload|ntfs-3g|open-vm-tools|p7zip-full|pciutils|perl|pigz|postgresql-client|\
      qemu-utils|rclone|realmd|ripgrep|rkhunter|slapd|sssd|stow|tcl|tig|tor|usbutils|uuid-runtime|vnstat|wireguard-tools|xauth|xclip|xvfb|\
      adduser|apt-utils|at|bison|cowsay|dbus|debconf-utils|dos2unix|emacs|file|flex|fontconfig|gawk|gdb|golang|graphviz|iftop|iproute2|iputils-ping|lz4|mailutils|\
      ansible|clang|cryptsetup|dovecot-(?:core|imapd)|expect|gnupg-agent|inotify-tools|libapache2-mod-php|lighttpd|mercurial|moreutils|mtr|neovim|\
      openssh-client|php-(?:cli|curl|fpm|gd|mbstring|mysql|xml|zip)|qemu-guest-agent|strongswan|subversion|tar|varnish|maven|mc|netcat-openbsd|patch|procps|psmisc|pv|rabbitmq-server|snmpd|squid|strace|telnet|traceroute|tzdata|vsftpd|whois|zstd|\
      lib(?:cap2-bin|fontconfig1|freetype6|pam-pwquality|xext6|xrender1)|python3-(?:cryptography|jinja2|lxml|mysqldb|netaddr|openssl|pexpect|selinux))$"
  vendor:
    in: pkg
    pattern: "^(1password|adoptopenjdk|alloy$|amazon-|anydesk|crowdsec-|heroku$|fluent-(?:bit|package)|loki$|packer$|promtail|salt-|teleport|trivy|unifi$|webmin|zerotier|\
      auditbeat|azure-cli|brave-browser|cassandra|clickhouse|cloudflared|code$|consul$|couchdb|cri-o|cuda|\
      datadog|dotnet|elasticsearch|esl-erlang|filebeat|gitlab-(?:ce|ee|runner)|google-c|grafana|graylog|helm$|influxdb2|jellyfin|jenkins|kibana|\
      kube(?:adm|ctl|let|rnetes)|logstash|metricbeat|mongodb-(?:org|mongosh)|msodbcsql|mssql|mysql-community|newrelic|nomad$|nvidia-(?:container|docker)|\
      opensearch|percona|pgadmin4|plexmediaserver|powershell|proxmox|pve-|puppet-agent|ros-|sensu|signal-desktop|spotify|sublime|tailscale|td-agent|\
      telegraf|temurin|terraform$|timescaledb|vault$|wazuh|zabbix|zulu)"
  meant:
    nearest: pkg
    choices: [apache2, apt-transport-https, build-essential, ca-certificates, certbot, chrony, docker-compose, elasticsearch, fail2ban, haproxy, keepalived,
      libapache2-mod-php, mariadb-client, mariadb-server, memcached, mysql-server, net-tools, nfs-common, nginx, nodejs, openssh-server, php-mysql, postfix, postgresql,
      postgresql-contrib, python3-netaddr, python3-pip, python3-pymysql, python3-setuptools, python3-venv, rabbitmq-server, redis-server,
      software-properties-common, unattended-upgrades, zabbix-agent, zabbix-server-mysql, zabbix-server-pgsql]
  packaged_as:
    of: pkg
    table:
      add-apt-repository: software-properties-common
      ag: silversearcher-ag
      apache: apache2
      certbot-apache: python3-certbot-apache
      certbot-nginx: python3-certbot-nginx
      dig: dnsutils
      fd: fd-find
      go: golang-go
      htpasswd: apache2-utils
      ifconfig: net-tools
      java: default-jdk
      jdk: default-jdk
      jre: default-jre
      kvm: qemu-system-x86
      mariadb: mariadb-server
      mkpasswd: whois
      mysql: default-mysql-server
      nc: netcat-openbsd
      netstat: net-tools
      nfs: nfs-common
      nfs-server: nfs-kernel-server
      node: nodejs
      node-exporter: prometheus-node-exporter
      nslookup: dnsutils
      nvim: neovim
      openjdk: default-jdk
      openssh: openssh-server
      pip: python3-pip
      pip3: python3-pip
      psql: postgresql-client
      psycopg2: python3-psycopg2
      pymysql: python3-pymysql
      python3-mysql: python3-pymysql
      python3-pyopenssl: python3-openssl
      python3-pyyaml: python3-yaml
      rabbitmq: rabbitmq-server
      rg: ripgrep
      samba-server: samba
      setfacl: acl
      sqlite: sqlite3
      ssh-server: openssh-server
      sshd: openssh-server
      venv: python3-venv
  # A role that is named for a product adds the product's repository itself.
  product_role: {in: role, pattern: '(beat|cassandra|clickhouse|couchdb|datadog|elastic|gitlab|grafana|graylog|influx|jenkins|kibana|logstash|mongo|mysql|nvidia|percona|sensu|telegraf|wazuh|zabbix)'}
missing: {package: pkg}
cause: No source in the apt index on %{host} offers `%{pkg}`.
fix:
  - do: 'Refresh the index and look for the name:'
    run: sudo apt-get update && apt-cache search --names-only %{pkg}
causes:
  - when: {value: {pkg: '^None$'}}
    title: The package's name is null
    cause: >-
      The task asked for a package called `None`, which is how a null is printed. The variable or expression that should
      give the name has no value for %{host}.
    fix:
      - do: Give that variable a value for this host and its OS release, or upgrade the role. A key with nothing after its colon is null.
      - do: If there may be nothing to install, use `default([], true)`; without `true`, a null is kept.
  - when: {value: {pkg: '^(?P<name>[a-z][a-z+-]*?)-(?P<version>\d+\.\d+\.[\d*].*|\d[\d.]*\*)$'}}
    unless: {value: {pkg: '^(?:linux-|lib)'}}
    confidence: medium
    title: A version is joined to the name as for an RPM
    cause: '`%{pkg}` joins a name and a version with a hyphen, as yum does. apt takes all of it for the name.'
    fix:
      - do: 'Write `%{name}=VERSION`, with a version that this lists:'
        run: apt-cache madison %{name}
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
  - when: {value: {packaged_as: .}}
    confidence: medium
    cause: '`%{pkg}` is the name of the program or library. Debian and Ubuntu call its package `%{packaged_as}`.'
    fix:
      - do: 'Ask for `%{packaged_as}` instead, with `update_cache: true`.'
  - when: {value: {vendor: ., product_role: .}}
    unless: {check_mode: true}
    confidence: medium
    cause: >-
      The apt index on %{host} has no `%{pkg}`, although a role like this adds the vendor's repository itself. Most likely that repository lists no such
      package for the chosen product version on this OS release and CPU, or a variable that builds the name is misspelt.
    fix:
      - do: 'Set the role''s variables to a version and package that the vendor publishes for this release, or upgrade the role. Compare the spelling with what is on offer:'
        run: sudo apt-get update && apt-cache search --names-only %{vendor}
      - do: 'If that lists `%{pkg}`, add `update_cache: true`. If it lists nothing, see that the repository task really ran (not under `--check`).'
      - do: If the same settings worked before, the vendor's index is at fault; try again later, or install its .deb.
  - when: {value: {vendor: .}}
    confidence: medium
    cause: >-
      `%{pkg}` normally comes from its vendor's repository, and the apt index on %{host} does not list it. Either that repository is not in
      effect (not added, not refreshed since, or only simulated by `--check`), or it lists no such name for this release and CPU.
    fix:
      - do: 'Run with `update_cache: true` and without `--check`, after a task that adds the repository for a product version that supports this release.'
      - do: 'Compare the spelling with what the repository offers. If a name that worked has vanished, the fault is the vendor''s; try again later:'
        run: sudo apt-get update && apt-cache search --names-only %{vendor}
  - when: {value: {pkg: '^ntp(?:date)?$'}}
    confidence: medium
    cause: No source in the apt index on %{host} offers `%{pkg}`. Up to Debian 12 and Ubuntu 24.04 that means an empty or stale index; later releases have only `%{successor}` and `chrony`.
    fix:
      - do: 'Add `update_cache: true`, and on a later release ask for `%{successor}` or `chrony` instead.'
  - when: {value: {successor: .}}
    # The play expects it from a repository that it has just added.
    unless: {earlier: '(?P<adding>.*\b(?:PPA|repo\w*)\b.*)', jq: '$adding | ascii_downcase | contains($pkg | split("-")[0])'}
    confidence: medium
    cause: >-
      Newer Debian and Ubuntu releases no longer have `%{pkg}`; `%{successor}` took its place. The package list was written for
      an older release than the one on %{host}.
    fix:
      - do: Ask for `%{successor}` instead, in the task or the role's package list, or upgrade the role.
      - do: 'If the release is an older one that does have `%{pkg}`, the index is stale: add `update_cache: true`.'
  - when: {value: {pkg: '^(?:apache2-mpm-\w+|aufs-tools|chkconfig|gconf2|hddtemp|libgconf-2-4|libjasper-dev|php-mcrypt|php-recode|zlibc)$'}}
    confidence: medium
    cause: Newer Debian and Ubuntu releases dropped `%{pkg}`. The package list was written for an older release than the one on %{host}.
    fix:
      - do: Take it out of the task or the role's package list, or upgrade the role.
      - do: 'If this release does have it, the index is stale: add `update_cache: true`.'
  - when: {value: {pkg: '^oracle-java\d'}}
    cause: '`%{pkg}` came from a PPA that was discontinued when Oracle closed its Java downloads in 2019.'
    fix:
      - do: Install OpenJDK (`default-jdk`) or Temurin instead, or upgrade the role.
  - when: {value: {hint: .}}
    confidence: medium
    cause: No source in the apt index on %{host} offers `%{pkg}`. %{hint}.
    fix:
      - do: Change, drop or provide the package as that says, in the task or the role's package list, or upgrade the role.
      - do: 'If this release does have it, the index is stale: add `update_cache: true`.'
  - when: {value: {pkg: '^(?:unrar|rar|p7zip-rar|ttf-mscorefonts-installer|snmp-mibs-downloader|steamcmd|libdvd-pkg|libfdk-aac-dev|zfs(?:utils-linux|-dkms)|nvidia-driver|(?:intel|amd64)-microcode|firmware-[\w-]+)$'}}
    confidence: medium
    cause: >-
      `%{pkg}` is kept outside the main archive for its licence, and %{host} most likely has that component
      switched off: `multiverse` on Ubuntu, `contrib`, `non-free` or `non-free-firmware` on Debian.
    fix:
      - do: 'Add the component to the host''s apt sources, then install with `update_cache: true`.'
  - when: [{value: {pkg: '-devel$|^(?:epel-release|yum-utils|redhat-lsb-core|device-mapper-persistent-data)$'}}, {value: {from_redhat: .}}]
    cause: "`%{pkg}` is a Red Hat name, and %{host} uses apt.%{?from_redhat: Debian and Ubuntu call it `%{from_redhat}`.}"
    fix:
      - do: >-
          Use %{?from_redhat:`%{from_redhat}`}%{!from_redhat:Debian's name for it, if it has one (`-dev` for `-devel`)}, with a package list for each
          `ansible_facts.os_family`.
  - when:
      - text: is a virtual package provided by
      - {text: has no installation candidate, value: {pkg: '^(?:nvidia-(?:utils|dkms|headless)|linux-(?:headers|image)|java-(?:runtime|sdk)|mail-transport-agent|libcurl4?-dev|inetd|ping|awk)$'}}
    confidence: medium
    title: The name is a virtual package
    cause: '`%{pkg}` is only a virtual package on %{host}. Several real ones provide it, such as one for each version, and apt does not choose.'
    fix:
      - do: 'Ask for one of those that this lists under "Reverse Provides":'
        run: apt-cache showpkg %{pkg}
  - when:
      - value: {from_ubuntu: .}
      - value: {pkg: '^(?:ubuntu-|language-pack-|landscape-|update-(?:manager|notifier)|linux-(?:\w+-)*(?:generic|virtual)|(?:apport|pollinate|ppa-purge|run-one|whoopsie)$)'}
    unless: {value: {host: ubuntu}}
    confidence: medium
    cause: >-
      `%{pkg}` is an Ubuntu package that Debian does not have, so %{host} most likely runs Debian or Raspberry Pi OS, and the
      package list was written for Ubuntu.
    fix:
      - do: '%{?from_ubuntu:Ask for `%{from_ubuntu}` there}%{!from_ubuntu:Leave it out there}, going by `ansible_facts.distribution`, or use the Ubuntu release that the role supports.'
      - do: 'If the host does run Ubuntu, its index is stale: add `update_cache: true`.'
  - when: {pattern: 'repository ''+(?P<repo>[^''\s]+)[^'']*''+ doesn''+t support architecture ''+(?P<arch>\w+)'}
    unless: {value: {arch: i386}} # a second architecture, which few repositories have
    confidence: medium
    cause: apt on %{host} skips %{repo}, which has no packages for %{arch}. Most likely `%{pkg}` was to come from there.
    fix:
      - do: Correct the source's `arch=` to what `dpkg --print-architecture` shows. If the vendor has no such build, install the software another way.
  - when: {value: {pkg: ':i386$|^wine32$'}}
    confidence: medium
    cause: '`%{pkg}` is a 32-bit package, and apt on %{host} most likely has not been told to read that architecture.'
    fix:
      - do: 'Add it in an earlier task:'
        run: sudo dpkg --add-architecture i386 && sudo apt-get update
  - when: {value: {pkg: '^(?:(?:gcc|g\+\+)-multilib|libc6(?:-dev)?-i386|lib32gcc-s1|lib32stdc\+\+6|lib32z1)$'}}
    confidence: medium
    cause: '`%{pkg}` adds 32-bit support to an x86 system, and arm64 has no such package. Most likely %{host} is an ARM machine, or a container on one.'
    fix:
      - do: 'Install it only `when: ansible_facts.architecture == ''x86_64''`. On such a host, add `update_cache: true`.'
  - when: {value: {pkg: '^(?:chromium(?:-driver)?|firefox-esr|linux-cpupower|linux-(?:headers|image)-(?:cloud-)?a(?:md|rm)64)$'}}
    confidence: medium
    cause: '`%{pkg}` is a Debian package that Ubuntu does not have, so %{host} most likely runs Ubuntu.'
    fix:
      - do: Go by `ansible_facts.distribution`. Ubuntu has its browsers as snaps, and its kernel packages end in `-generic`.
      - do: 'If the host does run Debian on that processor, its index is stale: add `update_cache: true`.'
  - when: {value: {pkg: '^(?:raspberrypi-|libraspberrypi|raspi-(?:config|gpio)|rpi-|wiringpi$|omxplayer$)'}}
    confidence: medium
    cause: '`%{pkg}` belongs to Raspberry Pi OS. Either %{host} runs another system, or a newer release that has dropped it.'
    fix:
      - do: Use the Raspberry Pi OS release that the role was written for, or leave the package out on this system.
      - do: 'If this release does have it, the index is stale: add `update_cache: true`.'
  - when: {value: {pkg: '\dt64(?:-\w+)?$'}}
    confidence: medium
    cause: Library names gained `t64` in Ubuntu 24.04 and Debian 13, so %{host} most likely runs an older release than the one that `%{pkg}` was chosen for.
    fix:
      - do: Use the name without `t64` on this release, or the release that the role supports.
      - do: 'On those releases the index is stale: add `update_cache: true`.'
  - when: {jq: '.msg | strings | test("^No package matching .[a-z0-9.+-]*[A-Z][A-Za-z0-9.+-]*. is available")'}
    cause: '`%{pkg}` has capital letters, and Debian''s package names have none. It may be Red Hat''s name for the package.'
    fix:
      - do: Write it in lower case, or use the name that `apt-cache search` finds.
  - when: {value: {standard: .}, jq: &refreshes '.invocation.module_args | .update_cache == true and (.cache_valid_time // 0) == 0'}
    confidence: medium
    cause: >-
      Every current Debian and Ubuntu release has `%{pkg}`, and the task refreshes the index, so the sources on %{host} are incomplete.
      Most often Ubuntu's `universe` is off, or the only source is the installation medium.
    fix:
      - do: Add the release's mirror, with all its components, to the host's apt sources.
      - do: 'Check that each source is read without a warning:'
        run: sudo apt-get update && apt-cache policy %{pkg}
  - when:
      - value: {pkg: '^(?P<series>lib[a-z+_-]+?)-?\d[\d.-]*(?:v5)?$'}
      - value: {pkg: '^(?P<series>[a-z][a-z+-]*?)(?:-\d[\d.]*|\d+\.\d+)(?:-[a-z-]+)?$'}
      - value: {pkg: '^(?P<series>tomcat|nagios|squid|emacs)\d'}
    # These numbers have stayed the same for many releases.
    unless: [{value: {standard: .}}, {value: {pkg: '^gstreamer1\.0|^gir1\.2|^lib.*[012]\.0-(?:dev|0)$|^lib[a-z+_-]+[012]$'}}]
    confidence: medium
    cause: >-
      `%{pkg}` has a version in its name, and each Debian or Ubuntu release ships its own. Most likely the name was chosen for another release
      than the one on %{host}.
    fix:
      - do: 'Put the version that this release has in the task or the role''s variables, or upgrade the role. To find it:'
        run: sudo apt-get update && apt-cache search --names-only %{series}
      - do: 'If that lists `%{pkg}` itself, the index was stale: add `update_cache: true`.'
  - likely: {text: has no installation candidate}
    cause: This release has renamed or dropped it, or the name is misspelt. A package list that works elsewhere was written for another release.
    fix:
      - do: Use this release's name in the task or the role's package list, or upgrade the role.
  - when: {value: {standard: .}}
    usual: true
    unless:
      - {earlier: 'update.*\b(?:cache|apt)\b|\bapt\b.*update', value: {standard: '^$'}}
      - jq: *refreshes
    confidence: medium
    cause: >-
      The apt index on %{host} is empty or stale%{?standard:, since every current Debian and Ubuntu release has `%{pkg}`}.
      New images ship without one, and adding a source does not always refresh it.
    fix:
      - do: 'Refresh it before the task:'
        yaml: |
          - ansible.builtin.apt:
              update_cache: true
      - do: If it is still missing, see that `apt-get update` reaches the mirror, and that Ubuntu's `universe` is enabled.
        if: standard
  - likely: [{earlier: '\b(?:repo|repository|ppa)\b'}, {value: {role: '(?:^|[-_.])(?:repo|repository|ppa)(?:$|[-_.])'}}]
    cause: Its repository is missing or has no build for this release and architecture.
    fix:
      - do: >-
          Enable its component (universe, contrib, non-free), or add a vendor's repository that supports
          this release.
probes:
  - ask: value-source
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["apt-get", "install", "-y", "ngnix"], "msg": "non-zero return code", "rc": 100, "stderr": "E: Unable to locate package ngnix", "stdout": "Reading package lists...\nBuilding dependency tree..."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["apt-get", "install", "-y", "libssl1.1"], "msg": "non-zero return code", "rc": 100, "stderr": "E: Package 'libssl1.1' has no installation candidate", "stdout": "Reading package lists...\nBuilding dependency tree...\nPackage libssl1.1 is not available, but is referred to by another package.\nThis may mean that the package is missing, has been obsoleted, or\nis only available from another source"}
  - reported: https://github.com/retronas/retronas/issues/345
    log: |
      No package matching 'libmbedtls12' is available
  - recorded: apt 2.6.1
    log: |
      E: Unable to locate package ngnix.core
      E: Couldn't find any package by glob 'ngnix.core'
      E: Couldn't find any package by regex 'ngnix.core'
  - source: ansible-core 2.20.3, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "no available installation candidate for libssl1.1"}
  - source: apt 2.6.1, libapt-pkg
    log: |
      E: Can't select installed nor candidate version from package 'kubelet' as it has neither of them
  - reported: https://github.com/Cloudbox/Cloudbox/issues/4
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'unrar' is available"}
  - source: ansible-core 2.14.18, lib/ansible/modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'None' is available"}
  - reported: https://github.com/leinardi/JDInstaller/issues/23
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'libapr1t64' is available"}
  - reported: https://github.com/uchan-nos/os-from-zero/issues/136
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'llvm-7-dev' is available"}
  - reported: https://github.com/ansible/ansible/issues/29630
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'libXrender1' is available"}
  - reported: https://github.com/k3s-io/k3s-ansible/issues/435
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'policycoreutils' is available"}
  - reported: https://github.com/Cloudbox/Cloudbox/issues/311
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'run-one' is available"}
  - reported: https://github.com/piku/piku-bootstrap/issues/14
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'libpcre3-dev' is available"}
  - reported: https://github.com/geerlingguy/ansible-role-docker/commit/e84306cc6be166c317ac8a7dbac909425af16595
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'docker-ce-17.12.0-ce-0~ubuntu' is available"}
  - reported: https://github.com/riemers/ansible-gitlab-runner/issues/289
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'gitlab-runner' is available"}
  - reported: https://github.com/ceph/ceph-ansible/commit/42c06f54dafa3c7b90df32bd5b82a14f4eefe7e9
    log: |
      fatal: [web1]: FAILED! => {"attempts": 3, "changed": false, "msg": "No package matching 'ceph' is available"}
  - reported: https://github.com/UnderGreen/ansible-role-mongodb/issues/232
    log: |
      TASK [undergreen.mongodb : Install MongoDB package] ***
      fatal: [cs_test]: FAILED! => {"changed": false, "msg": "No package matching 'mongodb-org' is available"}
  - reported: https://github.com/benasse/sparrow/issues/14
    log: |
      TASK [debian-repo-wazo : Install wazo-dist] ***
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "No package matching 'wazo-dist' is available"}
  - reported: https://github.com/cloudalchemy/ansible-grafana/pull/201
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'libfontconfig1' is available"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      $ ansible-playbook site.yml --check

      PLAY [all] ***

      TASK [gitlab_runner : Install the runner] ***
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'gitlab-runner' is available"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'hddtemp' is available"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'oracle-java8-installer' is available"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'openssl-devel' is available"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'mysql-server' is available"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'libraspberrypi-bin' is available"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'tomcat8' is available"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [ubuntu22]: FAILED! => {"changed": false, "msg": "No package matching 'mysql-server' is available"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "invocation": {"module_args": {"update_cache": true}}, "msg": "No package matching 'nginx' is available"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "invocation": {"module_args": {"update_cache": true}}, "msg": "No package matching 'shop' is available"}
  - source: apt 2.6.1, apt-private/private-cacheset.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "apt-get -y install shop", "msg": "non-zero return code", "rc": 1, "stderr": "E: Package 'shop' has no installation candidate"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      TASK [Add the shop repository] ***
      changed: [web1]

      TASK [Update the apt cache] ***
      changed: [web1]

      TASK [Install the shop] ***
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'shop' is available"}
  - reported: https://github.com/ansible-collections/community.zabbix/pull/751
    log: |
      TASK [community.zabbix.zabbix_server : Debian | Installing zabbix-server-pgsq] ***
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'zabbix-server-pgsq' is available"}
  - reported: https://github.com/kubealex/libvirt-k8s-provisioner/issues/16
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'python3-neta' is available"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'java' is available"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'zabbix-agent2' is available"}
  - reported: https://github.com/alan-turing-institute/data-safe-haven/pull/2089
    log: |
      E: Package 'nvidia-utils' has no installation candidate
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'ntp' is available"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'sudo' is available"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'libc6:i386' is available"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'gcc-multilib' is available"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'firefox-esr' is available"}
  - source: apt 3.1.12, apt-pkg/acquire-item.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apt-get update && apt-get install -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "N: Skipping acquire of configured file 'main/binary-arm64/Packages' as repository 'https://apt.example.com stable InRelease' doesn't support architecture 'arm64'\nE: Unable to locate package shop"}
  - source: apt 3.1.12, apt-pkg/acquire-item.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apt-get update && apt-get install -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "N: Skipping acquire of configured file 'main/binary-i386/Packages' as repository 'https://apt.example.com stable InRelease' doesn't support architecture 'i386'\nE: Unable to locate package shop"}
  - reported: https://github.com/StreisandEffect/streisand/issues/1797
    log: |
      TASK [wireguard : Add the WireGuard PPA] ***
      changed: [203.0.113.11]

      TASK [wireguard : Install the WireGuard packages] ***
      fatal: [203.0.113.11]: FAILED! => {"changed": false, "msg": "No package matching 'wireguard-dkms' is available"}
near_misses:
  - like: package-name-is-an-option
  - like: package-name-empty
  - like: apt-php-version-unavailable
  - like: apt-series-unavailable
  - like: apt-name-not-a-package
  - like: docker-package-not-found
  - like: apt-version-not-available
  - like: dnf-package-not-found
  - like: apt-python2-package-gone
proof:
  setup: |
    make-apt-repo app=1.0
    rm -rf /var/lib/apt/lists/*
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Install app
            ansible.builtin.apt:
              name: app
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Install app
            ansible.builtin.apt:
              name: app
              update_cache: true
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Install app] *************************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "No package matching 'app' is available"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Install app] *************************************************************
      [ERROR]: Task failed: Module failed: No package matching 'app' is available
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - name: Install app
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "No package matching 'app' is available"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
