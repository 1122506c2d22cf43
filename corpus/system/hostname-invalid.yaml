schema: 1
id: hostname-invalid
title: The new host name is not a valid one
confidence: high
modules: [hostname]
match:
  pattern: 'Could not set \w+(?: hostname)?: Invalid (?:static )?hostname ''(?P<name>[^\n]*)'''
unless:
  # An inventory line without a name has its own cause.
  - pattern: 'hostname ''\w+='
cause: systemd on %{host} refused the host name "%{name|}". It takes 1 to 64 letters, digits, hyphens and dots, so no underscores or spaces.
fix:
  - do: Correct the name or its variable, as with `inventory_hostname | replace('_', '-')`.
references:
  - https://man7.org/linux/man-pages/man5/hostname.5.html
examples:
  - source: systemd 252.39, lib/systemd/systemd-hostnamed
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Command failed rc=1, out=, err=Could not set static hostname: Invalid static hostname 'web_1'"}
near_misses:
  - source: systemd 252.39, lib/systemd/systemd-hostnamed
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Command failed rc=1, out=, err=Could not set property: Invalid hostname 'ansible_host=192.0.2.1'"}
  - like: hostname-not-settable
