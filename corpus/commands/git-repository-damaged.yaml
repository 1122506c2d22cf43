schema: 1
id: git-repository-damaged
title: The checkout's objects or index are damaged
confidence: medium
match:
  pattern:
    - 'object file \S+ is empty|loose object \w+ .{0,200}is corrupt'
    - 'index file (?:corrupt|smaller than expected)'
cause: Files in the checkout's `.git` on %{host} are empty or damaged, as after a power cut, a forced stop or a full disk.
fix:
  - do: Check that the disk has room, move the checkout aside to keep any work in it, and let the task clone again.
references:
  - https://git-scm.com/docs/git-fsck
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git status", "msg": "non-zero return code", "rc": 128, "stderr": "error: object file .git/objects/05/d317341bd90d778bd6b62dc538cd9642c15ed7 is empty\nerror: object file .git/objects/05/d317341bd90d778bd6b62dc538cd9642c15ed7 is empty\nfatal: loose object 05d317341bd90d778bd6b62dc538cd9642c15ed7 (stored in .git/objects/05/d317341bd90d778bd6b62dc538cd9642c15ed7) is corrupt", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git status", "msg": "non-zero return code", "rc": 128, "stderr": "fatal: .git/index: index file smaller than expected", "stdout": ""}
near_misses:
  - like: git-local-changes
