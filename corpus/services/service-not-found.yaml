schema: 1
id: service-not-found
title: The host has no service by that name
confidence: medium
modules: [service, systemd, sysvinit]
match:
  pattern:
    - '(?:rc-update|rc-service): service `(?P<service>[\w.-]+)'' does not exist'
    - 'Failed to (?:start|stop|restart|reload) (?P<service>[\w@.:-]+)\.service: Unit not found'
    - '(?:start|stop|restart|status|initctl): Unknown job: (?P<service>[\w.-]+)'
    - 'Error when trying to (?:enable|disable) (?P<service>\S+): rc=1 Failed to (?:execute operation|issue method call): No such file'
    - 'Could not find the requested service "?''?(?P<service>[\w@.:*-]*\w)'
    - 'Could not find the requested service (?P<service>[\w.-]*(?:\{\{.+\}\}|\$[\w{(]\S*?)[\w.-]*)?:'
    - 'Unit (?:file )?(?P<service>[\w@.:-]+)\.(?:service|socket|timer) (?:not found|could not be found|does not exist|not loaded|failed to load: No such file)'
    - 'no service or tool found for: (?P<service>\S+)'
    - '(?P<service>[\w.-]+): unrecognized service'
    - 'cannot find ''service'' binary or init script for service'
    - 'Could not find the requested service (?P<service>/[\w@./-]+)'
    - 'Failed to get unit file state for (?P<service>[\w@.:-]+)\.service: No such file'
unless:
  # The systemd module has found the service, so the missing unit is one that it requires.
  - pattern: 'Unable to (?:start|restart) service \S+ Failed to (?:start|restart) \S+ Unit (?:\S+ )?not found'
