schema: 1
id: vmware-esxi-host-not-found
title: vSphere knows the ESXi host by another name
modules: [vmware_guest]
match:
  pattern: '^(?:.*failed: )?Unable to find host "(?P<name>[^"]+)"$'
cause: >-
  vSphere's inventory has no host called `%{name}`. `esxi_hostname` is compared with the name shown there, so an address
  or short name does not find a host that is listed by its full name.
fix:
  - do: >-
      Set `esxi_hostname` to the name exactly as the vSphere client shows it. On a standalone ESXi that is its own host
      name.
references:
  - https://github.com/ansible-collections/community.vmware/issues/546
examples:
  - reported: https://github.com/ansible-collections/community.vmware/issues/546
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to find host \"192.0.2.10\""}
near_misses:
  - like: vmware-object-not-found
