schema: 1
id: selinux-module-refused
title: An SELinux policy module does not fit the policy of the host
confidence: medium
match:
  pattern:
    - 'Failed to resolve \w+ statement'
    - 'policydb module version \d+ does not match my version range'
    - 'global requirements were not met'
cause: >-
  The SELinux module needs a type or class that the policy on %{host} does not have. Most often that comes from a package that is not installed, such as
  `container-selinux`, or from a newer `selinux-policy`.
fix:
  - do: Upgrade `selinux-policy`, and install the product's own `-selinux` package, before this task. Otherwise take that type out of the module.
causes:
  - when: {text: does not match my version range}
    title: The SELinux module was built on a newer system
    cause: The compiled SELinux module is in a newer format than the tools on %{host} read.
    fix:
      - do: Copy its `.te` source, and build it on the host with `checkmodule` and `semodule_package`.
references:
  - https://man7.org/linux/man-pages/man8/semodule.8.html
examples:
  - source: libsepol2 3.4, libsepol.so.2
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "semodule -i app.pp", "msg": "non-zero return code", "rc": 1, "stderr": "Failed to resolve typeattributeset statement at /var/lib/selinux/targeted/tmp/modules/400/app/cil:2\nsemodule:  Failed!"}
  - source: libsepol2 3.4, libsepol.so.2
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "semodule -i app.pp", "msg": "non-zero return code", "rc": 1, "stderr": "libsepol.policydb_read: policydb module version 21 does not match my version range 4-19"}
  - source: libsepol2 3.4, libsepol.so.2
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "semodule -i app.pp", "msg": "non-zero return code", "rc": 1, "stderr": "libsepol.print_missing_requirements: app's global requirements were not met: type/attribute container_t"}
near_misses:
  - like: selinux-name-unknown
