schema: 1
id: service-failed-to-start
title: The service's own process failed as it started
level: family
confidence: medium
modules: [systemd, service, sysvinit]
match:
  pattern:
    - 'Job for (?P<service>[\w@.:\\-]+?)(?:\.service)? (?:failed|canceled|invalid)'
    - 'Unable to (?:start|restart|reload|stop) service (?P<service>[\w@.-]+?)(?:\.service)?(?:[^\w@.-]|$)'
    - 'Failed to (?:start|restart|reload|stop) service: (?P<service>[\w@.-]+)'
    - 'Failed to (?:start|restart) (?P<service>[\w@.-]+)\.service'
unless:
  # The system entries advise better on a full or read-only disk.
  - pattern: 'No space left on device|Read-only file system'
  # A unit that does not exist never started.
  - pattern: 'Unit (?:\S+ )?not found'
values:
  program: {pattern: '^([a-z-]+?)(?:[\d.]+-fpm|-\d[\d.]*|@.*)$', in: service, default: '%{service}'}
  check:
    of: service
    table:
      nginx: nginx -t
      apache2: apachectl configtest
      httpd: apachectl configtest
      ssh: sshd -t
      sshd: sshd -t
      haproxy: haproxy -c -f /etc/haproxy/haproxy.cfg
      named: named-checkconf -z
      bind9: named-checkconf -z
      postfix: postfix check
      rsyslog: rsyslogd -N1
      dnsmasq: dnsmasq --test
      fail2ban: fail2ban-client -t
      caddy: caddy validate --config /etc/caddy/Caddyfile
      unbound: unbound-checkconf
      squid: squid -k parse
      smbd: testparm -s
      smb: testparm -s
      prometheus: promtool check config /etc/prometheus/prometheus.yml
      filebeat: filebeat test config
      keepalived: keepalived -t
      dhcpd: dhcpd -t
      isc-dhcp-server: dhcpd -t
      nftables: nft -c -f /etc/nftables.conf
      php-fpm: php-fpm -t
      dovecot: doveconf -n
  usual:
    of: program
    table:
      nginx: &web an error in its configuration, such as a certificate file that does not exist yet or a module that is not loaded; otherwise another server holds port 80 or 443
      apache2: *web
      httpd: *web
      mysql: an option that this version removed, a data directory with the wrong owner or version, or too little memory
      mysqld: an option that this version removed, a data directory with the wrong owner or version, or too little memory
      mariadb: an option that this version removed, a data directory with the wrong owner or version, or too little memory
      etcd: peers that cannot reach each other on port 2380, wrong certificates, or data left from an earlier cluster
      k3s: a wrong server address or token, or memory cgroups switched off
      k3s-agent: a wrong server address or token, or memory cgroups switched off
      rke2-server: a setting in config.yaml that this version refuses, or a wrong server address or token
      elasticsearch: a heap larger than the memory, a low vm.max_map_count, or a setting that this version removed
      wg-quick: >-
        a kernel without the wireguard module (reboot after a kernel upgrade, or install its
        headers), or a missing resolvconf or iptables
      jenkins: a Java version that this Jenkins does not support, or port 8080 in use
      fail2ban: a jail whose log file does not exist (without rsyslog, set `backend = systemd`)
      php: a pool whose user, socket folder or log folder does not exist
      php-fpm: a pool whose user, socket folder or log folder does not exist
      redis: >-
        a `bind` address that the host lacks (such as ::1), or a log or data folder that is missing
      redis-server: >-
        a `bind` address that the host lacks (such as ::1), or a log or data folder that is missing
      mongod: >-
        a data folder with the wrong owner or version, a removed option, or a CPU without AVX
      kubelet: >-
        swap that is on, a flag that this version removed, or a container runtime that is down
      rabbitmq-server: >-
        a host name that does not resolve, or an Erlang version that it does not support
      auditd: a container, where the audit system is not available
      chronyd: &chrony a faulty line in chrony.conf, another chronyd that still runs, or a container, which may not set the clock
      chrony: *chrony
      dnscrypt-proxy: another resolver on port 53, or an option that this version removed
      openvpn: a missing key or certificate, or no /dev/net/tun
      network: >-
        an ifcfg file for an interface that does not exist, or NetworkManager managing the same one
      networking: >-
        an interface in /etc/network/interfaces that does not exist or already has its address
      opensearch: a heap larger than the memory, a low vm.max_map_count, or a setting that this version removed
      dnsmasq: that it cannot listen, because systemd-resolved holds port 53 or the interface in its configuration is not up
      dovecot: an error in its configuration, such as a certificate file that does not exist yet or a setting that this version removed
      ssh: an option or cipher that this OpenSSH does not know, or missing host keys
      sshd: an option or cipher that this OpenSSH does not know, or missing host keys
      haproxy: an error in its configuration, such as a missing certificate file or a bind address that is taken or that the host lacks
      caddy: an error in the Caddyfile, a file or folder that its user may not read, or another web server on port 80 or 443
      postgresql: a data directory that is not initialised or is another version's, or a setting that this version removed
      containerd: a config.toml written for another version, or a snapshotter that the file system does not support
      crio: a configuration or registries file written for another version, or a missing runtime
      consul: &hashicorp a key that this version does not know, no single address to bind to, or a data folder that it may not write
      nomad: *hashicorp
      vault: a certificate or storage folder that its user may not use, or mlock in a container
      named: &named an error in named.conf or a zone file, or another resolver on port 53
      bind9: *named
      unbound: systemd-resolved holding port 53, or a trust anchor or included file that is missing
      sssd: an sssd.conf that is missing, has no domain or is not mode 0600, or a missing keytab
      nftables: &rules a rule that the kernel rejects, or a container that may not change the firewall
      iptables: *rules
      netfilter-persistent: *rules
      isc-dhcp-server: &dhcp no subnet declared for the interface that it listens on
      dhcpd: *dhcp
      hostapd: a wireless interface that is missing, blocked by rfkill or managed by NetworkManager
      nfs-server: &nfs an exported folder that does not exist, or a container without the nfsd module
      nfs-kernel-server: *nfs
      keepalived: an interface name that the host does not have
      mosquitto: an option given twice or removed in version 2, or a file that its user may not read
      slurmd: a host name or CPU count that differs from slurm.conf, or a cgroup version that it does not support
      zabbix-agent: &zabbix a parameter that this version does not know, or a missing folder for its log, PID file or includes
      zabbix-agent2: *zabbix
      telegraf: a plugin option that this version removed, or no output configured
      saptune: a conflict with sapconf or tuned, which must be stopped and disabled first
      ntpd: &ntp another time service on port 123, or a container, which may not set the clock
      ntp: *ntp
      vsftpd: both `listen` and `listen_ipv6` switched on, or an option that it does not know
      postfix: a `myhostname` that is not a valid name, or IPv6 in `inet_protocols` on a host without it
      firewalld: a zone file that it cannot parse, or a kernel or container without nftables
      squid: an error in squid.conf, or a cache folder that is not initialised
      tomcat: a `JAVA_HOME` in its unit that does not exist on this host, or scripts and folders that its user may not use
      pdns: port 53 held by systemd-resolved, a `local-address` that the host lacks, or a backend that it cannot reach
      pdns-recursor: port 53 held by another resolver, or a setting that this version removed
      grafana-server: a mistake in grafana.ini or a provisioning file, or a data folder that its user may not write
      prometheus: a mistake in prometheus.yml, a flag that this version removed, or a data folder that its user may not write
      kibana: a setting that this version removed, or a log or PID folder that its user may not write
      filebeat: a mistake in filebeat.yml, two outputs switched on, or a file that others may write
      zookeeper: a missing `myid` file or Java, or a data folder that its user may not write
      kafka: a ZooKeeper or controller that it cannot reach, too little memory for its heap, or a log folder from another cluster
      zabbix-server: a database that it cannot log in to or whose schema is not imported
      slapd: a certificate or database folder that its user may not read
      smbd: &samba a mistake in smb.conf, which `testparm` shows
      smb: *samba
      winbind: a host that has not joined the domain yet
      munge: a missing munge.key, or one that others may read or that is not the `munge` user's
      slurmctld: a state folder that `SlurmUser` may not write, or a `SlurmctldHost` that is not this host's name
      corosync: a missing authkey, or a node list without this host's address
      pgbouncer: a mistake in pgbouncer.ini, or a log or PID folder that its user may not write
      memcached: a listen address that the host lacks, such as ::1
      varnish: VCL that does not compile, or a port that the web server holds
      supervisor: &supervisor a program's section that names a user or log folder that does not exist
      supervisord: *supervisor
      rsyslog: a faulty file in /etc/rsyslog.d
      snmpd: an `agentAddress` that is given twice or that the host lacks
      lighttpd: *web
      exim4: a mistake in its configuration, or another mail server on port 25
      opendkim: a key that others may read, or a socket folder that does not exist
      libvirtd: '`--listen` together with socket activation, or missing TLS certificates'
      rke2-agent: a wrong server address or token, or port 9345 closed
      systemd-modules-load: a module in /etc/modules-load.d that this kernel does not have, as in a container
      systemd-sysctl: a value in /etc/sysctl.d that the kernel refuses
      systemd-networkd: a container that does not allow its sandbox
      apparmor: a profile that does not parse, or a container, which may not load any
      kdump: no memory reserved for it, which takes `crashkernel=` and a reboot
      rpcbind: IPv6 switched off while its socket listens on it
      rc-local: an /etc/rc.local without a `#!` line, or a command in it that fails
      ufw: *rules
      ip6tables: *rules
      tailscaled: no /dev/net/tun, as in an LXC container
      cloudflared: a wrong tunnel token or credentials file, or port 7844 closed on the way out
      smartd: &smart a virtual machine, whose disks have no SMART data
      smartmontools: *smart
      nut-server: a `MODE` of `none` in nut.conf, or a `LISTEN` address that the host lacks
      wazuh-agent: a manager's address that was never set in ossec.conf
      crowdsec: port 8080 in use, or a local API that refuses its credentials
      zramswap: a kernel without the zram module, or a container
      openvpn-server: a missing key or certificate, or no /dev/net/tun
      systemd-timesyncd: a container, which does not allow its sandbox
      alertmanager: a mistake in alertmanager.yml, or a data folder that its user may not write
      influxdb: a data folder that its user may not write, or a start script that gives up before it answers
  stated: {pattern: 'Failed to (?:start|restart|reload|stop) [\w@.-]+\.service: (.{1,160}?)\.?$'}
