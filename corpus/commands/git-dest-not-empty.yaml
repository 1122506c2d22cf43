schema: 1
id: git-dest-not-empty
title: The folder to clone into already has files
confidence: high
modules: [git]
match:
  pattern: 'destination path ''(?P<dir>[^'']*)'' already exists and is not an empty directory'
cause: >-
  `%{dir}` already has files, and git clones only into an empty or new folder. Most often an earlier task or run
  put something there (a new user's home has dotfiles). `force` does not help.
fix:
  - do: Clone into a new folder, or clone before the tasks that add files.
  - do: Replace a `git clone` command with `ansible.builtin.git`, which updates an existing checkout.
causes:
  - when: {command: '\bgit clone '}
    unless: {command: ' clone (?:--bare|--origin) '} # the git module's own call
    confidence: medium
    title: A git clone command ran a second time
    cause: '`%{dir}` already has files, most likely the clone from an earlier run. A `git clone` command runs every time, and works only into an empty or new folder.'
    fix:
      - do: Use `ansible.builtin.git`, which updates an existing checkout, or give the command `creates:` with the checkout's `.git`.
      - do: If the folder is not a checkout, clone elsewhere, or before the tasks that add files to it.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/git.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["git", "clone", "/srv/app/repo", "/srv/app/clone"], "msg": "non-zero return code", "rc": 128, "stderr": "fatal: destination path '/srv/app/clone' already exists and is not an empty directory.", "stdout": ""}
near_misses:
  - like: git-local-changes
proof:
  setup: |
    git init -qb main /srv/repo && cp /etc/hosts /srv/repo && git -C /srv/repo add .
    git -C /srv/repo -c user.name=ci -c user.email=ci@localhost commit -qm Start
    mkdir /srv/app && touch /srv/app/.env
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
              dest: /srv/app/src
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.git] *****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "/usr/bin/git clone --origin origin file:///srv/repo /srv/app", "msg": "fatal: destination path '/srv/app' already exists and is not an empty directory.", "rc": 128, "stderr": "fatal: destination path '/srv/app' already exists and is not an empty directory.\n", "stderr_lines": ["fatal: destination path '/srv/app' already exists and is not an empty directory."], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.git] *****************************************************
      [ERROR]: Task failed: Module failed: fatal: destination path '/srv/app' already exists and is not an empty directory.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.git:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "/usr/bin/git clone --origin origin file:///srv/repo /srv/app", "msg": "fatal: destination path '/srv/app' already exists and is not an empty directory.", "rc": 128, "stderr": "fatal: destination path '/srv/app' already exists and is not an empty directory.\n", "stderr_lines": ["fatal: destination path '/srv/app' already exists and is not an empty directory."], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
