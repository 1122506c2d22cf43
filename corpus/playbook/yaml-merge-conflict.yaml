schema: 1
id: yaml-merge-conflict
title: A YAML file holds an unresolved merge conflict
confidence: high
match:
  pattern: '^(?:\d+ )?(?:<<<<<<< \S|>>>>>>> \S|=======$).*(?:\n.*)?\n\^ (?:here|column)'
also:
  - pattern: 'Syntax Error while loading YAML|YAML parsing failed'
values:
  file: {pattern: '(?:appears to (?:be|have been) in ''|Origin: )([^''\n:]+)'}
probes:
  - ask: inventory-syntax
  - ask: yaml-syntax
cause: '%{file|The file} still holds the conflict markers that git wrote when a merge, pull or `stash pop` did not apply cleanly.'
fix:
  - do: 'Keep the lines that you want and delete the `<<<<<<<`, `=======` and `>>>>>>>` lines. To find every conflict:'
    run: git grep -n '^<<<<<<< '
references:
  - https://git-scm.com/docs/git-merge#_how_conflicts_are_presented
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Syntax Error while loading YAML.
        could not find expected ':'

      The error appears to be in '/home/ci/project/merge.yml': line 6, column 9, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

      <<<<<<< HEAD
        - ping:
              ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: YAML parsing failed: Colons in unquoted values must be followed by a non-space character.
      Origin: /home/ci/project/merge.yml:6:9

      4   - ping:
      5 <<<<<<< HEAD
      6   - ping:
                ^ column 9
near_misses:
  - like: yaml-bad-indentation
