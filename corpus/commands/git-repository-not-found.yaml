schema: 1
id: git-repository-not-found
title: The git repository is not at that address
confidence: medium
modules: [git]
match:
  pattern:
    - 'fatal: repository ''(?P<repo>[^'']*)'' (?:not found|does not exist)'
    - '(?:ERROR|remote): Repository not found'
    - 'fatal: ''(?P<repo>[^'']*)'' does not appear to be a git repository'
unless:
  # The address is an expression that was never rendered.
  - pattern: 'fatal: (?:repository )?''\{\{'
missing: {name: repo}
cause: There is no repository at %{?repo:`%{repo}`}%{!repo:that address} for this login.
fix:
  - do: >-
      Copy the clone URL from the project's page and test it on %{host}%{?repo::}%{!repo: with `git
      ls-remote`.}
    run: '%{?repo:git ls-remote %{repo}}'
causes:
  - when: {value: {repo: '^(?:origin|upstream)$'}}
    confidence: medium
    title: The checkout has no such remote
    cause: '`%{repo}` is the name of a remote, and the folder where git ran has none by that name. Most often it is not a whole clone.'
    fix:
      - do: Check `git remote -v` there and add the remote, or move the folder away and clone again.
  - likely: {pattern: '(?:ERROR|remote): Repository not found|project you were looking for'}
    unless: {value: {repo: '^[/.]'}}
    cause: It is private, and this key or token has no access. Hosting sites then deny that it exists.
    fix:
      - do: Give the host's key or token access to it, as a deploy key or by agent forwarding.
  - cause: The address is wrong, or the project was moved or removed.
    fix:
      - do: Correct `repo`. If a role sets it, upgrade the role or override its variable.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/git.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "/usr/bin/git ls-remote http://127.0.0.1:8080/app.git -h refs/heads/HEAD", "msg": "fatal: repository 'http://127.0.0.1:8080/app.git/' not found", "rc": 128, "stderr": "fatal: repository 'http://127.0.0.1:8080/app.git/' not found\n", "stderr_lines": ["fatal: repository 'http://127.0.0.1:8080/app.git/' not found"], "stdout": "", "stdout_lines": []}
  - recorded: git 2.39.5
    log: |
      fatal: '/srv/git/app.git' does not appear to be a git repository
      fatal: Could not read from remote repository.

      Please make sure you have the correct access rights
      and the repository exists.
  - reported: https://github.com/ansible/ansible-modules-core/issues/184
    log: |
      ERROR: Repository not found.
      fatal: Could not read from remote repository.
  - reported: https://github.com/ansible/ansible/issues/6431
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["/usr/bin/git", "ls-remote", "origin"], "rc": 128, "msg": "fatal: 'origin' does not appear to be a git repository\nfatal: The remote end hung up unexpectedly"}
near_misses:
  - like: git-needs-credentials
  - like: value-not-rendered
proof:
  setup: |
    git init -q -b main /srv/app.git
    git -C /srv/app.git -c user.name=CI -c user.email=ci@example.com commit -q --allow-empty -m Start
    git clone -q --bare /srv/app.git www/app.git
    git -C www/app.git update-server-info
    start-http
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.git:
              repo: http://127.0.0.1:8080/ap.git
              dest: /opt/app
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.git:
              repo: http://127.0.0.1:8080/app.git
              dest: /opt/app
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.git] *****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "/usr/bin/git ls-remote http://127.0.0.1:8080/ap.git -h refs/heads/HEAD", "msg": "fatal: repository 'http://127.0.0.1:8080/ap.git/' not found", "rc": 128, "stderr": "fatal: repository 'http://127.0.0.1:8080/ap.git/' not found\n", "stderr_lines": ["fatal: repository 'http://127.0.0.1:8080/ap.git/' not found"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.git] *****************************************************
      [ERROR]: Task failed: Module failed: fatal: repository 'http://127.0.0.1:8080/ap.git/' not found
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.git:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "/usr/bin/git ls-remote http://127.0.0.1:8080/ap.git -h refs/heads/HEAD", "msg": "fatal: repository 'http://127.0.0.1:8080/ap.git/' not found", "rc": 128, "stderr": "fatal: repository 'http://127.0.0.1:8080/ap.git/' not found\n", "stderr_lines": ["fatal: repository 'http://127.0.0.1:8080/ap.git/' not found"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
