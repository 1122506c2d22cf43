schema: 1
id: azure-size-unavailable
title: The Azure VM size is not available to this subscription in that location
confidence: medium
match:
  pattern:
    - '\bSkuNotAvailable\b'
    - 'vm_size (?P<size>\S+) is not valid for your subscription and location'
    - '\b(?:Zonal)?AllocationFailed\b'
    - 'exceeding approved [\w ]+ quota|exceeding quota limits of Core'
values:
  quota: {pattern: '(exceeding approved|exceeding quota)'}
  full: {pattern: '(AllocationFailed)'}
cause: >-
  Azure will not give this subscription %{?size:`%{size}`}%{!size:that VM size} in that location.
  %{?quota:The subscription's vCPU quota is used up; trial and student subscriptions have
  little.}%{!quota:%{?full:Azure has no spare capacity for it there at the moment.}%{!full:The size is not
  offered to it there, as is common for trial and student subscriptions.}}
fix:
  - do: 'Check the quota, and free cores or request more:'
    if: quota
    run: az vm list-usage --location LOCATION --output table
  - do: 'Choose a size with no restriction, spelt exactly as listed, or another location:'
    run: az vm list-skus --location LOCATION --resource-type virtualMachines --output table
references:
  - https://github.com/Azure/azure-cli/issues/32628
  - https://github.com/ansible/ansible/issues/43186
examples:
  - reported: https://github.com/ansible/ansible/issues/43186
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Parameter error: vm_size Standard_E2S_v3 is not valid for your subscription and location."}
  - source: karpenter-provider-azure at 352646f59, pkg/fake/aksmachinesapi.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "(SkuNotAvailable) The requested VM size for resource 'Following SKUs have failed for Capacity Restrictions: Standard_B1s' is currently not available in location 'eastus'."}
  - source: karpenter-provider-azure at 352646f59, pkg/fake/aksmachinesapi.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "(AllocationFailed) Allocation failed."}
  - source: karpenter-provider-azure at 352646f59, pkg/fake/aksmachinesapi.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "(OperationNotAllowed) Operation could not be completed as it results in exceeding approved Total Regional Cores quota."}
near_misses:
  - like: azure-sdk-missing