values:
  unit: {pattern: '^(.+?)(?:\.service)?$', in: service}
  other_name:
    of: unit
    table:
      sshd: Debian and Ubuntu call it `ssh`, and Ubuntu 24.04 has no `sshd` alias by default
      ssh: Red Hat systems call it `sshd`; elsewhere install `openssh-server`
      httpd: Debian and Ubuntu call it `apache2`
      apache2: &apache It is `httpd` on Red Hat systems and `apache2` on Debian
      apache: *apache
      cron: Red Hat systems call it `crond`, and minimal images leave it out
      crond: Debian and Ubuntu call it `cron`, and minimal images leave out `cronie`
      ntp: &ntp It is `ntp` or `ntpsec` on Debian and `ntpd` up to EL7; current releases use chrony or `systemd-timesyncd`
      ntpd: *ntp
      chrony: Red Hat systems call it `chronyd`
      php-fpm: Debian and Ubuntu add the version, as in `php8.2-fpm`
      network: EL8 and later use `NetworkManager`
      networking: It is ifupdown's; Ubuntu 18.04 and later use netplan with `systemd-networkd` or `NetworkManager`
      network-manager: Current releases call it `NetworkManager`
      dhcpcd: Raspberry Pi OS replaced it with `NetworkManager` in Bookworm
      quagga: &quagga Current releases replaced Quagga with FRR, whose service is `frr`
      zebra: *quagga
      rsyslogd: The service is called `rsyslog`
      redis: Debian and Ubuntu call it `redis-server`
      redis-server: Red Hat systems call it `redis`
      mongodb: MongoDB's own packages call it `mongod`
      smb: Debian and Ubuntu call it `smbd`
      smbd: Red Hat systems call it `smb`
      samba: It is `smbd` on Debian and `smb` on Red Hat systems
      nfs: &nfs Current releases call it `nfs-server`
      nfs-kernel-server: *nfs
      bind9: Red Hat systems, Debian 11 and Ubuntu 20.04 call it `named`
      supervisord: Debian and Ubuntu call it `supervisor`
      supervisor: Red Hat systems call it `supervisord`
      libvirt-bin: Current releases call it `libvirtd`
      kdump: Debian and Ubuntu call it `kdump-tools`
      td-agent: Its successor, fluent-package, calls it `fluentd`
      mongod: That is the name in MongoDB's own `mongodb-org`; Debian's and Ubuntu's package calls it `mongodb`
      postgres: The service is called `postgresql`
      dockerd: &docker The service is called `docker`
      docker-ce: *docker
      docker.io: *docker
      mariadb-server: That is the package, and the service is called `mariadb`
      mysql-server: That is the package, and the service is `mysql` on Debian and `mysqld` on Red Hat systems
      openssh-server: &openssh That is the package, and the service is `ssh` on Debian and `sshd` elsewhere
      openssh: *openssh
      rabbitmq: The service is called `rabbitmq-server`
      grafana: Its packages call it `grafana-server`
      firewall: The service is `firewalld` on Red Hat systems and `ufw` on Ubuntu
      audit: The service is called `auditd`
      cronie: That is the package, and Red Hat's service is called `crond`
      bind: The service is called `named`, or `bind9` on older Debian and Ubuntu
      dhcpd: Debian and Ubuntu call it `isc-dhcp-server`
      isc-dhcp-server: Red Hat systems call it `dhcpd`
      nfs-common: Under systemd it is masked or absent, and `nfs-client.target` does its job
      nfslock: &statd Current releases call it `rpc-statd`
      nfs-lock: *statd
      portmap: Current releases call it `rpcbind`
      nmb: Debian and Ubuntu call it `nmbd`
      syslog: Current releases have `rsyslog`, or only the journal
      journald: The service is called `systemd-journald`
      timesyncd: The service is called `systemd-timesyncd`
      resolved: The service is called `systemd-resolved`
      resolvconf: Ubuntu 18.04 and later use `systemd-resolved`
      netplan: netplan has no service; run `netplan apply`
      sysctl: The service is called `systemd-sysctl`
      procps: Red Hat systems call it `systemd-sysctl`
      iptables-persistent: That is the package, and the service is called `netfilter-persistent`
      wireguard: Each interface has its own unit, such as `wg-quick@wg0`
      openvpn@server: EL8 and later call it `openvpn-server@server`, with its file in /etc/openvpn/server
      strongswan: Debian 11 and Ubuntu 20.04 call the one for ipsec.conf `strongswan-starter`
      squid3: Current releases call it `squid`
      exim: Debian and Ubuntu call it `exim4`
      nrpe: Debian and Ubuntu call it `nagios-nrpe-server`
      nagios-nrpe-server: Red Hat systems call it `nrpe`
      clamd: It is `clamav-daemon` on Debian and `clamd@scan` on Red Hat systems
      spamassassin: Debian 12 and Ubuntu 24.04 call it `spamd`, in a package of that name
      openvswitch: Debian and Ubuntu call it `openvswitch-switch`
      openvswitch-switch: Red Hat systems call it `openvswitch`
      yum-cron: EL8 and later use `dnf-automatic.timer`
      lvm2-lvmetad: LVM 2.03, as in EL8 and Ubuntu 20.04, dropped it
      ssh.socket: &ssh_socket Debian and Ubuntu call it `ssh.socket`, and most others `sshd.socket`
      sshd.socket: *ssh_socket
      open-vm-tools: Red Hat systems call it `vmtoolsd`
      tailscale: The service is called `tailscaled`
      pihole: The service is called `pihole-FTL`
      plex: The service is called `plexmediaserver`
      node-exporter: Debian's and Ubuntu's package calls it `prometheus-node-exporter`, and most roles `node_exporter`
      syncthing: Its system unit takes the user's name, as in `syncthing@USER`, and `syncthing` is a user's unit
      dphys-swapfile: Only Raspberry Pi OS before Trixie has it
  source:
    of: unit
    table:
      systemd-resolved: the package `systemd-resolved`, which Debian 12 and EL9 ship apart from systemd and may not install
      systemd-networkd: the package `systemd-networkd`, which Red Hat systems get from EPEL
      rsyslog: the package `rsyslog`, which Debian 12 and Amazon Linux 2023 no longer install
      firewalld: the package `firewalld`, which Debian, Ubuntu and most cloud images leave out
      ufw: the package `ufw`, which Ubuntu installs and most other systems do not
      iptables: &iptables the package `iptables-services` on Red Hat; Debian's `iptables-persistent` has `netfilter-persistent`
      ip6tables: *iptables
      netfilter-persistent: the package `iptables-persistent`
      auditd: the package `auditd` (`audit` on Red Hat)
      atd: the package `at`
      chronyd: the package `chrony`, and on Debian and Ubuntu the service is called `chrony` too
      mysql: &mysql the MySQL or MariaDB server package, which may name it `mysql`, `mysqld` or `mariadb`
      mysqld: *mysql
      mariadb: the package `mariadb-server`; a host with MySQL has `mysql` or `mysqld` instead
      postgresql: the PostgreSQL server package; PostgreSQL's own RPMs add the version, as in `postgresql-16`
      docker: the package `docker-ce` or `docker.io`; the snap, Docker Desktop and `podman-docker` have no such service
      splunk: &splunk '`splunk enable boot-start`, run after the package is installed'
      Splunkd: *splunk
      SplunkForwarder: *splunk
      k3s: k3s's install script on a server; an agent's service is `k3s-agent`
      k3s-agent: k3s's install script on an agent, which needs `K3S_URL`; a server's service is `k3s`
      rke2-server: &rke2 RKE2's install script or package, for that type of node
      rke2-agent: *rke2
      kubelet: the package `kubelet`; k3s, RKE2 and MicroK8s have no such service
      containerd: the package `containerd.io` or `containerd`; the release's archive has no unit file
      tomcat: the package `tomcat` on Red Hat; Debian's add the version, as in `tomcat10`, and the archive has no unit file
      gitlab-runner: the package `gitlab-runner`, or from `gitlab-runner install` for the bare program
      snapd: the package `snapd`, which only Ubuntu installs
      apparmor: the package `apparmor`, which Red Hat systems do not have
      cloud-init: the package `cloud-init`; from 24.3 its unit is `cloud-init-network`
      nfs-server: the package `nfs-utils` (`nfs-kernel-server` on Debian)
      libvirtd: the package `libvirt-daemon-system` on Debian and `libvirt-daemon` on Red Hat
      NetworkManager: the package `NetworkManager` (`network-manager` on Debian), which servers with netplan or ifupdown lack
      pm2-root: '`pm2 startup`, run for that user'
      cloudflared: '`cloudflared service install`; the package alone has no such unit'
      tailscaled: the package `tailscale`
      node_exporter: a unit file that the play has to write; Debian's and Ubuntu's package calls it `prometheus-node-exporter`
      qemu-guest-agent: the package `qemu-guest-agent`, which many cloud images lack
      wg-quick@wg0: the package `wireguard-tools`
  meant: {nearest: unit, choices: [nginx, apache2, postgresql, firewalld, elasticsearch, jenkins, haproxy, mariadb, fail2ban, memcached, NetworkManager]}
