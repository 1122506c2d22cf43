schema: 1
id: git-conflict-unresolved
title: The checkout is in the middle of a merge or rebase
confidence: medium
match:
  pattern:
    - 'is not possible because you have unmerged files'
    - 'you need to resolve your current index first'
    - 'error: could not apply [0-9a-f]{7,}\.\.\. '
cause: >-
  A merge, rebase or cherry-pick in the checkout on %{host} met a conflict and stopped half-way. git does nothing more there until
  that is settled.
fix:
  - do: Run `git status` there, and resolve the conflict or undo the step with the `--abort` that it names.
  - do: 'If the checkout should only mirror the server, use `ansible.builtin.git` with `force: true`, which discards local work.'
references:
  - https://git-scm.com/docs/git-merge
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git pull . fix", "msg": "non-zero return code", "rc": 128, "stderr": "error: Pulling is not possible because you have unmerged files.\nhint: Fix them up in the work tree, and then use 'git add/rm <file>'\nhint: as appropriate to mark resolution and make a commit.\nfatal: Exiting because of an unresolved conflict.", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git checkout fix", "msg": "non-zero return code", "rc": 1, "stderr": "error: you need to resolve your current index first", "stdout": "notes: needs merge"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git cherry-pick fix", "msg": "non-zero return code", "rc": 1, "stderr": "error: could not apply b25fc4d... b\nhint: After resolving the conflicts, mark them with\nhint: \"git add/rm <pathspec>\", then run\nhint: \"git cherry-pick --continue\".\nhint: You can instead skip this commit with \"git cherry-pick --skip\".\nhint: To abort and get back to the state before \"git cherry-pick\",\nhint: run \"git cherry-pick --abort\".", "stdout": "Auto-merging notes\nCONFLICT (content): Merge conflict in notes"}
near_misses:
  - like: git-histories-diverged
