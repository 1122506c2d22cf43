schema: 1
id: lookbehind-not-fixed
title: A regular expression looks behind by a varying length
confidence: high
match:
  text: look-behind requires fixed-width pattern
also:
  - pattern: 're\.(?:Pattern)?error|sre_constants|filter plugin|test plugin|Module failed'
cause: Python takes only text of one fixed length in `(?<=...)`, and this pattern has `*`, `+`, `?` or alternatives of several lengths there.
fix:
  - do: Match that text in the ordinary way and capture the part that you want, as in `regex_findall('version\\s+(\\S+)')`.
references:
  - https://docs.python.org/3/library/re.html
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.regex_replace' failed: look-behind requires fixed-width pattern"}
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: re.error: look-behind requires fixed-width pattern
      fatal: [localhost]: FAILED! => {}
near_misses:
  - like: invalid-regexp
