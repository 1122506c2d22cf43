schema: 1
id: object-still-in-use
title: Something else still uses the thing
level: wrapper
confidence: low
match:
  status: failed
  pattern:
    - '(?P<said>\b(?:is|are|still|currently|already) in use\b|\b(?:is|are) (?:still |already |currently )?(?:being used|used) by\b|\balready (?:attached|assigned|associated|bound|allocated) (?:to|with)\b)'
    - '(?P<said>\bas it is required by\b|\bhas (?:a )?dependent (?:object|child|resource)|\bhas dependencies and\b|\bstill (?:referenced|attached)\b|\bthere are \S+ \w+ using it\b)'
also:
  # The words are the point of a short message, not a remark in long output.
  - jq: 'select(.msg or .stderr) | any(.msg, .stderr, $last_error | strings; length < 400 and contains($said))'
values:
  line:
    jq: >-
      first(.msg, .stderr, $last_error | strings | select(length < 400 and contains($said)))
      | gsub("\\x1b[^m]*m"; "") | gsub("\\s+"; " ") | gsub("^ ?(Task failed: )?(Module failed: )?|[. ]+$"; "")
cause: 'Something else uses or holds the thing that the task wants to take, change or remove: "%{line}".'
fix:
  - do: If the task removes or changes it, first detach or remove what uses it, in an earlier task, and wait until that is done.
  - do: If the task wants it for something new, choose one that is free.
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - source: community.general 12.4.0, plugins/modules/aix_lvg.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Physical volume 'app01' is already used by Oracle ASM."}
  - source: community.general 12.4.0, plugins/modules/one_image.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Cannot delete image. There are app01 VMs using it."}
near_misses:
  - source: community.general 12.4.0, plugins/modules/datadog_monitor.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Monitor is already muted. Datadog does not allow to modify muted alerts, consider unmuting it first."}
