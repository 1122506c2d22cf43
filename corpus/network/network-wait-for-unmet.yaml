schema: 1
id: network-wait-for-unmet
title: A device's output never met the task's wait_for condition
confidence: medium
match:
  pattern: 'One or more conditional statements have not been satisfied'
values:
  condition: {jq: '.failed_conditions | join("; ")'}
cause: >-
  The commands ran, but their output did not meet %{?condition:`%{condition}`}%{!condition:the
  `wait_for` condition} before the retries ran out. The state has not been reached yet, or the text
  differs from what the device prints.
fix:
  - do: >-
      Run the task without `wait_for` and compare its output with the condition; `result[0]` is the
      first command's.
  - do: If the state takes time, raise `retries` and `interval`.
references:
  - https://github.com/ansible-collections/cisco.ios/blob/v11.3.0/plugins/modules/ios_command.py
examples:
  - source: cisco.ios 11.3.0, plugins/modules/ios_command.py
    log: |
      fatal: [switch1]: FAILED! => {"changed": false, "failed_conditions": ["result[0] contains Established"], "msg": "One or more conditional statements have not been satisfied"}
near_misses:
  - like: conditional-braces-deprecated
