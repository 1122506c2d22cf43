schema: 1
id: wait-for-file-timeout
title: The file or log line that wait_for expects never appeared
confidence: medium
retryable: true
modules: [wait_for]
match:
  pattern:
    - 'Timeout when waiting for file (?P<file>\S+)'
    - 'Timeout when waiting for search string (?P<text>.{1,200}) in (?P<file>/\S+)'
values:
  absent: {pattern: 'Timeout when waiting for file (\S+)'}
missing: {file: absent}
cause: >-
  %{?text:`%{text}` did not appear in %{file}}%{!text:%{file} did not appear} on %{host} in time.
  Most often the service that should write it failed to start. If it runs, it is slow, or this version writes
  another path or wording.
fix:
  - do: 'Check that the service is running, and read its log:'
    run: systemctl --failed; sudo journalctl -n 50 --no-pager
  - do: >-
      Check `path` and `search_regex` against the host, and use `become: true` if only root can read
      the file. If it is only slow, raise `timeout`.
causes:
  - when: {value: {file: '^/var/lib/cloud/instance/boot-finished$'}}
    confidence: medium
    title: cloud-init has not finished
    cause: cloud-init has not finished on %{host}. It is still at work, most often on packages, or it does not run there at all, being absent, disabled or without a data source.
    fix:
      - do: 'See which. If it is still running, raise `timeout`; if it is disabled or absent, skip the wait:'
        run: cloud-init status --long
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/wait_for.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 1, "msg": "Timeout when waiting for file /run/app.pid"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 1, "msg": "Timeout when waiting for search string Started in /tmp/app.log"}
  - source: ansible-core 2.14.18, lib/ansible/modules/wait_for.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Timeout when waiting for file /var/lib/cloud/instance/boot-finished"}
near_misses:
  - like: wait-for-port-timeout
