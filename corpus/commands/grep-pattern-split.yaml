schema: 1
id: grep-pattern-split
title: An unquoted pattern became file names
confidence: medium
match:
  pattern: '\bgrep: (?P<word>[\w=-]+): '
  command: '\A(?:\S*/)?grep (?:-\w+ )*[^\s''"-][^\s''"]* [\w=-]+ (?:[^|;&\s]+ )*\S*[/.]\S+\s*\z'
also:
  - jq: '$task_command | contains(" " + $word + " ")'
unless:
  # That word is a real file's name.
  - pattern: 'Is a directory|Permission denied|binary file matches'
cause: grep takes its first word for the pattern and the rest for files, so it looked for a file `%{word}`. Most likely the pattern has spaces and no quotes.
fix:
  - do: Put the pattern in quotes, or write `{{ value | quote }}`.
references:
  - https://www.gnu.org/software/grep/manual/grep.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["grep", "-q", "Listen", "8080", "ssl", "site.crt"], "msg": "non-zero return code", "rc": 2, "stderr": "grep: 8080: No such file or directory\ngrep: ssl: No such file or directory", "stdout": ""}
near_misses:
  - like: grep-pattern-invalid
