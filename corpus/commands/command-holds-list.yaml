schema: 1
id: command-holds-list
title: A list went into a command with its brackets
level: family
confidence: medium
match:
  pattern: '(?:^|[\s''‘"/=])\[u?''?[\w./:@-]+''?(?:,(?:[''’":]|$)|\])'
  text: non-zero return code
  command: '[\s=/](?P<list>\[u?''[^'']+''(?:, u?''[^'']+'')*\])'
also:
  # The program has to complain of that very word.
  - jq: '($list | capture("^\\[(?<u>u?)''(?<word>[^'']+)") | "[" + .u + .word) as $word | .stderr // "" | tostring | contains($word)'
cause: 'The command holds `%{list}`: a whole list was turned into text, and the program got its brackets and commas as part of the words.'
fix:
  - do: Write `{{ name | map('quote') | join(' ') }}`, take one item with `| first`, or `loop` over the list.
references:
  - https://docs.ansible.com/ansible/latest/collections/ansible/builtin/quote_filter.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "ls ['app.conf', 'db.conf']", "msg": "non-zero return code", "rc": 2, "stderr": "ls: cannot access '[app.conf,': No such file or directory\nls: cannot access 'db.conf]': No such file or directory", "stdout": ""}
near_misses:
  - like: command-failed-silently
