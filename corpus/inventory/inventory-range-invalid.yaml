schema: 1
id: inventory-range-invalid
title: A host range in the inventory is malformed
confidence: high
match:
  pattern: 'host range must (?P<rule>be begin:end or begin:end:step|specify end value|specify equal-\s?length begin and end formats|have begin <= end)'
also:
  - pattern: 'as an inventory source|Completely failed to parse inventory source|Attempted to read'
  - pattern: 'no hosts matched|leaves us with no hosts|does not match any hosts|nothing to do|No inventory was parsed, please|match ''all''\s*\z|is available\s*\z|as ini file|with ''?ini''? plugin'
unless:
  # The INI reader is only the last one tried on a script or a YAML file.
  - pattern: 'Unable to parse \S+\.(?:ya?ml|py|sh|json) as|Inventory script|\[Errno 2\]|ending in '':'' is not allowed|normally a sign this is a YAML|problem running|Failed to execute inventory'
probes:
  - ask: inventory-syntax
cause: >-
  Square brackets in a host's name mean a range, and this one must %{rule}. A list or other text in
  brackets at the start of a line fails the same way.
fix:
  - do: 'Write ranges with a colon, and pad both ends alike:'
    code: web[01:20].example.com
  - do: If the file is really JSON or a script, give it the right extension or make it executable.
causes:
  - when: {text: Unexpected UTF-8 BOM}
    title: The inventory starts with a byte order mark
    cause: The inventory starts with an invisible byte order mark, as Windows editors write, so Ansible took its first `[group]` for a host's name.
    fix:
      - do: Save the file as UTF-8 without a BOM.
  - when: {pattern: 'codec can''t (?:en|de)code (?:characters in position 0-1|byte 0xff in position 0)'}
    title: The inventory is saved as UTF-16
    cause: The inventory is saved as UTF-16, as Windows PowerShell's `>` writes files, so Ansible cannot read its lines.
    fix:
      - do: Save the file as UTF-8 without a BOM.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/inventory/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts with yaml plugin: We were
      unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 2 (char 1)  Syntax Error while loading
      YAML.   did not find expected <document start>  The error appears to be in
      '/home/ci/project/hosts': line 2, column 1, but may be elsewhere in the file
      depending on the exact syntax problem.  The offending line appears to be:
      [web] web[01:100] ^ here
      [WARNING]:  * Failed to parse /home/ci/project/hosts with ini plugin: host
      range must specify equal-length begin and end formats
      [WARNING]: Unable to parse /home/ci/project/hosts as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts with yaml plugin: We were unable to
      read either as JSON nor YAML, these are the errors we got from each: JSON:
      Unexpected UTF-8 BOM (decode using utf-8-sig): line 1 column 1 (char 0)  Syntax
      Error while loading YAML.   did not find expected <document start>  The error
      appears to be in '/home/ci/project/hosts': line 2, column 1, but may be elsewhere in the
      file depending on the exact syntax problem.  The offending line appears to be:
      [web] a ^ here
      [WARNING]:  * Failed to parse /home/ci/project/hosts with ini plugin: host range must be
      begin:end or begin:end:step
      [WARNING]: Unable to parse /home/ci/project/hosts as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      [WARNING]: Could not match supplied host pattern, ignoring: web

      PLAY [web] *********
      skipping: no hosts matched
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts with yaml
      plugin: 'utf-8' codec can't encode characters in position 0-1: surrogates not
      allowed
      [WARNING]:  * Failed to parse /home/ci/project/hosts with ini
      plugin: host range must be begin:end or begin:end:step
      [WARNING]: Unable to parse /home/ci/project/hosts as an
      inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
near_misses:
  - like: inventory-script-not-executable
