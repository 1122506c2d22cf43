schema: 1
id: base64-input-invalid
title: base64 was given text that is not base64
confidence: medium
match:
  pattern: 'base64: invalid input'
  command: 'base64 (?:-d|--decode)'
cause: >-
  The text to decode holds more than base64. Most often it kept its quotes (`jq` without `-r`) or a carriage return; otherwise it
  lacks its padding, or was never encoded.
fix:
  - do: Print the text without the decoding, and mend the step that gives it. For a variable, use the `b64decode` filter.
references:
  - https://www.gnu.org/software/coreutils/manual/html_node/base64-invocation.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo '{\"key\":\"c2VjcmV0\"}' | jq .key | base64 -d", "msg": "non-zero return code", "rc": 1, "stderr": "base64: invalid input", "stdout": ""}
near_misses:
  - like: jq-input-unexpected
