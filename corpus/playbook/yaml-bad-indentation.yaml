schema: 1
id: yaml-bad-indentation
title: A YAML line is indented wrongly
confidence: medium
match:
  pattern:
    - 'did not find expected (?:key|''-'' indicator)'
    - 'expected <block end>, but found'
    - 'could not find expected '':'''
also:
  - pattern: 'Syntax Error while loading YAML|YAML parsing failed'
unless:
  # The marked value starts with an unquoted template.
  - pattern: '\n(?:- )?(?:[\w.-]+: )?\{\{.*\n\^ here'
  # The marked value goes on after its closing quote.
  - pattern: '\n(?:- )?(?:[\w.-]+: )?(?:"[^"\n\\]*"|\x27[^\x27\n]*\x27)[^\S\n]?[^\s#:,\x27\]}].*\n\^ here'
  # git's conflict markers are the fault there.
  - pattern: '^(?:\d+ )?(?:<<<<<<< \S|>>>>>>> \S|=======$).*(?:\n.*)?\n\^ (?:here|column)'
values:
  file: {pattern: '(?:appears to (?:be|have been) in ''|Origin: )([^''\n:]+)'}
  line: {pattern: '(?:'': line |Origin: [^\n:]+:)(\d+)'}
probes:
  - ask: inventory-syntax
  - ask: yaml-syntax
cause: >-
  A line%{?file: in %{file}}%{?line: near line %{line}} does not fit the list or mapping around it. Most
  often it, or the line above, is indented differently from its siblings.
fix:
  - do: >-
      Start every `- ` of a list in the same column, and line up a task's keys under the first one:
    yaml: |
      - name: Example
        ansible.builtin.debug:
          msg: hello
  - do: >-
      Check the line above for a stray quote, and indent every line of a `|` block at least as far
      as its first.
causes:
  - when: {pattern: '^(?:\d+ )?(?P<stray>[a-z][^:\n]*)\n.*\n\^ (?:here|column)', text: "could not find expected ':'"}
    confidence: medium
    title: A stray line stands in the YAML
    cause: >-
      The line `%{stray}`%{?file: in %{file}}%{?line:, just above line %{line},} is neither `name: value` nor a list entry.
      It is stray text, a comment without its `#`, or a key without its colon.
    fix:
      - do: Delete that line or start it with `#`; if it is a key, write a colon and a space after its name.
      - do: If it continues the value above, indent it further than that value's key.
  - when: {text: "could not find expected ':'"}
    title: A YAML line lacks its colon
    confidence: medium
    cause: >-
      A line%{?file: in %{file}}%{?line: near line %{line}}, most often the one above the mark, is not
      `name: value`. It lacks the colon or the space after it, or is the rest of a value that is not
      indented.
    fix:
      - do: 'Write that line as `name: value`, with a space after the colon and no `=`.'
      - do: >-
          If it continues a value, indent it further than its key; if it is a comment, start it with `#`.
  - when: {pattern: '^(?:\d+ )?(?P<key>\w+): (?P<empty>\[\]|\{\})\n.*\n\^ (?:here|column)'}
    confidence: medium
    title: Entries follow an empty list or mapping
    cause: >-
      `%{key}`%{?file: in %{file}} is set to the empty `%{empty}`, which ends its value, and entries follow
      below it.
    fix:
      - do: Delete the `%{empty}` after `%{key}:`.
      - do: If the marked line is not part of `%{key}`, line it up with its siblings.
  # Wrong indentation is reported where a key or dash starts, never this far into a line.
  - when: {pattern: ['line \d+, column (?:[3-9]\d|\d{3})\b', '\^ column (?:[3-9]\d|\d{3})\b']}
    confidence: medium
    title: A quoted value ends too early
    cause: >-
      A value%{?file: in %{file}}%{?line: near line %{line}} goes on after YAML took it to have ended. Most likely it holds
      the same kind of quote that encloses it, or a quote on a line above is not closed.
    fix:
      - do: Enclose the whole value in the other kind of quote, or escape the inner one, as `\"` in double quotes and `''` in single ones.
      - do: If it starts with `{` or `[`, quote all of it.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_yaml/_errors.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! We were unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 1 (char 0)

      Syntax Error while loading YAML.
        could not find expected ':'

      The error appears to be in '/home/ci/project/p/nocolon.yml': line 7, column 5, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

              foo
          - debug:
          ^ here
  - source: PyYAML 6.0.3, lib/yaml/parser.py
    log: |
      ERROR! Syntax Error while loading YAML.
        expected <block end>, but found '<block mapping start>'
  - reported: https://github.com/cloudalchemy/ansible-grafana/issues/63
    log: |
      ERROR! Syntax Error while loading YAML.
        did not find expected key

      The error appears to have been in '/srv/roles/grafana/defaults/main.yml': line 153, column 2, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

      grafana_datasources: []
       - name: "Prometheus"
       ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: YAML parsing failed: While parsing a block mapping did not find expected key.
      Origin: /tmp/site/site.yml:5:7

      3   vars:
      4     a: []
      5       - x
              ^ column 7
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
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! We were unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 1 (char 0)

      Syntax Error while loading YAML.
        could not find expected ':'

      The error appears to be in '/home/ci/project/site.yml': line 7, column 9, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

              state:directory
              mode: a
              ^ here
  - reported: https://github.com/notthebee/ansible-easy-vpn/issues/274
    log: |
      Syntax Error while loading YAML.
        did not find expected key

      The error appears to be in '/root/ansible-easy-vpn/secret.yml': line 1, column 36, but may
      be elsewhere in the file depending on the exact syntax problem.
near_misses:
  - like: yaml-merge-conflict
  - like: yaml-unquoted-template
  - like: yaml-unbalanced-quotes
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! We were unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 1 (char 0)

      Syntax Error while loading YAML.
        did not find expected key

      The error appears to be in '/tmp/site/site.yml': line 5, column 35, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

          - debug:
              msg: "{{ shell | default("sh") }}"
                                        ^ here
      We could be wrong, but this one looks like it might be an issue with
      missing quotes. Always quote template expression brackets when they
      start a value. For instance:

          with_items:
            - {{ foo }}

      Should be written as:

          with_items:
            - "{{ foo }}"
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! We were unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 1 (char 0)

      Syntax Error while loading YAML.
        did not find expected key

      The error appears to be in '/home/ci/project/site.yml': line 5, column 18, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

          - name: a
            when: "ok" in out
                       ^ here
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
              msg: one
         - debug: msg=two
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
              msg: one
          - debug: msg=two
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

      The error appears to be in '/home/ci/project/site.yml': line 6, column 4, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

              msg: one
         - debug: msg=two
         ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [ERROR]: YAML parsing failed: While parsing a block mapping did not find expected key.
      Origin: /home/ci/project/site.yml:6:4

      4     - debug:
      5         msg: one
      6    - debug: msg=two
           ^ column 4
