schema: 1
id: systemd-unit-file-invalid
title: systemd cannot load the unit file
confidence: medium
modules: [systemd, service]
match:
  pattern:
    - 'Unit (?P<unit>[\w@.:\\-]+) (?:has a bad unit file setting|is not loaded properly|failed to load properly)'
    - 'Error loading unit file ''(?P<unit>[^'']+)'''
unless:
  # The file is absent or masked, not invalid.
  - pattern: 'NoSuchUnit|is masked|FileNotFound'
cause: >-
  The unit file of `%{unit}` on %{host} has an invalid setting. Most often that is `ExecStart=`, which a
  template left empty or relative, or gave twice.
fix:
  - do: 'Have systemd name the line:'
    run: systemctl status %{unit}; systemctl cat %{unit}
  - do: >-
      Correct the template and set `daemon_reload: true`. In a drop-in, put an empty `ExecStart=`
      before the new one.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/systemd_service.py
examples:
  - source: ansible-core 2.20.3, modules/systemd_service.py, with systemd 252's message
    log: |
      Unable to start service app: Failed to start app.service: Unit app.service has a bad unit file setting.
  - reported: https://github.com/tumf/ansible-role-systemd-service/issues/28
    log: |
      Failed to restart app.service: Unit app.service is not loaded properly: Invalid argument.
  - source: ansible 2.9.27, lib/ansible/modules/system/systemd.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Error loading unit file 'app': org.freedesktop.DBus.Error.InvalidArgs \"Invalid argument\""}
near_misses:
  - like: systemd-unit-masked
  - source: ansible 2.9.27, lib/ansible/modules/system/systemd.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Error loading unit file 'app': org.freedesktop.systemd1.UnitMasked \"Unit app.service is masked.\""}
