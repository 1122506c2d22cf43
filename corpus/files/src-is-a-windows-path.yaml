schema: 1
id: src-is-a-windows-path
title: A Windows path was looked for on the controller
confidence: medium
modules: [win_copy, copy, win_template]
match:
  pattern: 'Could not find or access ''(?P<src>[a-z]:[\\/][^'']*|\\\\[^'']+)''[\s\S]*on the Ansible Controller'
cause: >-
  `%{src}` is a Windows path, and Ansible looked for it on the controller, which has no drive letters or shares. The task does not say that
  the file is on the Windows host.
fix:
  - do: 'If it is on the Windows host, or on a share that the host reaches, use `ansible.windows.win_copy` with:'
    yaml: |
      remote_src: true
  - do: If Ansible runs in WSL and the file is on that PC, write the path as `/mnt/c/...`.
references:
  - https://docs.ansible.com/ansible/latest/collections/ansible/windows/win_copy_module.html
examples:
  - source: ansible-core 2.14.18, lib/ansible/errors/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Could not find or access 'C:\\temp\\app.zip'\nSearched in:\n\t/srv/site/files/C:\\temp\\app.zip on the Ansible Controller."}
near_misses:
  - like: src-is-a-url
