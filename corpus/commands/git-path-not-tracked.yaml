schema: 1
id: git-path-not-tracked
title: git does not track a file that the command names
confidence: medium
match:
  pattern: 'pathspec ''(?P<file>[^'']*)'' did not match any file'
  command: 'git (?:-c \S+ )*(?:commit|rm|restore) '
missing: {file: file}
cause: git took `%{file}` for a file, and the repository does not track one by that name.
fix:
  - do: Check the path from the task's folder, and `git add` a new file first.
causes:
  - when: {command: ' commit .*-a?m '}
    unless: {value: {file: '[/.]\w'}}
    title: A commit message is not quoted
    cause: The commit message is not quoted, so git took its word `%{file}` for a file to commit.
    fix:
      - do: Quote the message (`{{ message | quote }}`), or pass it as one item of `argv`.
references:
  - https://git-scm.com/docs/git-commit
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["git", "commit", "-m", "Update", "configuration"], "msg": "non-zero return code", "rc": 1, "stderr": "error: pathspec 'configuration' did not match any file(s) known to git", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["git", "-C", "repo", "-c", "user.name=ci", "-c", "user.email=ci@example.com", "commit", "-m", "Update", "conf/app.yml"], "msg": "non-zero return code", "rc": 1, "stderr": "error: pathspec 'conf/app.yml' did not match any file(s) known to git", "stdout": ""}
near_misses:
  - like: git-version-not-found
