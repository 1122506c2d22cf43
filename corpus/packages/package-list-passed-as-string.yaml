schema: 1
id: package-list-passed-as-string
title: Several packages were passed as one string
confidence: medium
modules: [apt, dnf, yum, package]
match:
  pattern:
    - 'No package\(s\) matching ''\[(?:\]|u?[''"])'
    - 'No package matching ''[\w.+-]+(?: [\w.+-]+)+'' is available'
    - 'No package (?:matching )?''*\{u?[''"]\w+[''"]: '
    - 'Invalid type for package name, expected string'
    - 'It appears that a space separated string of packages was passed'
    - 'No package (?:matching )?''*\[u?[''"][\w.+-]+'
    - 'invalid package spec: \S+'
cause: >-
  The module got a list printed as text where it expects a list of package names. A list that is wrapped in
  other text or built with `{% %}` turns into a string.
fix:
  - do: 'Give `name` a YAML list, or a bare variable that holds one:'
    yaml: |
      name: "{{ packages | flatten }}"
  - do: If the entries are mappings, pass only their names, with `map(attribute='name')`.
causes:
  - when: {text: space separated string, value: {item: '^(?P<name>[\w.+-]+) ?(?P<operator>[<>]=?|=) ?(?P<version>\d\S*)$'}}
    title: A version constraint has spaces
    cause: '`%{item}` is one package with a version, but this old yum or dnf module takes any name with spaces for several.'
    fix:
      - do: Write `%{name}%{operator}%{version}` without the spaces, or upgrade Ansible.
  - when: {pattern: 'space separated string|matching ''[\w.+-]+(?: [\w.+-]+)+'' is available'}
    cause: >-
      Several package names stand in one string with spaces between them, and the module takes that for one
      name.
    fix:
      - do: 'Write them as a YAML list, or split the string:'
        yaml: |
          name: "{{ packages.split() }}"
  - when: {pattern: 'invalid package spec: (?P<spec>\S+)'}
    confidence: medium
    cause: '`%{spec}` is not one package with at most one version. A name with more than one `=` is refused.'
    fix:
      - do: 'Pin versions one to an item: `app=1.2` for apt, `app-1.2` for dnf.'
  - when: {pattern: 'matching ''\[\]'''}
    cause: The task passed an empty list as the text `[]`, and the module took it for a package's name.
    fix:
      - do: 'Give `name` the bare variable, with no other text, list or quotes around it:'
        yaml: |
          name: "{{ packages }}"
      - do: 'Or skip the task with `when: packages | length > 0`.'
  - when: {pattern: 'No package (?:matching )?''*\{u?[''"]\w+[''"]:'}
    cause: An entry of the package list is a mapping, and the module took the whole of it for a name.
    fix:
      - do: 'Pass only the names:'
        yaml: |
          name: "{{ packages | map(attribute='name') | list }}"
  - when: {pattern: 'Invalid type for package name'}
    cause: An entry of the package list is itself a list or a mapping, where the module expects a name.
    fix:
      - do: 'Give `name` a YAML list, or a bare variable that holds one:'
        yaml: |
          name: "{{ packages | flatten }}"
      - do: If the entries are mappings, pass only their names, with `map(attribute='name')`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/yumdnf.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "It appears that a space separated string of packages was passed in as an argument. To operate on several packages, pass a comma separated string of packages or a list of packages."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "invalid package spec: app=1=2"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "No package matching 'curl git vim' is available"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "No package(s) matching '[]' available"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "No package matching '{'name': 'git'}' is available"}
  - reported: https://github.com/ANXS/apt/issues/18
    log: |
      No package(s) matching '['python3-apt'' available
  - source: ansible-core 2.20.3, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Invalid type for package name, expected string but got <class 'list'>"}
  - source: ansible-core 2.14.18, modules/yum.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching '['git', 'curl']' found available, installed or updated"}
  - reported: https://github.com/nodejs/build/pull/1923
    log: |
      failed: [build1] (item=openssl-devel >= 1.1.1) => {"changed": false, "msg": "It appears that a space separated string of packages was passed in as an argument. To operate on several packages, pass a comma separated string of packages or a list of packages."}
near_misses:
  - like: apt-package-not-found
