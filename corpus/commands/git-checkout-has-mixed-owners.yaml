schema: 1
id: git-checkout-has-mixed-owners
title: Part of the checkout belongs to another user
confidence: medium
match:
  pattern:
    - 'insufficient permission for adding an object to repository database'
    - 'cannot open ''?\.git/FETCH_HEAD''?: Permission denied'
cause: >-
  The task's user may not write to part of the repository's `.git`. Most often git was run there as root once, and left files that
  belong to root.
fix:
  - do: 'Give the whole checkout to one user, with `file`, `owner` and `recurse: true`, and run every git task as that user.'
references:
  - https://git-scm.com/docs/gitrepository-layout
examples:
  - source: git 2.39.5, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "git pull", "msg": "non-zero return code", "rc": 128, "stderr": "error: insufficient permission for adding an object to repository database .git/objects", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "setpriv --bounding-set=-dac_override --inh-caps=-dac_override git fetch .", "msg": "non-zero return code", "rc": 255, "stderr": "error: cannot open '.git/FETCH_HEAD': Permission denied", "stdout": ""}
near_misses:
  - like: git-dubious-ownership
