schema: 1
id: inventory-run-as-playbook
title: An INI inventory was read as YAML
confidence: medium
match:
  pattern:
    - '(?:did not find expected <document start>|expected ''<document start>'', but found)(?s:.*)\n(?:\d+ )?\[[\w.:-]+\]$'
    - 'did not find expected <document start>\nThe error appears to (?:be|have been) in ''[^'']*(?:/hosts|/inventory|\.ini)'''
also:
  - pattern: 'Syntax Error while loading YAML|YAML parsing failed'
values:
  file: {pattern: '(?:appears to (?:be|have been) in ''|Origin: )([^''\n:]+)'}
cause: >-
  %{?file:`%{file}`}%{!file:The file} starts with an INI `[section]`, but Ansible read it as YAML.
  Usually it is the inventory and stands in the command without `-i` before it, so it was taken for a playbook.
fix:
  - do: 'Put `-i` before the inventory:'
    run: ansible-playbook -i %{file|INVENTORY} PLAYBOOK
  - do: >-
      If the file is in group_vars or host_vars, or is loaded as variables, rewrite it as
      `name: value` lines with no `[section]`.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/cli/playbook.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! We were unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 2 (char 1)

      Syntax Error while loading YAML.
        did not find expected <document start>

      The error appears to be in '/home/ci/project/hosts': line 2, column 1, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

      [web]
      web1
      ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: YAML parsing failed: Did not find expected <document start>.
      Origin: /home/ci/project/hosts:2:1

      1 [web]
      2 web1
        ^ column 1
  - reported: https://github.com/QT-DevOps/DevOpsIssues/issues/78
    log: |
      ERROR! Syntax Error while loading YAML.
        did not find expected <document start>

      The error appears to have been in '/home/ansible/PackageExamples/hosts': line 2, column 1, but may
      be elsewhere in the file depending on the exact syntax problem.
near_misses:
  - like: inventory-ini-syntax
  - like: yaml-syntax-error
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts with yaml plugin: We were
      unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 2 (char 1)  Syntax Error while loading
      YAML.   did not find expected <document start>  The error appears to be in
      '/home/ci/project/hosts': line 2, column 1, but may be elsewhere in the file
      depending on the exact syntax problem.  The offending line appears to be:
      [web] web1 port ^ here
      [WARNING]:  * Failed to parse /home/ci/project/hosts with ini plugin:
      /home/ci/project/hosts:2: Expected key=value host variable assignment, got:
      port
      [WARNING]: Unable to parse /home/ci/project/hosts as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [all] ***
      skipping: no hosts matched
