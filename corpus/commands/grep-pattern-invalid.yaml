schema: 1
id: grep-pattern-invalid
title: grep could not read its pattern
confidence: medium
match:
  pattern:
    - 'grep: (?P<reason>Unmatched \S.{0,30}|Trailing backslash|Invalid (?:range end|back reference|regular expression|preceding regular expression))'
cause: >-
  grep read its pattern as a regular expression, and it is not a valid one (%{reason}). Most often it is plain text with a bracket
  or backslash in it.
fix:
  - do: For plain text write `grep -F -- {{ text | quote }}`. Otherwise escape that character, in single quotes and a YAML `|` block.
references:
  - https://www.gnu.org/software/grep/manual/grep.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "grep '[main' notes", "msg": "non-zero return code", "rc": 2, "stderr": "grep: Unmatched [, [^, [:, [., or [=", "stdout": ""}
near_misses:
  - like: grep-found-nothing
