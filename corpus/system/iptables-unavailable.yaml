schema: 1
id: iptables-unavailable
title: iptables cannot use the kernel's packet filter
confidence: medium
modules: [iptables, ufw]
match:
  pattern:
    - 'can''t initialize ip6?tables table'
    - 'Could not fetch rule set generation id'
    - 'Failed to initialize nft: Protocol not supported'
    - 'Couldn''t determine iptables version'
    - 'ip6?tables.{0,100}Permission denied \(you must be root\)'
cause: >-
  iptables could not reach the kernel's tables. Most often %{host} is a container without `NET_ADMIN`; otherwise
  the task is not root. On a real machine the netfilter modules cannot load, typically because the kernel was
  upgraded without a reboot.
fix:
  - do: 'Add `become: true`. Give a container `--cap-add NET_ADMIN`, or skip the firewall tasks there.'
  - do: 'Reboot if the running kernel has no modules folder:'
    run: ls /lib/modules/$(uname -r)
  - do: >-
      If only IPv6 fails with ufw, set `IPV6=no` in `/etc/default/ufw`; any IPv6 traffic then goes
      unfiltered. On a kernel without nftables, select `iptables-legacy` with `update-alternatives`.
causes:
  - when: {pattern: 'you must be root'}
    confidence: medium
    cause: >-
      iptables on %{host} was denied access to the kernel's tables. The task is not root, or is root in a
      container without `NET_ADMIN`.
    fix:
      - do: 'Add `become: true`. Give a container `--cap-add NET_ADMIN`, or skip the firewall tasks there.'
  - when: {pattern: 'Table does not exist|Protocol not supported'}
    confidence: medium
    cause: >-
      The running kernel on %{host} has not loaded its netfilter modules. Most often the kernel was upgraded
      without a reboot; a container needs them loaded on its host.
    fix:
      - do: 'Reboot if the running kernel has no modules folder:'
        run: ls /lib/modules/$(uname -r)
      - do: >-
          For a container, run `modprobe ip_tables ip6_tables` on its host and give it `NET_ADMIN`, or skip the
          firewall tasks.
      - do: >-
          If only IPv6 fails with ufw, set `IPV6=no` in `/etc/default/ufw`; any IPv6 traffic then goes
          unfiltered. On a kernel without nftables, select `iptables-legacy` with `update-alternatives`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/iptables.py
  - https://github.com/nuriel77/iri-playbook/issues/41
examples:
  - reported: https://github.com/nuriel77/iri-playbook/issues/41
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "ERROR: initcaps\n[Errno 2] iptables v1.6.0: can't initialize iptables table `filter': Table does not exist (do you need to insmod?)\nPerhaps iptables or your kernel needs to be upgraded.\n\n"}
  - reported: https://github.com/lueschem/edi-cl/issues/23
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "commands": ["/usr/sbin/ufw status verbose"], "msg": "ERROR: Couldn't determine iptables version\n"}
  - reported: https://github.com/ysdragon/Pterodactyl-VPS-Egg/issues/37
    log: |
      iptables v1.8.10 (nf_tables): Could not fetch rule set generation id: Permission denied (you must be root)
  - source: iptables 1.8.9, xtables-nft-multi
    log: |
      iptables/1.8.9 Failed to initialize nft: Protocol not supported
near_misses:
  - like: iptables-locked
