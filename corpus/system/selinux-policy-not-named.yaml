schema: 1
id: selinux-policy-not-named
title: The selinux module needs the name of the policy
confidence: high
modules: [selinux]
match:
  text: Policy is required if state is not 'disabled'
cause: The task sets SELinux to `enforcing` or `permissive`, and for that the module also needs `policy`.
fix:
  - do: 'Add the policy that the host uses, which on Red Hat systems is:'
    yaml: |
      policy: targeted
references:
  - https://github.com/ansible-collections/ansible.posix/blob/1.5.4/plugins/modules/selinux.py
examples:
  - source: ansible.posix 1.5.4, plugins/modules/selinux.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Policy is required if state is not 'disabled'"}
near_misses:
  - like: selinux-disabled
