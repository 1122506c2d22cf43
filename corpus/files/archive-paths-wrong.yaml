schema: 1
id: archive-paths-wrong
title: archive found nothing to pack, or has no dest
confidence: medium
modules: [archive]
match:
  pattern:
    - 'Error, no source paths were found'
    - 'must specify "dest" when archiving multiple files or trees'
values:
  many: {pattern: '(must specify "dest")'}
cause: >-
  %{?many:`path` covers several files or a folder, so the archive's name cannot be derived from
  it.}%{!many:Nothing on %{host} matches `path`. Most often the files are on another machine or not created yet;
  otherwise the task's user cannot list their folder.}
fix:
  - do: Add `dest` with the archive's full path.
    if: many
  - do: 'Check `path` on the host, and add `become: true` if the folder is protected.'
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/archive.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "expanded_exclude_paths": "", "expanded_paths": "", "msg": "Error, no source paths were found", "path": "/srv/none*"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "None", "msg": "Error, must specify \"dest\" when archiving multiple files or trees", "path": "/etc/hosts, /etc/passwd"}
near_misses:
  - like: template-not-utf8
