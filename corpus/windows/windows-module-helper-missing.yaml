schema: 1
id: windows-module-helper-missing
title: A Windows module calls an Ansible helper that this Ansible did not send
confidence: medium
match:
  pattern:
    - 'The term ''(?P<helper>(?:Get|Add|Invoke)-Ansible\w+|Add-(?:Deprecation)?Warning|(?:Exit|Fail)-Json|Parse-Args|[GS]et-Attr|Add-CSharpType|Convert-(?:To|From)SID|Run-Command)'' is not recognized'
    - 'Unable to find type \[(?P<helper>Ansible\.[\w.]+)'
cause: >-
  `%{helper}` is part of Ansible's own PowerShell code, not something to install on the host. The
  module's collection and the Ansible that runs it do not fit each other, or a script copied from a
  module is run on its own.
fix:
  - do: >-
      Upgrade Ansible and the collection together, or install a collection release made for this
      Ansible:
    run: 'python3 -m pip install --upgrade ansible-core && ansible-galaxy collection install --upgrade ansible.windows community.windows'
  - do: >-
      In a module of your own, name the helper's file in a `#Requires -Module` or `#AnsibleRequires`
      line.
references:
  - https://github.com/ansible/ansible/issues/72735
examples:
  - reported: https://github.com/ansible/ansible/issues/72735
    log: |
      The term 'Get-AnsibleWindowsWebRequestSpec' is not recognized as the name of a cmdlet, function, script file, or operable program. Check the spelling of the name, or if a path was included, verify that the path is correct and try again.
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/DiscoveryExceptions.resx, with a helper of ansible-core 2.20.3, Ansible.ModuleUtils.Legacy.psm1
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Unhandled exception while executing module: The term 'Add-Warning' is not recognized as the name of a cmdlet, function, script file, or operable program."}
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/ParserStrings.resx, with a type of ansible-core 2.20.3, Ansible.Basic.cs
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Unhandled exception while executing module: Unable to find type [Ansible.Basic.AnsibleModule]."}
near_misses:
  - like: windows-command-not-found
