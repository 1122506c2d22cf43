schema: 1
id: selinux-context-refused
title: A file's SELinux label could not be set
confidence: medium
modules: [copy, template, file]
match:
  pattern:
    - 'invalid selinux context'
    - 'set selinux context failed'
    - 'can''t apply partial context to unlabeled file'
values:
  unsupported: {pattern: '(Operation not supported)'}
cause: >-
  Ansible could not label the file. %{?unsupported:Its filesystem has one label for the whole mount, and Ansible
  does not know that type as special.}%{!unsupported:Most often the type in `setype` is not in this policy.
  Otherwise the task is not root, or the filesystem does not store labels.}
fix:
  - do: 'Find the type with `findmnt -T PATH`, and add it to the list in `ansible.cfg`:'
    if: unsupported
    code: |
      [selinux]
      special_context_filesystems = fuse,nfs,vboxsf,ramfs,9p,vfat,TYPE
  - do: 'Check `setype` against `seinfo -t`, and add `become: true`.'
causes:
  - when: {text: partial context to unlabeled file}
    confidence: medium
    title: The file has no SELinux label to change
    cause: The file has no label on %{host}, so `chcon` cannot change a part of it. Most likely SELinux is off there.
    fix:
      - do: Run the task only where `ansible_facts.selinux.status` is `enabled`. If it is on, label the file with `restorecon` first.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/basic.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/config/base.yml
  - https://github.com/ansible/ansible-modules-core/issues/4280
examples:
  - reported: https://github.com/ansible/ansible-modules-core/issues/4280
    log: |
      "msg": "invalid selinux context: [Errno 95] Operation not supported",
  - source: ansible-core 2.20.3, lib/ansible/module_utils/basic.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "set selinux context failed"}
  - source: coreutils 9.1, bin/chcon
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "chcon -t httpd_sys_content_t /srv/www", "msg": "non-zero return code", "rc": 1, "stderr": "chcon: can't apply partial context to unlabeled file '/srv/www'"}
near_misses:
  - like: selinux-disabled
