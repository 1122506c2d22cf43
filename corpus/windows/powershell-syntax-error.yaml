schema: 1
id: powershell-syntax-error
title: PowerShell cannot parse the script
confidence: medium
match:
  pattern: '(?P<known>is not a valid statement separator in this version|The string is missing the terminator|in expression or statement|'' operator is reserved for future use|was not followed by a valid variable name character|in statement block or type definition)'
unless:
  # There Ansible's own command or module is what PowerShell cannot parse.
  - pattern: 'umask 77|chcp\.com|ansiballz|Exception calling "Create"|/bin/sh|MODULE FAILURE'
values:
  meaning:
    of: known
    table:
      is not a valid statement separator in this version: Windows PowerShell 5.1, which `win_shell` uses, has no `&&` or `||`.
      The string is missing the terminator: A quote is never closed. Most often a variable, such as a password, brought one of its own, or the script has typographic quotes.
      in expression or statement: Most often a quoted program path is followed by arguments, which PowerShell allows only after `&`; otherwise a variable brought a quote or Python's list syntax.
      ''' operator is reserved for future use': PowerShell has no `<` for input, or a `<placeholder>` was left in the command.
      was not followed by a valid variable name character: In double quotes, `$name:` is read as a drive or scope.
      in statement block or type definition: A brace is never closed, often because YAML's `>` joined the lines and a `#` comment swallowed the rest.
  remedy:
    of: known
    table:
      is not a valid statement separator in this version: 'Put the commands on separate lines or join them with `;`, or set `executable: cmd` under `args`.'
      The string is missing the terminator: Pass such values through `environment` or the `parameters` of `win_powershell`, and retype the quotes.
      in expression or statement: Put `&` before the quoted path, and pass lists and secrets through the `parameters` of `win_powershell`.
      ''' operator is reserved for future use': Pipe the file in with `Get-Content`, or use the module's `stdin`, and fill in any placeholder.
      was not followed by a valid variable name character: Write `${name}:`, or use single quotes.
      in statement block or type definition: Put the script in a literal block, so that its lines stay apart, and count the braces.
cause: PowerShell could not parse the script, so none of it ran. %{meaning}
fix:
  - do: '%{remedy}'
references:
  - https://github.com/PowerShell/PowerShell/blob/929903692e/src/System.Management.Automation/resources/ParserStrings.resx
examples:
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/ParserStrings.resx
    log: |
      fatal: [win1]: FAILED! => {"changed": true, "cmd": "cd C:\\app && npm ci", "msg": "non-zero return code", "rc": 1, "stderr": "The token '&&' is not a valid statement separator in this version.\r\nAt line:1 char:65\r\n    + CategoryInfo          : ParserError: (:) [], ParentContainsErrorRecordException\r\n    + FullyQualifiedErrorId : InvalidEndOfLine\r\n", "stdout": ""}
near_misses:
  - like: windows-ssh-shell-type
  - like: python-module-on-windows
