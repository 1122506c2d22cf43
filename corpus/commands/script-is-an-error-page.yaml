schema: 1
id: script-is-an-error-page
title: A downloaded script is really an error page
confidence: high
match:
  pattern:
    - 'line \d+: `<(?:!DOCTYPE|html|\?xml)'
    - '(?:line )?1: 40[034]:: (?:command )?not found'
    - 'line 1: Not: command not found'
cause: >-
  The shell was given a web page or an HTTP error text, not a script. Most often the URL has moved or is wrong,
  and the download kept the answer anyway; a proxy's page does the same.
fix:
  - do: >-
      Correct the URL, or upgrade the role that sets it; on GitHub use the `raw` address. Delete the
      saved file.
  - do: Download with `get_url` or `curl -fsSL`, which follow redirects and fail on HTTP errors.
causes:
  - when: {pattern: '(?P<file>[^\s:]+): line 1: Not: command not found'}
    confidence: medium
    cause: >-
      `%{file}` holds only the words "Not Found", which a download saved in place of the program. Most likely that
      release has no file of that name, as when its version lacks or adds a leading `v`.
    fix:
      - do: Correct the version, system and architecture in the address, and delete the saved file.
      - do: Download with `get_url` or `curl -fsSL`, which fail on HTTP errors.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/command.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "bash /srv/w/page.sh", "delta": "0:00:00.018985", "end": "2026-12-25 20:24:49.267502", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 20:24:49.248517", "stderr": "/srv/w/page.sh: line 1: syntax error near unexpected token `newline'\n/srv/w/page.sh: line 1: `<!DOCTYPE html>'", "stderr_lines": ["/srv/w/page.sh: line 1: syntax error near unexpected token `newline'", "/srv/w/page.sh: line 1: `<!DOCTYPE html>'"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "bash /srv/w/nf.sh", "delta": "0:00:00.028112", "end": "2026-12-25 20:24:50.643416", "msg": "non-zero return code", "rc": 127, "start": "2026-12-25 20:24:50.615304", "stderr": "/srv/w/nf.sh: line 1: 404:: command not found", "stderr_lines": ["/srv/w/nf.sh: line 1: 404:: command not found"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "./docker-compose version", "msg": "non-zero return code", "rc": 127, "stderr": "./docker-compose: line 1: Not: command not found", "stdout": ""}
near_misses:
  - like: shell-syntax-error
