schema: 1
id: operation-not-supported
title: What the task asks for is not supported there
level: wrapper
confidence: low
match:
  status: failed
  pattern:
    - '(?P<said>\b(?:is|are) (?:not (?:currently |yet )?(?:supported|implemented)|unsupported)\b|\bisn.t supported\b|\bnot supported (?:on|by|for|in|with)\b)'
    - '(?P<said>\b(?:does not|doesn.t|do not) (?:currently |yet )?support\b|\b(?:only supported|supported only) (?:on|in|by)\b|\bmodule requires (?:linux|solaris|windows|macos|freebsd)\pP*$)'
also:
  # The words are the point of a short message, not a remark in long output.
  - jq: 'select(.msg or .stderr) | any(.msg, .stderr, $last_error | strings; length < 400 and contains($said))'
unless:
  # A version is named, or the choices are, or the words are those of an errno.
  - pattern: '>= ?\d|\bversions? (?:prior|before|older|lower|below)|\d or (?:higher|later|newer|greater|above)|\b(?:supported|valid|allowed) \w+s(?: are|:)|Operation not supported'
values:
  line:
    jq: >-
      first(.msg, .stderr, $last_error | strings | select(length < 400 and contains($said)))
      | gsub("\\x1b[^m]*m"; "") | gsub("\\s+"; " ") | gsub("^ ?(Task failed: )?(Module failed: )?|[. ]+$"; "")
cause: 'The task asks for something that is not supported there, so running it again will not help: "%{line}".'
fix:
  - do: Remove or replace the option or value that asks for it, or skip the task with a `when` on such systems.
  - do: If you need it, see whether a newer release of the collection, or of the software that refuses, has added it.
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - source: ansible-core 2.20.3, ansible/plugins/action/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "check mode is not supported for this operation"}
  - source: ansible-core 2.20.3, ansible/modules/cron.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Solaris does not support special_time=... or @reboot"}
near_misses:
  - source: community.crypto 3.1.1, plugins/modules/openssl_pkcs12.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The installed cryptography version does not support encryption_level = compatibility2022. You need cryptography >= 38.0.0 and support for SHA1"}
