schema: 1
id: config-ignored
title: ansible.cfg was ignored because its folder is world-writable
level: family
confidence: high
match:
  pattern: 'in a world writable directory(?: \((?P<dir>[^)]+)\))?, ignoring it as an ansible\.cfg source'
also:
  - pattern: 'no hosts matched|No inventory was parsed|hosts list is empty|the role ''[^'']+'' was not found|\A\[WARNING\]:? Ansible is being run(?s:.{0,400})(?:cfg source\.|writable-\s?dir)\s*\z'
cause: >-
  Ansible ignored the ansible.cfg in %{?dir:`%{dir}`}%{!dir:the current folder} because every user may write to that folder, so its
  inventory, paths and other settings were not applied. That is usual on WSL's Windows drives, in
  Vagrant shared folders and in GitLab CI.
fix:
  - do: 'Take away the permission:'
    run: chmod o-w %{dir|.}
  - do: 'Where the mode cannot be changed, name the file explicitly:'
    run: export ANSIBLE_CONFIG="$PWD/ansible.cfg"
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/config/manager.py
examples:
  - reported: https://github.com/christophetd/Adaz/issues/24
    log: |
      [WARNING]: Ansible is being run in a world writable directory (/home/user/Adaz/ansible), ignoring it as an ansible.cfg source. For more information see
      https://docs.ansible.com/ansible/devel/reference_appendices/config.html#cfg-in-world-writable-dir
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Ansible is being run in a world writable directory
      (/home/ci/project), ignoring it as an ansible.cfg source. For
      more information see
      https://docs.ansible.com/ansible/devel/reference_appendices/config.html#cfg-in-
      world-writable-dir
near_misses:
  - like: inventory-not-given
proof:
  setup: |
    chmod 777 .
  files:
    hosts: |
      [web]
      web1
    ansible.cfg: |
      [defaults]
      inventory = hosts
  broken:
    playbook: |
      - hosts: web
        gather_facts: false
        tasks:
          - ansible.builtin.debug:
  fixed:
    apply: |
      chmod o-w /home/ci/project
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Ansible is being run in a world writable directory
      (/home/ci/project), ignoring it as an ansible.cfg source. For more information
      see
      https://docs.ansible.com/ansible/devel/reference_appendices/config.html#cfg-in-
      world-writable-dir
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      [WARNING]: Could not match supplied host pattern, ignoring: web

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: Ansible is being run in a world writable directory (/home/ci/project), ignoring it as an ansible.cfg source. For more information see https://docs.ansible.com/ansible/devel/reference_appendices/config.html#cfg-in-world-writable-dir
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [WARNING]: Could not match supplied host pattern, ignoring: web

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
