schema: 1
id: partition-size-malformed
title: parted does not know the unit of a partition's start or end
modules: [parted]
match:
  pattern: 'The argument ''(?P<option>part_start|part_end)'' doesn''t respect required format'
cause: >-
  `%{option}` must be a number followed by one of parted's units, in exactly their case. `10G`, `10g` and `10gb` are not
  accepted.
fix:
  - do: Write it as `10GiB`, `10GB`, `512MiB`, `2048s` or `100%`.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/parted.py
examples:
  - source: community.general 12.4.0, plugins/modules/parted.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The argument 'part_end' doesn't respect required format.The size unit is case sensitive."}
near_misses:
  - like: lvm-size-invalid
