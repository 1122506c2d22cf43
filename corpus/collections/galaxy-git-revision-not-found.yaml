schema: 1
id: galaxy-git-revision-not-found
title: The version in requirements.yml is not a branch, tag or commit of the repository
confidence: high
match:
  pattern:
    - 'was NOT installed successfully: - command (?:\S*/)?git checkout (?P<version>\S+) failed in directory'
    - '- command (?:\S*/)?git archive [\s\S]{0,300}?(?P<version>\S+) failed in directory'
    - 'Failed to switch a cloned Git repo `(?P<repository>[^`]+)` to the requested revision `(?P<version>[^`]+)`'
cause: >-
  The repository was cloned, but has nothing called `%{version}`. For a git source, `version` is an
  exact branch, tag or commit, never a range; look for a missing or extra `v`, or `master` renamed
  to `main`.
fix:
  - do: "List what exists, and set `version` to one of those names, in quotes:"
    run: git ls-remote --heads --tags %{repository|REPOSITORY}
causes:
  - when: {value: {version: '^HEAD$'}}
    confidence: medium
    title: git could not use the clone that ansible-galaxy made
    cause: >-
      No version was asked for, so none is missing: git failed in the fresh clone. Most likely a git setting or variable
      on the controller, such as `GIT_DIR`, sends it elsewhere; otherwise the repository is empty.
    fix:
      - do: 'Read what git printed above this error, and look for such a setting:'
        run: env | grep ^GIT_; git config --list --show-origin
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/utils/galaxy.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/galaxy/collection/concrete_artifact_manager.py
examples:
  - reported: https://github.com/ansible-collections/community.zabbix/issues/931
    log: |
      fatal: not a git repository (or any of the parent directories): .git
      ERROR! Failed to switch a cloned Git repo `https://github.com/ansible-collections/community.zabbix.git` to the requested revision `HEAD`.
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Failed to switch a cloned Git repo `file:///home/ci/project/repo` to the requested revision `v9`.
  - source: ansible-core 2.14.18, lib/ansible/utils/galaxy.py
    log: |
      ERROR! - command /usr/bin/git archive --prefix=web/ --output=/tmp/tmpa1.tar v9.9 failed in directory /tmp/tmpb2/web (rc=128) - fatal: not a valid object name: v9.9
near_misses:
  - like: galaxy-git-clone-failed
proof:
  setup: |
    git init -q -b main web && cd web
    mkdir meta && echo 'dependencies: []' > meta/main.yml
    git add . && git -c user.name=ci -c user.email=ci@localhost commit -qm 'Add the role'
  files:
    requirements.yml: |
      roles:
        - {name: web, src: 'git+file:///home/ci/project/web', version: master}
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        roles: [web]
        tasks:
          - ansible.builtin.debug: {msg: ready}
    command: ansible-galaxy install -r requirements.yml && ansible-playbook site.yml
  fixed:
    files:
      requirements.yml: |
        roles:
          - {name: web, src: 'git+file:///home/ci/project/web', version: main}
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: - web was NOT installed successfully: - command /usr/bin/git
      checkout master failed in directory /root/.ansible/tmp/ansible-
      local-50e33hsuyd/tmpx2mfyfmi/web (rc=1) - error: pathspec 'master' did not
      match any file(s) known to git
      ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list.
      Starting galaxy role install process
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: - web was NOT installed successfully: - command /usr/bin/git checkout master failed in directory /root/.ansible/tmp/ansible-local-724qjq9b6e/tmpirkr2hcy/web (rc=1) - error: pathspec 'master' did not match any file(s) known to git
      [ERROR]: - you can use --ignore-errors to skip failed roles and finish processing the list.
      Starting galaxy role install process