cause: >-
  `%{service}` failed on %{host}, and only its own log says why. %{?usual:For %{service}, that is most often
  %{usual}.}%{!usual:Most often it rejects the configuration that was just deployed, or lacks a user, file, port or permission that it needs.}
fix:
  - do: '%{?check:Test its configuration with `sudo %{check}`, read its log}%{!check:Read the service''s log on the host}, and correct what the first error names:'
    run: sudo journalctl -u %{service} -n 50 --no-pager
  - do: Look for another process on its port with `sudo ss -ltnp`.
  - do: >-
      After changing a unit file, set `daemon_reload: true`. Add `validate:` to the template task to
      catch a bad configuration before the restart.
causes:
  - when: {pattern: 'changed on disk\. Run ''systemctl (?:--user )?daemon-reload'}
    confidence: medium
    title: systemd still uses the old unit file
    cause: The unit file of `%{service}` changed on %{host} and systemd was not reloaded, so it started the service by the old definition, which failed.
    fix:
      - do: 'Reload systemd as the task starts the service, with the `systemd` module:'
        yaml: |
          daemon_reload: true
      - do: 'If it still fails, its log says why:'
        run: sudo journalctl -u %{service} -n 50 --no-pager
  - when: {text: because of unavailable resources or another system error}
    confidence: medium
    cause: >-
      systemd could not even set `%{service}` up on %{host}. Most often a file that the unit names, such as its `EnvironmentFile`, does not exist.
    fix:
      - do: 'See which, and create it before this task:'
        run: sudo journalctl -u %{service} -n 20 --no-pager; systemctl cat %{service}
  - when: {text: a fatal signal was delivered}
    confidence: medium
    cause: >-
      `%{service}` crashed or was killed as it started on %{host}. Most often the kernel killed it for lack of memory, or it was
      built for CPU features that the host lacks.
    fix:
      - do: 'See which signal it was; KILL asks for more memory or a smaller heap, and ILL for another build:'
        run: systemctl status %{service}; sudo dmesg | tail
  - when: {pattern: 'Job for \S+ canceled'}
    confidence: medium
    cause: The job for `%{service}` on %{host} was cancelled by another one. Most often the service crashes and systemd restarts it, or a conflicting unit was started.
    fix:
      - do: 'See what stopped or restarted it, and correct that:'
        run: sudo journalctl -u %{service} -n 50 --no-pager
  - when: {value: {service: '\.mount$'}}
    confidence: medium
    title: A mount unit failed
    cause: systemd could not mount `%{service}` on %{host}. Most often the device or share in `What=` is not there, or the client for its type is not installed.
    fix:
      - do: 'Correct what `mount` itself said:'
        run: sudo journalctl -u %{service} -n 20 --no-pager
  - when: {value: {service: '^(?P<stem>.+)\.(?:timer|socket|path)$'}, pattern: '(?:Unable|Failed) to (?:re)?start|^Job for'}
    confidence: medium
    title: The unit cannot trigger its service
    cause: >-
      systemd would not start `%{service}` on %{host}. Most often the service that it triggers, `%{stem}.service`, is missing or not loaded; a socket also fails while
      that service, or another program, already has its address.
    fix:
      - do: 'Install that service''s unit first and set `daemon_reload: true`; for a socket, stop the service before starting it. The log says which:'
        run: sudo journalctl -u %{service} -n 20 --no-pager
  - when: {value: {stated: .}}
    unless: {text: Job for}
    confidence: medium
    cause: 'systemd on %{host} did not act on `%{service}`: "%{stated}". The service''s own program never ran.'
    fix:
      - do: 'See what systemd holds against the unit; after changing its file, set `daemon_reload: true`:'
        run: systemctl status %{service}; systemctl cat %{service}
  - when:
      - {run_by: molecule, value: {program: &needs_kernel '^(?:chronyd?|ntpd?|auditd|apparmor|firewalld|multipathd|iscsid|nfs-server|nfs-kernel-server|kdump|systemd-modules-load)$'}}
      - {connection: container, value: {program: *needs_kernel}}
    confidence: medium
    title: The service cannot run in a container
    cause: '`%{service}` needs control of the kernel or its clock, and %{host} is most likely a container, which has none.'
    fix:
      - do: Skip starting it where `ansible_facts.virtualization_type` is `docker`, `podman` or `container`, or test it on a virtual machine.
      - do: 'On a real machine, its log says why:'
        run: sudo journalctl -u %{service} -n 50 --no-pager
  - when:
      earlier: '(?P<config_task>.*(?:cop|templat|deploy|writ|updat|generat|creat).*(?:conf|vhost|virtual ?host|\bsites?\b).*)'
      jq: '$config_task | ascii_downcase | split(" : ")[-1] | contains($program | ascii_downcase)'
      value: {check: .}
    confidence: medium
    title: The service most likely rejects its new configuration
    cause: '`%{service}` failed on %{host} after "%{config_task}". Most likely it rejects that configuration, or a file that it names is missing.'
    fix:
      - do: 'Test it with `sudo %{check}`, and correct the template or variable behind the line that it names.'
      - do: 'If the test passes, the log says why, such as a port that is in use:'
        run: sudo journalctl -u %{service} -n 50 --no-pager
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/systemd_service.py
  - https://github.com/MortezaBashsiz/CFAnsible/issues/8
