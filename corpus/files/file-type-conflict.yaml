schema: 1
id: file-type-conflict
title: The path is another kind of thing than the task expects
confidence: medium
modules: [file, lineinfile, copy, slurp, fetch]
match:
  pattern:
    - 'file \((?P<file>.*?)\) is (?P<kind>directory|link|hard), cannot continue'
    - '(?P<file>/\S*) already exists as a (?P<kind>file|link|hard)\b'
    - 'Path (?P<file>\S+) is a (?P<kind>directory) !'
    - 'source is a (?P<kind>directory) and must be a file: (?P<file>[^\s:]+)'
    - 'can not use content with a (?P<kind>dir) as dest'
values:
  found: {of: kind, table: {directory: a folder, dir: a folder, link: a symbolic link, hard: a hard-linked file, file: a file}}
cause: >-
  %{?file:`%{file}`}%{!file:`dest`} is %{found} on %{host}, which is not what the task expects. Most often the
  task's path lacks its last part or its `state` is wrong. Otherwise it is a leftover, such as the folder that
  Docker makes for a missing bind-mounted file.
fix:
  - do: Give the full path of the file, or the `state` that matches what is there.
  - do: 'If the thing there is a leftover, remove it first with `state: absent`. Look before you do:'
    run: ls -la %{file|PATH}
causes:
  - when: {text: can not use content with a}
    title: The destination for content is a folder
    cause: '`dest` is a folder on %{host} or ends in a slash, and with `content` there is no source file to take a name from.'
    fix:
      - do: End `dest` with the file's name. If it does already, a folder of that name is in the way; look at it and remove it.
  - when: {pattern: 'is directory, cannot continue'}
    unless: {value: {file: '\w\.[a-z]{2,4}$'}} # a folder with a file's name is a leftover
    confidence: medium
    title: The task treats a folder as a file
    cause: '`%{file}` is a folder on %{host}, and the task has `state: file`, which accepts only a regular file.'
    fix:
      - do: 'Set `state: directory`, or leave `state` out if the task loops over both kinds. If a file was meant, add its name to the path.'
  - when: {pattern: 'already exists as a (?:file|hard)'}
    confidence: medium
    title: A file is where the task wants a folder
    cause: >-
      The task has `state: directory`, and `%{file}` on %{host} is already a file or socket, which the module does not replace. Most often
      an earlier `copy` or download to that path, without a trailing slash, made it.
    fix:
      - do: 'If it is a leftover, remove it with `state: absent`, and create the folder before anything is copied to it. If it belongs there, drop this task or give it the parent folder. To see it:'
        run: ls -l %{file}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/file.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/lineinfile.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "gid": 0, "group": "root", "mode": "0755", "msg": "file (/srv) is directory, cannot continue", "owner": "root", "path": "/srv", "size": 660, "state": "directory", "uid": 0}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "gid": 0, "group": "root", "mode": "0755", "msg": "/etc/hosts already exists as a file", "owner": "root", "path": "/etc/hosts", "size": 41, "state": "file", "uid": 0}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Path /etc/apt is a directory !", "rc": 256}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "source is a directory and must be a file: /etc"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "can not use content with a dir as dest"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "can not use content with a dir as dest"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "gid": 0, "group": "root", "mode": "0755", "msg": "file (/srv/app/d) is directory, cannot continue", "owner": "root", "path": "/srv/app/d", "size": 4096, "state": "directory", "uid": 0}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "gid": 0, "group": "root", "mode": "0644", "msg": "/srv/app/f already exists as a file", "owner": "root", "path": "/srv/app/f", "size": 2, "state": "file", "uid": 0}
near_misses:
  - like: file-is-absent
