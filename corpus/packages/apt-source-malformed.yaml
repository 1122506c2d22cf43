schema: 1
id: apt-source-malformed
title: An apt source entry is malformed
confidence: medium
modules: [apt, apt_repository]
match:
  pattern:
    - 'Malformed (?:entry|line|stanza) (?P<line>\d+) in (?:\w+ file|source list) (?P<file>[^\s,]+)'
    - 'is not known on (?:line|stanza) (?P<line>\d+) in source list (?P<file>[^\s,]+)'
    - 'Invalid repository string: ?(?P<entry>.*)'
cause: >-
  %{?file:Entry %{line} of %{file} on %{host} is not a valid apt source, which stops every apt
  command.}%{!file:`%{entry|The repo value}` is not a valid apt source.} A source needs a type,
  address, suite and component; an empty variable, an unexpanded `$(lsb_release -cs)` or a saved web
  page breaks that. `ppa:` works only on Ubuntu and its derivatives.
fix:
  - do: Correct or delete %{file} on the host; fixing the task alone leaves it there.
    if: file
  - do: 'Write the source in this form:'
    yaml: |
      repo: "deb [signed-by=/etc/apt/keyrings/vendor.asc] URL {{ ansible_facts.distribution_release }} main"
causes:
  - when: {value: {entry: '^\[u?[''"]'}}
    title: The repository was given as a list
    cause: '`repo` was given a list, and takes one source line as a string.'
    fix:
      - do: Remove the dash or brackets around the line. For several sources, loop over them.
  - when: {value: {entry: '^(?:\[[^\]]*\] )?(?:https?|ftp)://'}}
    title: The source line lacks its type
    cause: '`repo` holds an address, and needs a whole source line that starts with `deb`.'
    fix:
      - do: 'Write it as `deb URL SUITE COMPONENT`, as in the vendor''s install guide.'
  - when: {value: {entry: '^(?:echo|sudo|add-apt-repository|apt-add-repository)\b'}}
    title: A shell command was given as the source line
    cause: '`repo` holds a shell command from an install guide, and takes only the source line itself.'
    fix:
      - do: 'Keep only the `deb ...` or `ppa:...` part, with `{{ ansible_facts.distribution_release }}` in place of any `$(lsb_release -cs)`.'
  - when: {pattern: 'Type ''+<[^\n]{0,40}is not known'}
    title: A web page was saved as an apt source
    cause: '%{file} on %{host} holds a web page, which stops every apt command. Its download got an error page, most often because the vendor has no list for this release.'
    fix:
      - do: Delete %{file} on the host, and take its address from the vendor's current install guide.
      - do: Download it with `ansible.builtin.get_url` or `curl -f`, which fail on an error page.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt_repository.py
  - https://github.com/ansible/ansible/issues/28219
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "E:Type '<!DOCTYPE' is not known on line 1 in source list /etc/apt/sources.list, E:The list of sources could not be read."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Invalid repository string: http://127.0.0.1:8080 stable main"}
  - recorded: apt 2.6.1
    log: |
      E: Type '<!DOCTYPE' is not known on line 1 in source list /etc/apt/sources.list.d/vendor.list
      E: The list of sources could not be read.
  - source: ansible-core 2.14.18, modules/apt_repository.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Invalid repository string: ['deb https://apt.example.com noble main']"}
  - source: ansible-core 2.14.18, modules/apt_repository.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Invalid repository string: https://apt.example.com noble main"}
  - source: ansible-core 2.14.18, modules/apt_repository.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Invalid repository string: sudo add-apt-repository universe"}
near_misses:
  - like: apt-signed-by-conflict
proof:
  setup: |
    make-apt-repo app=1.0
    echo 'deb file:/srv/vendor main' >/etc/apt/sources.list.d/vendor.list
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Install app
            ansible.builtin.apt:
              name: app
  fixed:
    apply: |
      rm /etc/apt/sources.list.d/vendor.list # Correct or delete
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Install app] *************************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "E:Malformed entry 1 in list file /etc/apt/sources.list.d/vendor.list (Component), E:The list of sources could not be read."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Install app] *************************************************************
      [ERROR]: Task failed: Module failed: E:Malformed entry 1 in list file /etc/apt/sources.list.d/vendor.list (Component), E:The list of sources could not be read.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - name: Install app
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "E:Malformed entry 1 in list file /etc/apt/sources.list.d/vendor.list (Component), E:The list of sources could not be read."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
