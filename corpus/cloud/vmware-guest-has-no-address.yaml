schema: 1
id: vmware-guest-has-no-address
title: The VM reported no IP address in time
confidence: medium
match:
  pattern:
    - '^(?:Task failed: Module failed: )?Waiting for IP address timed out'
cause: >-
  The VM is on, but VMware Tools reported no address before the wait ended. Most often its network adapter is
  disconnected or gets no DHCP lease; otherwise Tools is not running in it.
fix:
  - do: >-
      Look at the VM's console. Set `start_connected: true` under `networks`, and install open-vm-tools (and Perl,
      for customisation) in the template.
  - do: If it is only slow, raise `wait_for_ip_address_timeout`.
references:
  - https://github.com/ansible-collections/community.vmware/blob/6.2.0/plugins/modules/vmware_guest.py
examples:
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Waiting for IP address timed out"}
near_misses:
  - like: wait-for-connection-timed-out
