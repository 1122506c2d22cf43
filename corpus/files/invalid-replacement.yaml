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
  - when: {pattern: 'invalid group reference (?P<number>\d)\b'}
    title: The replacement names a group that the pattern lacks
    cause: The replacement refers to group %{number}, and the pattern has no such group.
    fix:
      - do: Put parentheses, without backslashes, around the part of the pattern that is meant. The first group is `\1`, and the whole match `\g<0>`.
      - do: If the backslash is meant as text, double it.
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
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: re.error: invalid group reference 1 at position 3
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\n  File \"<stdin>\", line 107, in <module>\n  File \"<stdin>\", line 99, in _ansiballz_main\n  File \"<stdin>\", line 47, in invoke_module\n  File \"<frozen runpy>\", line 226, in run_module\n  File \"<frozen runpy>\", line 98, in _run_module_code\n  File \"<frozen runpy>\", line 88, in _run_code\n  File \"/tmp/ansible_replace_payload_7p_elz3t/ansible_replace_payload.zip/ansible/modules/replace.py\", line 316, in <module>\n  File \"/tmp/ansible_replace_payload_7p_elz3t/ansible_replace_payload.zip/ansible/modules/replace.py\", line 286, in main\n  File \"/usr/lib/python3.11/re/__init__.py\", line 196, in subn\n    return _compile(pattern, flags).subn(repl, string, count)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/re/__init__.py\", line 317, in _subx\n    template = _compile_repl(template, pattern)\n               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/re/__init__.py\", line 308, in _compile_repl\n    return _parser.parse_template(repl, pattern)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/re/_parser.py\", line 1072, in parse_template\n    addgroup(int(this[1:]), len(this) - 1)\n  File \"/usr/lib/python3.11/re/_parser.py\", line 1008, in addgroup\n    raise s.error(\"invalid group reference %d\" % index, pos)\nre.error: invalid group reference 1 at position 3\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
near_misses:
  - like: invalid-regexp
