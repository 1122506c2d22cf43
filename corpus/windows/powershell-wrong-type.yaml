schema: 1
id: powershell-wrong-type
title: PowerShell could not convert a value to the type that it needs
level: family
confidence: medium
match:
  pattern:
    - 'Cannot convert value (?:"[^"\n]*" )?to type'
    - 'Cannot convert the "[^"\n]*" value of type'
    - 'Cannot convert ''[^''\n]*'' to the type'
values:
  wanted: {pattern: 'to (?:the )?type ["'']?(System\.\w+)'}
  list: {pattern: '(System\.Object\[\])'}
cause: >-
  A value reached PowerShell in the wrong type%{?wanted: for %{wanted}}. %{?list:Several values came
  where one belongs: an option is a list, or a look-up on the host matched more than one
  object.}%{!list:Usually an option holds text, a mapping or nothing where a number, boolean or
  single name belongs.}
fix:
  - do: >-
      Run with -vvv and compare each option with its type in `ansible-doc`; convert with `| int`, `|
      bool` or `| first`.
  - do: 'If the options are right, the module mishandles this host; upgrade it:'
    run: 'ansible-galaxy collection install --upgrade ansible.windows community.windows'
causes:
  - when: {pattern: 'to type "System\.Management\.Automation\.PSCredential'}
    confidence: medium
    cause: The parameter takes a credential object, and got plain text.
    fix:
      - do: >-
          Build one with `[pscredential]::new($user, $securePassword)`, or pass `username` and `password` in the
          `sensitive_parameters` of `win_powershell`.
  - when: {pattern: 'to type "System\.Security\.SecureString'}
    cause: The parameter takes a SecureString, and got the password as plain text.
    fix:
      - do: 'Convert it first, or pass it in the `sensitive_parameters` of `win_powershell`:'
        code: $secure = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
        language: powershell
references:
  - https://github.com/ansible/ansible-modules-core/issues/1241
  - https://github.com/ansible-collections/community.windows/issues/44
examples:
  - reported: https://github.com/ansible/ansible-modules-core/issues/1241
    log: |
      failed: [win-test] => {"failed": true}
      msg: Cannot convert value to type System.String.
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/ExtendedTypeSystem.resx
    log: |
      fatal: [host1]: FAILED! => {"msg": "Cannot convert the \"System.Object[]\" value of type \"System.Object[]\" to type \"System.Int32\"."}
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/ParameterBinderStrings.resx
    log: |
      fatal: [host1]: FAILED! => {"msg": "Cannot convert 'System.Object[]' to the type 'System.String' required by parameter 'Name'."}
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/ExtendedTypeSystem.resx
    log: |
      fatal: [win1]: FAILED! => {"changed": true, "cmd": "New-LocalUser app -Password example", "msg": "non-zero return code", "rc": 1, "stderr": "Cannot convert the \"example\" value of type \"System.String\" to type \"System.Security.SecureString\".", "stdout": ""}
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/ExtendedTypeSystem.resx
    log: |
      fatal: [win1]: FAILED! => {"changed": true, "cmd": "Add-Computer example.com -Credential admin", "msg": "non-zero return code", "rc": 1, "stderr": "Cannot convert the \"admin\" value of type \"System.String\" to type \"System.Management.Automation.PSCredential\".", "stdout": ""}
near_misses:
  - like: parameter-wrong-type
