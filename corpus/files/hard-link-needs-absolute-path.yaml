schema: 1
id: hard-link-needs-absolute-path
title: An old Ansible wants an absolute path for a hard link
confidence: medium
modules: [file, copy, template]
match:
  pattern: '^absolute paths are required$'
cause: >-
  Old versions of the `file` module refuse a hard link whose `src` is relative. `copy` and `template` meet that by a bug
  when `dest` already has a second hard link.
fix:
  - do: Upgrade Ansible.
  - do: 'Until then, give `state: hard` an absolute `src`. For `copy` or `template`, replace the hard-linked `dest` with a plain copy.'
references:
  - https://github.com/ansible/ansible/blob/v2.5.0/lib/ansible/modules/files/file.py
examples:
  - source: ansible 2.5.0, lib/ansible/modules/files/file.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "absolute paths are required"}
near_misses:
  - source: ansible-core 2.20.3, plugins/action/fail.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Absolute paths are required in backup_dirs"}
