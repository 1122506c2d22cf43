schema: 1
id: git-version-not-found
title: The branch, tag or commit is not in the repository
confidence: high
modules: [git]
match:
  pattern:
    - 'pathspec ''(?P<ref>[^'']*)'' did not match any file\(s\) known to git'
    - 'Remote branch (?P<ref>\S+) not found in upstream'
    - 'couldn''t find remote ref (?P<ref>\S+)'
    - 'reference is not a tree: (?P<ref>\w+)'
    - 'Could not determine remote revision for (?P<ref>\S+)'
    - '''(?P<ref>[^'']*)'' is not a commit and a branch'
unless:
  # There the name is a file's.
  - {command: 'git (?:-c \S+ )*(?:commit|rm|restore) ', pattern: 'pathspec'}
missing: {name: ref}
cause: >-
  The repository has no branch, tag or commit `%{ref}`. Most often it was deleted or never pushed, or is spelt
  differently (`v1.2`, `1.2`); a commit may also lie outside a shallow clone.
fix:
  - do: 'List what exists, and set `version` to one of those, in quotes:'
    run: git ls-remote --heads --tags REPO
  - do: For a commit hash, remove `depth`, or add the `refspec` that contains it.
causes:
  - when: {value: {ref: '^\d+\.\d+$'}, jq: '[$task | scan("[0-9]+(?:\\.[0-9]+)+") | select(. != $ref) | sub("0+$"; "")] | any(. == $ref)'}
    confidence: medium
    title: YAML read the version as a number
    cause: git was asked for `%{ref}`, while the task's name has that version with a final zero. YAML reads an unquoted `1.10` as the number 1.1.
    fix:
      - do: 'Put the version in quotes where it is defined, as in `version: "1.10"`.'
  - when: {command: 'git .*(?:checkout|restore) (?:\S+ )?-- |git .*\badd '}
    title: git does not track that file
    cause: Here `%{ref}` is a file, not a branch, and the repository does not track it.
    fix:
      - do: >-
          Check the path from the task's folder. An untracked file has nothing to restore; delete it
          with the `file` module, or commit it first.
  - when: {text: Remote branch, value: {ref: '^[0-9a-f]{7,40}$'}, jq: '$ref | test("[a-f]")'}
    title: A commit was given where git takes only a branch or tag
    cause: '`git clone --branch` takes only a branch or tag, and `%{ref}` is a commit.'
    fix:
      - do: Clone without `--branch` and `--depth`, and then check the commit out. `ansible.builtin.git` does both, with the commit in `version`.
  - when: {value: {ref: '^(?:origin/|refs/heads/)?master$'}}
    confidence: medium
    cause: The repository has no branch `master`. Most likely its default branch was renamed to `main`.
    fix:
      - do: 'Set `version: main`, or leave `version` out to follow the default branch.'
  - when: {value: {ref: '^(?:origin/|refs/heads/)?main$'}}
    confidence: medium
    cause: The repository has no branch `main`. Most likely its default branch is still called `master`.
    fix:
      - do: 'Set `version: master`, or leave `version` out to follow the default branch.'
  # The git module fetches first, and a bare checkout does not.
  - when: {text: pathspec, command: '\bgit (?:-C \S+ )?checkout '}
    unless: {text: Failed to checkout}
    confidence: medium
    title: The clone has not fetched that branch or tag
    cause: >-
      The clone on %{host} does not know `%{ref}`, and `git checkout` looks only at what was fetched. Most likely the clone is
      shallow, and so has one branch, or is older than that name; otherwise the remote lacks it too.
    fix:
      - do: Clone with `--branch %{ref}`, or use `ansible.builtin.git` with it in `version`, which fetches it.
      - do: 'If that fails too, see which names the remote has:'
        run: git ls-remote --heads --tags origin
probes:
  - ask: value-source
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/git.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["git", "clone", "-b", "v9", "/srv/repo", "/srv/c9"], "delta": "0:00:00.013526", "end": "2026-12-25 19:05:10.744416", "msg": "non-zero return code", "rc": 128, "start": "2026-12-25 19:05:10.730890", "stderr": "Cloning into '/srv/c9'...\nfatal: Remote branch v9 not found in upstream origin", "stderr_lines": ["Cloning into '/srv/c9'...", "fatal: Remote branch v9 not found in upstream origin"], "stdout": "", "stdout_lines": []}
  - recorded: git 2.39.5
    log: |
      fatal: couldn't find remote ref master
  - recorded: git 2.39.5
    log: |
      fatal: reference is not a tree: 3f786850e387550fdab836ed7e6dc881de23001b
  - recorded: git 2.39.5
    log: |
      fatal: 'origin/release' is not a commit and a branch 'release' cannot be created from it
  - source: ansible-core 2.20.3, lib/ansible/modules/git.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not determine remote revision for release"}
  - recorded: ansible-core 2.14.18, git 2.39.5
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["git", "checkout", "--", "config.yml"], "delta": "0:00:00.051512", "end": "2026-12-31 00:38:54.634571", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:38:54.583059", "stderr": "error: pathspec 'config.yml' did not match any file(s) known to git", "stderr_lines": ["error: pathspec 'config.yml' did not match any file(s) known to git"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.20.3
    log: |
      TASK [Switch to the release] ****
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["git", "checkout", "release-2.4"], "msg": "non-zero return code", "rc": 1, "stderr": "error: pathspec 'release-2.4' did not match any file(s) known to git", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Clone the app] ****
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["git", "clone", "--branch", "813aad595969167bacfe1e91fd0e682c990e7b79", "file:///srv/git/shop", "/srv/shop"], "msg": "non-zero return code", "rc": 128, "stderr": "Cloning into '/srv/shop'...\nfatal: Remote branch 813aad595969167bacfe1e91fd0e682c990e7b79 not found in upstream origin", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["git", "clone", "--branch", "main", "repo", "c2"], "msg": "non-zero return code", "rc": 128, "stderr": "Cloning into 'c2'...\nfatal: Remote branch main not found in upstream origin", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/usr/bin/git checkout --force release-2.4", "msg": "Failed to checkout release-2.4", "rc": 1, "stderr": "error: pathspec 'release-2.4' did not match any file(s) known to git\n", "stdout": ""}
  - recorded: ansible-core 2.20.3
    log: |
      TASK [Check out release 1.10] ***
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/usr/bin/git checkout --force 1.1", "msg": "Failed to checkout 1.1", "rc": 1, "stderr": "error: pathspec '1.1' did not match any file(s) known to git\n", "stdout": ""}
near_misses:
  - like: git-repository-not-found
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git init -q /srv/r; cd /srv/r; git -c user.name=a -c user.email=a@b commit -m a notes.txt", "delta": "0:00:00.022373", "end": "2026-12-25 21:19:49.206782", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:19:49.184409", "stderr": "error: pathspec 'notes.txt' did not match any file(s) known to git", "stderr_lines": ["error: pathspec 'notes.txt' did not match any file(s) known to git"], "stdout": "", "stdout_lines": []}
proof:
  setup: |
    git init -qb main /srv/repo && cp /etc/hosts /srv/repo && git -C /srv/repo add .
    git -C /srv/repo -c user.name=ci -c user.email=ci@localhost commit -qm Start
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.git:
              repo: /srv/repo
              dest: /srv/app
              version: master
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.git:
              repo: /srv/repo
              dest: /srv/app
              version: main
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.git] *****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "/usr/bin/git checkout --force master", "msg": "Failed to checkout master", "rc": 1, "stderr": "error: pathspec 'master' did not match any file(s) known to git\n", "stderr_lines": ["error: pathspec 'master' did not match any file(s) known to git"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.git] *****************************************************
      [ERROR]: Task failed: Module failed: Failed to checkout master
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.git:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "/usr/bin/git checkout --force master", "msg": "Failed to checkout master", "rc": 1, "stderr": "error: pathspec 'master' did not match any file(s) known to git\n", "stderr_lines": ["error: pathspec 'master' did not match any file(s) known to git"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
