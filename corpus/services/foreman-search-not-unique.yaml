schema: 1
id: foreman-search-not-unique
title: Foreman has no object of that name, or several
confidence: medium
match:
  pattern: 'Found (?P<count>no|too many \(\d+\)) results while searching for (?P<kind>\w+) with (?P<search>.{1,160})'
cause: >-
  Foreman or Satellite has nothing among its %{kind} with %{search} that this account can see. It is not created yet,
  has another name, or is not assigned to the task's organization or location.
fix:
  - do: Use the name exactly as the server lists it, or create and assign it first. A nested host group or location goes by its title, such as `Parent/Child`.
causes:
  - when: {value: {count: many}}
    confidence: medium
    cause: Foreman or Satellite has several %{kind} with %{search}, and the module needs exactly one.
    fix:
      - do: Give the whole title, or add the `organization`, `product` or version that tells them apart.
references:
  - https://github.com/theforeman/foreman-ansible-modules
examples:
  - source: theforeman.foreman 5.8.0, plugins/module_utils/foreman_helper.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Found no results while searching for hostgroups with title=\"web\""}
  - source: theforeman.foreman 5.8.0, plugins/module_utils/foreman_helper.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Found too many (2) results while searching for operatingsystems with title~\"RedHat\""}
near_misses:
  - source: theforeman.foreman 5.8.0, plugins/module_utils/foreman_helper.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to lookup scope product while searching for repositories."}
