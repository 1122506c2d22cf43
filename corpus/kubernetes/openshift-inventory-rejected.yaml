schema: 1
id: openshift-inventory-rejected
title: openshift-ansible rejected an inventory variable
confidence: medium
match:
  pattern: 'last_checked_host: \S+ last_checked_var: \w*; ?(?P<problem>.{0,300}[^\s;.:])'
values:
  removed: {pattern: '(Found removed variables)'}
cause: >-
  The installer's check of the inventory says: %{problem}. The variable after `last_checked_var` is
  only the last one read, and often not the one at fault. The inventory was usually written for
  another OpenShift release than this openshift-ansible branch.
fix:
  - do: Remove each variable that it lists from the inventory, or use the replacement that it names.
    if: removed
  - do: >-
      Compare the inventory with this branch's `inventory/hosts.example`, and use the `release-3.x`
      branch that matches `openshift_release`.
references:
  - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.11.199-1/roles/lib_utils/action_plugins/sanity_checks.py
  - https://github.com/gshipley/installrhel/issues/2
examples:
  - reported: https://github.com/gshipley/installrhel/issues/2
    log: |
      fatal: [node1]: FAILED! => {"changed": false, "msg": "last_checked_host: 192.0.2.11, last_checked_var: openshift_master_identity_providers;Found removed variables: openshift_node_kubelet_args is replaced by openshift_node_groups[<item>].edits; "}
near_misses:
  - like: openshift-hostname-unresolved
