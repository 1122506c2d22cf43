schema: 1
id: zsh-wildcard-unmatched
title: zsh stopped at a wildcard that matches nothing
confidence: medium
match:
  pattern: ':\d+: no matches found: (?P<word>.+)'
cause: zsh read `%{word}` as a wildcard, and unlike other shells it fails when no file matches.
fix:
  - do: Quote the word if its `*`, `?` or `[` is meant for the program. If no match is normal, put `setopt null_glob;` first.
references:
  - https://zsh.sourceforge.io/Doc/Release/Expansion.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "zsh -fc \"ls *.log\"", "msg": "non-zero return code", "rc": 1, "stderr": "zsh:1: no matches found: *.log", "stdout": ""}
near_misses:
  - source: zsh 5.9, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "zsh -c shopctl", "msg": "non-zero return code", "rc": 127, "stderr": "zsh:1: command not found: shopctl", "stdout": ""}
