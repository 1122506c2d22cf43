schema: 1
id: openshift-filter-needs-mapping
title: An openshift-ansible filter was given a string instead of a mapping
level: family
confidence: medium
match:
  pattern: 'failed expects first param is a dict'
values:
  got: {pattern: 'Got (.+?)\. Type:'}
cause: >-
  An openshift-ansible filter takes only a mapping and got %{?got:`%{got}`}%{!got:something else}.
  Most often that is an INI inventory value such as `openshift_node_labels`, which stays a string
  unless it is a valid Python literal.
fix:
  - do: >-
      Quote the whole value and also every key and value in it, or move the variable to a YAML file
      under host_vars:
    code: 'node1 openshift_node_labels="{''region'': ''infra'', ''zone'': ''default''}"'
  - do: "See which of the host's variables are still strings:"
    run: ansible-inventory -i INVENTORY --host %{host}
references:
  - https://github.com/openshift/openshift-ansible/blob/b4d7cf3d6fddbb6335ac22d599cb8a11bd8930a2/filter_plugins/oo_filters.py
examples:
  - source: openshift-ansible 3.4 (commit b4d7cf3d), filter_plugins/oo_filters.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "|failed expects first param is a dict"}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      TASK [debug] ***
      fatal: [localhost]: FAILED! => {"msg": "failed to combine variables, expected dicts but got a 'str' and a 'dict': \n\"a\"\n{}"}
