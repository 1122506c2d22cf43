schema: 1
id: include-is-a-folder
title: A folder is loaded as a file
confidence: medium
match:
  pattern: 'while trying to read the file ''(?P<folder>[^'']+)''[:.] ?(?:\[Errno 21\] )?Is a directory'
also:
  - status: error
cause: >-
  An include, `vars_files` or `-e @` names `%{folder}`, which is a folder. The file's name is missing from the path,
  often because a variable is empty.
fix:
  - do: Name the file itself. To load every file of variables in a folder, use `include_vars` with `dir`.
  - do: 'With a Docker bind mount, check the path on the host: a missing file is mounted as an empty folder.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/parsing/dataloader.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      TASK [include_tasks] ***
      ERROR! an error occurred while trying to read the file '/home/ci/project/a': [Errno 21] Is a directory: b'/home/ci/project/a'. [Errno 21] Is a directory: b'/home/ci/project/a'
near_misses:
  - like: controller-file-unreadable
