schema: 1
id: windows-path-wrong-kind
title: A Windows path is not the kind of thing that the task expects
confidence: medium
modules: [win_file, win_copy]
match:
  pattern:
    - 'path (?P<file>(?:[a-z]:|\\\\|%\w+%).*?) will not be created'
    - 'path (?P<file>[a-z]:[\\/].*?) is not a directory'
    - 'to ''(?P<file>[^'']+)'': dest is already a (?:folder|file)'
    - 'to dest ''(?P<file>[^'']+)'': object at (?:parent directory )?path is already a (?:directory|file)'
cause: The task needs a folder for `%{file}`, and %{host} has a file in its place, as after a copy whose `dest` had no closing backslash.
fix:
  - do: 'Correct the path or, if that file is a leftover, remove it first with `win_file` and `state: absent`.'
causes:
  - when: {text: will not be created}
    confidence: medium
    cause: '`%{file}` does not exist on %{host}, and `win_file` creates nothing with `state: file`, which is also what no `state` means.'
    fix:
      - do: 'Set `state: directory` for a folder, or `state: touch` for an empty file. If an earlier task should have made it, compare the two paths.'
  - when: {pattern: 'is already a (?:folder|directory)'}
    confidence: medium
    cause: The task copies a file to `%{file}`, which is a folder on %{host}.
    fix:
      - do: End `dest` with the file's name, or with a backslash to copy into the folder.
references:
  - https://github.com/ansible-collections/ansible.windows/blob/3.3.0/plugins/modules/win_file.ps1
examples:
  - source: ansible.windows 3.3.0, plugins/modules/win_file.ps1
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "path C:\\app\\conf will not be created"}
  - source: ansible.windows 3.3.0, plugins/modules/win_file.ps1
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "path C:\\app\\conf is not a directory"}
  - source: ansible.windows 3.3.0, plugins/modules/win_copy.ps1
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "cannot copy file from 'C:\\Temp\\app.ini' to 'C:\\app': dest is already a folder"}
  - source: ansible.windows 3.3.0, plugins/modules/win_copy.ps1
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "cannot copy file to dest 'C:\\app': object at path is already a directory"}
near_misses:
  - source: ansible.windows 3.3.0, plugins/modules/win_share.ps1
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "C:\\app directory does not exist on the host"}
