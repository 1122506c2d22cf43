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
near_misses:
  - like: container-runtime-restricted
