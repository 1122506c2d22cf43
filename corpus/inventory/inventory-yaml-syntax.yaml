schema: 1
id: inventory-yaml-syntax
title: The YAML inventory is not valid YAML
confidence: high
match:
  pattern: 'Unable to parse (?P<file>\S+\.ya?ml) as an inventory source'
also:
  - pattern: 'Syntax Error while loading YAML|YAML parsing failed'
  - pattern: 'with ''?(?:yaml|auto)''? plugin'
values:
  line: {pattern: ': line (\d+), column'}
probes:
  - ask: inventory-syntax
cause: >-
  `%{file}` has a YAML syntax error%{?line: near line %{line}}, so Ansible got no hosts from it.
  Often a host with variables lacks its colon, the indentation is uneven, or INI's `key=value` is
  used. The INI reader's complaint does not matter.
fix:
  - do: 'Write each host as a key:'
    yaml: |
      web:
        hosts:
          web1:
            ansible_user: deploy
  - do: 'Find the exact place:'
    run: yamllint -d relaxed %{file}
causes:
  - when: {pattern: 'could not find expected '':''(?s:.*)appears to be: \$ANSIBLE_VAULT;'}
    confidence: medium
    cause: >-
      An encrypted value in `%{file}`%{?line: near line %{line}} is not indented under its key, so the file is not valid YAML and Ansible got
      no hosts from it.
    fix:
      - do: 'Indent `$ANSIBLE_VAULT` and every line of digits further than the `name: !vault |` line above them.'
  - when: {pattern: 'offending line appears to be: \[[\w.:-]+\]'}
    title: An INI inventory has a YAML file's name
    cause: '`%{file}` is written as INI, with `[group]` lines, and was read as YAML, so Ansible got no hosts from it.'
    confidence: medium
    fix:
      - do: Rename it to end in `.ini`, and check that `enable_plugins` in ansible.cfg has not left out `ini`. Or rewrite it as YAML.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/inventory/yaml.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts.yml with auto plugin: We
      were unable to read either as JSON nor YAML, these are the errors we got from
      each: JSON: Expecting value: line 1 column 1 (char 0)  Syntax Error while
      loading YAML.   mapping values are not allowed in this context  The error
      appears to be in '/home/ci/project/hosts.yml': line 4, column 19, but may be
      elsewhere in the file depending on the exact syntax problem.  The offending
      line appears to be:      web1       ansible_user: deploy                   ^
      here
      [WARNING]:  * Failed to parse /home/ci/project/hosts.yml with yaml plugin: We
      were unable to read either as JSON nor YAML, these are the errors we got from
      each: JSON: Expecting value: line 1 column 1 (char 0)  Syntax Error while
      loading YAML.   mapping values are not allowed in this context  The error
      appears to be in '/home/ci/project/hosts.yml': line 4, column 19, but may be
      elsewhere in the file depending on the exact syntax problem.  The offending
      line appears to be:      web1       ansible_user: deploy                   ^
      here
      [WARNING]:  * Failed to parse /home/ci/project/hosts.yml with ini plugin:
      Invalid host pattern 'web:' supplied, ending in ':' is not allowed, this
      character is reserved to provide a port.
      [WARNING]: Unable to parse /home/ci/project/hosts.yml as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      [WARNING]: Could not match supplied host pattern, ignoring: web

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: Failed to parse inventory with 'auto' plugin: YAML parsing failed: Mapping values are not allowed in this context.

      Failed to parse inventory with 'auto' plugin.

      <<< caused by >>>

      YAML parsing failed: Mapping values are not allowed in this context.
      Origin: /home/ci/project/hosts.yml:4:19

      2   hosts:
      3     web1
      4       ansible_user: deploy
                          ^ column 19

      [WARNING]: Failed to parse inventory with 'yaml' plugin: YAML parsing failed: Mapping values are not allowed in this context.

      Failed to parse inventory with 'yaml' plugin.

      <<< caused by >>>

      YAML parsing failed: Mapping values are not allowed in this context.
      Origin: <inventory plugin 'yaml' with source '/home/ci/project/hosts.yml'>

      [WARNING]: Failed to parse inventory with 'ini' plugin: Failed to parse inventory: Invalid host pattern 'web:' supplied, ending in ':' is not allowed, this character is reserved to provide a port.

      Failed to parse inventory with 'ini' plugin.

      <<< caused by >>>

      Failed to parse inventory: Invalid host pattern 'web:' supplied, ending in ':' is not allowed, this character is reserved to provide a port.
      Origin: /home/ci/project/hosts.yml

      [WARNING]: Unable to parse /home/ci/project/hosts.yml as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [WARNING]: Could not match supplied host pattern, ignoring: web

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
  - reported: https://github.com/forem/selfhost/issues/14
    log: |
      [WARNING]:  * Failed to parse /var/home/core/selfhost/inventory/forem/setup.yml with ini plugin: Invalid host pattern '---' supplied, '---' is normally a sign this is
      a YAML file.
      [WARNING]:  * Failed to parse /var/home/core/selfhost/inventory/forem/setup.yml with yaml plugin: We were unable to read either as JSON nor YAML, these are the errors
      we got from each: JSON: Expecting value: line 1 column 1 (char 0)  Syntax Error while loading YAML.   could not find expected ':'  The error appears to be in
      '/var/home/core/selfhost/inventory/forem/setup.yml': line 85, column 11, but may be elsewhere in the file depending on the exact syntax problem.  The offending line
      appears to be:            $ANSIBLE_VAULT;1.1;AES256           6237...           ^ here
      [WARNING]: Unable to parse /var/home/core/selfhost/inventory/forem/setup.yml as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts.yml with yaml plugin: We
      were unable to read either as JSON nor YAML, these are the errors we got from
      each: JSON: Expecting value: line 1 column 2 (char 1)  Syntax Error while
      loading YAML.   did not find expected <document start>  The error appears to be
      in '/home/ci/project/hosts.yml': line 2, column 1, but may be elsewhere in
      the file depending on the exact syntax problem.  The offending line appears to
      be:  [web] web1 ^ here
      [WARNING]: Unable to parse /home/ci/project/hosts.yml as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [all] ***
      skipping: no hosts matched
near_misses:
  - like: inventory-yaml-structure
  - like: inventory-ini-syntax
