schema: 1
id: inventory-group-undefined
title: The INI inventory refers to a group that it never defines
confidence: high
match:
  pattern: 'Section \[[^\]]+\] (?:includes|not valid for) undefined group:? ''?(?P<group>[^\s'']+)'
also:
  - pattern: 'as an inventory source|Completely failed to parse inventory source|Attempted to read|with ini plugin: .*(?:\n.*){0,2}\s*\z'
  - pattern: 'no hosts matched|leaves us with no hosts|does not match any hosts|nothing to do|No inventory was parsed, please|match ''all''\s*\z|is available\s*\z|as ini file|with ''?ini''? plugin'
probes:
  - ask: inventory-syntax
cause: >-
  The inventory names the group `%{group}` under `:children` or in a `:vars` heading, but has no
  `[%{group}]` section, so Ansible rejected the file. A host listed under `:children` is taken for a
  group too.
fix:
  - do: 'Correct the name, or add the section; it may be empty:'
    code: '[%{group}]'
  - do: >-
      If it is a host, list it under a plain heading. In an inventory folder, files load
      alphabetically, so define the group in this file or an earlier one.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/inventory/ini.py
near_misses:
  - like: inventory-ini-syntax
proof:
  files:
    hosts: |
      [web:children]
      frontend
  broken:
    playbook: |
      - hosts: web
        gather_facts: false
        tasks:
          - ansible.builtin.debug:
    command: ansible-playbook -i hosts site.yml
  fixed:
    files:
      hosts: |
        [frontend]
        web1

        [web:children]
        frontend
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts with yaml plugin: We were
      unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 2 (char 1)  Syntax Error while loading
      YAML.   did not find expected <document start>  The error appears to be in
      '/home/ci/project/hosts': line 2, column 1, but may be elsewhere in the file
      depending on the exact syntax problem.  The offending line appears to be:
      [web:children] frontend ^ here
      [WARNING]:  * Failed to parse /home/ci/project/hosts with ini plugin:
      /home/ci/project/hosts:2: Section [web:children] includes undefined group:
      frontend
      [WARNING]: Unable to parse /home/ci/project/hosts as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: Failed to parse inventory with 'yaml' plugin: YAML parsing failed: Did not find expected <document start>.

      Failed to parse inventory with 'yaml' plugin.

      <<< caused by >>>

      YAML parsing failed: Did not find expected <document start>.
      Origin: <inventory plugin 'yaml' with source '/home/ci/project/hosts'>

      [WARNING]: Failed to parse inventory with 'ini' plugin: Failed to parse inventory: Section [web:children] includes undefined group 'frontend'.

      Failed to parse inventory with 'ini' plugin.

      <<< caused by >>>

      Failed to parse inventory: Section [web:children] includes undefined group 'frontend'.
      Origin: /home/ci/project/hosts

      [WARNING]: Unable to parse /home/ci/project/hosts as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
