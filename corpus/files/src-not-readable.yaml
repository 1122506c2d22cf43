schema: 1
id: src-not-readable
title: The task's user cannot read the source file
confidence: medium
modules: [copy, unarchive, slurp, fetch]
match:
  pattern:
    - '\bSource ''?(?P<src>[/~][^\s'']*)''? not readable'
    - 'file is not readable: (?P<src>[^\s:]+)'
    - 'Failed to get information on remote file \((?P<src>[^)]+)\): Permission denied'
    - 'no read permission on remote file'
cause: >-
  The user that the task runs as on %{host} may not read %{?src:`%{src}`}%{!src:the file}, or may
  not enter a folder above it.
fix:
  - do: 'Run the task as root, or as the file''s owner with `become_user`:'
    yaml: |
      become: true
  - do: 'To see which part of the path blocks it:'
    run: namei -l %{src|PATH}
causes:
  - when: {text: Failed to get information on remote file, value: {src: '^/(?:var/)?tmp/[^/]+$'}}
    confidence: medium
    title: The path is another user's link in /tmp
    cause: Anyone may look into /tmp, so `%{src}` is most likely another user's symbolic link. With `fs.protected_symlinks`, not even root may follow that there.
    fix:
      - do: Use the link's target as the path, or run the task as the link's owner.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/slurp.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/copy.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Source /etc/shadow not readable"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "file is not readable: /etc/shadow"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Failed to get information on remote file (/root/a/app.conf): Permission denied"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Module failed: File is not readable: /etc/shadow: [Errno 13] Permission denied: '/etc/shadow'
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "File is not readable: /etc/shadow"}
  - source: ansible 2.9.27, lib/ansible/plugins/action/fetch.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "file": "/etc/shadow", "msg": "no read permission on remote file"}
  - source: ansible-core 2.14.18, lib/ansible/plugins/action/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to get information on remote file (/tmp/current): Permission denied"}
near_misses:
  - like: src-not-on-host
  - like: wrong-file-type
