schema: 1
id: value-is-empty
title: A value that must not be empty is empty
level: wrapper
confidence: low
match:
  status: failed
  pattern:
    - '(?P<said>\b(?:cannot|can not|can.t|must not|may not|should not|could not) be (?:an? )?(?:empty|blank|null|none)\b|\b(?:must|should) be (?:a )?non-?empty|\b(?:name|value|parameter|argument|option|path|id|password) is (?:empty|blank|null|none)\b)'
    - '(?P<said>(?:^| )(?:""|'''') is (?:not (?:an? )?valid|invalid)|\b(?:invalid|unknown|unsupported) [\w -]+:? (?:""|'''')\B)'
also:
  # The words are the point of a short message, not a remark in long output.
  - jq: 'select(.msg or .stderr) | any(.msg, .stderr, $last_error | strings; length < 400 and contains($said))'
values:
  line:
    jq: >-
      first(.msg, .stderr, $last_error | strings | select(length < 400 and contains($said)))
      | gsub("\\x1b[^m]*m"; "") | gsub("\\s+"; " ") | gsub("^ ?(Task failed: )?(Module failed: )?|[. ]+$"; "")
cause: >-
  A value that is needed is empty: "%{line}". Most often the variable that feeds it has an empty default, or comes from a lookup or
  an earlier task that gave nothing.
fix:
  - do: Set that variable, or mend the lookup or task that should fill it.
  - do: If the option is not wanted, leave it out with `| default(omit, true)`; an empty string still counts as given.
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - source: community.general 12.4.0, plugins/modules/apk.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Package name(s) cannot be empty or whitespace-only"}
  - reported: https://github.com/CrowdStrike/ansible_collection_falcon/issues/564
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "ERROR: \"\" is not valid value for checksum CID (CCID)"}
near_misses:
  - source: ansible-core 2.20.3, ansible/modules/yum_repository.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Cannot remove empty repo file /srv/app/data."}
