schema: 1
id: folder-copied-into-itself
title: A folder was to be copied or moved into itself
confidence: medium
match:
  pattern:
    - 'mv: cannot move .{1,200} to a subdirectory of itself'
    - 'cp: cannot copy a directory, .{1,200} into itself'
cause: >-
  The target lies inside the source. Most often a wildcard such as `*` matches the target folder too; otherwise a variable in one
  of the paths is empty.
fix:
  - do: Put the target outside the source, or list the sources with `ansible.builtin.find` and name the target in `excludes`.
references:
  - https://www.gnu.org/software/coreutils/manual/html_node/mv-invocation.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "mv * data", "msg": "non-zero return code", "rc": 1, "stderr": "mv: cannot move 'data' to a subdirectory of itself, 'data/data'", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "cp -r . data", "msg": "non-zero return code", "rc": 1, "stderr": "cp: cannot copy a directory, '.', into itself, 'data/.'", "stdout": ""}
near_misses:
  - like: cp-needs-recursive
