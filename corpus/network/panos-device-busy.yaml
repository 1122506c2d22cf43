schema: 1
id: panos-device-busy
title: PAN-OS is locked or busy
confidence: medium
retryable: true
match:
  pattern: 'Failed [\w -]+: .*?(?P<known>Configuration is locked by|A commit is in progress|cannot commit while an install is in progress)'
values:
  meaning:
    of: known
    table:
      Configuration is locked by: Another administrator holds a configuration lock.
      A commit is in progress: Another commit is running, often the autocommit after a boot or one from a parallel task.
      cannot commit while an install is in progress: A content or software install is running.
  remedy:
    of: known
    table:
      Configuration is locked by: Have them commit or release it, or remove it under the padlock in the web interface.
      A commit is in progress: Wait with `panos_check`, repeat the task with `until`, and commit once, with `run_once`, on a shared Panorama.
      cannot commit while an install is in progress: Wait for it with `panos_check`, or repeat the task with `until`.
cause: PAN-OS refused the request for now. %{meaning}
fix:
  - do: '%{remedy}'
references:
  - https://github.com/PaloAltoNetworks/pan-os-python/blob/92ed648d89/panos/base.py
examples:
  - source: pan-os-python at 92ed648d89, panos/base.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed commit: A commit is in progress. Please try again later"}
near_misses:
  - like: panos-commit-failed
