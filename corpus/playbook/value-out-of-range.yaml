schema: 1
id: value-out-of-range
title: A value is outside its limits
level: wrapper
confidence: low
match:
  status: failed
  pattern:
    - '(?P<said>\b(?:must|should|has to|needs to) be (?:an? \w+ )?(?:between -?\d|in (?:the )?range|(?:greater|less|larger|smaller|higher|lower|more) than|at (?:least|most) \d+(?:[ ,]|\.?$)|a multiple of|(?:a )?(?:positive|non-negative)))'
    - '(?P<said>\b(?:must not|cannot|can not|can.t|may not|should not) (?:be (?:negative|(?:greater|less|larger|smaller|higher|lower|more) than)|exceed)|\b(?:value|number|port|size) (?:\S+ )?(?:is )?out of (?:the )?(?:\w+ )?range|\b(?:maximum|minimum) (?:\w+ )?is \d+(?:[ ,]|\.?$)|\bmore than the maximum\b|\bnot in (?:the )?range \S)'
    - '(?P<said>\bexceeds (?:the )?(?:\d+ character|max(?:imum|\.)? (?:allowed )?length)|\b(?:name|value|string|label|password|description|id)[''"`]? (?:\S+ )?is too (?:long|short)|\b(?:limited to|longer than|more than|maximum of) \d+ characters)'
also:
  # The words are the point of a short message, not a remark in long output.
  - jq: 'select(.msg or .stderr) | any(.msg, .stderr, $last_error | strings; length < 400 and contains($said))'
unless:
  # A version is no value of the task.
  - pattern: '\bversion\b'
values:
  line:
    jq: >-
      first(.msg, .stderr, $last_error | strings | select(length < 400 and contains($said)))
      | gsub("\\x1b[^m]*m"; "") | gsub("\\s+"; " ") | gsub("^ ?(Task failed: )?(Module failed: )?|[. ]+$"; "")
cause: 'A value is outside the limits that are accepted: "%{line}".'
fix:
  - do: Change it to fit that limit, in the task or in the variable that feeds it.
  - do: If it is joined from a prefix, a host's name or the like, shorten one of its parts.
    when: {pattern: 'too long|longer than|exceeds .*(?:character|length)|limited to \d+ char'}
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - source: community.general 12.4.0, plugins/modules/memset_zone_domain.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Zone domain must be less than 250 characters in length."}
  - source: ansible.windows 3.3.0, plugins/modules/win_regedit.ps1
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "data cannot be larger than 0xffffffffffffffff when type is qword"}
  - source: ansible-core 2.20.3, ansible/modules/hostname.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "name cannot be longer than 64 characters on systemd servers, try a shorter name"}
near_misses:
  - source: community.general 12.4.0, plugins/modules/rundeck_acl_policy.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "API version should be at least 14"}
