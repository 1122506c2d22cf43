schema: 1
id: invalid-replacement
title: A backslash in a replacement is read as a group or escape
confidence: high
modules: [replace, lineinfile]
match:
  pattern: '(?P<problem>invalid group reference(?: \d+)?|bad escape (?:\\\w|\(end of pattern\)))(?: at position|$)'
cause: >-
  Python's regex engine reports `%{problem}`. In a replacement, `\1` followed by a digit reads as a
  higher group number, and there or in a pattern a backslash before a letter must be an escape that
  Python knows; Perl's `\K` and `\h` are not.
fix:
  - do: 'Write a group that digits may follow as `\g<1>`, and check that the pattern has that group.'
  - do: Double each literal backslash, and put the value in single quotes.
causes:
  - when: {pattern: 'bad escape \\(?-i:[A-Z]) at position 2\b'}
    confidence: medium
    title: A Windows path was read as a regular expression
    cause: Python's regex engine reports `%{problem}`, two characters in, so most likely it was given a Windows path such as `C:\Program Files`.
    fix:
      - do: >-
          If the task has a pattern or replacement, double the path's backslashes. If it has none, a module for Linux is being run on a
          Windows host; use a `win_` module or `win_command`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/replace.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: re.error: bad escape \d at position 2
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unable to process replace due to error: invalid group reference 9 at position 11"}
  - reported: https://github.com/ansible-collections/community.general/issues/348
    log: |
      sre_constants.error: bad escape \P at position 2
near_misses:
  - like: invalid-regexp
