schema: 1
id: yaml-unexpected-colon
title: YAML found a colon where no key can start
confidence: medium
match:
  pattern:
    - 'mapping values are not allowed (?:in this context|here)'
    - 'Colons in unquoted values must be followed by a non-space'
also:
  - pattern: 'Syntax Error while loading YAML|YAML parsing failed'
unless:
  # git's conflict markers are the fault there.
  - pattern: '^(?:\d+ )?(?:<<<<<<< \S|>>>>>>> \S|=======$).*(?:\n.*)?\n\^ (?:here|column)'
values:
  file: {pattern: '(?:appears to (?:be|have been) in ''|Origin: )([^''\n:]+)'}
  line: {pattern: '(?:'': line |Origin: [^\n:]+:)(\d+)'}
probes:
  - ask: inventory-syntax
  - ask: yaml-syntax
cause: >-
  YAML met `: ` inside a value%{?file: in %{file}}%{?line: near line %{line}}. Either an unquoted
  value contains a colon and a space, or the line is indented differently from its siblings and is
  read as part of another.
fix:
  - do: 'If the value contains `: `, quote all of it:'
    yaml: |
      msg: "Status: ready"
  - do: >-
      Otherwise line the key up with its siblings (a module goes directly under `name`), and check
      that the line above has a space after its colon and does not mix `key=value` with `key:
      value`.
