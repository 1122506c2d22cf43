schema: 1
id: git-local-changes
title: The checkout has local changes
confidence: high
modules: [git]
match:
  pattern:
    - 'cannot (?:pull with rebase|rebase): You have unstaged changes'
    - 'Local modifications exist in (?:repository|the destination: (?P<dir>\S+))'
    - 'Your local changes to the following files would be overwritten'
    - 'untracked working tree files would be overwritten'
cause: >-
  Files in the checkout%{?dir: `%{dir}`} were changed on %{host}, and git will not overwrite them.
  Often a later task edits or `chmod`s them, so every run after the first fails.
fix:
  - do: 'See what changed, and commit or stash what you need:'
    run: git -C %{dir|CHECKOUT} status --short
  - do: 'If the changes can go, let the module discard them:'
    yaml: |
      force: true
  - do: 'To clone once and leave it alone afterwards, set `update: false`.'
  - do: If even a fresh clone shows changes, its line endings disagree with `.gitattributes`; commit `git add --renormalize .` in the repository.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/git.py
examples:
  - recorded: git 2.39.5
    log: |
      error: Your local changes to the following files would be overwritten by merge:
      	app.conf
      Please commit your changes or stash them before you merge.
      Aborting
  - recorded: git 2.39.5
    log: |
      error: The following untracked working tree files would be overwritten by merge:
      	.env
      Please move or remove them before you merge.
      Aborting
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "git config user.name a; git config user.email a@example.com; git checkout -q main; echo 2 >a; git pull --rebase", "msg": "non-zero return code", "rc": 128, "stderr": "error: cannot pull with rebase: You have unstaged changes.\nerror: please commit or stash them.", "stdout": ""}
near_misses:
  - like: git-dest-not-empty
proof:
  setup: |
    git init -qb main /srv/repo && cp /etc/hosts /srv/repo && git -C /srv/repo add .
    git -C /srv/repo -c user.name=ci -c user.email=ci@localhost commit -qm Start
    git clone -q /srv/repo /srv/app && echo edited >/srv/app/hosts
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.git:
              repo: /srv/repo
              dest: /srv/app
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.git:
              repo: /srv/repo
              dest: /srv/app
              force: true
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.git] *****************************************************
      fatal: [localhost]: FAILED! => {"before": "b250a964c78e9a9f65a6c5c14ae2aac68ede8359", "changed": false, "msg": "Local modifications exist in the destination: /srv/app (force=no)."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.git] *****************************************************
      [ERROR]: Task failed: Module failed: Local modifications exist in the destination: /srv/app (force=no).
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.git:
              ^ column 7

      fatal: [localhost]: FAILED! => {"before": "1c71ce42c1915171a8f90b326d9118667b96d13e", "changed": false, "msg": "Local modifications exist in the destination: /srv/app (force=no)."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
