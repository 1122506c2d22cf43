schema: 1
id: module-value-rejected
title: A module or its service refused a value
level: wrapper
confidence: low
match:
  speaker: module
  pattern:
    - '\binvalid ''\w+'': \w'
    - '\b(?:unsupported|invalid|unknown) [\w -]{3,40}[.,:] (?:expected|must be) one of'
  # One short message, so that these words are its point.
  jq: '.msg | strings | length < 300 and (test("\n.*\\w") | not)'
values:
  line: {jq: '.msg | sub("^(Task failed: )?(Module failed: )?"; "") | sub("[.\\s]+$"; "")'}
cause: 'A value of the task was refused: "%{line}".'
fix:
  - do: Change that value, or the thing that it names, to meet the rule in the message. The service may call it by another name than the task does.
causes:
  - when: {pattern: 'one of .* got None\W*$'}
    confidence: medium
    cause: 'The task leaves a value unset, and it has no usable default: "%{line}".'
    fix:
      - do: Set that option to one of the values listed.
probes:
  - ask: value-source
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - reported: https://github.com/freeipa/ansible-freeipa/issues/211
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "invalid 'dnszoneidnsname': only master zones can contain records"}
  - reported: https://github.com/ansible/ansible/commit/5905ec157871a271ef2181d3d53764fc82f516aa
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unsupported kubernetes version. Expected one of [u'1.11.9', u'1.12.8', u'1.13.5'] but got None"}
near_misses:
  - like: parameter-invalid-choice
