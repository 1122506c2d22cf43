schema: 1
id: git-dir-link-broken
title: The checkout's .git file points nowhere
modules: [git]
match:
  pattern: 'Current repo does not have a valid reference to a separate Git dir'
cause: >-
  `.git` in `dest` is a file that points to a repository elsewhere, and that is not on %{host}. A submodule or worktree
  was copied or moved without it.
fix:
  - do: >-
      Move `dest` aside, keeping any local work, so that the task clones afresh. Or correct the `gitdir:` line in that
      file.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/git.py
examples:
  - source: ansible-core 2.20.3, lib/ansible/modules/git.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Current repo does not have a valid reference to a separate Git dir or it refers to the invalid path"}
near_misses:
  - like: git-dest-not-empty
