schema: 1
id: git-push-failed
title: git could not push the branch
confidence: medium
modules: [ansible.builtin.command, ansible.builtin.shell]
match:
  pattern:
    - '\[remote rejected\] .{1,200}\((?P<reason>[^)]*(?:declined|protected|prohibited|denied|checked out)[^)]*)\)'
    - 'src refspec (?P<absent>\S+) does not match any'
    - 'The current branch (?P<branch>\S+) has no upstream branch'
cause: The server refused the push (%{reason|rejected}). Most often the branch is protected, or the account may not write to it; the `remote:` lines give its reason.
fix:
  - do: Do what those lines ask, push to another branch, or give the task's account the right to push to this one.
causes:
  - when: {value: {absent: .}}
    title: The checkout has no such branch to push
    cause: The checkout on %{host} has no branch or tag `%{absent}`. Its branch has another name, such as `main` for `master`, or nothing has been committed yet.
    fix:
      - do: Make sure that the commit succeeded, and push what is checked out with `git push origin HEAD:%{absent}`.
  - when: {value: {branch: .}}
    title: The branch has no upstream
    cause: The branch `%{branch}` is new, and a bare `git push` does not know where to send it.
    fix:
      - do: Write `git push --set-upstream origin HEAD`.
  - when: {text: branch is currently checked out}
    title: The branch is checked out in the receiving repository
    cause: The receiving repository is not bare and has this branch checked out, so git will not change it under its files.
    fix:
      - do: Push to a repository made with `git init --bare`, or set `receive.denyCurrentBranch` to `updateInstead` in this one.
references:
  - https://git-scm.com/docs/git-push
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "printf \"#!/bin/sh\\necho no; exit 1\" > ../b.git/hooks/pre-receive; chmod +x ../b.git/hooks/pre-receive; git push ../b.git main:x", "msg": "non-zero return code", "rc": 1, "stderr": "remote: no        \nTo ../b.git\n ! [remote rejected] main -> x (pre-receive hook declined)\nerror: failed to push some refs to '../b.git'", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["git", "push", "origin", "master"], "msg": "non-zero return code", "rc": 1, "stderr": "error: src refspec master does not match any\nerror: failed to push some refs to '/srv/app/repo'", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "git checkout -qb t; git push", "msg": "non-zero return code", "rc": 128, "stderr": "fatal: The current branch t has no upstream branch.\nTo push the current branch and set the remote as upstream, use\n\n    git push --set-upstream origin t\n\nTo have this happen automatically for branches without a tracking\nupstream, see 'push.autoSetupRemote' in 'git help config'.", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "git -c user.name=a -c user.email=a@example.com commit -q --allow-empty -m x; git push", "msg": "non-zero return code", "rc": 1, "stderr": "remote: error: refusing to update checked out branch: refs/heads/main\nTo /srv/app/repo\n ! [remote rejected] main -> main (branch is currently checked out)\nerror: failed to push some refs to '/srv/app/repo'", "stdout": ""}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "git init -q --bare ../b.git; git push -q ../b.git main; git push ../b.git main~1:main", "msg": "non-zero return code", "rc": 1, "stderr": "To ../b.git\n ! [rejected]        main~1 -> main (non-fast-forward)\nerror: failed to push some refs to '../b.git'\nhint: Updates were rejected because the tip of your current branch is behind\nhint: its remote counterpart. Integrate the remote changes (e.g.\nhint: 'git pull ...') before pushing again.\nhint: See the 'Note about fast-forwards' in 'git push --help' for details.", "stdout": ""}
