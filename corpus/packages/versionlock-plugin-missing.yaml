schema: 1
id: versionlock-plugin-missing
title: The versionlock plugin is not installed
modules: [dnf_versionlock, yum_versionlock]
match:
  pattern:
    - 'plugin versionlock is required'
    - 'Please install rpm package yum-plugin-versionlock'
cause: Locking versions takes a plugin that %{host} does not have.
fix:
  - do: Install `python3-dnf-plugin-versionlock` in an earlier task; with yum it is `yum-plugin-versionlock`.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/dnf_versionlock.py
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/yum_versionlock.py
examples:
  - source: community.general 12.4.0, plugins/modules/dnf_versionlock.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "plugin versionlock is required"}
  - source: community.general 12.4.0, plugins/modules/yum_versionlock.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: Please install rpm package yum-plugin-versionlock : "}
near_misses:
  - like: dnf-config-manager-unavailable
