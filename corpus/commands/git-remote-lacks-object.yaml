schema: 1
id: git-remote-lacks-object
title: The git server no longer has what the checkout asks for
confidence: medium
match:
  pattern:
    - '(?:not our ref|does not allow request for unadvertised object) (?P<commit>[0-9a-f]{7,})'
    - 'specifies to merge with the ref ''(?:refs/heads/)?(?P<branch>[^'']+)'' from the remote, but no such ref'
    - 'No url found for submodule path ''(?P<submodule>[^'']+)'
cause: >-
  The server will not hand out the commit `%{commit|}`. Most often it was never pushed or was rewritten away, as with a
  submodule's pinned commit; an old server also refuses a shallow fetch by hash.
fix:
  - do: Push that commit, or pin one that a branch on the server contains. If it is there, fetch without `depth`.
causes:
  - when: {value: {branch: .}}
    cause: >-
      The checkout on %{host} follows the branch `%{branch}`, which the server does not have. It was renamed or deleted, or the
      repository is empty.
    fix:
      - do: Fetch and check out the branch that replaced it, or use `ansible.builtin.git` with that in `version`.
  - when: {value: {submodule: .}}
    title: A submodule is missing from .gitmodules
    cause: >-
      The repository records `%{submodule}` as a submodule, and `.gitmodules` has no entry for it. Most often a nested clone was
      committed by mistake.
    fix:
      - do: 'In the repository, add that entry or drop the path with `git rm --cached`. Until then, set `recursive: false`.'
references:
  - https://git-scm.com/docs/git-fetch
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git fetch ./r 3f2a9c1b7d043f2a9c1b7d043f2a9c1b7d043f2a", "msg": "non-zero return code", "rc": 128, "stderr": "fatal: remote error: upload-pack: not our ref 3f2a9c1b7d043f2a9c1b7d043f2a9c1b7d043f2a\nfatal: git upload-pack: not our ref 3f2a9c1b7d043f2a9c1b7d043f2a9c1b7d043f2a", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git -C app pull", "msg": "non-zero return code", "rc": 1, "stderr": "From /srv/app/r\n * [new branch]      main       -> origin/main\nYour configuration specifies to merge with the ref 'refs/heads/master'\nfrom the remote, but no such ref was fetched.", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git submodule update --init", "msg": "non-zero return code", "rc": 128, "stderr": "fatal: No url found for submodule path 'lib' in .gitmodules", "stdout": ""}
near_misses:
  - like: git-version-not-found
