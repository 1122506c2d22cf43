schema: 1
id: powershell-parameter-unknown
title: A cmdlet on the host lacks a parameter that was passed to it
confidence: medium
match:
  pattern:
    - 'A parameter cannot be found that matches parameter name ''(?P<param>\w+)'''
unless:
  # The PowerShellGet that ships with Windows has its own entry.
  - pattern: 'name ''(?:AcceptLicense|AllowPrerelease)'''
cause: >-
  The cmdlet has no `-%{param}` on this host. Most often the parameter came with a newer Windows, PowerShell
  or module version than the host has; by default Ansible runs Windows PowerShell, not PowerShell 7.
fix:
  - do: 'See what the installed one takes, which also shows a misspelling or a Unix flag:'
    code: 'Get-Command CMDLET -Syntax; Get-Command CMDLET | Format-List Module,Version'
  - do: >-
      Correct the script, or update that PowerShell module. If an Ansible module passed it, leave
      out the matching option, or upgrade the module or Windows.
causes:
  - when: {command: '(?:^|[;|] ?)(?P<alias>curl|wget|rm|ls|cp|mv) +-', value: {param: '^(?-i:[a-zA-Z]|[a-z]{2,3}|[fsSLkO]{2,5})$'}}
    confidence: medium
    title: A Unix option was given to a PowerShell alias
    cause: In Windows PowerShell, `%{alias}` is an alias of a cmdlet and not the Unix program, so it has no `-%{param}`.
    fix:
      - do: >-
          Use the cmdlet's own parameters, call `curl.exe` by its full name, or use a module such as `win_get_url`, `win_file`
          or `win_copy`.
references:
  - https://github.com/ansible/ansible-modules-extras/issues/2613
  - https://github.com/ansible/ansible/issues/20433
examples:
  - reported: https://github.com/ansible/ansible-modules-extras/issues/2613
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "failed": true, "msg": "A parameter cannot be found that matches parameter name 'Source'."}
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/ParameterBinderStrings.resx
    log: |
      fatal: [win1]: FAILED! => {"changed": true, "cmd": "curl -L https://example.com/app.zip", "msg": "non-zero return code", "rc": 1, "stderr": "Invoke-WebRequest : A parameter cannot be found that matches parameter name 'L'.", "stdout": ""}
near_misses:
  - like: powershell-empty-argument
  - like: powershellget-too-old
