schema: 1
id: kernel-module-missing
title: The running kernel has no such module
confidence: medium
modules: [modprobe]
match:
  pattern:
    - 'FATAL: Module (?P<name>[\w-]+) not found(?: in directory /lib/modules/(?P<kernel>\S+))?'
    - 'could not open (?:moddep|builtin) file ''/lib/modules/(?P<kernel>[^/]+)'
    - 'No such file or directory: [bu]?''/lib/modules/(?P<kernel>[^/]+)/modules\.builtin'
values:
  renamed: {of: name, table: {ip_conntrack: nf_conntrack, ip_conntrack_ftp: nf_conntrack_ftp, ip_nat_ftp: nf_nat_ftp, nf_conntrack_ipv4: nf_conntrack, nf_conntrack_ipv6: nf_conntrack, nf_conntrack_proto_gre: nf_conntrack, nf_nat_ipv4: nf_nat, nf_nat_ipv6: nf_nat}}
  source:
    of: name
    table: {zfs: zfs-dkms or kmod-zfs, wireguard: 'wireguard-dkms or kmod-wireguard, before Linux 5.6', vboxdrv: VirtualBox, vboxsf: VirtualBox's guest additions, nvidia: the NVIDIA driver, kvdo: kmod-kvdo, v4l2loopback: v4l2loopback-dkms}
missing: {name: name}
cause: >-
  The running kernel%{?kernel: (%{kernel})} has no %{?name:module `%{name}`}%{!name:module files}.
fix:
  - do: 'Compare the running kernel with the installed ones:'
    run: uname -r; ls /lib/modules
causes:
  - when: {value: {name: '^configs$'}, text: failed to parse kernel config}
    confidence: medium
    cause: >-
      kubeadm found no copy of the kernel's configuration on %{host}, and so cannot check it. That is usual in an LXC
      container, which has the kernel of its host and none of its files.
    fix:
      - do: >-
          Copy the running kernel's `/boot/config-*` there from its host, or pass
          `--ignore-preflight-errors=SystemVerification`.
  - when: {value: {renamed: .}}
    cause: '`%{name}` is an old name; this kernel has the same code in the module `%{renamed}`.'
    fix:
      - do: Load `%{renamed}`, or upgrade the role.
  - when: {task: '\b(?:disabl|unload|blacklist|remov)|is not available', value: {name: .}}
    unless: {task: '\b(?:load|enable|add)\b'}
    confidence: medium
    title: A module that the kernel lacks cannot be unloaded
    cause: The task wants `%{name}` unloaded, and the kernel on %{host} has no such module at all, so there is nothing to do.
    fix:
      - do: 'Use `community.general.modprobe` with `state: absent`, or allow for "not found" in the task''s `failed_when`.'
  # A modprobe that names no folder is as old as those kernels.
  - when: {value: {name: '^br_netfilter$', kernel: '^$|^[23]\.'}}
    confidence: medium
    title: The kernel is too old to have br_netfilter
    cause: The kernel on %{host} is most likely older than Linux 3.18 or RHEL 7.3, where this code is part of `bridge` and no module of its own.
    fix:
      - do: Load `br_netfilter` only where `modinfo br_netfilter` finds it, and `bridge` elsewhere. Or upgrade the kernel and reboot.
  - when: {value: {name: '^aufs$'}}
    cause: The aufs driver was never part of Linux, and current Debian and Ubuntu kernels no longer add it.
    fix:
      - do: Use `overlay` (Docker's `overlay2`) and drop the task, or upgrade the role.
  - when: {value: {kernel: '-rt\d|-custom|-tegra|-rockchip|-sunxi|-xilinx', name: ., source: '^$'}}
    confidence: medium
    title: A custom kernel was built without the module
    cause: '%{host} runs the custom or vendor kernel %{kernel}, which most likely was built without `%{name}`.'
    fix:
      - do: Boot a kernel that has the module, or rebuild this one with it. If the host does not need it, leave it out of the list.
  - when: {value: {kernel: '-(?:kvm|raspi|cloud-\w+)$', name: .}}
    unless: {value: {source: .}}
    confidence: medium
    cause: '%{host} runs the minimal kernel %{kernel}, which most likely leaves out the module `%{name}`. Otherwise it was upgraded without a reboot.'
    fix:
      - do: Install `linux-modules-extra-%{kernel}` if it exists, or else a generic kernel, and reboot.
  - when: [{run_by: molecule}, {connection: container}, {value: {kernel: 'pve$|linuxkit|microsoft'}}]
    usual: true
    confidence: medium
    cause: This is a container or WSL, which shares its machine's kernel and has none of its modules.
    fix:
      - do: Load the module on that machine, and skip the task here.
  - when: {value: {source: .}}
    unless: {value: {kernel: 'pve$'}}
    confidence: medium
    title: The module was not built for the running kernel
    cause: >-
      `%{name}` comes separately (%{source}), and was not built for the kernel that %{host} runs%{?kernel:, %{kernel}}. Most often the
      installed headers are for a newer kernel, or are missing.
    fix:
      - do: 'Upgrade the kernel and its headers together and reboot, then build the module and run again:'
        run: sudo dkms autoinstall
  - when: {value: {kernel: '\.el10', name: '^(?:br_netfilter|ip_tables|ip6?table_\w+|xt_\w+)$'}}
    confidence: medium
    cause: On RHEL 10 and its rebuilds `%{name}` is in the `kernel-modules-extra` package, which minimal installs lack.
    fix:
      - do: 'Install the one for the running kernel before this task:'
        run: sudo dnf install "kernel-modules-extra-$(uname -r)"
  - likely: {value: {name: '^(?:|overlay|br_netfilter|bridge|nf_conntrack|ip_tables|ip_vs\w*|tun|loop|fuse)$'}}
    cause: The kernel was upgraded without a reboot.
    fix:
      - do: Reboot the host before this task.
  - likely: {value: {name: .}}
    cause: The module is in a package that is not installed, or DKMS did not build it.
    fix:
      - do: >-
          Install `linux-modules-extra-$(uname -r)` on Ubuntu or `kernel-modules-extra` on Red Hat; for
          DKMS, the matching headers.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/modprobe.py
examples:
  - source: kmod 30, modprobe
    log: |
      modprobe: FATAL: Module nf_conntrack_ipv4 not found in directory /lib/modules/6.1.0-18-amd64
  - reported: https://github.com/autobase-tech/autobase/issues/3
    log: |
      modprobe: ERROR: ../libkmod/libkmod.c:586 kmod_search_moddep() could not open moddep file '/lib/modules/4.18.0-15-generic/modules.dep.bin'
  - source: community.general 6.6.2, plugins/modules/modprobe.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "[Errno 2] No such file or directory: '/lib/modules/6.1.0-18-amd64/modules.builtin'"}
  - reported: https://github.com/kubernetes-sigs/kubespray/pull/7710
    log: |
      fatal: [web1]: FAILED! => {"msg": "modprobe: FATAL: Module ip_vs not found in directory /lib/modules/5.4.0-1009-kvm"}
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/8428
    log: |
      fatal: [web1]: FAILED! => {"msg": "modprobe: FATAL: Module dummy not found in directory /lib/modules/5.3.18-59.27-default"}
  - source: kmod 30, modprobe
    log: |
      TASK [Disable cramfs] ***
      fatal: [web1]: FAILED! => {"msg": "modprobe: FATAL: Module cramfs not found in directory /lib/modules/6.1.0-18-amd64"}
  - source: kmod 30, modprobe
    log: |
      TASK [Load aufs, remove the old driver] ***
      fatal: [web1]: FAILED! => {"msg": "modprobe: FATAL: Module aufs not found in directory /lib/modules/6.1.0-18-amd64"}
  - source: kmod 30, modprobe
    log: |
      fatal: [web1]: FAILED! => {"msg": "modprobe: FATAL: Module zfs not found in directory /lib/modules/6.8.12-4-pve"}
  - source: kmod 30, modprobe
    log: |
      fatal: [web1]: FAILED! => {"msg": "modprobe: FATAL: Module zfs not found in directory /lib/modules/6.1.0-18-cloud-amd64"}
  - source: kmod 30, modprobe
    log: |
      fatal: [web1]: FAILED! => {"msg": "modprobe: FATAL: Module br_netfilter not found in directory /lib/modules/6.12.0-55.el10.x86_64"}
  - source: kmod 30, modprobe
    log: |
      PLAY [Converge] ***

      TASK [Apply] ***
      task path: /src/role/molecule/default/converge.yml:5
      fatal: [instance]: FAILED! => {"msg": "modprobe: FATAL: Module overlay not found in directory /lib/modules/6.5.0-1025-azure"}
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/1272
    log: |
      TASK [network_plugin/weave : Weave | enable br_netfilter module] ***
      fatal: [k8s-node02]: FAILED! => {"changed": false, "failed": true, "msg": "modprobe: FATAL: Module br_netfilter not found.\n", "name": "br_netfilter", "params": "", "state": "present"}
  - reported: https://github.com/elastic/ansible-elastic-cloud-enterprise/issues/107
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "modprobe: FATAL: Module ip_conntrack not found in directory /lib/modules/5.4.0-1034-gcp\n"}
  - source: kmod 30, bin/kmod
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "modprobe: FATAL: Module openvswitch not found in directory /lib/modules/4.19.37-rt19"}
  - source: kubeadm 1.34.3, the binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm init", "rc": 1, "stderr": "[ERROR SystemVerification]: failed to parse kernel config: unable to load kernel module: \"configs\", output: \"modprobe: FATAL: Module configs not found.\"", "msg": "non-zero return code"}
near_misses:
  - like: file-not-found
