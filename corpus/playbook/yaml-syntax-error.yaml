schema: 1
id: yaml-syntax-error
title: A file is not valid YAML
level: family
confidence: medium
match:
  pattern:
    - 'Syntax Error while loading YAML'
    - 'YAML parsing failed'
    - 'unable to read either as JSON nor YAML'
values:
  file: {pattern: '(?:appears to (?:be|have been) in ''|Origin: )([^''\n:]+)'}
  line: {pattern: '(?:'': line |Origin: [^\n:]+:)(\d+)'}
causes:
  - when:
      pattern: 'Failed to parse (?P<inventory>\S+) with yaml plugin(?s:.*)offending line appears to be: \[[\w.:-]+\]'
    title: An INI inventory was read as YAML
    confidence: medium
    cause: >-
      `%{inventory}` is an INI inventory, so the YAML reader's complaint is beside the point. Ansible shows it only because
      the INI reader did not take the file either: it rejected a line, or is not enabled.
    fix:
      - do: 'Mend the line that the warning "with ini plugin" names:'
        run: ansible-inventory -i %{inventory} --graph
      - do: If there is no such warning, add `ini` to `enable_plugins` under `[inventory]` in ansible.cfg.
  - when: {pattern: '(?:: |^- )(?P<character>[@%`]).*\n\^ (?:here|column)'}
    title: A YAML value starts with a reserved character
    cause: >-
      A value%{?file: in %{file}}%{?line: near line %{line}} starts with %{character}, which YAML reserves.
    fix:
      - do: Put the whole value in single quotes.
  - when: {pattern: '^(?:\d+ )?(?P<stray>[a-z][^:\n]*)\n.*\n\^ (?:here|column)'}
    confidence: medium
    title: A stray line stands in the YAML
    cause: >-
      The line `%{stray}`%{?file: in %{file}}%{?line:, just above line %{line},} is neither `name: value` nor a list entry.
      It is stray text, a comment without its `#`, or a key without its colon.
    fix:
      - do: Delete that line or start it with `#`; if it is a key, write a colon and a space after its name.
      - do: If it continues the value above, indent it further than that value's key.
probes:
  - ask: inventory-syntax
  - ask: yaml-syntax
cause: >-
  The YAML parser gave up%{?file: in %{file}}%{?line: near line %{line}}. The mistake is on the
  marked line or just above it: most often wrong indentation, a missing space after `:` or `-`, or
  an unclosed quote.
fix:
  - do: >-
      Line up the keys of each task or mapping, and quote values that hold `: ` or ` #` or start
      with `{`, `[`, `*`, `@`, `%` or `!`.
  - do: 'Check the file again after each change; a parser stops at the first error:'
    run: yamllint -d relaxed %{file|FILE}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_yaml/_errors.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! We were unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 1 (char 0)

      Syntax Error while loading YAML.
        could not determine a constructor for the tag '!Ref'

      The error appears to be in '/home/ci/project/p/tag.yml': line 5, column 14, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

          - debug:
              msg: !Ref a
                   ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: YAML parsing failed: While scanning for the next token found character that cannot start any token.
      Origin: /home/ci/project/p/at.yml:5:14

      3   tasks:
      4     - debug:
      5         msg: @a
                     ^ column 14
  - reported: https://github.com/ansible-collections/community.network/issues/102
    log: |
      [WARNING]: * Failed to parse /home/ci/project/routers with yaml plugin: Syntax Error while loading YAML. did not find expected The error appears to be in '/home/ci/project/routers': line 2, column 1, but may be elsewhere in the file depending on the exact syntax problem. The offending line appears to be: [edge] 192.0.2.26 ^ here
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! We were unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 1 (char 0)

      Syntax Error while loading YAML.
        found character that cannot start any token

      The error appears to be in '/tmp/site/site.yml': line 5, column 14, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

          - debug:
              msg: @home
                   ^ here
  - reported: https://github.com/ComplianceAsCode/content/issues/2593
    log: |
      ERROR! Syntax Error while loading YAML.


      The error appears to have been in '/tmp/github/scap-security-guide/build/roles/ssg-rhel7-role-ospp-rhel7.yml': line 3219, column 5, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

            t
          - name: XCCDF Value var_accounts_passwords_pam_faillock_fail_interval # promote to variable
          ^ here
near_misses:
  - like: playbook-not-a-list
