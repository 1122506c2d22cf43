schema: 1
id: inventory-script-not-executable
title: The inventory script is not executable
confidence: high
match:
  pattern:
    - 'problem running (?P<file>\S+) --list \(\[Errno 13\]'
    - 'Failed to execute inventory script command ''(?P<file>\S+) --list'': \[Errno 13\]'
    - 'Failed to parse (?P<file>\S+\.(?:py|sh)) with ini plugin'
    - '(?s)with ''ini'' plugin: .*Unable to parse (?P<file>\S+\.(?:py|sh)) as an inventory source'
    - 'looks like it should be an executable inventory script, but is not marked executable'
unless:
  # The script did run, or failed to start for another reason.
  - pattern: 'Inventory script \(|had an execution error|non-\s?zero exit|script results?|\[Errno [28]\]'
  # It ran, and its JSON has the wrong shape.
  - pattern: 'You defined a group|Invalid empty host name|with ''script'' plugin: Value contains'
cause: >-
  The inventory script%{?file: `%{file}`} lacks the execute bit, so Ansible could not run it and
  tried to read its code as a host list.
fix:
  - do: 'Make it executable, and commit that mode:'
    run: chmod +x %{file|SCRIPT}
causes:
  - when: {pattern: 'with ''?ini''? plugin'}
    unless: {pattern: '\[Errno 13\]|not marked executable'}
    confidence: medium
    cause: >-
      Ansible tried to read the code of the inventory script%{?file: `%{file}`} as a host list. Most likely it lacks the execute bit; otherwise it
      ran and failed, which an earlier warning would say.
    fix:
      - do: 'Make it executable:'
        run: chmod +x %{file|SCRIPT}
      - do: If it is already, run it with `--list`, and mend the error that it prints.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/inventory/script.py
  - https://github.com/ansible/ansible/issues/47437
examples:
  - reported: https://github.com/ansible/ansible/issues/47437
    log: |
      [WARNING]:  * Failed to parse /home/user/inventory/ec2.py with
      ini plugin: /home/user/inventory/ec2.py:3: Error parsing host
      definition ''''': No closing quotation

       [WARNING]: Unable to parse /home/user/inventory/ec2.py as an
      inventory source

       [WARNING]: No inventory was parsed, only implicit localhost is available
  - source: ansible 1.9.6, lib/ansible/inventory/__init__.py
    log: |
      ERROR: The file ec2.py looks like it should be an executable inventory script, but is not marked executable.
  - source: ansible-core 2.20.3, lib/ansible/plugins/inventory/script.py
    log: |
      [ERROR]: Failed to execute inventory script command '/srv/hosts.py --list': [Errno 13] Permission denied: '/srv/hosts.py'
near_misses:
  - like: inventory-script-cannot-start
  - like: inventory-script-failed
proof:
  files:
    hosts.py: |
      #!/usr/bin/python3
      print('{"web": ["web1"], "_meta": {"hostvars": {}}}')
  broken:
    playbook: |
      - hosts: web
        gather_facts: false
        tasks:
          - ansible.builtin.debug:
    command: ansible-playbook -i hosts.py site.yml
  fixed:
    apply: |
      chmod +x /home/ci/project/hosts.py
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts.py with script plugin:
      problem running /home/ci/project/hosts.py --list ([Errno 13] Permission denied:
      '/home/ci/project/hosts.py')
      [WARNING]:  * Failed to parse /home/ci/project/hosts.py with ini plugin: host
      range must be begin:end or begin:end:step
      [WARNING]: Unable to parse /home/ci/project/hosts.py as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      [WARNING]: Could not match supplied host pattern, ignoring: web

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: Failed to parse inventory with 'ini' plugin: Failed to parse inventory: host range must be begin:end or begin:end:step

      Failed to parse inventory with 'ini' plugin.

      <<< caused by >>>

      Failed to parse inventory: host range must be begin:end or begin:end:step
      Origin: /home/ci/project/hosts.py

      [WARNING]: Unable to parse /home/ci/project/hosts.py as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [WARNING]: Could not match supplied host pattern, ignoring: web

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