missing: {service: service}
cause: >-
  %{host} has no unit or init script %{?service:called `%{service}`}%{!service:by that name}. Most often the step that installs it
  has not run on this host: it was skipped or comes later, or this is a `--check` run, which installs nothing.
fix:
  - do: >-
      Let the package or unit file be installed before this task; for `--check`, add `when: not ansible_check_mode`. If the service is
      optional, act only when `service_facts` lists it with a status other than `not-found`.
  - do: 'If it is installed, use the name that this OS gives it. A new unit file may need `daemon_reload: true`, and a user''s `scope: user`:'
    run: 'systemctl list-unit-files%{?service: | grep -i %{unit}}'
  - do: If the container does not run systemd as PID 1, use an image that does, or skip the task there.
    when: {run_by: molecule}
causes:
  - when: {text: Failed to reset failed state}
    title: There is no failed state to reset
    cause: >-
      `systemctl reset-failed` works only on a unit that systemd has in memory. `%{service}` has not failed and is not running on %{host}, so
      it is "not loaded" even if it is installed.
    fix:
      - do: Run the command only when `systemctl is-failed %{service}` succeeds, or allow for "not loaded" in `failed_when`.
  - when: {value: {service: '^/.*/(?P<file_name>[^/]+)$'}}
    title: The service is given as a path
    cause: The task gives the path `%{service}`, and the module takes only a service's name.
    fix:
      - do: 'Use `name: %{file_name}`. A unit file belongs in /etc/systemd/system, and a new one needs `daemon_reload: true`.'
  - when: {text: Failed to get unit file state}
    confidence: medium
    title: A check found that the service is not installed
    cause: The command asks whether `%{service}` is enabled, and fails because %{host} has no such unit.
    fix:
      - do: 'If it may be absent, set `failed_when: false` or read `service_facts` instead. Otherwise install it first, and use this OS''s name for it.'
  - when: {jq: '$unit | test("^[A-Z]") and (ascii_downcase | IN("nginx", "apache2", "httpd", "docker", "mysql", "mariadb", "postgresql", "jenkins", "firewalld", "sshd", "redis", "haproxy"))'}
    title: A service's name has a capital letter
    cause: The task asks for `%{service}`. Unit names are case-sensitive, and this one's is all in lower case.
    fix:
      - do: Write the name in lower case.
  - when: {jq: '$meant != "" and $meant != $unit and ($meant[:1] | ascii_downcase) == $unit[:1] and (($meant | length) - ($unit | length) | fabs) <= 1', value: {unit: '^[a-z]+2?$', other_name: '^$'}}
    confidence: medium
    title: The service's name is misspelt
    cause: '%{host} has no service `%{service}`. Most likely `%{meant}` was meant.'
    fix:
      - do: Correct the name to `%{meant}`.
  - when:
      - {task: '(?:^|[:|] )(?:stop|disabl|remov|uninstall|mask|turn off|deactivat)(?:e|ing|ping)?\b|\b(?:is|are) (?:stopped|disabled|absent|masked|not running)'}
      - {pattern: 'Failed to (?:stop|disable) \S+ Unit '}
      - {jq: '.invocation.module_args | .state == "stopped" or (.enabled == false and .state == null)'}
    unless: {value: {service: '^(?:(?:re)?start(?:ed)?|stop(?:ped)?|reload(?:ed)?|enabled?|present|item|name|)$'}}
    confidence: medium
    title: The task turns off a service that is not installed
    cause: >-
      The task turns off `%{service}`, which %{host} does not have. The module fails on an unknown service even when it is only to stop it.
    fix:
      - do: 'Run `ansible.builtin.service_facts` first, and skip the task where the service is absent:'
        code: |
          when: ansible_facts.services['%{unit|SERVICE}.service'].status | default('not-found') != 'not-found'
      - do: If the service should be there, find its name on this OS with `systemctl list-unit-files`.
  - when: {value: {service: '^(?:(?:re)?start(?:ed)?|stop(?:ped)?|reload(?:ed)?|enabled?|present|item|name)$'}}
    title: The service's name is not a name
    cause: The task gives `%{service}` as the service's name. That word belongs in another option, or is a variable without its `{{ }}`.
    fix:
      - do: Put the service in the module's `name` and the action in `state`. The task's own `name` stands one level further out.
  - when: {text: 'Could not find the requested service :'}
    cause: The service's name is empty, usually because the variable behind it is.
    fix:
      - do: Set that variable for this host, or skip the task where there is no such service.
  # The systemd and service modules end the message with "host".
  - when: {jq: '.msg | strings | test("requested service [\\w@.-]+: ?$")'}
    confidence: medium
    title: The sysvinit module found no init script
    cause: >-
      The `sysvinit` module ran, and %{host} has no /etc/init.d/%{service}: it is not installed there, or only as a systemd unit, which that module
      does not see. Unless the task names it, `service` chose it because systemd is not running, as in a container or when the play ran locally by mistake.
    fix:
      - do: >-
          Run the play on the intended machine (a local connection acts on Ansible's own machine or container), with the service's package
          installed first, and use `ansible.builtin.service` or `systemd`.
      - do: For a test container, use an image that boots systemd, or skip the task.
  - when: {value: {unit: '^systemd-timesyncd$'}}
    confidence: medium
    title: The host does not have systemd-timesyncd
    cause: >-
      The task manages `systemd-timesyncd`, which is not installed on %{host}. It is a package of its own, which installing chrony or ntp
      removes and minimal images lack.
    fix:
      - do: 'Manage it only where it is present, after `ansible.builtin.service_facts`:'
        code: |
          when: ansible_facts.services['systemd-timesyncd.service'].status | default('not-found') != 'not-found'
      - do: If the host has no other time service, install the `systemd-timesyncd` package first.
  - when:
      earlier: '(?P<install_task>.*\binstal.*)'
      value: {unit: '^(?:nginx|apache2|httpd|haproxy|fail2ban|memcached|postfix|jenkins|firewalld|mariadb|docker|vsftpd|dnsmasq|keepalived|squid)$'}
      jq: '$install_task | ascii_downcase | split(" : ")[-1] | contains($unit | ascii_downcase) and (test("depend|prereq|requir|repo|key|python|compose|source|pip|module|check|whether|conf|plugin|certbot|client|exporter|template|script|site|vhost") | not)'
    unless: {run_by: molecule}
    confidence: medium
    title: The install passed, but left no service
    cause: >-
      "%{install_task}" passed, yet %{host} has no `%{service}`, which that package brings. Most likely this is a `--check` run, in which the
      install only reports a change.
    fix:
      - do: 'Run once without `--check`, or give this task `when: not ansible_check_mode`.'
      - do: In a real run, check that the task installs the server's own package, and find its unit with `systemctl list-unit-files`.
  - when: {value: {other_name: .}}
    unless: # the name is this system's own
      - {os_family: redhat, value: {unit: '^(?:sshd|httpd|crond|php-fpm|redis|smb|nmb|supervisord|kdump|mongod|dhcpd|nrpe|openvswitch|exim)$'}}
      - {os_family: debian, value: {unit: &debian_name '^(?:ssh|apache2|cron|chrony|redis-server|smbd|supervisor|isc-dhcp-server|nagios-nrpe-server|openvswitch-switch|open-vm-tools)$'}}
      - {task: 'ubuntu|debian', value: {unit: *debian_name}}
    confidence: medium
    title: The service has another name on this system, or is not installed
    cause: >-
      %{host} has no service called `%{service}`. %{other_name}. Where the name is right, its package is not installed yet, as in a
      `--check` run.
    fix:
      - do: >-
          Use this host's name for the service, in the task or the role's variable, and have its package installed before this task.
          Under `--check` nothing is installed, so add `when: not ansible_check_mode`.
      - do: If a role picks the name, upgrade it. `systemctl list-unit-files` shows the names that the host has.
  - when:
      earlier: '(?P<unit_task>.*(?:init(?:\.d| script)|unit file|service file|systemd (?:unit|service)).*)'
      jq: '$unit_task | ascii_downcase | contains($unit | ascii_downcase)'
    confidence: medium
    title: A new unit is not loaded
    cause: >-
      "%{unit_task}" passed, but systemd on %{host} knows no `%{service}`. Most likely it has not loaded the new file, or this is a
      `--check` run, which did not write it.
    fix:
      - do: 'Set `daemon_reload: true` on the `systemd` module; for `--check`, add `when: not ansible_check_mode`.'
      - do: 'Check that the file is /etc/systemd/system/%{unit}.service. A user''s unit needs `scope: user`.'
  - when: {value: {source: .}}
    confidence: medium
    title: The service is not installed
    cause: >-
      `%{service}` is not installed on %{host} at this point: no earlier task installs it there, or this is a `--check` run, which
      installs nothing. It comes from %{source}.
    fix:
      - do: >-
          Install it before this task, under the name that this OS uses, and for `--check` add `when: not ansible_check_mode`. On hosts that
          should not have it, skip the task.
      - do: A guard on `service_facts` must also test the status, because units that others refer to are listed as `not-found`.
  - when: {value: {unit: '^(?P<product>php|postgresql|tomcat)-?\d[\d.]*(?:-fpm)?$'}}
    confidence: medium
    title: The service's name holds another version
    cause: >-
      `%{service}` comes only with the package of that very version, which is not installed on %{host}. The play installed another
      %{product} version or left this package out, or it is a `--check` run, which installs nothing.
    fix:
      - do: >-
          Have that package installed first (for `--check`, add `when: not ansible_check_mode`), or set the role's version variable to the
          one that is installed:
        run: systemctl list-unit-files | grep -i %{product}
probes:
  - ask: value-source
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/service.py
  - https://github.com/kubeop/k8s/issues/27
  - https://github.com/geerlingguy/ansible-role-docker/issues/42
examples:
  - reported: https://github.com/kubeop/k8s/issues/27
    log: |
      Could not find the requested service sshd: host
  - reported: https://github.com/UnderGreen/ansible-prometheus-node-exporter/issues/10
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failed": true, "msg": "stop: Unknown job: prometheus-node-exporter\nstart: Unknown job: prometheus-node-exporter\n"}
  - reported: https://github.com/robertdebock/ansible-role-dns/issues/5
    log: |
      fatal: [dns1]: FAILED! => {"changed": false, "msg": "Error when trying to add bind: rc=1  * rc-update: service `bind' does not exist\n"}
  - recorded: Debian 12's service command
    log: |
      ngnix: unrecognized service
  - source: ansible 2.9.27, module_utils/service.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find the requested service : host"}
  - source: systemd 252, libsystemd-core
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": ["systemctl", "restart", "ngnix"], "rc": 5, "stderr": "Failed to restart ngnix.service: Unit ngnix.service not found."}
  - source: systemd 252, libsystemd-core
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": ["systemctl", "enable", "ngnix"], "rc": 1, "stderr": "Failed to enable unit: Unit file ngnix.service does not exist."}
  - reported: https://github.com/ansible/ansible-modules-core/issues/5697
    log: |
      no service or tool found for: apache2
  - reported: https://github.com/major/cis-rhel-ansible/issues/24
    log: |
      cannot find 'service' binary or init script for service,  possible typo in service name?, aborting
  - reported: https://github.com/ansible/ansible/issues/68768
    log: |
      failed to start ansible.service: unit not found
  - reported: https://github.com/spurin/diveintoansible/issues/12
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find the requested service Restart: host"}
  - reported: https://github.com/pulibrary/princeton_ansible/issues/7353
    log: |
      TASK [mailcatcher : Remove mailcatcher service if not needed] ****
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find the requested service mailcatcher: host"}
  - source: ansible-core 2.14.18, module_utils/service.py
    log: |
      TASK [Stop it] ****
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find the requested service stopped: host"}
  - reported: https://github.com/chubchubsancho/ansible-pi-hole/pull/24
    log: |
      fatal: [pi-hole]: FAILED! => {"changed": false, "msg": "Could not find the requested service pihole-FTL: "}
  - reported: https://github.com/CumulusNetworks/cldemo-vagrant/issues/42
    log: |
      fatal: [spine01]: FAILED! => {"changed": false, "msg": "Could not find the requested service quagga: host"}
  - reported: https://github.com/iiab/iiab/issues/3657
    log: |
      fatal: [127.0.0.1]: FAILED! => {"changed": false, "msg": "Could not find the requested service systemd-resolved: host"}
  - source: ansible-core 2.14.18, module_utils/service.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find the requested service php7.4-fpm: host"}
  - source: ansible-core 2.14.18, module_utils/service.py
    log: |
      TASK [Copy the app unit file] ****
      changed: [web1]

      TASK [Start it] ****
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find the requested service app: host"}
  - reported: https://github.com/grycap/ansible-role-kubernetes/issues/30
    log: |
      fatal: [web1]: FAILED! => {"invocation": {"module_args": {"name": "firewalld", "enabled": false, "state": "stopped"}}, "msg": "Could not find the requested service firewalld: host"}
  - source: ansible-core 2.14.18, modules/service.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Error when trying to enable shop: rc=1 Failed to execute operation: No such file or directory"}
  - source: ansible-core 2.14.18, module_utils/service.py
    log: |
      fatal: [rocky9]: FAILED! => {"msg": "Could not find the requested service httpd: host"}
  - source: ansible-core 2.14.18, module_utils/service.py
    log: |
      fatal: [debian12]: FAILED! => {"msg": "Could not find the requested service cron: host"}
  - reported: https://github.com/mrlesmithjr/ansible-mariadb-galera-cluster/pull/234
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["systemctl", "reset-failed", "mariadb"], "msg": "non-zero return code", "rc": 1, "stderr": "Failed to reset failed state of unit mariadb.service: Unit mariadb.service not loaded.", "stdout": ""}
  - reported: https://github.com/debops/debops/issues/1422
    log: |
      TASK [debops.ntp : Manage systemd-timesyncd state] ***
      fatal: [host.example.com]: FAILED! => {"changed": false, "msg": "Could not find the requested service systemd-timesyncd: host"}
  - reported: https://github.com/cyberaar/aartool/pull/135
    log: |
      TASK [linux_ssh_hardening_ubuntu : Enable and start ssh service]
      fatal: [localhost]: FAILED! => "Could not find the requested service ssh"
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["systemctl", "is-enabled", "foo"], "msg": "non-zero return code", "rc": 1, "stderr": "Failed to get unit file state for foo.service: No such file or directory", "stdout": ""}
  - source: ansible-core 2.14.18, lib/ansible/module_utils/service.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find the requested service /etc/systemd/system/app.service: host"}
  - source: systemd 252, systemctl
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["systemctl", "stop", "foo"], "msg": "non-zero return code", "rc": 5, "stderr": "Failed to stop foo.service: Unit foo.service not loaded.", "stdout": ""}
  - source: ansible-core 2.14.18, lib/ansible/module_utils/service.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find the requested service Nginx: host"}
  - source: ansible-core 2.14.18, lib/ansible/module_utils/service.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find the requested service ngnix: host"}
  - source: ansible-core 2.14.18, lib/ansible/module_utils/service.py
    log: |
      TASK [Install nginx] ***
      changed: [web1]

      TASK [Start nginx] ***
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find the requested service nginx: host"}
  - reported: https://github.com/RocketChat/Rocket.Chat.Ansible/issues/104
    log: |
      TASK [RocketChat.Server : Ensure the MongoDB service is started/enabled] ********************************************************************************************************************
      fatal: [rocketchat.domain.tld]: FAILED! => {"changed": false, "msg": "Could not find the requested service mongod: host"}
near_misses:
  - like: systemd-unit-masked
  - like: systemd-required-unit-missing
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Start cron
            ansible.builtin.sysvinit:
              name: crond
              state: started
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Start cron
            ansible.builtin.sysvinit:
              name: cron
              state: started
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Start cron] **************************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Could not find the requested service crond: "}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Start cron] **************************************************************
      [ERROR]: Task failed: Module failed: Could not find the requested service crond:
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - name: Start cron
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Could not find the requested service crond: "}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
