schema: 1
id: powershell-constrained-language
title: PowerShell on the host is in Constrained Language Mode
confidence: high
match:
  pattern:
    - 'supported only on core types in this language mode'
    - 'Only core types are supported in this language mode'
    - 'NotSupportedInConstrainedLanguage'
    - 'is marked as unsupported in CLM mode'
cause: >-
  An AppLocker or App Control (WDAC) policy, or the `__PSLockdownPolicy` variable, restricts
  PowerShell for this account. Ansible's Windows modules call .NET, which that mode forbids, so any
  of them fails.
fix:
  - do: 'Confirm it; the answer should be FullLanguage:'
    run: 'ansible %{host} -i INVENTORY -m raw -a ''$ExecutionContext.SessionState.LanguageMode'''
  - do: >-
      Ask the policy's owner to exempt Ansible's account or to trust its scripts. If a hardening
      role set the policy, apply that rule last.
causes:
  - when: {pattern: 'unsupported in CLM mode'}
    confidence: medium
    cause: >-
      App Control (WDAC) holds PowerShell on %{host} in constrained language mode, and this module is marked as one that
      cannot run under it.
    fix:
      - do: Do this step another way on such hosts, such as with a signed script, or exempt the host from the policy.
references:
  - https://github.com/ansible/ansible/issues/53571
  - https://github.com/ansible/ansible/issues/41534
examples:
  - reported: https://github.com/ansible/ansible/issues/41534
    log: |
      Method invocation is supported only on core types in this language mode
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/ExtendedTypeSystem.resx
    log: |
      fatal: [host1]: FAILED! => {"msg": "Cannot convert value to type \"System.IO.FileInfo\". Only core types are supported in this language mode."}
  - source: PowerShell at 929903692e, src/System.Management.Automation/engine/runtime/Binding/Binders.cs
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "./setup.ps1", "msg": "non-zero return code", "rc": 1, "stderr": "Cannot invoke method. Method invocation is supported only on core types in this language mode.\n    + FullyQualifiedErrorId : MethodInvocationNotSupportedInConstrainedLanguage"}
  - source: ansible-core 2.20.3, lib/ansible/executor/powershell/exec_wrapper.ps1
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failure during exec_wrapper: Provided script for 'ansible_collections.ansible.windows.plugins.modules.win_updates.ps1' is marked as unsupported in CLM mode."}
near_misses:
  - like: powershell-module-missing
