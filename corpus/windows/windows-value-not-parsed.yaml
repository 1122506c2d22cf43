schema: 1
id: windows-value-not-parsed
title: A value is not in the form that .NET expects
level: family
confidence: medium
match:
  pattern: '(?P<known>String was not recognized as a valid DateTime|too large or too small for an Int32|Unrecognized escape sequence \\)'
values:
  meaning:
    of: known
    table:
      String was not recognized as a valid DateTime: A date is empty, or not in the format of the host's locale.
      too large or too small for an Int32: A number is above 2147483647, the most that this parameter takes.
      Unrecognized escape sequence \: A Windows path was used as a regular expression, where a backslash is an escape.
  remedy:
    of: known
    table:
      String was not recognized as a valid DateTime: Write it in ISO form and in quotes, like `'2030-01-31T09:00:00'`.
      too large or too small for an Int32: 'Use a 64-bit type (`[long]`, or `type: qword` in the registry), or a larger unit.'
      Unrecognized escape sequence \: Pass the value through `regex_escape`, or use `[regex]::Escape()` in a script.
cause: '%{meaning}'
fix:
  - do: '%{remedy}'
references:
  - https://github.com/microsoft/referencesource/blob/ec9fa9ae77/mscorlib/mscorlib.txt
examples:
  - source: .NET Framework referencesource at ec9fa9ae, mscorlib/mscorlib.txt
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Unhandled exception while executing module: String was not recognized as a valid DateTime."}
near_misses:
  - like: powershell-wrong-type
