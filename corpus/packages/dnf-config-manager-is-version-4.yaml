schema: 1
id: dnf-config-manager-is-version-4
title: A command for dnf5 ran on dnf 4
confidence: high
modules: [command, shell]
match:
  pattern: 'config-manager: error: (?:one of the following arguments is required|unrecognized arguments)'
  command: 'config-manager (?:addrepo|setopt) '
cause: '`addrepo` and `setopt` belong to dnf5, and %{host} has dnf 4, as EL and Fedora up to 40 do.'
fix:
  - do: Write `dnf config-manager --add-repo URL` or `--set-enabled ID` there. `ansible.builtin.yum_repository` works with both.
references:
  - https://dnf-plugins-core.readthedocs.io/en/latest/config_manager.html
examples:
  - source: dnf-plugins-core 4.10.1, plugins/config_manager.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "dnf config-manager setopt shop.enabled=1", "msg": "non-zero return code", "rc": 1, "stderr": "dnf config-manager: error: one of the following arguments is required: --save --add-repo --dump"}
near_misses:
  - source: dnf-plugins-core 4.10.1, plugins/config_manager.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "dnf config-manager shop", "msg": "non-zero return code", "rc": 1, "stderr": "dnf config-manager: error: one of the following arguments is required: --save --add-repo --dump"}
