schema: 1
id: log-file-not-writable
title: Ansible cannot write its log file
level: wrapper
confidence: low
match:
  pattern: '\A\[WARNING\]: log file at ''?(?P<file>[^\s'']+)''? is not write?able'
cause: >-
  The user who runs Ansible cannot write `%{file}`, which `log_path` names, so the run is not logged. Despite
  "aborting", it goes on.
fix:
  - do: Point `log_path` in ansible.cfg at a folder that exists and that you can write, or give that user the file.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/utils/display.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: log file at /var/log/none/ansible.log is not writeable and we cannot create it, aborting

near_misses:
  - like: config-ignored
