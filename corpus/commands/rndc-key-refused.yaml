schema: 1
id: rndc-key-refused
title: BIND closed rndc's connection
confidence: medium
match:
  pattern: 'rndc: connection to remote host closed'
cause: named refused the command. Most often its key file was rewritten after it started, so the two use different keys; otherwise `controls` does not allow this address.
fix:
  - do: Restart named after changing the key, in place of a reload, and give rndc and named.conf the same key and algorithm.
references:
  - https://bind9.readthedocs.io/en/stable/manpages.html
examples:
  - source: BIND 9.18.49, rndc's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "rndc reload", "msg": "non-zero return code", "rc": 1, "stderr": "rndc: connection to remote host closed.", "stdout": ""}
near_misses:
  - like: daemon-not-answering
