schema: 1
id: loop-value-is-text
title: A loop's expression gives text instead of a list
confidence: high
match:
  text: The `loop` value must resolve to a 'list', not 'str'
also:
  - value: {source_line: '^loop: (?:["'']?[a-z_][\w.]*["'']?$|.*(?:lookup\(|\.stdout ?\}\}|\}\} ?\+ ?\{\{|default\(["'']{2}\) ?\}\}))'}
cause: '`lookup()` joins what it finds into one text, and `loop` takes only a list.'
fix:
  - do: Write `query(...)` in place of `lookup(...)`. For the lines of a file, add `.splitlines()` to the lookup instead, and for JSON or YAML `| from_yaml`.
causes:
  - when: {value: {source_line: '^loop: ["'']?(?P<name>[a-z_][\w.]*)["'']?$'}}
    cause: '`loop` got the name `%{name}` as text, because it has no braces.'
    fix:
      - do: 'Write `loop: "{{ %{name} }}"`.'
  - when: {value: {source_line: '\}\} ?\+ ?\{\{'}}
    cause: Two lists are joined outside the braces, which gives text.
    fix:
      - do: Join them in one expression, as `{{ a + b }}`.
  - when: {value: {source_line: '\.stdout ?\}\}'}}
    cause: '`loop` got a command''s `stdout`, which is one text.'
    fix:
      - do: Loop over `stdout_lines`, or over `stdout | from_json` if the command prints JSON.
  - when: {value: {source_line: 'default\(["'']{2}\) ?\}\}'}}
    confidence: medium
    cause: The loop's fallback is empty text, and `loop` takes only a list.
    fix:
      - do: Write `default([])`. If the variable is set, make it a list.
probes:
  - ask: glued-value
  - ask: built-as-text
  - ask: bare-loop
  - {ask: wrong-type, with: {wanted: list}}
references:
  - https://docs.ansible.com/ansible/latest/playbook_guide/playbooks_loops.html
examples:
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: The `loop` value must resolve to a 'list', not 'str'.
      Origin: /home/ci/project/site.yml:19:13

      17
      18     - debug:
      19       loop: ports
                     ^ column 13

      fatal: [web1]: FAILED! => {"msg": "The `loop` value must resolve to a 'list', not 'str'."}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: The `loop` value must resolve to a 'list', not 'str'.
      Origin: /home/ci/project/site.yml:24:13

      22
      23     - debug:
      24       loop: "{{ lookup('fileglob', '/etc/host*') }}"
                     ^ column 13

      fatal: [web1]: FAILED! => {"msg": "The `loop` value must resolve to a 'list', not 'str'."}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: The `loop` value must resolve to a 'list', not 'str'.
      Origin: /home/ci/project/site.yml:29:13

      27
      28     - debug:
      29       loop: "{{ ports }} + {{ ports }}"
                     ^ column 13

      fatal: [web1]: FAILED! => {"msg": "The `loop` value must resolve to a 'list', not 'str'."}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: The `loop` value must resolve to a 'list', not 'str'.
      Origin: /home/ci/project/site.yml:34:13

      32
      33     - debug:
      34       loop: "{{ listing.stdout }}"
                     ^ column 13

      fatal: [web1]: FAILED! => {"msg": "The `loop` value must resolve to a 'list', not 'str'."}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: The `loop` value must resolve to a 'list', not 'str'.
      Origin: /home/ci/project/site.yml:39:13

      37
      38     - debug:
      39       loop: "{{ extra | default('') }}"
                     ^ column 13

      fatal: [web1]: FAILED! => {"msg": "The `loop` value must resolve to a 'list', not 'str'."}
near_misses:
  - like: dictionary-expected
