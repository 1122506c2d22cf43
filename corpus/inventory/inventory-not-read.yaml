schema: 1
id: inventory-not-read
title: The inventory path does not exist or cannot be read
level: family
confidence: medium
match:
  pattern: 'Unable to parse (?P<file>\S+) as an inventory source'
also:
  - pattern: 'no hosts matched|leaves us with no hosts|does not match any hosts|nothing to do|No inventory was parsed, please|match ''all''\s*\z|is available\s*\z|hosts \(0\):|--@ungrouped:|"ungrouped"|inventory source\s*\z|Could not match supplied host pattern'
unless:
  # A reader opened the file and gave a reason, or this is the default path.
  - pattern: 'Failed to parse|Unable to parse /etc/ansible/hosts as'
probes:
  - {ask: inventory-path, with: {name: '%{file}'}}
cause: >-
  Ansible could not open the inventory `%{file}`, so it had no hosts. Most likely that path does not exist;
  an unreadable file, or a folder with no usable file, gives the same warning.
fix:
  - do: 'Create the inventory, from the project''s example if it has one, or correct the path; a relative `-i` starts in the current folder:'
    run: ls -l %{file}
  - do: To name a host directly, end it with a comma, as in `-i 192.0.2.10,`.
  - do: >-
      For a script or plugin file, check that `enable_plugins` in ansible.cfg has not left out
      `script`, `auto`, `yaml` or `ini`.
causes:
  - when: {value: {file: '(?:^|/)(?P<address>\d+\.\d+\.\d+\.\d+|localhost|[\w.-]+\.(?:com|net|org))$'}}
    confidence: medium
    title: A host was given to -i without a comma
    cause: '`%{address}` was given as the inventory, and without a comma Ansible takes that for a file''s name. So it had no hosts.'
    fix:
      - do: 'End it with a comma, and use `hosts: all` in the play:'
        run: ansible-playbook -i %{address}, PLAYBOOK
      - do: If it is meant to be an inventory file, correct its path.
  - when: {value: {file: '/nventory(?:[=-].*)?$'}}
    cause: The command has `-inventory` with one hyphen, which Ansible reads as `-i nventory`. So it had no hosts.
    fix:
      - do: Write `-i` or `--inventory`.
  - when: {value: {file: '[\x22\x27“”]'}}
    confidence: medium
    cause: >-
      The inventory's path, `%{file}`, has quotes in it, so there is no such file. In ansible.cfg, or from a script that
      quotes twice, they become part of the value.
    fix:
      - do: Remove the quotes around the path.
  - when: {value: {file: '(?:aws_ec2|aws_rds|azure_rm|gcp|gcp_compute|proxmox|vmware|hcloud|openstack|netbox)\.ya?ml$'}}
    confidence: medium
    cause: >-
      No inventory plugin took `%{file}`, so there were no hosts. The path does not exist, or `enable_plugins` in
      ansible.cfg leaves out both `auto` and this file's plugin.
    fix:
      - do: 'Check the path, and remove `enable_plugins` or add `auto` to it:'
        run: 'ls -l %{file}; ansible-config dump --only-changed'
      - do: If both are right, run `ansible-inventory --graph -vvv` with it to see why each plugin declined.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/inventory/manager.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Unable to parse /home/ci/project/host as an inventory source
      ERROR! No inventory was parsed, please check your configuration and options.
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Unable to parse /home/ci/project/127.0.0.1 as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      [WARNING]: Could not match supplied host pattern, ignoring: web

      PLAY [web] *********
      skipping: no hosts matched
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Unable to parse /home/ci/project/nventory as an
      inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Unable to parse /home/ci/project/aws_ec2.yml
      as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Unable to parse /home/ci/project/hosts as an
      inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      @all:
        |--@ungrouped:
near_misses:
  - like: inventory-not-given
  - like: inventory-ini-syntax
proof:
  files:
    hosts: |
      [web]
      web1
  broken:
    playbook: |
      - hosts: web
        gather_facts: false
        tasks:
          - ansible.builtin.debug:
    command: ansible-playbook -i host site.yml
  fixed:
    command: ansible-playbook -i hosts site.yml
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Unable to parse /home/ci/project/host as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      [WARNING]: Could not match supplied host pattern, ignoring: web

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: Unable to parse /home/ci/project/host as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [WARNING]: Could not match supplied host pattern, ignoring: web

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
