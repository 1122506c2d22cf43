schema: 1
id: api-does-not-know-request
title: A service does not know a field that the task uses
level: wrapper
confidence: low
match:
  status: failed
  pattern:
    - '(?P<said>\bextra (?:inputs are|fields) not permitted|\badditional properties (?:are )?not allowed|\b(?:unknown|unrecogni[sz]ed|unexpected) (?:field|property)\b)'
also:
  # The words are the point of a short message, not a remark in long output.
  - jq: 'select(.msg or .stderr) | any(.msg, .stderr, $last_error | strings; length < 400 and contains($said))'
values:
  line:
    jq: >-
      first(.msg, .stderr, $last_error | strings | select(length < 400 and contains($said)))
      | gsub("\\x1b[^m]*m"; "") | gsub("\\s+"; " ") | gsub("^ ?(Task failed: )?(Module failed: )?|[. ]+$"; "")
cause: >-
  The service does not know a field that the task uses: "%{line}". Most often the collection or role was written
  for another release of that service.
fix:
  - do: Compare the service's version with those that the collection or role supports, and upgrade or pin one of them to fit.
  - do: If you wrote that name yourself, check its spelling and depth against the API of that version.
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - reported: https://github.com/arensb/ansible-truenas/issues/39
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error creating NFS export \"Jackett export\": midclt exited with status 1: \"[EINVAL] data.path: Field required\n[EINVAL] data.paths: Extra inputs are not permitted\n\""}
near_misses:
  - source: ansible-core 2.20.3, ansible/modules/user.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Cannot update property \"label\" for user \"app01\"."}
