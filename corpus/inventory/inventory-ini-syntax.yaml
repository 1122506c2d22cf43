schema: 1
id: inventory-ini-syntax
title: A line of the INI inventory is malformed
confidence: high
match:
  pattern:
    - 'Expected key=value(?: host variable assignment)?, got: (?P<word>\S+)'
    - 'Error parsing host definition'
    - 'Invalid section entry: ''(?P<word>[^'']+)'''
    - 'Section (?P<word>\S+) has unknown type'
    - 'Expected group name, got: (?P<word>\S+)'
also:
  - pattern: 'as an inventory source|Completely failed to parse inventory source|Attempted to read|with ini plugin: .*(?:\n.*){0,2}\s*\z'
  - pattern: 'no hosts matched|leaves us with no hosts|does not match any hosts|nothing to do|No inventory was parsed, please|match ''all''\s*\z|is available\s*\z|as ini file|with ''?ini''? plugin'
unless:
  # The INI reader is only the last one tried on a script or a YAML file.
  - pattern: 'Unable to parse \S+\.(?:ya?ml|py|sh|json) as|Inventory script|with ''?script''? plugin: Invalid|\.(?:py|sh):\d+: Expected|\[Errno 2\]|ending in '':'' is not allowed|normally a sign this is a YAML'
values:
  file: {pattern: 'Unable to parse (\S+) as an inventory source'}
  line: {pattern: ':(\d+): (?:Expected|Error parsing|Invalid section|Section)'}
causes:
  - when: {value: {word: '^(?:RSA|OPENSSH|PRIVATE|EC)$'}}
    title: A private key was given to -i
    cause: A private key was given as the inventory. Unlike ssh's, Ansible's `-i` names the hosts file.
    fix:
      - do: 'Pass the key with `--private-key`:'
        run: 'ansible-playbook -i INVENTORY --private-key KEY_FILE PLAYBOOK'
  - when: {value: {word: '^(?P<variable>ansible_\w+):'}}
    cause: >-
      The INI inventory%{?file: `%{file}`} has `%{word}`%{?line: at line %{line}}, with a colon as in YAML, so its hosts
      are missing. INI sets a variable with `=`.
    fix:
      - do: Write `%{variable}=VALUE`, with no spaces around the `=`.
  - when: {text: 'host variable assignment', value: {word: '^\d+\.\d+\.\d+\.\d+$'}}
    cause: >-
      A line of the INI inventory%{?file: `%{file}`}%{?line: (line %{line})} has the bare address `%{word}` after a
      host, so its hosts are missing. Only `name=value` pairs may follow the name.
    fix:
      - do: Write `NAME ansible_host=%{word}`, or give each host a line of its own.
  - when: {text: 'host variable assignment', value: {word: '^ansible_\w+$'}}
    cause: >-
      In the INI inventory%{?file: `%{file}`}%{?line: at line %{line}}, `%{word}` is not joined to its value, so its
      hosts are missing. A host's line needs an `=` there, with no spaces around it.
    fix:
      - do: Write `%{word}=VALUE`.
  - when: {pattern: 'No closing quotation'}
    cause: >-
      A host's line in the INI inventory%{?file: `%{file}`} has a quote that is not closed, often inside a password, so
      its hosts are missing.
    fix:
      - do: Close the quote, or wrap the value in the other kind of quote.
  - when: {pattern: 'Invalid section entry'}
    cause: >-
      A heading of the INI inventory%{?file: `%{file}`}, `%{word}`, has a space or another character that a group's name
      may not have, so its hosts are missing.
    fix:
      - do: Use only letters, digits and underscores in it, as in `[web_servers]` and `[web_servers:vars]`.
  - when: {pattern: 'has unknown type'}
    cause: >-
      The heading `%{word}` in the INI inventory%{?file: `%{file}`} has an unknown word after its colon, so its hosts
      are missing.
    fix:
      - do: Write `:vars` or `:children` there, or nothing for a list of hosts.
  - when: {pattern: 'Expected key=value, got'}
    cause: >-
      `%{word}` stands under a `:vars` heading in the INI inventory%{?file: `%{file}`}%{?line: (line %{line})}, where
      only `name=value` lines may. So its hosts are missing.
    fix:
      - do: Move a host under a plain `[group]` heading, and write a variable as `name=value`.
probes:
  - ask: inventory-syntax
