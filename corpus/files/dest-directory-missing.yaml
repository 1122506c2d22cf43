schema: 1
id: dest-directory-missing
title: The destination's parent folder does not exist
confidence: medium
modules: [copy, template, get_url, file]
match:
  pattern:
    - 'Destination directory (?P<dir>.+?) does not exist'
    - 'Destination (?P<dir>/\S*) does not exist(?:$|[^ ])'
    - 'could not touch target: \[Errno 2\] No such file or directory: [bu]?''(?P<dir>[^'']*)/[^''/]*'''
    - 'Error while linking: \[Errno 2\] No such file or directory(?:: [bu]?''[^'']*'' -> [bu]?''(?P<dir>[^'']*)/[^''/]*'')?'
    - 'The directory (?P<dir>\S+) does not exist or the file is not a directory'
unless:
  # A missing repository folder usually means another kind of system.
  - pattern: 'Destination (?:directory )?/etc/(?:yum\.repos\.d|apt/(?:keyrings|sources\.list\.d))/? does not exist'
values:
  dir: {jq: 'select($dir == "") | .path | strings | capture("^(?<parent>.+)/[^/]+$").parent'}
  package:
    of: dir
    table: {/etc/cron.d: &cron cron (cronie on Red Hat), /etc/cron.daily: *cron, /etc/cron.hourly: *cron, /etc/cron.weekly: *cron,
      /etc/sudoers.d: sudo, /etc/logrotate.d: logrotate, /etc/rsyslog.d: rsyslog,
      /etc/ssh: openssh-server, /etc/audit: &audit auditd (audit on Red Hat), /etc/audit/rules.d: *audit, /etc/wireguard: wireguard-tools,
      /etc/iptables: iptables-persistent, /etc/initramfs-tools: initramfs-tools, /etc/netplan: netplan.io,
      /etc/selinux: selinux-policy, /etc/modprobe.d: kmod, /etc/udev/rules.d: udev, /etc/dconf/db: dconf, /etc/bash_completion.d: bash-completion,
      /etc/network/interfaces.d: ifupdown, /etc/dnsmasq.d: dnsmasq, /etc/NetworkManager/conf.d: NetworkManager,
      /usr/local/share/ca-certificates: ca-certificates, /etc/ssl/certs: ca-certificates}
  layout:
    of: dir
    table:
      /etc/init: It is Upstart's, which systemd replaced in Ubuntu 16.04 and EL7, so the job has to become a unit in /etc/systemd/system
      /etc/pki/tls/certs: It is Red Hat's; Debian and Ubuntu have /etc/ssl/certs
      /etc/pki/tls/private: It is Red Hat's; Debian and Ubuntu have /etc/ssl/private
      /etc/init.d: EL9 and Fedora have it only with `chkconfig` and `initscripts`; a unit in /etc/systemd/system replaces an init script
      /usr/lib/systemd/system: Older Debian and Ubuntu use /lib/systemd/system; your own units belong in /etc/systemd/system on all of them
      /etc/systemd/system: &no_systemd It comes with systemd, which most containers, Alpine, macOS and releases before 2015 do not have
      /lib/systemd/system: *no_systemd
      /usr/share/nginx/www: Current packages serve /var/www/html or /usr/share/nginx/html
      /usr/share/nginx/html: It comes with nginx, which is not installed yet; Debian's and Ubuntu's serve /var/www/html
      /etc/httpd/sites-available: &debian_sites Only Debian's Apache has such a folder; on Red Hat systems a site goes in /etc/httpd/conf.d
      /etc/httpd/sites-enabled: *debian_sites
      /etc/apache2/conf.d: Debian's Apache 2.4 has conf-available and conf-enabled in its place
      /etc/php-fpm.d: It comes with Red Hat's php-fpm; Debian and Ubuntu have /etc/php/VERSION/fpm/pool.d
      /etc/php.d: It comes with Red Hat's PHP; Debian and Ubuntu have /etc/php/VERSION/mods-available
      /etc/my.cnf.d: It comes with Red Hat's MySQL and MariaDB; Debian and Ubuntu have /etc/mysql/conf.d
      /etc/supervisord.d: It comes with Red Hat's supervisor; Debian and Ubuntu have /etc/supervisor/conf.d
      /etc/default/grub.d: Debian's and Ubuntu's GRUB reads it; Red Hat systems use `grubby`, and containers have no GRUB
      /etc/resolvconf/resolv.conf.d: It comes with resolvconf, which systemd-resolved replaced in Ubuntu 18.04
      /etc/polkit-1/localauthority/50-local.d: Debian 12 and Ubuntu 24.04 replaced it with JavaScript rules in /etc/polkit-1/rules.d
      /etc/audisp/plugins.d: Audit 3, as in EL8 and Debian 11, moved it to /etc/audit/plugins.d
  private: {in: dir, pattern: '/\.(ssh|kube|aws|docker|vnc)/?$'}
