schema: 1
id: package-name-is-an-option
title: An option's word was taken for a package
confidence: high
modules: [apt, dnf, yum, package]
match:
  pattern: '(?:No package matching|No package|Unable to locate package) ''?(?P<word>(?:present|latest|absent|installed|state|install|-y|yes))(?:''| available|$)'
cause: '`%{word}` is not a package. It belongs to an option or a command line, and has landed in the task''s list of names.'
fix:
  - do: Leave only package names in that list, and put `state` and other options beside `name`, at the same depth.
references:
  - https://docs.ansible.com/ansible/latest/collections/ansible/builtin/package_module.html
examples:
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'present' is available"}
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failures": ["No package latest available."], "msg": "Failed to install some of the specified packages", "rc": 1, "results": []}
near_misses:
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'sudo' is available"}
