schema: 1
id: hostname-invalid
title: The new host name is not a valid one
confidence: high
modules: [hostname]
match:
  pattern:
    - 'Could not set \w+(?: hostname)?: Invalid (?:static )?hostname ''(?P<name>[^\n]*)'''
    - 'hostname: the specified hostname is invalid'
unless:
  # An inventory line without a name has its own cause.
  - pattern: 'hostname ''\w+='
cause: >-
  %{host} refused the host name%{?name: "%{name}"}. A name has 1 to 64 letters, digits, hyphens and dots, so no underscores or spaces.
fix:
  - do: Correct the name or its variable, as with `inventory_hostname | replace('_', '-')`.
references:
  - https://man7.org/linux/man-pages/man5/hostname.5.html
examples:
  - source: systemd 252.39, lib/systemd/systemd-hostnamed
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Command failed rc=1, out=, err=Could not set static hostname: Invalid static hostname 'web_1'"}
  - source: hostname 3.23, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "hostname -F /etc/hostname", "msg": "non-zero return code", "rc": 1, "stderr": "hostname: the specified hostname is invalid", "stdout": ""}
near_misses:
  - source: systemd 252.39, lib/systemd/systemd-hostnamed
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Command failed rc=1, out=, err=Could not set property: Invalid hostname 'ansible_host=192.0.2.1'"}
  - like: hostname-not-settable
