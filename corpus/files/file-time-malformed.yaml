schema: 1
id: file-time-malformed
title: A file's time does not fit its format
modules: [file]
match:
  pattern: 'Error while obtaining timestamp for time (?P<time>.+?) using format (?P<format>.+?): '
cause: >-
  `%{time}` does not fit the format `%{format}`. `modification_time` and `access_time` take `now`, `preserve` or a time
  in that format.
fix:
  - do: >-
      Write the time in that format, in quotes, or describe yours in `modification_time_format` and
      `access_time_format`.
causes:
  - when: {pattern: '''(?P<letter>.)'' is a bad directive'}
    confidence: medium
    cause: The Python on %{host} cannot parse the directive `%{letter}` in a time's format. Python 2 lacks `%z`, and none has `%s`.
    fix:
      - do: Take that directive out of the format, and its part out of the time.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/file.py
examples:
  - source: ansible-core 2.20.3, lib/ansible/modules/file.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error while obtaining timestamp for time 2024-05-01 using format %Y%m%d%H%M.%S: time data '2024-05-01' does not match format '%Y%m%d%H%M.%S'"}
  - source: ansible-core 2.20.3, lib/ansible/modules/file.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error while obtaining timestamp for time 1700000000 using format %s: 's' is a bad directive in format '%s'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error while obtaining timestamp for time yesterday using format %Y%m%d%H%M.%S: time data 'yesterday' does not match format '%Y%m%d%H%M.%S'"}
near_misses:
  - like: date-format-mismatch