examples:
  - reported: https://github.com/geerlingguy/ansible-role-php/issues/190
    log: |
      Unable to restart service nginx: Job for nginx.service failed. See 'systemctl status nginx.service' and 'journalctl -xn' for details.
  - reported: https://github.com/trailofbits/algo/issues/1002
    log: |
      Unable to start service wg-quick@wg0: Job for wg-quick@wg0.service failed because the control process exited with error code.
  - source: ansible 2.9.27, modules/system/sysvinit.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to start service: tomcat", "rc": 1}
  - reported: https://github.com/NLNOG/ring-ansible/issues/22
    log: |
      fatal: [node01.example.net]: FAILED! => {"changed": false, "failed": true, "msg": "Warning: ring-sqa4.service changed on disk. Run 'systemctl daemon-reload' to reload units.\nJob for ring-sqa4.service failed because the control process exited with error code. See \"systemctl status ring-sqa4.service\" and \"journalctl -xe\" for details.\n"}
  - reported: https://github.com/wazuh/wazuh-ansible/issues/1587
    log: |
      TASK [wazuh-server : Copy the Nginx configuration file] ***
      changed: [balancer]

      TASK [wazuh-server : Restart Nginx service] ***
      fatal: [balancer]: FAILED! => {"changed": false, "msg": "Unable to restart service nginx: Job for nginx.service failed because the control process exited with error code.\nSee \"systemctl status nginx.service\" and \"journalctl -xeu nginx.service\" for details.\n"}
  - source: systemd 252, libsystemd-shared
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unable to start service shop: Job for shop.service failed because of unavailable resources or another system error."}
  - source: systemd 252, libsystemd-shared
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unable to start service shop: Job for shop.service failed because a fatal signal was delivered to the control process."}
  - source: systemd 252, libsystemd-shared
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unable to start service shop: Job for shop.service canceled."}
  - source: systemd 252, systemctl
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["systemctl", "start", "shop"], "msg": "non-zero return code", "rc": 1, "stderr": "Failed to start shop.service: Transaction order is cyclic."}
  - source: libsystemd-shared 252.39, libsystemd-shared-252.so
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to start service data.mount: Job failed. See \"journalctl -xe\" for details."}
  - source: libsystemd-shared 252.39, libsystemd-shared-252.so
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to start service backup.timer: Job failed. See \"journalctl -xe\" for details."}
near_misses:
  - like: service-not-found
  - source: systemd 252, systemctl
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unable to start service shop: Failed to start shop.service: No space left on device"}
