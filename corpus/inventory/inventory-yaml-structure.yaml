schema: 1
id: inventory-yaml-structure
title: The YAML inventory has a list or text where a mapping belongs
confidence: high
match:
  pattern:
    - 'Invalid "\w+" entry for "(?P<group>[^"]+)" group, requires a dictionary'
    - 'YAML inventory has invalid structure, it should be a dictionary'
    - 'Invalid data from file, expected dictionary and got'
also:
  - pattern: 'as an inventory source|Completely failed to parse inventory source|with ''?yaml''? plugin: .*(?:\n.*){0,2}\s*\z'
unless:
  # A role's files are not meant to be an inventory.
  - pattern: 'Unable to parse \S*/roles/\S+/(?:tasks|handlers|defaults|meta|templates)\b'
  # An INI file or a script is not meant to be YAML.
  - text: Inventory script
  - text: [Expected key=value, undefined group, host range must]
    pattern: '(?:Unable to parse|failed to parse inventory source) \S*(?:[^l\s]|[^m\s]l)(?: as an inventory|$)'
values:
  file: {pattern: ['Failed to parse (\S+) with yaml plugin: YAML inventory has', 'Unable to parse (\S+) as an inventory source']}
causes:
  - when: {value: {file: '(?:^|/)(?:(?:site|main|deploy|install|setup|provision|configure|requirements)(?:[_-][\w-]+)?|[\w-]*playbook[\w-]*)\.ya?ml$'}, text: should be a dictionary}
    confidence: medium
    title: A playbook was given as the inventory
    cause: '`%{file}` is a list and named like a playbook, yet it was read as an inventory. Most likely the value after `-i` is missing, so that it took the next word.'
    fix:
      - do: 'Give `-i` the hosts file, and keep playbooks out of an inventory folder:'
        run: ansible-playbook -i INVENTORY %{file}
probes:
  - ask: inventory-syntax
cause: >-
  The inventory%{?file: `%{file}`} is valid YAML but has the wrong shape%{?group: in the group
  `%{group}`}. Groups, `hosts`, `children` and `vars` are all mappings: no dashes, and a colon after
  every host.
fix:
  - do: 'Write it like this:'
    yaml: |
      web:
        hosts:
          web1:
          web2:
            ansible_host: 192.0.2.10
  - do: >-
      If the file is a playbook or a vars file, it was given to `-i` by mistake or lies in the
      inventory folder.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/inventory/yaml.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts.yml with yaml plugin: YAML
      inventory has invalid structure, it should be a dictionary, got: <class
      'ansible.parsing.yaml.objects.AnsibleSequence'>
      [WARNING]:  * Failed to parse /home/ci/project/hosts.yml with ini plugin:
      /home/ci/project/hosts.yml:1: Expected key=value host variable assignment, got:
      web1
      [WARNING]: Unable to parse /home/ci/project/hosts.yml as an inventory source
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts.yml with auto plugin: no
      root 'plugin' key found, '/home/ci/project/hosts.yml' is not a valid YAML
      inventory plugin config file
      [WARNING]:  * Failed to parse /home/ci/project/hosts.yml with yaml plugin:
      Invalid data from file, expected dictionary and got:  127.0.0.1
      [WARNING]:  * Failed to parse /home/ci/project/hosts.yml with ini plugin:
      Invalid host pattern 'web:' supplied, ending in ':' is not allowed, this
      character is reserved to provide a port.
      [WARNING]: Unable to parse /home/ci/project/hosts.yml as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [web] *********************************************************************
      skipping: no hosts matched
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/site.yml with auto plugin:
      no root 'plugin' key found, '/home/ci/project/site.yml' is not a valid YAML
      inventory plugin config file
      [WARNING]:  * Failed to parse /home/ci/project/site.yml with yaml plugin:
      YAML inventory has invalid structure, it should be a dictionary, got: <class
      'ansible.parsing.yaml.objects.AnsibleSequence'>
      [WARNING]:  * Failed to parse /home/ci/project/site.yml with ini plugin:
      /home/ci/project/site.yml:1: Expected key=value host variable assignment,
      got: hosts:
      [WARNING]: Unable to parse /home/ci/project/site.yml as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/deploy_app.yml
      with auto plugin: no root 'plugin' key found,
      '/home/ci/project/deploy_app.yml' is not a valid YAML
      inventory plugin config file
      [WARNING]:  * Failed to parse /home/ci/project/deploy_app.yml
      with yaml plugin: YAML inventory has invalid structure, it should be a
      dictionary, got: <class 'ansible.parsing.yaml.objects.AnsibleSequence'>
      [WARNING]:  * Failed to parse /home/ci/project/deploy_app.yml
      with ini plugin: /home/ci/project/deploy_app.yml:1: Expected
      key=value host variable assignment, got: hosts:
      [WARNING]: Unable to parse /home/ci/project/deploy_app.yml as
      an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
