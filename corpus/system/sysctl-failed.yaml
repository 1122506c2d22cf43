schema: 1
id: sysctl-failed
title: sysctl rejected a value or a line
level: family
confidence: medium
modules: [sysctl]
match:
  pattern:
    - 'Failed to reload sysctl'
    - 'setting (?P<key>[\w-]+\.[\w.-]+) failed: sysctl'
    - 'sysctl: setting key "(?P<key>[^"]+)": Invalid argument'
values:
  reason: {pattern: '^.*?(sysctl: (?:setting|/|line).{1,160})'}
cause: >-
  `sysctl` could not apply the settings%{?reason: (`%{reason}`)}. Most often a value is out of range or has
  quotes in it. The whole file is reloaded, so the faulty line may not be this task's.
fix:
  - do: >-
      Find the line that fails on %{host} (add the task's `sysctl_file`, if it has one), and correct
      it in the file and in your variables:
    run: sudo sysctl -p
causes:
  - when: {pattern: 'setting key "net\.(?:ipv4\.tcp_congestion_control|core\.default_qdisc)": No such file'}
    confidence: medium
    title: The kernel lacks that network algorithm
    cause: The kernel on %{host} does not offer the congestion control or queue that is set, such as `bbr` or `fq`. Its module is missing, or the host is a container, which cannot load one.
    fix:
      - do: Load its module (`tcp_bbr`, `sch_fq`) first, for a container on its host, or remove the setting. BBR needs Linux 4.9.
  - when: {pattern: 'setting key "(?P<latch>kernel\.(?:kexec_load_disabled|modules_disabled))": Invalid argument'}
    title: The setting cannot be switched back
    cause: '`%{latch}` can only be set to 1, and then stays so until the next boot. A sysctl file on %{host} gives it another value.'
    fix:
      - do: Remove that key from the file and from your variables. If it is 1 and has to be 0, reboot after that.
  - when: {pattern: 'setting key "net\.ipv4\.ping_group_range": Invalid argument'}
    confidence: medium
    title: The range of groups is wider than the container's
    cause: The range in `net.ipv4.ping_group_range` most likely ends at a group id that %{host}, an unprivileged container, does not have.
    fix:
      - do: Set it to `0 65535`, in a file that overrides the system's own.
references:
  - https://github.com/ansible-collections/ansible.posix/blob/2.1.0/plugins/modules/sysctl.py
examples:
  - source: ansible.posix 2.1.0, plugins/modules/sysctl.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to reload sysctl: sysctl: setting key \"vm.swappiness\": Invalid argument\n"}
  - source: ansible.posix 1.5.4, plugins/modules/sysctl.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "setting vm.swappiness failed: sysctl: setting key \"vm.swappiness\": Invalid argument"}
  - source: procps 4.0.2, sbin/sysctl
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "sysctl -w net.core.somaxconn=lots", "msg": "non-zero return code", "rc": 1, "stderr": "sysctl: setting key \"net.core.somaxconn\": Invalid argument"}
  - source: procps 4.0.2, sbin/sysctl
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to reload sysctl: sysctl: setting key \"net.ipv4.tcp_congestion_control\": No such file or directory"}
  - source: procps 4.0.2, sbin/sysctl
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to reload sysctl: sysctl: setting key \"kernel.kexec_load_disabled\": Invalid argument"}
  - source: procps 4.0.2, sbin/sysctl
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to reload sysctl: sysctl: setting key \"net.ipv4.ping_group_range\": Invalid argument"}
near_misses:
  - like: container-runtime-restricted
