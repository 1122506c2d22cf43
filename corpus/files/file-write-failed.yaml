schema: 1
id: file-write-failed
title: A file module could not finish writing
level: family
confidence: medium
modules: [file, copy, template, lineinfile]
match:
  pattern:
    - 'Error, could not touch target'
    - 'failed to copy:? ''?\S+ to \S+'
    - 'Unable to make .{1,300} into to'
    - 'Could not (?:replace|make backup of) (?:file: )?[''/b]'
    - '\b(?:rmtree|unlinking) failed'
    - 'Error while (?:linking|replacing):'
unless:
  # The operating system's error says more.
  - pattern: '\[Errno (?:1|2|5|13|16|17|18|20|21|26|28|30|36|39|40|122)\]'
values:
  file: {jq: '.path // .dest'}
  reason: {pattern: '\[Errno \d+\] ([\w -]+)'}
cause: >-
  The module could not create, replace or remove %{?file:`%{file}`}%{!file:the file}%{?reason::
  "%{reason}".}%{!reason:, and this line leaves out the reason. Most often the user may not write there;
  otherwise the parent folder is missing or the disk is full.}
fix:
  - do: 'Add `become: true`, and create the parent folder first.'
  - do: 'Check the path and the free space on %{host}; a run with `-vvv` has the exact error:'
    run: namei -l %{file|PATH}; df -h
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/file.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/copy.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error, could not touch target.", "path": "/etc/app/app.conf"}
  - source: ansible-core 2.14.18, lib/ansible/modules/copy.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed to copy: /tmp/app.conf to /etc/app.conf"}
  - source: ansible-core 2.20.3, lib/ansible/module_utils/basic.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not replace '/etc/app.conf' with '/tmp/tmpk2v8x1'."}
  - source: ansible-core 2.14.18, lib/ansible/module_utils/basic.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Unable to make /tmp/source into to /mnt/share/app.conf, failed final rename from /mnt/share/.ansible_tmpapp.conf: [Errno 116] Stale file handle"}
  - source: ansible-core 2.14.18, lib/ansible/modules/file.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "rmtree failed: [Errno 116] Stale file handle: '/mnt/share/cache'"}
  - source: ansible-core 2.14.18, lib/ansible/modules/file.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Error while linking: [Errno 95] Operation not supported", "path": "/mnt/share/current"}
near_misses:
  - like: dest-directory-missing
