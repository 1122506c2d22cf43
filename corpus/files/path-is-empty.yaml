schema: 1
id: path-is-empty
title: A path is an empty string
level: family
confidence: medium
match:
  pattern:
    - 'No such file or directory: [bu]?''''(?:$|[^''\w/])'
    - 'There was an issue creating as requested'
    - 'cannot (?:stat|access|create directory) (?:''''|‘’): No such file'
cause: >-
  The task was given an empty path, most often by a variable that is defined but empty. A command that printed
  nothing, and `dirname` of a bare file name, give the same.
fix:
  - do: Print the variable with `debug` just before this task, and set it to an absolute path.
  - do: 'If empty means not wanted, skip the task with `when: value | length > 0`.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/file.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "There was an issue creating  as requested: [Errno 2] No such file or directory: b''", "path": ""}
  - recorded: coreutils 9.1
    log: |
      mkdir: cannot create directory ‘’: No such file or directory
  - reported: https://github.com/adoptium/infrastructure/pull/752
    log: |
      TASK [adoptopenjdk9 : Chown /usr/lib/jvm/jdk9.*] *******************************
      19:18:17
      fatal: [build-scaleway-ubuntu1604-armv7-2]: FAILED! => {"changed": false, "failed": true, "msg": "There was an issue creating  as requested: [Errno 2] No such file o...
near_misses:
  - like: file-not-found
