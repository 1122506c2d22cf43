schema: 1
id: git-revision-unknown
title: A git command names a revision that the checkout lacks
confidence: medium
match:
  pattern:
    - 'ambiguous argument ''(?P<ref>[^'']+)'': unknown revision'
    - 'merge: (?P<ref>\S+) - not something we can merge'
    - 'fatal: invalid reference: (?P<ref>\S+)'
    - 'your current branch ''\S+'' does not have any commits yet'
cause: >-
  The checkout on %{host} does not know `%{ref|HEAD}`. Most often it has not been fetched, as in a shallow or single-branch clone;
  otherwise the branch or tag has another name.
fix:
  - do: Run `git fetch --tags origin` first, or clone without `depth` and `single_branch`. `git branch -a` lists what the checkout has.
causes:
  - when: {value: {ref: '^(?:HEAD)?$'}}
    confidence: medium
    title: The repository has no commit
    cause: The repository on %{host} has no commit. It was only just initialised, its remote is empty, or a clone broke off.
    fix:
      - do: Make or fetch a first commit before this task. If a clone broke off, move the folder away and clone again.
references:
  - https://git-scm.com/docs/gitrevisions
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git reset --hard origin/release", "msg": "non-zero return code", "rc": 128, "stderr": "fatal: ambiguous argument 'origin/release': unknown revision or path not in the working tree.\nUse '--' to separate paths from revisions, like this:\n'git <command> [<revision>...] -- [<file>...]'", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git merge release", "msg": "non-zero return code", "rc": 1, "stderr": "merge: release - not something we can merge", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git switch release", "msg": "non-zero return code", "rc": 128, "stderr": "fatal: invalid reference: release", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git log -1", "msg": "non-zero return code", "rc": 128, "stderr": "fatal: your current branch 'master' does not have any commits yet", "stdout": ""}
near_misses:
  - like: git-version-not-found
