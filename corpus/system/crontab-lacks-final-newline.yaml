schema: 1
id: crontab-lacks-final-newline
title: The crontab does not end in a line break
confidence: high
match:
  text: new crontab file is missing newline before EOF
cause: '`crontab` on %{host} takes a file only if its last line ends in a line break, and this one does not.'
fix:
  - do: End the file or `content` with a line break, as a `|` block does, or add each job with `ansible.builtin.cron`.
references:
  - https://manpages.debian.org/bookworm/cron/crontab.1.en.html
examples:
  - source: cron 3.0pl1, bin/crontab
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "crontab /tmp/jobs", "msg": "non-zero return code", "rc": 1, "stderr": "new crontab file is missing newline before EOF, can't install."}
near_misses:
  - like: cron-schedule-invalid
