schema: 1
id: textfsm-template-does-not-fit
title: The TextFSM template does not know a line of the device's output
confidence: medium
match:
  pattern: 'State Error raised\. Rule Line: \d+\. Input Line: (?P<line>.*)'
cause: >-
  The TextFSM template has no rule for the line "%{line}", and is written to stop at unknown lines. This software version
  prints something new, or the template is for another command or platform.
fix:
  - do: Upgrade ntc-templates, or add a rule for that line to your copy of the template. Check that its name fits the command and platform.
references:
  - https://github.com/google/textfsm/blob/f80bbb459c/textfsm/parser.py
examples:
  - source: TextFSM at f80bbb459c, textfsm/parser.py
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "State Error raised. Rule Line: 12. Input Line: Load for five secs: 1%/0%"}
near_misses:
  - like: yaml-syntax-error