near_misses:
  - like: inventory-holds-other-file
  - like: inventory-yaml-syntax
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts with yaml plugin: YAML
      inventory has invalid structure, it should be a dictionary, got: <class
      'ansible.parsing.yaml.objects.AnsibleUnicode'>
      [WARNING]:  * Failed to parse /home/ci/project/hosts with ini plugin:
      /home/ci/project/hosts:1: Expected key=value host variable assignment, got:
      port
      [WARNING]: Unable to parse /home/ci/project/hosts as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      [WARNING]: Could not match supplied host pattern, ignoring: web

      PLAY [web] *********************************************************************
      skipping: no hosts matched
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts with script plugin:
      Inventory script (/home/ci/project/hosts) had an execution error:
      /home/ci/project/hosts: 3: Syntax error: Unterminated quoted string
      [WARNING]:  * Failed to parse /home/ci/project/hosts with yaml plugin: YAML
      inventory has invalid structure, it should be a dictionary, got: <class
      'ansible.parsing.yaml.objects.AnsibleUnicode'>
      [WARNING]:  * Failed to parse /home/ci/project/hosts with ini plugin:
      /home/ci/project/hosts:2: Error parsing host definition 'echo "no token': No
      closing quotation
      [WARNING]: Unable to parse /home/ci/project/hosts as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      [WARNING]: Could not match supplied host pattern, ignoring: web

      PLAY [web] *********************************************************************
      skipping: no hosts matched
proof:
  files:
    hosts.yml: |
      web:
        hosts:
          - web1
  broken:
    playbook: |
      - hosts: web
        gather_facts: false
        tasks:
          - ansible.builtin.debug:
    command: ansible-playbook -i hosts.yml site.yml
  fixed:
    files:
      hosts.yml: |
        web:
          hosts:
            web1:
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts.yml with auto plugin: no
      root 'plugin' key found, '/home/ci/project/hosts.yml' is not a valid YAML
      inventory plugin config file
      [WARNING]:  * Failed to parse /home/ci/project/hosts.yml with yaml plugin:
      Invalid "hosts" entry for "web" group, requires a dictionary, found "<class
      'ansible.parsing.yaml.objects.AnsibleSequence'>" instead.
      [WARNING]:  * Failed to parse /home/ci/project/hosts.yml with ini plugin:
      Invalid host pattern 'web:' supplied, ending in ':' is not allowed, this
      character is reserved to provide a port.
      [WARNING]: Unable to parse /home/ci/project/hosts.yml as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: Failed to parse inventory with 'auto' plugin: no root 'plugin' key found, '/home/ci/project/hosts.yml' is not a valid YAML inventory plugin config file

      Failed to parse inventory with 'auto' plugin.

      <<< caused by >>>

      no root 'plugin' key found, '/home/ci/project/hosts.yml' is not a valid YAML inventory plugin config file
      Origin: <inventory plugin 'auto' with source '/home/ci/project/hosts.yml'>

      [WARNING]: Failed to parse inventory with 'yaml' plugin: Invalid "hosts" entry for "web" group, requires a dictionary, found "<class 'ansible.module_utils._internal._datatag._AnsibleTaggedList'>" instead.

      Failed to parse inventory with 'yaml' plugin.

      <<< caused by >>>

      Invalid "hosts" entry for "web" group, requires a dictionary, found "<class 'ansible.module_utils._internal._datatag._AnsibleTaggedList'>" instead.
      Origin: <inventory plugin 'yaml' with source '/home/ci/project/hosts.yml'>

      [WARNING]: Failed to parse inventory with 'ini' plugin: Failed to parse inventory: Invalid host pattern 'web:' supplied, ending in ':' is not allowed, this character is reserved to provide a port.

      Failed to parse inventory with 'ini' plugin.

      <<< caused by >>>

      Failed to parse inventory: Invalid host pattern 'web:' supplied, ending in ':' is not allowed, this character is reserved to provide a port.
      Origin: /home/ci/project/hosts.yml

      [WARNING]: Unable to parse /home/ci/project/hosts.yml as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
