schema: 1
id: loop-variable-without-braces
title: A loop was given a variable's name instead of its value
confidence: high
match:
  pattern:
    - 'No package matching ''(?P<name>(?:\w+_)?(?:packages|pkgs|pkg|dependencies|deps))'' (?:is available|found available, installed or updated)'
    - 'No package matching ''(?P<name>(?:packages?|pkgs?)_\w+|\w+_(?:packages?|pkgs?)_\w+)'' (?:is|found) available'
    - 'No package (?P<name>(?:\w+_)?(?:packages|pkgs|dependencies)) available'
also:
  - jq: 'has("item") or has("results")'
cause: >-
  `%{name}` is a variable's name, but it reached the package manager as a package's name. The task
  writes it without `{{ }}`, which `with_items` accepted only before Ansible 2.2.
fix:
  - do: 'Put the variable in braces:'
    yaml: |
      with_items: "{{ %{name} }}"
  - do: If the task is in a third-party role, upgrade the role.
probes:
  - ask: bare-loop
references:
  - https://github.com/major/ansible-mailgun/issues/2
  - https://github.com/bennojoy/memcached/issues/11
examples:
  - reported: https://github.com/major/ansible-mailgun/issues/2
    log: |
      failed: [server1] (item=[u'postfix_packages']) => {"failed": true, "item": ["postfix_packages"], "msg": "No package matching 'postfix_packages' is available"}
  - recorded: ansible-core 2.14.18
    log: |
      failed: [localhost] (item=packages_common) => {"ansible_loop_var": "item", "changed": false, "item": "packages_common", "msg": "No package matching 'packages_common' is available"}
  - source: yum at 4ed25525ee, cli.py
    log: |
      failed: [host1] (item=web_packages) => {"changed": false, "item": "web_packages", "msg": "No package web_packages available.", "rc": 1}
  - reported: https://github.com/cvezalis/oracledb-ansible/issues/7
    log: |
      failed: [oradb] (item=[u'packages_list']) => {"changed": false, "failed": true, "item": ["packages_list"], "msg": "No package matching 'packages_list' found available, installed or updated", "rc": 126, "results": ["No package matching 'packages_list' found available, installed or updated"]}
near_misses:
  - like: dnf-package-not-found