causes:
  - when: {pattern: '(?:<!--|<meta |<link |<div |<span |<script|<a |--color-).*\n\^ (?:here|column)'}
    title: A web page was saved as a YAML file
    cause: >-
      %{file|The file} is a web page, not YAML. It was saved from a repository's page in place of the raw
      file.
    fix:
      - do: Download it again from its "Raw" address, or clone the repository.
  # GitHub's pages start with several blank lines, which the JSON reader counts.
  - when: {pattern: 'JSON: Expecting value: line [6-9] column 1 \(char [5-8]\)'}
    confidence: medium
    title: A web page was saved as a YAML file
    cause: >-
      %{file|The file} starts with a run of blank lines, as GitHub's web pages do. Most likely the page was saved in
      place of the raw file.
    fix:
      - do: If it holds HTML, download it again from its "Raw" address, or clone the repository.
  - when: {pattern: '^(?:\d+ )?-(?P<key>[a-z_][\w.]*):.*\n.*\n\^ (?:here|column)'}
    title: A list's dash lacks its space
    cause: '`-%{key}:`%{?file: in %{file}} has no space after its dash, so it starts no list entry, and the next line does not fit.'
    fix:
      - do: Write `- %{key}:`, and line up the keys below with `%{key}`. Check the file's other dashes and colons too.
  - when: {pattern: '^(?:\d+ )?(?:- )?[\w.]+: [^\s\x27\x22].*:(?:[^\S\n].*)?\n\^ (?:here|column)'}
    cause: >-
      An unquoted value%{?file: in %{file}}%{?line: near line %{line}} contains a colon and a space, which
      YAML reads as the start of another key.
    fix:
      - do: 'Quote the whole value. If that is a second key, give it a line of its own:'
        yaml: |
          msg: "Status: ready"
  - when: {pattern: '^(?:\d+ )?(?:- )?(?P<key>[a-z_][\w.]*):(?P<rest>(?:[^\s:/]|/[^/\n])[^:\n]*)\n(?:\d+ )?[\w.]+:.*\n\^ (?:here|column)'}
    title: A key's colon lacks its space
    cause: '`%{key}:%{rest}`%{?file: in %{file}} has no space after its colon, so it is plain text, and the key below cannot follow it.'
    fix:
      - do: 'Write `%{key}: %{rest}`.'
  - when: {pattern: '^(?:\d+ )?- (?P<entry>[\w./-]+)\n(?:\d+ )?(?P<key>[\w.]+):.*\n\^ (?:here|column)'}
    title: A key stands under a plain list entry
    cause: '`- %{entry}`%{?file: in %{file}} is a plain name with no colon, so `%{key}:` cannot stand under it.'
    fix:
      - do: 'For a role with variables, write `- role: %{entry}`; for a module or other key, `- %{entry}:`.'
      - do: If `%{key}` does not belong to that entry, indent it less.
  - when: {pattern: '^(?:\d+ )?(?P<first>(?-i:[a-z])\w*: .*)\n(?:\d+ )?hosts:.*\n\^ (?:here|column)'}
    confidence: medium
    title: A play's first line lacks its dash
    cause: >-
      The play%{?file: in %{file}} starts with `%{first}`, which has lost its beginning. It should start with `- name:`.
    fix:
      - do: Start that line with `- name:`, so that `hosts` lines up under `name`.
  - when: [{text: "both 'k=v' shorthand syntax and YAML"}, {pattern: '^\d+ (?:- )?[\w.]+: \w+=.*\n\d+ \w+:.*\n\^ column'}]
    confidence: medium
    title: A task mixes key=value with YAML parameters
    cause: >-
      A task%{?file: in %{file}}%{?line: near line %{line}} has `key=value` on the module's line, and a key indented below it.
    fix:
      - do: 'Write every parameter as `key: value` on a line of its own. A keyword such as `when` lines up with the module.'
  - when: {pattern: '^(?:\d+ )?(?:- )?[\w.]+:.*\n\^ (?:here|column)'}
    confidence: medium
    cause: >-
      The key%{?file: in %{file}}%{?line: near line %{line}} is read as part of the value above it. It is
      indented too far, or the line above lacks the space after its colon.
    fix:
      - do: Line the key up with its siblings; a module goes directly under `name`.
      - do: >-
          Check that the line above is `name: value`, and that a module with parameters below it has no
          `key=value` on its own line.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_yaml/_errors.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! We were unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 1 (char 0)

      Syntax Error while loading YAML.
        mapping values are not allowed in this context

      The error appears to be in '/home/ci/project/p/indent2.yml': line 5, column 14, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

          - name: a
              debug:
                   ^ here
  - reported: https://github.com/viasite-ansible/ansible-role-zsh/issues/23
    log: |
      ERROR! Syntax Error while loading YAML.

      The error appears to have been in '/srv/playbook.yml': line 313, column 24, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        <!-- blob contrib key: blob_contributors:v21:2a361f0c -->
                             ^ here

      exception type: <class 'yaml.scanner.ScannerError'>
      exception: mapping values are not allowed in this context
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! We were unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 1 (char 0)

      Syntax Error while loading YAML.
        mapping values are not allowed in this context

      The error appears to be in '/tmp/site/site.yml': line 5, column 14, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

          - name: Say hello
              debug:
                   ^ here
  - reported: https://github.com/jasonmontleon/pixelbook-fedora/issues/48
    log: |
      ERROR! We were unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 8 column 1 (char 7)

      Syntax Error while loading YAML.
        mapping values are not allowed in this context

      The error appears to be in '/home/user/Downloads/playbook.yml': line 28, column 66, but may
      be elsewhere in the file depending on the exact syntax problem.
  - reported: https://github.com/QT-DevOps/DevOpsIssues/issues/298
    log: |
      ERROR! Syntax Error while loading YAML.
        mapping values are not allowed in this context

      The error appears to have been in '/home/ansible/playbook/helloworld.yml': line 3, column 8, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

      -hosts: all
       become: yes
             ^ here
  - reported: https://github.com/stuvusIT/ansible_systemd_timesyncd/issues/13
    log: |
      Syntax Error while loading YAML.
        mapping values are not allowed in this context

      The error appears to be in '/home/user/code/mfg-ansible/workstations-ntp-conf.yml': line 4, column 22, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        - systemd-timesyncd
          timesync_timezone: Europe/Berlin
                           ^ here
  - reported: https://github.com/MicrosoftDocs/azure-docs/issues/14387
    log: |
      ERROR! Syntax Error while loading YAML.
        mapping values are not allowed here

      The error appears to have been in '/home/user/azure6.yml': line 2, column 8, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

      me: Create Azure VM
        hosts: localhost
             ^ here
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! We were unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 1 (char 0)

      Syntax Error while loading YAML.
        mapping values are not allowed in this context

      The error appears to be in '/home/ci/project/site.yml': line 5, column 11, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

          - name:install
            ping:
                ^ here
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! We were unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 1 (char 0)

      Syntax Error while loading YAML.
        mapping values are not allowed in this context

      The error appears to be in '/home/ci/project/site.yml': line 5, column 17, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

            file: path=/x
                      ^ here

      There appears to be both 'k=v' shorthand syntax and YAML in this task. Only one syntax may be used.
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Syntax Error while loading YAML.
        mapping values are not allowed in this context

      The error appears to be in '/home/ci/project/nospace.yml': line 7, column 12, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

            path:/tmp/a
            state: touch
                 ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: YAML parsing failed: Mapping values are not allowed in this context.
      Origin: /home/ci/project/mix.yml:6:12

      4   - name: a
      5     apt: name=a
      6       state: present
                   ^ column 12
near_misses:
  - like: yaml-merge-conflict
  - like: yaml-unquoted-template
  - like: kubernetes-manifest-invalid
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
              msg: Status: ready
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
              msg: "Status: ready"
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      ERROR! We were unable to read either as JSON nor YAML, these are the errors we got from each:
      JSON: Expecting value: line 1 column 1 (char 0)

      Syntax Error while loading YAML.
        mapping values are not allowed in this context

      The error appears to be in '/home/ci/project/site.yml': line 5, column 20, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

          - debug:
              msg: Status: ready
                         ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [ERROR]: YAML parsing failed: Colons in unquoted values must be followed by a non-space character.
      Origin: /home/ci/project/site.yml:5:20

      3   tasks:
      4     - debug:
      5         msg: Status: ready
                           ^ column 20


      For example:

          raw: echo 'name: ansible'

      Should be:

          raw: "echo 'name: ansible'"
