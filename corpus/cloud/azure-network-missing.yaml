schema: 1
id: azure-network-missing
title: The resource group has no virtual network for the new VM
confidence: medium
modules: [azure_rm_virtualmachine]
match:
  pattern: 'unable to find virtual network in resource group (?P<group>[\w.()-]*\w)\. A virtual network'
cause: >-
  The task names no network interface, so the module looked in `%{group}` for a virtual network to make one in, and
  found none.
fix:
  - do: Create a virtual network and subnet there first.
  - do: >-
      If they are in another group, set `virtual_network_resource_group`, `virtual_network_name` and `subnet_name`.
references:
  - https://docs.ansible.com/ansible/latest/collections/azure/azcollection/azure_rm_virtualmachine_module.html
examples:
  - source: azure.azcollection 3.14.0, plugins/modules/azure_rm_virtualmachine.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error: unable to find virtual network in resource group lab. A virtual network with at least one subnet must exist in order to create a NIC for the virtual machine."}
near_misses:
  - like: azure-not-authorized
