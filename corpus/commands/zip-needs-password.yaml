schema: 1
id: zip-needs-password
title: The zip file is encrypted
confidence: medium
match:
  pattern: 'skipping: .{1,200} (?:unable to get password|incorrect password)'
cause: The zip file is encrypted, and `unzip` got no password or a wrong one. A task cannot answer its prompt.
fix:
  - do: >-
      Pass the right password with `-P`, through the `quote` filter or in `unarchive`'s `extra_opts`, and set `no_log: true`.
references:
  - https://manpages.debian.org/bookworm/unzip/unzip.1.en.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "unzip app.zip", "msg": "non-zero return code", "rc": 5, "stderr": "   skipping: notes                   unable to get password", "stdout": "Archive:  app.zip"}
near_misses:
  - like: archive-is-damaged
