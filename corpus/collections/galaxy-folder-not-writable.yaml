schema: 1
id: galaxy-folder-not-writable
title: This user may not use the folder of roles or collections
confidence: medium
match:
  pattern:
    - 'Could not update files in \S+ \[Errno 13\] Permission denied: [bu]?''(?P<folder>[^'']+)'''
    - 'Unexpected Exception, this is probably a bug: \[Errno 13\] Permission denied: [bu]?''(?P<folder>[^'']*/(?:ansible_)?collections(?:/[^'']*)?)'''
cause: >-
  The user who runs Ansible on the controller may not use `%{folder}`, where roles or collections are installed. It is a
  system folder, or an earlier run with sudo left it to root.
fix:
  - do: 'If it is in your home or project, take it back, and run ansible-galaxy without sudo from now on:'
    unless: {value: {folder: '^/(?:etc|usr)/'}}
    run: sudo chown -R "$USER" %{folder}
  - do: >-
      To avoid a system folder, install with `-p ~/.ansible/roles` or `-p ~/.ansible/collections`, and keep that folder in
      `roles_path` or `collections_path`. To install for every user, run ansible-galaxy with sudo.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/galaxy/role.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Unexpected Exception, this is probably a bug: [Errno 13] Permission denied: b'/home/ci/project/collections'
      to see the full traceback, use -vvv
  - source: ansible-core 2.14.18, lib/ansible/galaxy/role.py
    log: |
      [WARNING]: - geerlingguy.docker was NOT installed successfully: Could not update files in /etc/ansible/roles/geerlingguy.docker: [Errno 13] Permission denied: '/etc/ansible/roles'
      ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list.
near_misses:
  - like: controller-home-not-writable
