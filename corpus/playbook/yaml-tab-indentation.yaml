schema: 1
id: yaml-tab-indentation
title: A YAML file is indented with tabs
confidence: high
match:
  pattern:
    - 'There appears to be a tab character'
    - 'Tabs are usually invalid in YAML'
    - 'found a tab character'
    - 'found character ''\\t'' that cannot start any token'
values:
  file: {pattern: '(?:appears to (?:be|have been) in ''|Origin: )([^''\n:]+)'}
  line: {pattern: '(?:'': line |Origin: [^\n:]+:)(\d+)'}
probes:
  - ask: inventory-syntax
  - ask: yaml-syntax
cause: >-
  There is a tab character%{?file: in %{file}}%{?line: near line %{line}}. YAML allows only spaces
  for indentation.
fix:
  - do: 'Find the tabs and replace them with spaces:'
    run: grep -n "$(printf '\t')" %{file|FILE}
causes:
  # Ansible blames any tab on the faulty line, and points at it.
  - when: {pattern: '^ ?\d+ (?:- )?[\w.-]+: ["''].*\n ?\^ column [2-9]\d'}
    confidence: medium
    title: A line with a tab in its value has another YAML fault
    cause: >-
      YAML cannot read %{?line:line %{line}}%{!line:a line}%{?file: of %{file}}. Its tab seems to lie inside a quoted value, where it is allowed,
      so most likely the line is wrongly indented or quoted.
    fix:
      - do: Align the line with the keys beside it, using spaces, and check its quotes.
      - do: Write the tab as `\t` in double quotes, and Ansible will name the real fault.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_yaml/_errors.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! We were unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 1 (char 0)

      Syntax Error while loading YAML.
        found character that cannot start any token

      The error appears to be in '/home/ci/project/p/tab.yml': line 5, column 5, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

          - debug:
          	  msg: a
          ^ here
      There appears to be a tab character at the start of the line.

      YAML does not use tabs for formatting. Tabs should be replaced with spaces.

      For example:
          - name: update tooling
            vars:
              version: 1.2.3
      #    ^--- there is a tab there.

      Should be written as:
          - name: update tooling
            vars:
              version: 1.2.3
      # ^--- all spaces here.
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: YAML parsing failed: Tabs are usually invalid in YAML.
      Origin: /home/ci/project/p/tab.yml:5:5

      3   tasks:
      4     - debug:
      5        msg: a
            ^ column 5
  - source: PyYAML 6.0.3, lib/yaml/scanner.py
    log: |
      ERROR! Syntax Error while loading YAML.
        found character '\t' that cannot start any token
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! We were unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 1 (char 0)

      Syntax Error while loading YAML.
        found a tab character where an indentation space is expected

      The error appears to be in '/home/ci/project/site.yml': line 5, column 1, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

              msg: |
      	hello
      ^ here
      There appears to be a tab character at the start of the line.

      YAML does not use tabs for formatting. Tabs should be replaced with spaces.

      For example:
          - name: update tooling
            vars:
              version: 1.2.3
      #    ^--- there is a tab there.

      Should be written as:
          - name: update tooling
            vars:
              version: 1.2.3
      # ^--- all spaces here.
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: YAML parsing failed: Tabs are usually invalid in YAML.
      Origin: /srv/infra/site.yml:13:25

      11       lineinfile:
      12         path: /srv/app/syslog.conf
      13          line: "local0.* /var/log/app.log"
                                 ^ column 25
near_misses:
  - like: yaml-bad-indentation
