schema: 1
id: python-time-zone-not-found
title: Python does not know the time zone
confidence: medium
match:
  pattern: 'No time zone found with key (?P<zone>[\w/+-]+)'
cause: Python on %{host} has no data for `%{zone}`. Most often `tzdata` is not installed, or the name is an old one, which Debian 13 and Ubuntu 24.04 keep in `tzdata-legacy`.
fix:
  - do: Install `tzdata`, and use the zone's current name, such as `America/New_York` for `US/Eastern`.
references:
  - https://docs.python.org/3/library/zoneinfo.html#data-sources
examples:
  - source: Python 3.11.7, zoneinfo/_common.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nzoneinfo._common.ZoneInfoNotFoundError: 'No time zone found with key US/Eastern'\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
near_misses:
  - like: python-import-failed