missing: {folder: dir}
cause: >-
  The folder%{?dir: `%{dir}`} does not exist on %{host}, and the module does not create parent folders. Most often no task creates it;
  otherwise it comes with software that is not installed there, or that uses another path in this version or OS.
fix:
  - &create
    do: 'Create the folder in an earlier task:'
    yaml: |
      - ansible.builtin.file:
          path: %{dir|FOLDER}
          state: directory
          mode: "0755"
  - do: If a package or an earlier step should have made it, creating it only hides that. Check that this ran on this host, and which path it uses.
  - &check_run
    do: 'Under `--check` earlier tasks create nothing: add `when: not ansible_check_mode`.'
causes:
  - when: {value: {dir: '^[^"]+"\s*$|^"[^"]+$'}}
    title: The path has a stray quote
    cause: The path `%{dir}` has an unmatched quote, which is taken as part of it. Under `|` or `>`, YAML keeps quotes, and the last line break, as text.
    fix:
      - do: Remove the quote where the path or its variable is set, and write `>-` for `>`.
  - when: {value: {dir: '^/(?:home|Users|builds|runner)/.*/(?:roles/[^/]+/\w+|molecule/[^/]+|(?:group|host)_vars|playbooks?|inventory)(?:/|$)|^/(?:home|Users)/[^/]+/(?:Projects|Documents|workspace|git|src)/.*/(?:files|templates|vars)/?$'}}
    unless: {machine: controller}
    confidence: medium
    title: The destination is on the controller, and the task writes on the host
    cause: '`%{dir}` does not exist on %{host}. By its path it is a folder of the Ansible project, on the controller, but `dest` is always on the machine where the task runs.'
    fix:
      - do: 'To write the file on the controller, add:'
        yaml: |
          delegate_to: localhost
          become: false
      - do: Otherwise give a path of the managed host, and create that folder first.
  - when: {text: Error while linking, jq: '.path | strings | endswith("/")'}
    title: The link's path ends in a slash
    cause: The link's own path ends in `/`, which names a folder, so no link can be made under that name on %{host}.
    fix:
      - do: Remove the trailing slash from `dest` (or `path`). If the link belongs inside that folder, add its name.
  - when: {value: {dir: '^[\w.][^:]*$'}}
    unless: [{machine: controller}, {value: {dir: '^(?:etc|usr|var|opt)/'}}]
    confidence: medium
    title: The destination is a relative path
    cause: >-
      The folder `%{dir}` does not exist, and the module does not create it. As a relative path it is counted from the login user's home on %{host},
      whatever `become_user` says, or from the playbook's folder for a network device or local connection.
    fix:
      - do: Create the folder in an earlier task, and give both tasks its absolute path, such as `~USER/...` or `{{ playbook_dir }}/...`.
  # No package or installer makes these, so the play has to.
  - when: {value: {dir: '^/etc/(?:systemd/(?:system/\w[\w@.-]*\.(?:service|socket|timer|mount)|\w+\.conf)\.d|ansible/facts\.d)/?$'}}
    unless: {check_mode: true}
    cause: >-
      The folder `%{dir}` does not exist on %{host}, and the module does not create parent folders. It is for local additions, so
      the play has to create it.
    fix:
      - *create
      - *check_run
  - when: {value: {dir: '^/etc/(?:docker|containerd|rancher/\w+|cni/net\.d|pip|systemd/user)/?$|/\.(?:ssh|kube|aws|docker|m2|gradle|pip|vnc|config(?:/[\w./-]+)?|local/[\w./-]+)/?$|/(?:ssl|tls|certs?)/?$|^/var/lib/(?:vz/snippets|rancher/\w+/server/manifests)/?$'}}
    unless: {value: {dir: '^/(?:opt|usr|home//|etc/ssl/certs|etc/pki/tls)|^[^/]'}}
    confidence: medium
    title: Nothing creates the folder
    cause: The folder `%{dir}` does not exist on %{host}, and the module does not create parent folders. A new host or account does not come with it, so the play has to create it.
    fix:
      - do: 'Create it in an earlier task, as its user if it is in a home:'
        yaml: |
          - ansible.builtin.file:
              path: %{dir}
              state: directory
              mode: "%{?private:0700}%{!private:0755}"
      - *check_run
  - when: {value: {layout: .}}
    confidence: medium
    title: The folder belongs to another OS or release
    cause: '%{host} has no `%{dir}`. %{layout}.'
    fix:
      - do: Use the folder that this system has, install what brings this one, or skip the task on this host. A new folder of that name may never be read.
  - when: {value: {dir: '^/var/www(?:/html)?/?$'}}
    confidence: medium
    title: The web server's folder is not there
    cause: >-
      %{host} has no `%{dir}`. It comes with Apache, and with Debian's nginx, so most likely the web server is not installed yet or serves
      another folder: /usr/share/nginx/html for other nginx packages, /srv/www/htdocs on SUSE and /srv/http on Arch.
    fix:
      - do: Install the web server before this task, and use the folder that it serves on this OS. Create the folder yourself only if your own site names it.
  - when: {value: {dir: '^/usr/local/etc/(?P<port>[\w-]+)'}, os_family: [bsd, macos]}
    confidence: medium
    title: The folder is another system's
    cause: '%{host} has no `%{dir}`. FreeBSD and Intel Macs keep packages'' settings there; OpenBSD uses /etc or /var, and Apple Silicon /opt/homebrew/etc.'
    fix:
      - do: Use the folder that %{port} has on this system, after installing it.
  - when: {value: {package: .}}
    confidence: medium
    title: The package that brings this folder is not installed
    cause: '%{host} has no `%{dir}`, and the module does not create parent folders. It comes with the package %{package}, which most likely is not installed.'
    fix:
      - do: Install %{package} in an earlier task, or skip this task on hosts that do not use it.
      - *create
  - when: {value: {dir: '^/etc/nginx/sites-(?:available|enabled)'}}
    confidence: medium
    title: The package that brings this folder is not installed
    cause: >-
      %{host} has no `%{dir}`, which comes with Debian's and Ubuntu's own nginx package. Either the step that installs that has not run
      there, as under `--tags` or `--check`, or nginx is nginx.org's or Red Hat's, which use /etc/nginx/conf.d.
    fix:
      - do: >-
          Let the role or task that installs nginx run in full before this one. If /etc/nginx is there with only conf.d, put the site
          in that folder.
  - when: {value: {dir: '^/etc/ssh/sshd?_config\.d/?$'}}
    confidence: medium
    title: This OpenSSH has no drop-in folder
    cause: >-
      %{host} has no `%{dir}`. Most likely its OpenSSH is from before the system had that folder (Ubuntu 20.04, Debian 11, EL9), and would
      not read a file put there; otherwise OpenSSH is not installed.
    fix:
      - do: Write the setting in the main configuration file on such hosts, or use a newer OS. In a container, install openssh-server first.
  - when: {value: {dir: '^/etc/(?:sysconfig|pki/ca-trust/source/anchors)/?$'}}
    confidence: medium
    title: The task is for Red Hat systems
    cause: '`%{dir}` is a folder of Red Hat systems, and %{host} has none, so most likely the task was not written for its OS.'
    fix:
      - do: Skip the task unless `ansible_facts.os_family == 'RedHat'`, or use a role or path that supports this OS.
  - when: {value: {dir: '^/etc/sysconfig/network-scripts'}}
    confidence: medium
    title: This system has no network scripts
    cause: '%{host} has no `%{dir}`. Only Red Hat systems have it, and current ones use NetworkManager''s own files instead.'
    fix:
      - do: Configure the network with this system's tool, such as `community.general.nmcli` or netplan, or upgrade the role.
  - when: {value: {dir: '^/etc/(?:apt/(?:apt\.conf|preferences)\.d|networkd-dispatcher|update-motd\.d|apparmor\.d)'}}
    unless: {os_family: debian}
    confidence: medium
    title: The task is for Debian and Ubuntu
    cause: '`%{dir}` is a folder of Debian and Ubuntu, and %{host} has none, so most likely the task was not written for its OS or image.'
    fix:
      - do: Skip the task unless `ansible_facts.os_family == 'Debian'`. On such a system, install the package that has the folder.
  - when: {value: {dir: '^/etc/(?P<software>nginx|apache2|httpd|php|postgresql|mysql|redis|haproxy|mongod|rabbitmq|elasticsearch|grafana|zabbix|postfix|dovecot|fail2ban|supervisor|bind|samba|varnish|kibana|logstash|filebeat|telegraf|openvpn|squid|unbound|sssd|tomcat|ceph|libvirt|lighttpd|mosquitto|icinga|nagios|chrony|snmp|exim|kafka|cassandra|jenkins|gitlab|influxdb|keepalived|pgbouncer|powerdns|opendkim|ufw|firewalld|lightdm|cups|opensearch|metricbeat|neo4j|clamav|caddy|proftpd|vsftpd|monit|munin|collectd|td-agent|fluent-bit|clickhouse-server|zookeeper|corosync|frr|kea|freeradius|ldap|openldap)[\d.]*(?:/|$)'}}
    unless:
      # No package makes these, and few make a conf.d.
      - value: {dir: '/(?:ssl|tls|certs?|keys|private|includes?|scripts)/?$'}
      - value: {dir: '^/etc/[^/]+/conf\.d/?$'}
        jq: '$software | IN("nginx", "httpd", "mysql", "supervisor", "dovecot") | not'
    confidence: medium
    title: The package that brings this folder is not installed
    cause: >-
      `%{dir}` comes with a package of %{software}, and %{host} does not have it. Most likely that package is not installed yet, or
      another version or OS keeps its files elsewhere.
    fix:
      - do: Install the package before this task, and check that `--tags` or `--check` did not skip that.
      - do: If it is installed, use the path that this version and OS have.
      - do: 'If the folder is one of your own, create it first with `ansible.builtin.file` and `state: directory`.'
  - when: {value: {dir: '^(?:/usr/local)?/etc/.*\.d/?$|^/usr/(?:share|lib(?:64)?)/'}}
    # These are left for the administrator to create.
    unless: {value: {dir: '/(?:systemd|ansible|docker|udev|security)/|/(?:modprobe|modules-load|sysctl|profile|conf)\.d'}}
    confidence: medium
    title: Another program's folder does not exist
    cause: >-
      The folder `%{dir}` does not exist on %{host}, and the module does not create parent folders. The software that reads it has
      not made it: that is not installed there, leaves the folder to you, or keeps it elsewhere on this OS.
    fix:
      - do: >-
          If the host uses that software, install it and create the folder (`file` with `state: directory`) before this task. If it does
          not, skip the task there; the file would have no effect.
      - do: If the path is another OS's, use this one's, and check the condition that chose it.
  - when: {value: {dir: '^(?P<release>/(?:opt|srv|usr/local)/(?:[^/]+/)*?[a-z][\w-]*[-_]v?\d+\.\d[^/]*)/(?P<inside>[^/].*)'}}
    unless: {check_mode: true}
    confidence: medium
    title: The release has no such folder
    cause: >-
      `%{release}` on %{host} has no `%{inside}`. Most likely this version is laid out differently from the one that the role was
      written for, and would not read a file put there; otherwise it was not unpacked to that path.
    fix:
      - do: 'If the release is there, use a role, or a version of it, that supports this release, or pin the release that the role expects:'
        run: ls %{release}
      - do: If it is not, let the step that unpacks it run first, without `--check`.
      - do: 'If the folder is one of your own, create it first with `ansible.builtin.file` and `state: directory`.'
  - when:
      - value: {dir: '^(?P<tree>/(?:opt|usr/local)/[\w.-]+)/(?:[\w.-]+/)*(?:s?bin|libexec|lib|etc|conf|plugins|webapps)(?:/|$)'}
      - value: {dir: '^(?P<tree>.*/\.(?:sdkman|oh-my-zsh|nvm|rbenv|pyenv|rvm|asdf|tmux/plugins/tpm))(?:/|$)'}
    unless: {value: {tree: '^/usr/local/(?:etc|share|lib|src|var)$'}}
    confidence: medium
    title: The software that brings this folder is not installed
    cause: >-
      %{host} has no `%{dir}`, a part of the software in `%{tree}`. Most likely the step that installs or builds that was skipped, did not
      finish, or used another folder.
    fix:
      - do: Make that install run in full before this task; check its `when` and `creates`, which a half-made `%{tree}` can fool.
      - do: 'If the folder is one of your own, create it first with `ansible.builtin.file` and `state: directory`.'
