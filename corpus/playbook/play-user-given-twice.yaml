schema: 1
id: play-user-given-twice
title: A play sets both user and remote_user
confidence: medium
match:
  pattern: 'both ''user'' and ''remote_user'' are set for'
cause: >-
  The play has both `remote_user` and `user`, which is its old name. A `user` task that is indented as a key of the play
  gives the same error.
fix:
  - do: Delete the play's `user`, or move it under `tasks:` with a dash if it is the module.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/playbook/play.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! both 'user' and 'remote_user' are set for this play. The use of 'user' is deprecated, and should be removed
near_misses:
  - like: invalid-play-keyword
