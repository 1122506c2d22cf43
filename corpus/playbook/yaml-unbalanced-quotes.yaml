schema: 1
id: yaml-unbalanced-quotes
title: A quoted YAML value ends too early or never ends
confidence: medium
match:
  pattern:
    - 'there is a value started with a quote'
    - 'Values starting with a quote must end with the same quote'
    - 'issue with unbalanced quotes'
    - 'found unexpected end of stream'
    - 'Syntax Error while loading YAML(?s:.*)\n(?:- )?(?:[\w.-]+: )?(?:"[^"\n\\]*"|\x27[^\x27\n]*\x27)[^\S\n]?[^\s#:,\x27\]}].*\n\^ here'
also:
  - pattern: 'Syntax Error while loading YAML|YAML parsing failed'
unless:
  # The quotes are fine there; a backslash is not.
  - pattern: 'found unknown escape character'
  # The parser stopped at a line with no colon; the hint is about the line after it.
  - text: "could not find expected ':'"
values:
  file: {pattern: '(?:appears to (?:be|have been) in ''|Origin: )([^''\n:]+)'}
  marked: {pattern: '(?:'': line |Origin: [^\n:]+:)(\d+)'}
  # A quote that never closes is reported at the file's end, not where it opens.
  unclosed: {pattern: '(unexpected end of stream)'}
  line: {jq: 'if $unclosed == "" then $marked else empty end'}
probes:
  - ask: inventory-syntax
  - ask: yaml-syntax
cause: >-
  The quotes of a value%{?file: in %{file}}%{?line: near line %{line}} close too early, or never. YAML ends
  the value at the first matching quote, so `"ok" in result.stdout` and `"{{ a | default("b") }}"` are
  invalid.
fix:
  - do: 'Wrap the whole value in the other kind of quote, or add the missing one:'
    yaml: |
      when: '"ok" in result.stdout'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_yaml/_errors.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: YAML parsing failed: While scanning a quoted scalar found unexpected end of stream.
      Origin: /home/ci/project/p/unclosed.yml:6:1

      (source not shown: file truncated)
  - reported: https://github.com/bocoup/deployment-workflow/issues/94
    log: |
      ERROR! Syntax Error while loading YAML.

      The error appears to have been in '/srv/roles/users/tasks/users.yml': line 12, column 38, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

          state: "{{ item.state | default(omit) }}"
          shell: "{{ item.shell | default("/bin/bash") }}"
                                           ^ here
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! We were unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 1 (char 0)

      Syntax Error while loading YAML.
        did not find expected key

      The error appears to be in '/home/ci/project/site.yml': line 5, column 18, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

          - debug:
              msg: "a" and "b"
                       ^ here
      We could be wrong, but this one looks like it might be an issue with
      unbalanced quotes. If starting a value with a quote, make sure the
near_misses:
  - like: yaml-unexpected-colon
  - like: conditional-failed
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! We were unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 1 (char 0)

      Syntax Error while loading YAML.
        found unknown escape character

      The error appears to be in '/home/ci/project/site.yml': line 5, column 17, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

          - debug:
              msg: "C:\data" x
                      ^ here
      This one looks easy to fix. It seems that there is a value started
      with a quote, and the YAML parser is expecting to see the line ended
      with the same kind of quote.
  - reported: https://github.com/ansible-ThoTeam/nexus3-oss/issues/348
    log: |
      Syntax Error while loading YAML.
        could not find expected ':'

      The error appears to be in '/home/user/github/infrastructure-as-a-code-example/10-nexus/playbook.yml': line 84, column 5, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

          Debian/Ubuntu only
          - { role: geerlingguy.apache, apache_create_vhosts: no, ... }
          ^ here
      We could be wrong, but this one looks like it might be an issue with
      unbalanced quotes. If starting a value with a quote, make sure the
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
            when: "local" in inventory_hostname
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
            when: '"local" in inventory_hostname'
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      ERROR! We were unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 1 (char 0)

      Syntax Error while loading YAML.
        did not find expected key

      The error appears to be in '/home/ci/project/site.yml': line 5, column 21, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

          - debug:
            when: "local" in inventory_hostname
                          ^ here
      This one looks easy to fix. It seems that there is a value started
      with a quote, and the YAML parser is expecting to see the line ended
      with the same kind of quote. For instance:

          when: "ok" in result.stdout

      Could be written as:

         when: '"ok" in result.stdout'

      Or equivalently:

         when: "'ok' in result.stdout"
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [ERROR]: YAML parsing failed: Values starting with a quote must end with the same quote.
      Origin: /home/ci/project/site.yml:5:13

      3   tasks:
      4     - debug:
      5       when: "local" in inventory_hostname
                    ^ column 13


      For example:

          raw: "foo" in bar

      Should be:

          raw: '"foo" in bar'
