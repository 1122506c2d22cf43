schema: 1
id: archive-inside-removed-folder
title: The archive would be deleted with its sources
modules: [archive]
match:
  pattern: 'created archive can not be contained in source paths when remove'
cause: '`dest` lies inside a folder of `path`, and `remove: true` would delete the archive with it.'
fix:
  - do: Put `dest` outside that folder.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/archive.py
examples:
  - source: community.general 12.4.0, plugins/modules/archive.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error, created archive can not be contained in source paths when remove=true"}
near_misses:
  - like: archive-paths-wrong
