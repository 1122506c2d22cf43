schema: 1
id: value-has-wrong-format
title: A value is not written in the form that is needed
level: wrapper
confidence: low
match:
  status: failed
  pattern:
    - '(?P<said>\b(?:must|should|needs to|has to) (?:either )?be (?:\w+ ){0,4}(?:in (?:the )?(?:\S+ )?format|formatted|of the form|in the form)\b|\b(?:invalid|incorrect|wrong|bad|not a valid|required|expected) format\b|\bnot (?:properly|correctly) formatted|\bis not of the form\b|\b(?:url|value|address|name|string) is malformed\b|\b(?:must|should) (?:use|follow|have) the (?:following )?(?:syntax|format))'
    - '(?P<said>\b(?:must|should) (?:match (?:the )?(?:pattern|regex|regular)|(?:start|begin|end) with|only contain|contain only|consist of)|\b(?:must|may|can) ?not contain\b|(?:^|[:."] ?|\bcontains (?:an )?)(?:invalid|illegal) character)'
    - '(?P<said>\b(?:is not|must be|should be) (?:an? valid|an?) (?:full |absolute )?(?:ip(?:v[46])?|mac|cidr|url|uri|uuid|arn|fqcn|fqdn|e-?mail|regex|regular expression|date|absolute path)\b|\bnot a valid [\w ]+ \(expect)'
also:
  # The words are the point of a short message, not a remark in long output.
  - jq: 'select(.msg or .stderr) | any(.msg, .stderr, $last_error | strings; length < 400 and contains($said))'
unless:
  # The answer of a server is no value of the task.
  - pattern: '\bresponse\b|\boutput\b|looking for beginning of value'
values:
  line:
    jq: >-
      first(.msg, .stderr, $last_error | strings | select(length < 400 and contains($said)))
      | gsub("\\x1b[^m]*m"; "") | gsub("\\s+"; " ") | gsub("^ ?(Task failed: )?(Module failed: )?|[. ]+$"; "")
cause: 'A value is not written in the form that is needed: "%{line}".'
fix:
  - do: Rewrite it in that form, in the task or in the variable that feeds it. Quote it, so that YAML does not turn it into a number or date.
  - do: If it looks right, print it with `debug` and look for stray spaces, quotes or a line break.
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - source: community.general 12.4.0, plugins/modules/gitlab_group_access_token.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Argument expires_at is not in required format YYYY-MM-DD"}
  - source: community.postgresql 4.2.0, plugins/modules/postgresql_user.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The key of a configuration may not contain single or double quotes"}
  - source: amazon.aws 10.2.0, plugins/modules/iam_role.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Boundary policy must be an ARN"}
near_misses:
  - source: community.general 12.4.0, plugins/inventory/scaleway.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Incorrect format from the Scaleway API response"}