probes:
  - {ask: skipped-play, with: {file: '%{dir|}'}}
  - ask: path-creator
    with: {path: "%{dir}"}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/copy.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/file.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error, could not touch target: [Errno 2] No such file or directory: b'/etc/app/app.conf'", "path": "/etc/app/app.conf"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error while linking: [Errno 2] No such file or directory: b'/etc/hosts' -> b'/srv/none/l'", "path": "/srv/none/l"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Module failed: Error, could not touch target: [Errno 2] No such file or directory: b'/etc/app/app.conf'
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error, could not touch target.", "path": "/etc/app/app.conf"}
  - reported: https://github.com/ome/ansible-role-prometheus-postgres/issues/25
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "checksum_dest": null, "dest": "/opt/prometheus/postgres_exporter-0.17.1.linux-arm64.tar.gz", "elapsed": 0, "msg": "Destination /opt/prometheus does not exist"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "The directory /srv/ssl does not exist or the file is not a directory", "name": "/srv/ssl"}
  - reported: https://github.com/protobox/protobox/issues/34
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination directory /etc/php5/fpm does not exist"}
  - reported: https://github.com/spantaleev/matrix-docker-ansible-deploy/issues/709
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination directory /etc/cron.d does not exist"}
  - reported: https://github.com/linux-system-roles/timesync/issues/117
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination directory /etc/sysconfig does not exist"}
  - reported: https://github.com/kubernetes-sigs/image-builder/commit/073830c2db799100d9e200de52c82d63b0407b57
    log: |
      fatal: [default]: FAILED! => {"changed": false, "msg": "Destination directory /etc/networkd-dispatcher/routable.d does not exist"}
  - source: ansible-core 2.14.18, modules/copy.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination directory /etc/nginx/sites-available does not exist"}
  - reported: https://github.com/kubernetes-sigs/kubespray/commit/6eed16f09e76ff4ce7aa3b65f925b9bdf70490ff
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination directory /etc/dhcp/dhclient.d does not exist"}
  - reported: https://github.com/ansible-middleware/keycloak/issues/143
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination directory /opt/keycloak/keycloak-23.0.3/standalone/configuration does not exist"}
  - source: ansible-core 2.14.18, modules/copy.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination directory /etc/systemd/system/docker.service.d does not exist"}
  - reported: https://github.com/sergevs/ansible-serviced-zenoss/issues/1
    log: |
      failed: [192.0.2.16] (item=id_rsa) => {"changed": false, "item": "id_rsa", "msg": "Destination directory .ssh does not exist"}
  - reported: https://github.com/ansible/ansible/issues/44748
    log: |
      TASK [create link jdk] ****
      fatal: [default]: FAILED! => {"changed": false, "msg": "Error while linking: [Errno 2] No such file or directory", "path": "/opt/java/", "state": "absent"}
  - reported: https://github.com/jekhokie/raspberry-noaa-v2/issues/550
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Destination directory ~pi does not exist"}
  - reported: https://github.com/jayhardee9/docker-compose-infra/issues/2
    log: |
      TASK [Configure SSHD to read authorized keys from /etc/ssh/authorized_keys/<user>] ****
      fatal: [my-host]: FAILED! => {"changed": false, "msg": "Destination directory /etc/ssh/sshd_config.d does not exist"}
  - reported: https://github.com/olivomarco/my-ansible-linux-setup/issues/2
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Destination directory /etc/exim4 does not exist"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination directory /etc/sysconfig/network-scripts does not exist"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination directory /etc/docker/certs.d does not exist"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [debian12]: FAILED! => {"changed": false, "msg": "Destination directory /etc/networkd-dispatcher/routable.d does not exist"}
  - reported: https://github.com/geerlingguy/ansible-role-adminer/issues/11
    log: |
      TASK [geerlingguy.adminer : Add Apache configuration file for Adminer (Debian).] ***
      fatal: [instance]: FAILED! => {"changed": false, "checksum": "5b174af4d5db758b7d6da49ebe4a98bfb8c4b30e", "msg": "Destination directory /etc/apache2/conf-enabled\"\n does not exist"}
  - reported: https://github.com/ansible/molecule/issues/1827
    log: |
      TASK [example : Generate data file from template] ***
      fatal: [instance]: FAILED! => {"changed": false, "checksum": "15eb25600a9417548c9388111c2df4911e59ffd8", "msg": "Destination directory /home/ubuntu/Projects/test/example/files does not exist"}
  - reported: https://github.com/adoptium/infrastructure/issues/253
    log: |
      fatal: [build1]: FAILED! => {"changed": false, "msg": "Destination /usr/local/nagios/libexec does not exist"}
  - reported: https://github.com/Comcast/ansible-sdkman/issues/57
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Destination directory /home/user/.sdkman/etc does not exist"}
  - reported: https://github.com/fhemberger/nomad-demo/pull/3
    log: |
      TASK [nomad : Copy example jobs config] ****************************************
      failed: [consul-nomad-node1] (item=/Users/user/develop/personal/nomad-demo/nomad_jobs/hello-world-java.nomad) => changed=false
        ansible_loop_var: item
        checksum: 95c77e14ab45e71cf2072e5e3b3146cf212cf6ae
        item: /Users/user/develop/personal/nomad-demo/nomad_jobs/hello-world-java.nomad
        msg: Destination directory /home/vagrant/Users/user/develop/personal/nomad-demo/nomad_jobs does not exist
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "checksum": "11f6ad8ec52a2984abaafd7c3b516503785c2072", "msg": "Destination directory /home/appuser does not exist"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "checksum": "11f6ad8ec52a2984abaafd7c3b516503785c2072", "msg": "Destination directory /usr/local/lib/python3.6/dist-packages does not exist"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "checksum": "11f6ad8ec52a2984abaafd7c3b516503785c2072", "msg": "Destination directory /home//.config does not exist"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "checksum": "11f6ad8ec52a2984abaafd7c3b516503785c2072", "msg": "Destination directory /etc/rancher/k3s does not exist"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "checksum": "11f6ad8ec52a2984abaafd7c3b516503785c2072", "msg": "Destination directory /etc/httpd/sites-available does not exist"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "checksum": "11f6ad8ec52a2984abaafd7c3b516503785c2072", "msg": "Destination directory /var/www/html does not exist"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Configure unbound on OpenBSD] ***
      fatal: [web1]: FAILED! => {"changed": false, "checksum": "11f6ad8ec52a2984abaafd7c3b516503785c2072", "msg": "Destination directory /usr/local/etc/unbound does not exist"}
  - reported: https://github.com/AlexeySetevoi/ansible-clickhouse/pull/26
    log: |
      TASK [clickhouse : Config | Generate remote_servers config] ***
      fatal: [my_ip]: FAILED! => {"changed": false, "checksum": "68346ad8af30149f12ebf06a4b99d7ba69e8fa3a", "msg": "Destination directory /etc/clickhouse-server/conf.d does not exist"}
near_misses:
  - like: file-to-edit-missing
  - like: package-repository-folder-missing
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.copy:
              content: port=80
              dest: /etc/app/app.conf
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.file:
              path: /etc/app
              state: directory
              mode: '0755'
          - ansible.builtin.copy:
              content: port=80
              dest: /etc/app/app.conf
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.copy] ****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "checksum": "ef483c0c2704b232afaad4cee0aeb766dc459389", "msg": "Destination directory /etc/app does not exist"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.copy] ****************************************************
      [ERROR]: Task failed: Module failed: Destination directory /etc/app does not exist
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.copy:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "checksum": "ef483c0c2704b232afaad4cee0aeb766dc459389", "msg": "Destination directory /etc/app does not exist"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