cause: >-
  The INI inventory%{?file: `%{file}`} has a line that Ansible cannot read%{?line: (line
  %{line})}%{?word:, at `%{word}`}, so hosts are missing. Usually there are spaces around `=` or in
  an unquoted value, or a host stands under a `:vars` heading. Any YAML complaint beside it is only
  another reader's attempt.
fix:
  - do: 'Write host lines and variables like this:'
    code: |
      [web]
      web1 ansible_user=deploy note="two words"

      [web:vars]
      http_port=80
  - do: 'Check the result:'
    run: ansible-inventory -i %{file|INVENTORY} --graph
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/inventory/ini.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts with script plugin:
      problem running /home/ci/project/hosts --list ([Errno 8] Exec format error:
      '/home/ci/project/hosts')
      [WARNING]:  * Failed to parse /home/ci/project/hosts with yaml plugin: We were
      unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 2 (char 1)  Syntax Error while loading
      YAML.   did not find expected <document start>  The error appears to be in
      '/home/ci/project/hosts': line 2, column 1, but may be elsewhere in the file
      depending on the exact syntax problem.  The offending line appears to be:
      [web] web1 a ^ here
      [WARNING]:  * Failed to parse /home/ci/project/hosts with ini plugin:
      /home/ci/project/hosts:2: Expected key=value host variable assignment, got: a
      [WARNING]: Unable to parse /home/ci/project/hosts as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts with ini plugin:
      /home/ci/project/hosts:1: Section [web:var] has unknown type: var
      [WARNING]: Unable to parse /home/ci/project/hosts as an inventory source
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts with ini plugin:
      /home/ci/project/hosts:1: Invalid section entry: '[web servers]'. Please make
      sure that there are no spaces in the section entry, and that there are no other
      invalid characters
      [WARNING]: Unable to parse /home/ci/project/hosts as an inventory source
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts with ini plugin:
      /home/ci/project/hosts:2: Expected group name, got: web db
      [WARNING]: Unable to parse /home/ci/project/hosts as an inventory source
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts with ini plugin:
      /home/ci/project/hosts:1: Error parsing host definition 'web1 note="x': No
      closing quotation
      [WARNING]: Unable to parse /home/ci/project/hosts as an inventory source
  - source: ansible-core 2.14.18, lib/ansible/plugins/inventory/ini.py
    log: |
      [WARNING]:  * Failed to parse /srv/site/hosts with ini plugin:
      /srv/site/hosts:2: Expected key=value host variable assignment, got:
      ansible_user:deploy
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/key.pem with
      ini plugin: /home/ci/project/key.pem:1: Expected key=value
      host variable assignment, got: RSA
      [WARNING]: Unable to parse /home/ci/project/key.pem as an
      inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts with
      yaml plugin: We were unable to read either as JSON nor YAML, these are the
      errors we got from each: JSON: Expecting value: line 1 column 2 (char 1)
      Syntax Error while loading YAML.   did not find expected <document start>  The
      error appears to be in '/home/ci/project/hosts': line 2,
      column 1, but may be elsewhere in the file depending on the exact syntax
      problem.  The offending line appears to be:  [web] web1 ansible_connection:ssh
      ^ here
      [WARNING]:  * Failed to parse /home/ci/project/hosts with
      ini plugin: /home/ci/project/hosts:2: Expected key=value
      host variable assignment, got: ansible_connection:ssh
      [WARNING]: Unable to parse /home/ci/project/hosts as an
      inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts with yaml
      plugin: We were unable to read either as JSON nor YAML, these are the errors we
      got from each: JSON: Expecting value: line 1 column 2 (char 1)  Syntax Error
      while loading YAML.   did not find expected <document start>  The error appears
      to be in '/home/ci/project/hosts': line 2, column 1, but may
      be elsewhere in the file depending on the exact syntax problem.  The offending
      line appears to be:  [web] web1 192.0.2.2 ^ here
      [WARNING]:  * Failed to parse /home/ci/project/hosts with ini
      plugin: /home/ci/project/hosts:2: Expected key=value host
      variable assignment, got: 192.0.2.2
      [WARNING]: Unable to parse /home/ci/project/hosts as an
      inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts with
      yaml plugin: We were unable to read either as JSON nor YAML, these are the
      errors we got from each: JSON: Expecting value: line 1 column 2 (char 1)
      Syntax Error while loading YAML.   did not find expected <document start>  The
      error appears to be in '/home/ci/project/hosts': line 2,
      column 1, but may be elsewhere in the file depending on the exact syntax
      problem.  The offending line appears to be:  [web] web1 ansible_user = deploy ^
      here
      [WARNING]:  * Failed to parse /home/ci/project/hosts with
      ini plugin: /home/ci/project/hosts:2: Expected key=value
      host variable assignment, got: ansible_user
      [WARNING]: Unable to parse /home/ci/project/hosts as an
      inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts with
      yaml plugin: We were unable to read either as JSON nor YAML, these are the
      errors we got from each: JSON: Expecting value: line 1 column 2 (char 1)
      Syntax Error while loading YAML.   did not find expected <document start>  The
      error appears to be in '/home/ci/project/hosts': line 2,
      column 1, but may be elsewhere in the file depending on the exact syntax
      problem.  The offending line appears to be:  [web] web1 ansible_password=ab'c ^
      here
      [WARNING]:  * Failed to parse /home/ci/project/hosts with
      ini plugin: /home/ci/project/hosts:2: Error parsing host
      definition 'web1 ansible_password=ab'c': No closing quotation
      [WARNING]: Unable to parse /home/ci/project/hosts as an
      inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts with
      yaml plugin: We were unable to read either as JSON nor YAML, these are the
      errors we got from each: JSON: Expecting value: line 1 column 2 (char 1)
      Syntax Error while loading YAML.   did not find expected <document start>  The
      error appears to be in '/home/ci/project/hosts': line 2,
      column 1, but may be elsewhere in the file depending on the exact syntax
      problem.  The offending line appears to be:  [web servers] web1 ^ here
      [WARNING]:  * Failed to parse /home/ci/project/hosts with ini
      plugin: /home/ci/project/hosts:1: Invalid section entry:
      '[web servers]'. Please make sure that there are no spaces in the section
      entry, and that there are no other invalid characters
      [WARNING]: Unable to parse /home/ci/project/hosts as an
      inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts with
      yaml plugin: We were unable to read either as JSON nor YAML, these are the
      errors we got from each: JSON: Expecting value: line 1 column 2 (char 1)
      Syntax Error while loading YAML.   did not find expected <document start>  The
      error appears to be in '/home/ci/project/hosts': line 2,
      column 1, but may be elsewhere in the file depending on the exact syntax
      problem.  The offending line appears to be:  [web:var] a=1 ^ here
      [WARNING]:  * Failed to parse /home/ci/project/hosts with ini
      plugin: /home/ci/project/hosts:1: Section [web:var] has
      unknown type: var
      [WARNING]: Unable to parse /home/ci/project/hosts as an
      inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts with
      yaml plugin: We were unable to read either as JSON nor YAML, these are the
      errors we got from each: JSON: Expecting value: line 1 column 2 (char 1)
      Syntax Error while loading YAML.   did not find expected <document start>  The
      error appears to be in '/home/ci/project/hosts': line 2,
      column 1, but may be elsewhere in the file depending on the exact syntax
      problem.  The offending line appears to be:  [web] [web:vars] ^ here
      [WARNING]:  * Failed to parse /home/ci/project/hosts with ini
      plugin: /home/ci/project/hosts:3: Expected key=value, got:
      web1
      [WARNING]: Unable to parse /home/ci/project/hosts as an
      inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
near_misses:
  - like: inventory-script-failed
  - like: inventory-yaml-structure
proof:
  files:
    hosts: |
      [web]
      web1 ansible_user = deploy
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
        [web]
        web1 ansible_user=deploy
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts with yaml plugin: We were
      unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 2 (char 1)  Syntax Error while loading
      YAML.   did not find expected <document start>  The error appears to be in
      '/home/ci/project/hosts': line 2, column 1, but may be elsewhere in the file
      depending on the exact syntax problem.  The offending line appears to be:
      [web] web1 ansible_user = deploy ^ here
      [WARNING]:  * Failed to parse /home/ci/project/hosts with ini plugin:
      /home/ci/project/hosts:2: Expected key=value host variable assignment, got:
      ansible_user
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

      [WARNING]: Failed to parse inventory with 'ini' plugin: Failed to parse inventory: Expected key=value host variable assignment, got: ansible_user

      Failed to parse inventory with 'ini' plugin.

      <<< caused by >>>

      Failed to parse inventory: Expected key=value host variable assignment, got: ansible_user
      Origin: /home/ci/project/hosts

      [WARNING]: Unable to parse /home/ci/project/hosts as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
