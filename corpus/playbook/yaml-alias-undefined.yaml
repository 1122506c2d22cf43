schema: 1
id: yaml-alias-undefined
title: A YAML value starts with * and is read as an alias
confidence: medium
match:
  pattern:
    - 'found undefined alias'
    - 'did not find expected alphabetic or numeric character'
also:
  - pattern: 'Syntax Error while loading YAML|YAML parsing failed'
values:
  file: {pattern: '(?:appears to (?:be|have been) in ''|Origin: )([^''\n:]+)'}
  line: {pattern: '(?:'': line |Origin: [^\n:]+:)(\d+)'}
probes:
  - ask: inventory-syntax
  - ask: yaml-syntax
cause: >-
  A value%{?file: in %{file}}%{?line: near line %{line}} starts with `*` or `&`, which YAML reads as an
  alias or anchor. Most often it is a glob, cron field or password that needs quotes.
fix:
  - do: 'Quote the value:'
    yaml: |
      patterns: "*.log"
  - do: For a real alias, define `&name` above it in that file; anchors do not cross files.
causes:
  - when: {pattern: '^(?:\d+ )?(?:- )?[\w.]+: \[\[? .*\] (?:&&|\|\|).*\n\^ (?:here|column)'}
    title: A shell test starts a YAML value
    cause: >-
      A command%{?file: in %{file}}%{?line: near line %{line}} starts with `[`, which YAML reads as a list.
    fix:
      - do: Quote the whole command, or write `test` in place of the brackets.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_yaml/_errors.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! We were unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 1 (char 0)

      Syntax Error while loading YAML.
        did not find expected alphabetic or numeric character

      The error appears to be in '/home/ci/project/p/alias.yml': line 5, column 15, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

          - debug:
              msg: *.txt
                    ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: YAML parsing failed: Found undefined alias.
      Origin: /home/ci/project/p/alias2.yml:5:14

      3   tasks:
      4     - debug:
      5         msg: *foo
                     ^ column 14
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Syntax Error while loading YAML.
        did not find expected alphabetic or numeric character

      The error appears to be in '/home/ci/project/brack.yml': line 4, column 23, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        tasks:
        - shell: [ -f /a ] && echo b
                            ^ here
near_misses:
  - like: yaml-bad-escape
