schema: 1
id: fetch-leaves-dest
title: fetch would write outside dest
modules: [fetch]
match:
  pattern: 'Detected directory traversal, expected to be contained in ''(?P<dest>[^'']+)'''
cause: >-
  `fetch` builds the local path from `dest`, the host's name and `src`, and the result lies outside `%{dest}`. Usually
  one of them holds `..`.
fix:
  - do: 'Write `src` and `dest` as whole paths without `..`, or use `flat: true` with the file''s own name as `dest`.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/fetch.py
examples:
  - source: ansible-core 2.20.3, lib/ansible/plugins/action/fetch.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Detected directory traversal, expected to be contained in '/srv/backup' but got '/srv/backup/web1/../../app.conf'"}
near_misses:
  - like: fetch-directory
