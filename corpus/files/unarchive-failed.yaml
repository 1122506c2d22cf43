schema: 1
id: unarchive-failed
title: The archive was read but could not be unpacked as asked
level: family
confidence: medium
modules: [unarchive]
match:
  pattern:
    - 'failed to unpack (?P<archive>/\S+) to (?P<dir>\S+)'
    - 'Unexpected error when accessing exploded file'
unless:
  # The operating system's error says more.
  - pattern: 'No space left on device|Read-only file system|Disk quota exceeded|Cannot allocate memory'
values:
  reason: {pattern: '\b(?:g?tar|unzip|caution): (.{1,160}?)\.?$'}
cause: >-
  tar or unzip failed on %{?archive:`%{archive}`}%{!archive:the archive}%{?reason:: "%{reason}"}. Most often
  `extra_opts`, `include` or `exclude` does not fit this archive; `--strip-components` works only with tar.
fix:
  - do: >-
      Read `extract_results` in the result for the tool's own error, and compare the options with
      `tar tf ARCHIVE` or `unzip -l ARCHIVE`.
  - do: Unpack without `extra_opts`, then move the files and set ownership in separate tasks.
causes:
  - when: {pattern: 'accessing exploded file'}
    confidence: medium
    cause: >-
      The archive was unpacked, but its files are not at the paths that it lists, so the module could not set
      `owner` or `mode`. Most often an option in `extra_opts` renamed them.
    fix:
      - do: Unpack without `extra_opts`, then move the files and set ownership in separate tasks.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/unarchive.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "dest": "/srv/d", "extract_results": {"cmd": ["/usr/bin/unzip", "-o", "-j", "/srv/ok.zip", "-d", "/srv/d"], "err": "", "out": "Archive:  /srv/ok.zip\n extracting: /srv/d/f                \n", "rc": 0}, "gid": 0, "group": "root", "handler": "ZipArchive", "mode": "04624", "msg": "Unexpected error when accessing exploded file: [Errno 2] No such file or directory: b'/srv/d/app-1.0/'", "owner": "root", "size": 60, "src": "/srv/ok.zip", "state": "directory", "uid": 0}
  - source: ansible-core 2.20.3, lib/ansible/modules/unarchive.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed to unpack /tmp/app.tar.gz to /opt/app"}
near_misses:
  - like: archive-member-missing
