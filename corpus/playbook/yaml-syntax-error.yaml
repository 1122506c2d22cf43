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
  - when: {pattern: 'JSON: (?:Expecting (?:property|'')|Unterminated)', value: {file: '^<(?:unicode )?string>$'}}
    confidence: medium
    title: JSON on the command line is malformed
    cause: The text that did not parse starts as JSON and comes from no file. Most likely it is the value of `-e`, and the shell cut it at a space or took its quotes.
    fix:
      - do: 'Put the whole JSON in single quotes, or in a file for `-e @FILE`:'
        code: '-e ''{"ports": [80, 443]}'''
  - when: {pattern: 'expected .?<document start>', value: {file: '(?:^|/)inventor(?:y|ies)/(?:.*/)?[^/.]+$'}}
    unless: {value: {file: '_vars/'}}
    title: An INI inventory was read as YAML
    confidence: medium
    cause: >-
      `%{file}` is most likely an INI inventory, so the YAML reader's complaint is beside the point. Either the INI reader
      rejected a line of it first, or it was given without `-i`.
    fix:
      - do: 'Pass it after `-i`, and mend the line that the warning "with ini plugin" names:'
        run: ansible-inventory -i %{file} --graph
  - when: {pattern: '^(?:\d+ )?`.*\n\^ (?:here|column)'}
    title: A stray backtick stands in the YAML
    cause: >-
      A line%{?file: in %{file}}%{?line: near line %{line}} starts with a backtick, as is left over when code is copied
      from Markdown.
    fix:
      - do: Delete the backticks, and any at the other end of the file.
  - when: {pattern: '^(?:\d+ )?\{%.*\n\^ (?:here|column)'}
    title: A Jinja statement stands in the YAML
    cause: >-
      A `{% ... %}` statement stands on a line of its own%{?file: in %{file}}%{?line: near line %{line}}. Ansible reads the file as
      YAML first, and renders Jinja only inside values.
    fix:
      - do: Use `when` or `loop` on the task, or move the statement into a quoted value or a `|` block.
      - do: If the file is a template, render it with `template` or `lookup('template', ...)`; do not load it as YAML.
  - when: {pattern: '^(?:\d+ )?(?:- )?(?P<keyword>(?:changed_|failed_)?when|until|that): ! ?[\w(].*\n\^ (?:here|column)'}
    title: A condition is negated with an exclamation mark
    cause: >-
      The `%{keyword}`%{?file: in %{file}}%{?line: near line %{line}} starts with `!`, which YAML reads as a tag. Quotes would not help, since
      Jinja has no `!` either.
    fix:
      - do: Write `not ` in place of the `!`.
  - when: {pattern: 'determine a constructor for the tag'}
    unless: {pattern: 'for the tag \W*(?:vault|unsafe)\b'}
    confidence: medium
    title: A YAML value starts with an exclamation mark
    cause: >-
      A value%{?file: in %{file}}%{?line: near line %{line}} starts with `!`, which YAML reads as a tag, and Ansible
      does not know this one.
    fix:
      - do: Put the whole value in single quotes. A secret's tag is `!vault`.
      - do: If the tag is another program's, such as CloudFormation's `!Ref`, pass the file by path or as text.
  - when: {pattern: '^(?:\d+ )?(?:- )?(?:[\w.]+: )?\{\{.*\n\^ here'}
    title: A YAML value starts with an unquoted template
    cause: >-
      A value%{?file: in %{file}}%{?line: near line %{line}} starts with `{{`, which YAML reads as a dictionary.
    fix:
      - do: Put the whole value in double quotes, not only the braces.
  # Old versions do not give the parser's reason.
  - when: {pattern: '^(?:- )?(?:[\w.]+: )?"[^"\n]*\\[^\\"nt].*\n\^ here'}
    confidence: medium
    title: A backslash stands in a double-quoted value
    cause: >-
      A double-quoted value%{?file: in %{file}}%{?line: near line %{line}} contains a backslash, which YAML reads as an escape
      there.
    fix:
      - do: Double each backslash, or drop the double quotes and write the value as a `>-` block or in single quotes.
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
  - reported: https://github.com/pulibrary/princeton_ansible/issues/3931
    log: |
      Syntax Error while loading YAML.   did not find expected <document start>  The error appears to be in
      'princeton_ansible/inventory/by_environment/production': line 2, column 1, but may be elsewhere in the
      file depending on the exact syntax problem.
  - reported: https://github.com/MastersAcademy/devops-course-2019/pull/119
    log: |
      ERROR! Syntax Error while loading YAML.
        found character that cannot start any token

      The error appears to be in '/home/ci/project/nginx.yml': line 4, column 1, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        become: true
      `
      ^ here
  - reported: https://github.com/geerlingguy/ansible-role-drupal/issues/41
    log: |
      TASK [geerlingguy.drupal : include] ***
      fatal: [192.0.2.187]: FAILED! => {"failed": true, "reason": "Syntax Error while loading YAML.\n\n\n...The offending line appears to be:\n\n- name: Run database updates.\n  command: {{ drush_path }} updatedb -y\n                            ^ here\nWe could be wrong, but this one looks like it might be an issue with\nmissing quotes. ..."}
  - reported: https://github.com/ceph/ceph-ansible/issues/1782
    log: |
      TASK [ceph-osd : include] ***
      fatal: [ceph-4-2]: FAILED! => {"failed": true, "reason": "Syntax Error while loading YAML.\n\n\nThe error appears to have been in '/root/ceph-ansible/roles/ceph-osd/tasks/activate_osds.yml': line 18, column 61, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n- name: activate osd(s) when device is a disk\n  command: \"ceph-disk activate {{ item.1 | regex_replace('^(\\/dev\\/cciss\\/c[0-9]{1}d[0-9]{1})$', '\\\\1p') }}1\"\n                                                            ^ here\nWe could be wrong, but this one looks like it might be an issue with\nmissing quotes. ..."}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: YAML parsing failed: While scanning for the next token found character that cannot start any token.
      Origin: /home/ci/project/jinjaif.yml:4:2

      2   gather_facts: false
      3   tasks:
      4 {% if a %}
         ^ column 2
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: YAML parsing failed: Could not determine a constructor for the tag '!abc123'.
      Origin: /home/ci/project/bang.yml:4:9

      2   gather_facts: false
      3   vars:
      4     pw: !abc123
                ^ column 9
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! We were unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting property name enclosed in double quotes: line 1 column 2 (char 1)

      Syntax Error while loading YAML.
        did not find expected ',' or '}'

      The error appears to be in '<string>': line 2, column 1, but may
      be elsewhere in the file depending on the exact syntax problem.
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Syntax Error while loading YAML.
        did not find expected <document start>

      The error appears to be in '/home/ci/project/inventory/group_vars/all': line 2, column 1, but may
      be elsewhere in the file depending on the exact syntax problem.
  - reported: https://github.com/AzuraCast/AzuraCast/issues/5488
    log: |
      ERROR! Syntax Error while loading YAML.
        did not find expected whitespace or line break

      The error appears to be in '/var/azuracast/www/util/ansible/roles/azuracast-setup/tasks/main.yml': line 18, column 21, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

          php {{ www_base }}/bin/console azuracast:setup
        when: !update_mode|bool
                                         ^ here
near_misses:
  - like: playbook-not-a-list
