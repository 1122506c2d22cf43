schema: 1
id: chroot-connection-unusable
title: The chroot or jail connection cannot enter its folder
confidence: high
match:
  pattern:
    - '(?P<kind>chroot|jail) connection requires running as root'
    - '(?P<dir>\S+) does not look like a chrootable dir'
cause: >-
  Only root may enter a %{kind|chroot}, and Ansible itself runs as another user. `become` does not help, because it acts inside
  the connection.
fix:
  - do: Run `ansible-playbook` itself with `sudo`.
causes:
  - when: {value: {dir: .}}
    cause: >-
      `%{dir}` has no `/bin/sh`, so it is not the root of a system. The image is not mounted or unpacked there yet, or the
      host's name is not that path.
    fix:
      - do: Mount or bootstrap the system first, and use its root folder as the host's name or `ansible_host`.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/connection/chroot.py
examples:
  - source: community.general 12.4.0, plugins/connection/jail.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "jail connection requires running as root"}
  - source: community.general 12.4.0, plugins/connection/chroot.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "/mnt/image does not look like a chrootable dir (/bin/sh missing)"}
near_misses:
  - like: must-run-as-root
