schema: 1
id: xargs-input-has-quote
title: xargs met a quote in its input
confidence: medium
match:
  pattern: 'xargs: unmatched (?:single|double) quote'
cause: A name in the input has a quote character, which `xargs` takes for syntax.
fix:
  - do: Write `find ... -print0 | xargs -0`, or `xargs -d '\n'` for one name a line.
references:
  - https://man7.org/linux/man-pages/man1/xargs.1.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "find data -type f | xargs ls", "msg": "non-zero return code", "rc": 1, "stderr": "xargs: unmatched single quote; by default quotes are special to xargs unless you use the -0 option", "stdout": "data/x"}
near_misses:
  - like: shell-syntax-error
