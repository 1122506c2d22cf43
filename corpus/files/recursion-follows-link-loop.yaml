schema: 1
id: recursion-follows-link-loop
title: A recursive change followed a link in a circle
modules: [file]
match:
  pattern: 'Could not recursively set attributes on (?P<dir>.+?)\. Original error was: ''maximum recursion'
cause: 'A symbolic link under `%{dir}` leads back to a folder above it, and `recurse: true` follows links.'
fix:
  - do: 'Do not follow them:'
    yaml: |
      follow: false
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/file.py
examples:
  - source: ansible-core 2.20.3, lib/ansible/modules/file.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not recursively set attributes on /srv/app. Original error was: 'maximum recursion depth exceeded'"}
near_misses:
  - like: symlink-loop
