schema: 1
id: system-role-not-installed
title: Red Hat's system roles are not installed
confidence: medium
match:
  pattern: 'the role ''(?P<name>rhel-system-roles\.(?P<short>\w+))'' was not found in'
cause: '`%{name}` comes in the rhel-system-roles package, not from Galaxy, and this Ansible does not find it.'
fix:
  - do: 'Install the package on the controller:'
    run: sudo dnf install rhel-system-roles
  - do: >-
      If it is installed, add /usr/share/ansible/roles to `roles_path`, which replaces the default folders. An execution
      environment does not see that folder.
  - do: On other systems, install the fedora.linux_system_roles collection, and write `fedora.linux_system_roles.%{short}`.
probes:
  - {ask: role, with: {name: '%{name}'}}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/playbook/role/definition.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! the role 'rhel-system-roles.timesync' was not found in /home/ci/project/roles:/home/ci/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/home/ci/project
near_misses:
  - like: role-file-not-found
