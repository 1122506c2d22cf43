schema: 1
id: playbook-not-a-list
title: The file run as a playbook is not a list of plays
confidence: medium
match:
  pattern:
    - 'playbooks? must be a list of plays'
    - 'playbook entries must be either (?:a )?valid play'
    - 'Empty playbook, nothing to do'
    - 'A playbook must contain at least one play'
    - 'playbooks must be formatted as a YAML list'
    - 'each play in a playbook must be a YAML dictionary'
probes:
  - ask: task-structure
cause: >-
  The file's top level is not a list of plays. Most often it is not the playbook at all, but variables, an
  inventory or a .retry file; otherwise the dash before the first play is missing.
fix:
  - do: >-
      Check which file the command names. An inventory goes after `-i`, variables after `-e @`, and a .retry
      file after `--limit @`:
    run: ansible-playbook -i INVENTORY -e @VARS_FILE PLAYBOOK
  - do: >-
      If it is the playbook, start each play with `- `:
    yaml: |
      - hosts: all
        tasks:
          - ansible.builtin.ping:
causes:
  - when: {pattern: 'Empty playbook, nothing to do|at least one play'}
    cause: The file that was run or imported as a playbook is empty, or holds only comments.
    fix:
      - do: Check its path, and that it was saved or generated before this run.
  - when: {pattern: '^(?:\d+ )?(?:-?(?:name|hosts)|become|gather_facts|connection|remote_user):.*\n\^ (?:here|column)'}
    confidence: medium
    cause: >-
      The file starts with a play, but not as an entry of a list: the dash before it, or the space after the
      dash, is missing.
    fix:
      - do: >-
          Start each play with `- `, and line up its keys:
        yaml: |
          - hosts: all
            tasks:
              - ansible.builtin.ping:
  - when: {pattern: '(?:appears to (?:be|have been) in ''|Origin: |instead: )(?P<other>\S*(?:/(?:defaults|vars|group_vars|host_vars|inventor(?:y|ies))/[^\s'':]*|/(?:[\w-]+[_.-])?(?:inventory|hosts|vars|variables|vault|secrets|requirements)(?:\.\w+)?))(?:['':]|$)'}
    cause: '`%{other}` is an inventory, variables or requirements file, and it was given to Ansible as a playbook.'
    fix:
      - do: Take it off the list of playbooks. An inventory goes after `-i`, and a variables file after `-e @`.
      - do: To run a role, write a playbook that lists it under `roles:`.
        when: {value: {other: /defaults/}}
      - do: >-
          If a linter reports this, move the file to vars/ or group_vars/, or add it to `exclude_paths` in
          .ansible-lint.
  - when: {pattern: 'got a <(?:class|type) \S*(?:Unicode|Str)\W'}
    confidence: medium
    cause: >-
      The file that was run as a playbook holds plain text. Most likely it is the wrong file, such as a .retry
      file, a list of hosts, or a link that was checked out as text.
    fix:
      - do: >-
          Look at the file, and pass the real playbook. An inventory goes after `-i`, and a .retry file after
          `--limit @`.
  - when: {pattern: '^(?:\d+ )?(?P<key>\w+):.*\n\^ (?:here|column)'}
    unless: {pattern: '^(?:\d+ )?(?:name|hosts|tasks|roles|become|gather_facts|vars|connection|remote_user):.*\n\^ (?:here|column)'}
    confidence: medium
    cause: >-
      The file starts with `%{key}:`, so it holds variables, settings or an inventory, and it was given to
      Ansible as a playbook.
    fix:
      - do: Pass the playbook itself. An inventory goes after `-i`, and a variables file after `-e @`.
      - do: >-
          If a linter reports this, move the file to vars/ or group_vars/, or add it to `exclude_paths` in
          .ansible-lint.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/playbook/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! playbook entries must be either valid plays or 'import_playbook' statements

      The error appears to be in '/home/ci/project/p/entries.yml': line 1, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      - a
        ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Empty playbook, nothing to do: /home/ci/project/p/empty.yml
  - source: ansible 1.9.6, lib/ansible/playbook/__init__.py
    log: |
      ERROR: parse error: playbooks must be formatted as a YAML list, got <type 'dict'>
  - source: ansible 1.9.6, lib/ansible/playbook/__init__.py
    log: |
      ERROR: parse error: each play in a playbook must be a YAML dictionary (hash), received: web1
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! A playbook must contain at least one play: /home/ci/project/site.yml
  - reported: https://github.com/adoptium/infrastructure/issues/1926
    log: |
      ERROR! A playbook must be a list of plays, got a <class 'ansible.parsing.yaml.objects.AnsibleMapping'> instead

      The error appears to be in '/srv/playbooks/adoptopenjdk_variables.yml': line 3, column 1, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

      Jenkins_Username: jenkins
      ^ here
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! A playbook must be a list of plays, got a <class 'ansible.parsing.yaml.objects.AnsibleMapping'> instead: /tmp/site/site.yml

      The error appears to be in '/tmp/site/site.yml': line 1, column 1, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      app_port: 80
      ^ here
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! A playbook must be a list of plays, got a <class 'ansible.parsing.yaml.objects.AnsibleMapping'> instead: /tmp/site/site.yml

      The error appears to be in '/tmp/site/site.yml': line 1, column 1, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      hosts: all
      ^ here
  - reported: https://github.com/openstack/tripleo-common/commit/5eaf3dbb05073cff186593092dd3d3f060309812
    log: |
      ERROR! A playbook must be a list of plays, got a <class
      'ansible.parsing.yaml.objects.AnsibleUnicode'> instead
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: A playbook must be a list of plays, got a <class 'ansible.module_utils._internal._datatag._AnsibleTaggedStr'> instead: /tmp/site/site.retry
      Origin: /tmp/site/site.retry:1:1

      1 web1
        ^ column 1
  - reported: https://github.com/sodafoundation/installer/issues/402
    log: |
      ERROR! playbooks must be a list of plays
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! A playbook must be a list of plays, got a <class 'ansible.parsing.yaml.objects.AnsibleMapping'> instead: /home/ci/project/site.yml

      The error appears to be in '/home/ci/project/site.yml': line 1, column 1, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      tasks:
      ^ here
near_misses:
  - like: play-hosts-missing
proof:
  broken:
    playbook: |
      hosts: localhost
      gather_facts: false
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      ERROR! A playbook must be a list of plays, got a <class 'ansible.parsing.yaml.objects.AnsibleMapping'> instead: /home/ci/project/site.yml

      The error appears to be in '/home/ci/project/site.yml': line 1, column 1, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      hosts: localhost
      ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [ERROR]: A playbook must be a list of plays, got a <class 'ansible.module_utils._internal._datatag._AnsibleTaggedDict'> instead: /home/ci/project/site.yml
      Origin: /home/ci/project/site.yml:1:1

      1 hosts: localhost
        ^ column 1
