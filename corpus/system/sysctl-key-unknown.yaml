schema: 1
id: sysctl-key-unknown
title: The kernel has no such sysctl key
confidence: medium
modules: [sysctl]
match:
  pattern:
    - 'cannot stat /proc/sys/(?P<key>[^\s:]+)'
    - '"(?P<key>[\w.-]+)" is an unknown key'
unless:
  # Those keys come with a kernel module.
  - pattern: '/proc/sys/net/(?:bridge|netfilter|nf_conntrack|ipv4/vs/|sctp)'
values:
  setting: {pattern: '([^./]+)$', in: key}
cause: >-
  The kernel on %{host} has no `%{key}`. Most often the list of settings was written for another kernel or distribution, or the
  key is hidden in a container. The module reloads the whole file, so the key may come from an older line.
fix:
  - do: 'Remove the key from the file and from your variables, or set the module''s own `ignoreerrors: true`. To find it:'
    run: grep -rnF %{setting} /etc/sysctl.conf /etc/sysctl.d
  - do: If it is needed, check its spelling and load the kernel module that provides it first.
causes:
  - when: {value: {key: 'tcp_tw_recycle'}}
    cause: Linux 4.12 removed `net.ipv4.tcp_tw_recycle`, and a sysctl file on %{host} still sets it.
    fix:
      - do: 'Find the line, and remove it from the file and from your variables:'
        run: grep -rnF %{setting} /etc/sysctl.conf /etc/sysctl.d
  - when: {value: {key: 'ip_conntrack'}}
    cause: '`%{key}` is an old name; these keys are now `net.netfilter.nf_conntrack_*`.'
    fix:
      - do: 'Rename it in the file and in your variables:'
        run: grep -rnF %{setting} /etc/sysctl.conf /etc/sysctl.d
  - when: {value: {key: 'bridge-nf-call'}}
    confidence: medium
    cause: '`%{key}` exists only while the `br_netfilter` kernel module is loaded, and on %{host} it is not.'
    fix:
      - do: 'Load it before this task (for a container, on its host), and list it in /etc/modules-load.d:'
        yaml: |
          - community.general.modprobe:
              name: br_netfilter
  - when: {value: {key: '^net.ipv6.(?:conf.(?:all|default|lo)\b|route|neigh)'}}
    confidence: medium
    cause: '`%{key}` is missing on %{host}, most likely because IPv6 is switched off in its kernel (`ipv6.disable=1`).'
    fix:
      - do: 'Skip the IPv6 settings on this host and take them out of its sysctl files, or set the module''s `ignoreerrors: true`.'
      - do: If IPv6 is needed, remove that boot option and reboot.
  - when: {value: {key: '^net.ipv[46].conf.(?P<interface>(?:eth|en|wl|br|tun|wg|bond|docker)[\w-]*)'}}
    confidence: medium
    cause: '`%{key}` exists only while %{host} has an interface called `%{interface}`, and it has none.'
    fix:
      - do: 'Use a name that this lists, or set the key after the interface is created:'
        run: ip -brief link
  - when: {value: {key: 'sched_(?:min_granularity|wakeup_granularity|migration_cost|latency)_ns'}}
    cause: Linux 5.13 moved `%{key}` out of sysctl, to `/sys/kernel/debug/sched`, and a sysctl file on %{host} still sets it.
    fix:
      - do: 'Find the line, and remove it from the file and from your variables:'
        run: grep -rnF %{setting} /etc/sysctl.conf /etc/sysctl.d
  - when: {value: {key: '^kernel.mm\b|transparent_hugepage'}}
    cause: '`%{key}` is not a sysctl key. That setting is a file under `/sys/kernel/mm`.'
    fix:
      - do: Remove it from the sysctl file, and write the value to that file with a command or a `tmpfiles.d` rule.
references:
  - https://github.com/ansible-collections/ansible.posix/blob/2.1.0/plugins/modules/sysctl.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to reload sysctl: sysctl: cannot stat /proc/sys/net/ipv4/tcp_tw_recycle: No such file or directory\n"}
  - reported: https://github.com/bennojoy/memcached/pull/4
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to reload sysctl: net.ipv4.ip_forward = 0\nerror: \"net.bridge.bridge-nf-call-ip6tables\" is an unknown key"}
  - reported: https://github.com/markap14/apache-nifi-helm/issues/4
    log: |
      sysctl: cannot stat /proc/sys/net/ipv4/netfilter/ip_conntrack_tcp_timeout_time_wait: No such file or directory
  - reported: https://github.com/ansible/ansible/issues/36992
    log: |
      fatal: [192.0.2.10]: FAILED! => {"changed": false, "msg": "Failed to reload sysctl: net.ipv4.ip_forward = 1\nsysctl: cannot stat /proc/sys/kernel/sched_compat_yield: No such file or directory\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["sysctl", "net.ipv4.conf.eth1.rp_filter"], "msg": "non-zero return code", "rc": 1, "stderr": "sysctl: cannot stat /proc/sys/net/ipv4/conf/eth1/rp_filter: No such file or directory"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["sysctl", "kernel.sched_migration_cost_ns"], "msg": "non-zero return code", "rc": 1, "stderr": "sysctl: cannot stat /proc/sys/kernel/sched_migration_cost_ns: No such file or directory"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["sysctl", "kernel.mm.transparent_hugepage.enabled"], "msg": "non-zero return code", "rc": 1, "stderr": "sysctl: cannot stat /proc/sys/kernel/mm/transparent_hugepage/enabled: No such file or directory"}
  - reported: https://github.com/alivx/CIS-Ubuntu-20.04-Ansible/pull/117
    log: |
      fatal: [web1]: FAILED! => {"msg": "Failed to reload sysctl: sysctl: cannot stat /proc/sys/net/ipv6/conf/default/disable_ipv6: No such file or directory"}
near_misses:
  - like: sysctl-needs-module
