schema: 1
id: package-system-is-image-based
title: The host's system is an image, which the package manager may not change
confidence: high
modules: [package, dnf, zypper]
match:
  pattern:
    - 'This bootc system is configured to be read-only'
    - 'This is a (?P<suse>transactional-server), please use transactional-update'
cause: '%{host} boots from a read-only image or snapshot, so packages cannot be installed into the running system.'
fix:
  - do: Install with `transactional-update pkg install`, and reboot; a current `community.general.zypper` does the first by itself.
    if: suse
  - do: Add the package to the image, or layer it with `community.general.rpm_ostree_pkg` and reboot.
    unless: {value: {suse: .}}
references:
  - https://docs.ansible.com/ansible/latest/collections/community/general/rpm_ostree_pkg_module.html
examples:
  - source: dnf 4.24.0, dnf/cli/cli.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "dnf install -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "This bootc system is configured to be read-only."}
  - source: zypper 1.14.42
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "zypper install shop", "msg": "non-zero return code", "rc": 1, "stderr": "This is a transactional-server, please use transactional-update to update or modify the system."}
near_misses:
  - source: dpkg 1.21.23
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apt-get install -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "dpkg: error: unable to access the dpkg database directory /var/lib/dpkg: Read-only file system"}
