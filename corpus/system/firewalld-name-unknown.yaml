schema: 1
id: firewalld-name-unknown
title: firewalld does not know the service or zone
confidence: medium
modules: [firewalld]
match:
  pattern: '\bINVALID_(?P<kind>SERVICE|ZONE)\b(?:: (?:get_\w+\(\): |(?:Zone|Policy) ''[^'']*'': |Zone )?''?(?P<name>[\w.-]+))?'
unless:
  # The definition exists, and its XML is malformed.
  - pattern: 'not a valid (?:service|zone) file|Unknown XML element'
values:
  noun: {of: kind, table: {service: service, zone: zone}}
  called: {of: name, table: {httpd: http, apache: http, apache2: http, nginx: http, sshd: ssh, mariadb: mysql, mysqld: mysql, postgres: postgresql, named: dns, bind: dns, chronyd: ntp, ntpd: ntp, smb: samba, vsftpd: ftp, rpcbind: rpc-bind, nfs-server: nfs, dhcpd: dhcp, postfix: smtp}}
cause: >-
  firewalld has no %{noun}%{?name: `%{name}`}. A new one is unknown until firewalld reloads, and a
  service must be one of firewalld's own definitions, not a name from `/etc/services`.
fix:
  - do: 'If an earlier task added it, reload before using it; that drops rules that are not permanent:'
    run: sudo firewall-cmd --reload
  - do: 'Otherwise pick a listed name, one for each task, or open the port with `port: 8080/tcp`:'
    run: sudo firewall-cmd --get-services; sudo firewall-cmd --get-zones
causes:
  - when: {pattern: 'INVALID_SERVICE: (?:Zone ''[^'']*'': )?''?\[u?'''}
    title: The service is a list
    cause: '`service` got a whole list, and firewalld takes one name at a time.'
    fix:
      - do: 'Use `loop` over the list, with `service: "{{ item }}"`.'
  - when: {value: {kind: service, name: '^\d+$'}}
    title: A port was given as a service
    cause: '`%{name}` is a port, and `service` takes the name of one of firewalld''s definitions.'
    fix:
      - do: 'Write `port: %{name}/tcp` in place of `service`.'
  - when: {value: {kind: service, called: .}}
    title: firewalld has another name for the service
    cause: firewalld names its services after protocols, not programs, and has no `%{name}`. It calls that `%{called}`.
    fix:
      - do: 'Write `service: %{called}`.'
references:
  - https://github.com/ansible-collections/ansible.posix/blob/2.1.0/plugins/modules/firewalld.py
  - https://github.com/ansible-collections/ansible.posix/issues/539
  - https://github.com/gluster/gluster-ansible-infra/issues/117
examples:
  - reported: https://github.com/ansible-collections/ansible.posix/issues/539
    log: |
      "msg": "ERROR: Exception caught: org.fedoraproject.FirewallD1.Exception: INVALID_ZONE: custom"
  - reported: https://github.com/gluster/gluster-ansible-infra/issues/117
    log: |
      failed: [web1] (item=glusterfs) => {"ansible_loop_var": "item", "changed": false, "item": "glusterfs", "msg": "ERROR: Exception caught: org.fedoraproject.FirewallD1.Exception: INVALID_SERVICE: glusterfs Permanent and Non-Permanent(immediate) operation, Services are defined by port/tcp relationship and named as they are in /etc/services (on most systems)"}
  - source: firewalld at 2745d6f0, src/firewall/core/fw.py
    log: |
      INVALID_ZONE: Zone 'office' is not available.
  - source: python3-firewall 1.3.3, firewall/core/io/policy.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "ERROR: Exception caught: org.fedoraproject.FirewallD1.Exception: INVALID_SERVICE: '['nfs', 'mountd']' not among existing services"}
  - source: python3-firewall 1.3.3, firewall/core/io/policy.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "ERROR: Exception caught: org.fedoraproject.FirewallD1.Exception: INVALID_SERVICE: '8080' not among existing services"}
  - source: python3-firewall 1.3.3, firewall/core/io/policy.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "ERROR: Exception caught: org.fedoraproject.FirewallD1.Exception: INVALID_SERVICE: 'httpd' not among existing services"}
near_misses:
  - like: firewalld-not-running
  - source: firewalld 1.3.3, firewall/core/io/service.py
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "firewall-cmd --permanent --new-service-from-file=app.xml", "msg": "non-zero return code", "rc": 101, "stderr": "Error: INVALID_SERVICE: not a valid service file: no element found: line 6, column 0"}
