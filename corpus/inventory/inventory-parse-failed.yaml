schema: 1
id: inventory-parse-failed
title: No inventory reader could understand the file
confidence: medium
match:
  pattern: 'Unable to parse (?P<file>\S+) as an inventory source'
also:
  - pattern: 'Failed to parse (?:\S+ ){1,2}with ''?[\w.]+''? plugin'
  - pattern: 'no hosts matched|leaves us with no hosts|does not match any hosts|nothing to do|No inventory was parsed, please|match ''all''\s*\z|is available\s*\z|hosts \(0\):|--@ungrouped:|"ungrouped"|inventory source\s*\z'
unless:
  # A failing script or plugin has its own entry.
  - pattern: 'Inventory script|inventory script results|Plugin configuration YAML file'
  # So do these reasons.
  - pattern: 'Expected key=value|Expected group name|Error parsing host definition|Invalid section entry|has unknown type|undefined group|host range must|dependency loop|requires a dictionary|problem running|Unable to parse \S+\.(?:ya?ml|py|sh) as'
  # The format is not at fault.
  - pattern: 'no vault secrets'
values:
  reason: {pattern: '(?s)with ''?ini''? plugin: (?:Failed to parse inventory: )?(.{1,200}?)\s*(?:\[WARNING\]|Failed to parse inventory with)'}
causes:
  - when: {pattern: '\[Errno 13\]'}
    title: The inventory is not readable
    cause: The user who runs Ansible may not read the inventory `%{file}`, so its hosts are missing.
    fix:
      - do: 'Give that user read access to it and to its folders:'
        run: 'namei -l %{file}'
  - when: {pattern: 'normally a sign this is a YAML|ending in '':'' is not allowed'}
    unless: {pattern: 'with ''?yaml''? plugin'}
    confidence: medium
    title: A YAML inventory has another ending
    cause: >-
      `%{file}` is written as YAML, and only the INI reader tried it, so its hosts are missing. The YAML reader takes
      only names that end in .yml, .yaml or .json, or have no ending.
    fix:
      - do: Rename it to end in `.yml`.
probes:
  - ask: inventory-syntax
cause: >-
  Ansible could not read `%{file}`, so its hosts are missing. It tries each format in turn and
  prints every failure; only the one for the file's real format matters.%{?reason: The INI reader
  said: %{reason}}
fix:
  - do: >-
      Correct what that reader names, and do not mix formats: INI has `[group]` and `host
      key=value`, YAML has `group:`, `hosts:` and `host:`. Then check:
    run: ansible-inventory -i %{file} --graph
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/inventory/manager.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts with yaml plugin: We were
      unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 2 (char 1)  Syntax Error while loading
      YAML.   did not find expected <document start>  The error appears to be in
      '/home/ci/project/hosts': line 2, column 1, but may be elsewhere in the file
      depending on the exact syntax problem.  The offending line appears to be:
      [web] web1: ^ here
      [WARNING]:  * Failed to parse /home/ci/project/hosts with ini plugin: Invalid
      host pattern 'web1:' supplied, ending in ':' is not allowed, this character is
      reserved to provide a port.
      [WARNING]: Unable to parse /home/ci/project/hosts as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: Failed to parse inventory with 'yaml' plugin: YAML parsing failed: Colons in unquoted values must be followed by a non-space character.

      Failed to parse inventory with 'yaml' plugin.

      <<< caused by >>>

      YAML parsing failed: Colons in unquoted values must be followed by a non-space character.
      Origin: <inventory plugin 'yaml' with source '/home/ci/project/hosts'>

      [WARNING]: Failed to parse inventory with 'ini' plugin: Failed to parse inventory: Invalid host pattern 'web1:' supplied, ending in ':' is not allowed, this character is reserved to provide a port.

      Failed to parse inventory with 'ini' plugin.

      <<< caused by >>>

      Failed to parse inventory: Invalid host pattern 'web1:' supplied, ending in ':' is not allowed, this character is reserved to provide a port.
      Origin: /home/ci/project/hosts

      [WARNING]: Unable to parse /home/ci/project/hosts as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts.ini
      with ini plugin: Invalid host pattern '---' supplied, '---' is normally a sign
      this is a YAML file.
      [WARNING]: Unable to parse /home/ci/project/hosts.ini as
      an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
near_misses:
  - like: inventory-not-read
  - like: inventory-plugin-failed
  - like: inventory-plugin-file-name
  - like: inventory-group-loop
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/inv with script plugin:
      Inventory script (/home/ci/project/inv) had an execution error:
      [WARNING]: Unable to parse /home/ci/project/inv as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [all] ***
      skipping: no hosts matched
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts with
      yaml plugin: Attempting to decrypt but no vault secrets found
      [WARNING]:  * Failed to parse /home/ci/project/hosts with
      ini plugin: Attempting to decrypt but no vault secrets found
      [WARNING]: Unable to parse /home/ci/project/hosts as an
      inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
