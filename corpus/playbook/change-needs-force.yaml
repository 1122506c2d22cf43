schema: 1
id: change-needs-force
title: A change is refused unless it is forced
level: wrapper
confidence: low
match:
  status: failed
  pattern:
    - '(?P<said>\b(?:use|set|specify|pass|add|with|using|requires?) (?:the )?(?:option |parameter )?[''"`]?(?:--)?(?:force|overwrite)\b|\((?:force|overwrite) ?[=:] ?(?:no|false)\)|\bbut (?:force|update|overwrite) is (?:false|not set))'
also:
  # The words are the point of a short message, not a remark in long output.
  - jq: 'select(.msg or .stderr) | any(.msg, .stderr, $last_error | strings; length < 400 and contains($said))'
unless:
  # Finished work is better skipped than forced.
  - pattern: '\balready exists?\b'
values:
  line:
    jq: >-
      first(.msg, .stderr, $last_error | strings | select(length < 400 and contains($said)))
      | gsub("\\x1b[^m]*m"; "") | gsub("\\s+"; " ") | gsub("^ ?(Task failed: )?(Module failed: )?|[. ]+$"; "")
cause: 'A safeguard stops this change unless the task allows it expressly: "%{line}".'
fix:
  - do: Check that the task names the right thing, and that what would be replaced or removed can go.
  - do: If so, set the option that the message names. If not, change the task to agree with what is there.
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - source: community.general 12.4.0, plugins/modules/bzr.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Local modifications exist in branch (force=false)."}
near_misses:
  - source: amazon.aws 10.2.0, plugins/modules/route53.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Record already exists with different value. Set 'overwrite' to replace it"}
