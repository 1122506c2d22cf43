schema: 1
id: logical-volume-task-incomplete
title: lvol lacks an option for this change
modules: [lvol]
match:
  pattern:
    - '^(?:.*failed: )?No size given\.'
    - 'Sorry, no removal of logical volume (?P<volume>\S+) without force'
    - 'Thin volume sizing with percentage not supported'
cause: >-
  The volume that `lv` names does not exist in that group on %{host}, so `lvol` would create it, and the task has no
  `size`.
fix:
  - do: Add `size`. If the volume should be there already, correct `lv` and `vg` to the names that `lvs` prints.
causes:
  - when: {pattern: 'no removal of'}
    cause: 'The task has `state: absent`, and `lvol` does not delete `%{volume}` and its data unasked.'
    fix:
      - do: 'If that data may be lost for good, unmount the volume and add `force: true`.'
  - when: {pattern: 'Thin volume sizing'}
    cause: A thin volume has a virtual size, which cannot be a percentage.
    fix:
      - do: Give `size` with a unit, such as `20g`.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/lvol.py
examples:
  - source: community.general 12.4.0, plugins/modules/lvol.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No size given."}
  - source: community.general 12.4.0, plugins/modules/lvol.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Sorry, no removal of logical volume data without force=true."}
  - source: community.general 12.4.0, plugins/modules/lvol.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Thin volume sizing with percentage not supported."}
near_misses:
  - like: lvm-size-invalid
