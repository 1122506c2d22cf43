schema: 1
id: module-caught-own-error
title: A module reports a fault in its own code
level: wrapper
confidence: low
match:
  speaker: module
  pattern:
    - '(?P<said>''\w+'' object (?:has no attribute|is not (?:callable|subscriptable|iterable))|\blist index out of range\b|\bindices must be integers\b|\breferenced before assignment\b)'
    - '(?P<said>\bthis is (?:probably |likely )?a bug\b|\b(?:open|file|submit) an? (?:bug|issue)\b|\bplease (?:report this|contact (?:the )?maintainers))'
also:
  # The words are the point of a short message, not a remark in long output.
  - jq: 'select(.msg or .stderr) | any(.msg, .stderr, $last_error | strings; length < 400 and contains($said))'
unless:
  # The entry for a request without an answer says more.
  - pattern: 'Status code was (?:-1|not)'
values:
  line:
    jq: >-
      first(.msg, .stderr, $last_error | strings | select(length < 400 and contains($said)))
      | gsub("\\x1b[^m]*m"; "") | gsub("\\s+"; " ") | gsub("^ ?(Task failed: )?(Module failed: )?|[. ]+$"; "")
cause: >-
  The module's own code met a case that it does not handle: "%{line}". Usually an answer or value was missing, or had
  another shape than in the version that the module was written for.
fix:
  - do: Upgrade the collection and the Python library that it uses, and search the collection's issues for this message.
  - do: Run with -vvv. A traceback shows which value it was, and whether one of the task's options can avoid it.
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - source: ansible-core 2.20.3, ansible/modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unexpected code path taken, we really should have exited before, this is a bug"}
  - reported: https://github.com/ansible-collections/ansible.posix/commit/8a07431bf81bbd28ef3c72fc1e5bedd3875e9506
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "ERROR: Exception caught: 'FirewallConfig' object is not callable"}
near_misses:
  - like: undefined-value-in-task
