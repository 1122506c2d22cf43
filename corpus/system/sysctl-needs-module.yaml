schema: 1
id: sysctl-needs-module
title: A sysctl key appears only once its kernel module is loaded
confidence: high
modules: [sysctl]
match:
  pattern:
    - 'cannot stat /proc/sys/(?P<key>net/(?P<family>bridge|netfilter|nf_conntrack|sctp)[^\s:]*)'
    - 'cannot stat /proc/sys/(?P<key>net/ipv4/(?P<family>vs)/[^\s:]*)'
values:
  kernel_module: {of: family, table: {bridge: br_netfilter, netfilter: nf_conntrack, nf_conntrack: nf_conntrack, vs: ip_vs, sctp: sctp}}
cause: >-
  `/proc/sys/%{key}` exists only while the `%{kernel_module}` kernel module is loaded, and
  it is not loaded on %{host}.
fix:
  - do: 'Load it, now and at boot, before the sysctl task (`persistent` needs community.general 7.0):'
    yaml: |
      - community.general.modprobe:
          name: %{kernel_module}
          persistent: present
        become: true
  - do: For a container, load the module on its host.
  - do: >-
      If `lsmod` lists the module, the key is misspelt or this kernel has dropped it (as with
      `nf_conntrack_helper`): remove it from the sysctl file and your variables.
references:
  - https://github.com/ansible-collections/ansible.posix/blob/2.1.0/plugins/modules/sysctl.py
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/modprobe.py
examples:
  - source: ansible.posix 2.1.0, plugins/modules/sysctl.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to reload sysctl: sysctl: cannot stat /proc/sys/net/netfilter/nf_conntrack_max: No such file or directory\n"}
  - source: procps 4.0.2, sysctl
    log: |
      fatal: [web1]: FAILED! => {"msg": "Failed to reload sysctl: sysctl: cannot stat /proc/sys/net/ipv4/vs/conntrack: No such file or directory"}
near_misses:
  - like: sysctl-key-unknown
