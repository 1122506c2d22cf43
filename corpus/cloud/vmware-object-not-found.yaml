schema: 1
id: vmware-object-not-found
title: A vSphere object that the task names was not found
confidence: medium
match:
  pattern:
    - 'Could not find a template named (?P<name>.+)'
    - 'No (?:datacenter|folder) (?:named )?(?P<name>.+?) (?:was found|matched in the search path)'
    - '(?:Unable|Failed) to find (?:the |a matching )?(?:datacenter|datastore|resource.pool|ESXi? host|distributed (?:virtual|port)|virtual machine|host system)'
    - 'Unable to find cluster (?:with name |")(?P<name>[^"\n]+)'
    - 'Unable to (?:gather|manage|set) [\w ]+ for non-existing (?:VM|virtual machine)'
    - '^(?:Network|VLAN) ''(?P<name>[^'']+)'' does not exist\.'
unless:
  # No datastore was named, because the task has neither a disk nor a template.
  - text: Please specify disks parameter
cause: >-
  vSphere shows this account no %{?name:`%{name}`}%{!name:object of that name} where the module
  looked. Names are case-sensitive, the search is limited by `datacenter` and `folder`, and objects
  without read permission are invisible.
fix:
  - do: >-
      Copy the name from the vSphere client, and give the folder's full path, which includes `vm`:
    yaml: |
      datacenter: DC1
      folder: /DC1/vm/Servers
  - do: >-
      On a lone ESXi host use `datacenter: ha-datacenter`. A template in a content library needs the
      content library modules, not `vmware_guest`.
causes:
  - when: {text: 'need esxi_hostname, resource_pool, or cluster'}
    confidence: medium
    cause: The task does not say where the new VM is to run, or names a cluster in which this account sees no resource pool.
    fix:
      - do: Set `cluster`, `esxi_hostname` or `resource_pool`, and give the account rights on it.
  - when: {pattern: 'to find (?:the |a matching )?(?P<kind>datastore|resource.pool|ESXi? host|host system|cluster)|^(?P<kind>Network|VLAN) '}
    confidence: medium
    cause: >-
      vSphere shows this account no such %{kind}%{?name: (`%{name}`)} in the task's datacenter. Names are
      case-sensitive, and objects without read permission are invisible.
    fix:
      - do: >-
          Copy the name exactly as the vSphere client shows it, and check `datacenter` and the account's rights on
          that object.
references:
  - https://github.com/ansible-collections/community.vmware/blob/6.2.0/plugins/modules/vmware_guest.py
examples:
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Could not find a template named rhel9"}
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Network 'VM Network' does not exist."}
  - source: community.vmware 6.2.0, plugins/module_utils/vmware.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to find cluster with name Production"}
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "No folder /web matched in the search path : /DC1/vm/web"}
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to find a matching datastore"}
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest_snapshot.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to manage snapshots for non-existing VM web1"}
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Unable to find resource pool, need esxi_hostname, resource_pool, or cluster"}
near_misses:
  - like: vmware-customization-failed
  - like: unarchive-needs-unzip
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Unable to find the datastore with given parameters. This could mean, web is a non-existent virtual machine and module tried to deploy it as new virtual machine with no disk. Please specify disks parameter or specify template to clone from."}
