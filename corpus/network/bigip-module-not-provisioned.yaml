schema: 1
id: bigip-module-not-provisioned
title: The BIG-IP software module is not provisioned
confidence: medium
match:
  pattern: '(?P<name>APM|ASM|AFM|GTM) must be provisioned to use this module'
cause: This task needs %{name}, which is not provisioned on the BIG-IP.
fix:
  - do: >-
      Provision it first with `f5networks.f5_modules.bigip_provision`, which needs its licence and restarts services, then wait
      with `bigip_wait`.
references:
  - https://github.com/F5Networks/f5-ansible
examples:
  - source: f5networks.f5_modules 1.39.0, plugins/modules/bigip_apm_acl.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "APM must be provisioned to use this module."}
near_misses:
  - like: iis-not-installed
