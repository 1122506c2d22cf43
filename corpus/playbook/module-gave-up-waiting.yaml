schema: 1
id: module-gave-up-waiting
title: A module gave up waiting
level: wrapper
confidence: low
match:
  status: failed
  pattern:
    - '(?P<said>\b(?:timed out|timeout|time out)\b.{0,40}\bwaiting\b|\bwaited too long\b|\b(?:within (?:the )?(?:\w+ )?timeout|in the expected time)\b|\btimeout (?:has been |was )?(?:reached|exceeded|expired)|\b(?:takes|took) too long\b|\bwait timeout\b|\btimeout of \d+\w* (?:seconds )?exceeded)'
also:
  # The words are the point of a short message, not a remark in long output.
  - jq: 'select(.msg or .stderr) | any(.msg, .stderr, $last_error | strings; length < 400 and contains($said))'
unless:
  # A program's words, and Ansible's own, have other entries.
  - speaker: [program, ansible, galaxy]
values:
  line:
    jq: >-
      first(.msg, .stderr, $last_error | strings | select(length < 400 and contains($said)))
      | gsub("\\x1b[^m]*m"; "") | gsub("\\s+"; " ") | gsub("^ ?(Task failed: )?(Module failed: )?|[. ]+$"; "")
cause: >-
  The time limit ran out before what the task waits for was done: "%{line}". It is slower than that limit or is stuck, and may
  still be going on.
fix:
  - do: Look at the state and the log of what it waits for. If it is stuck or has failed, that is the error to mend.
  - do: If it is only slow, raise the limit, which is usually the task's `timeout` or `wait_timeout`.
causes:
  - when: {pattern: 'Gateway Time-?out'}
    confidence: medium
    cause: >-
      The service's own gateway gave up on the request with a 504, so it is overloaded or still starting. The task's
      `timeout` does not change that.
    fix:
      - do: 'The request may have been carried out anyway. If the task is safe to repeat, retry it:'
        yaml: |
          register: result
          until: result is succeeded
          retries: 10
          delay: 15
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - source: amazon.aws 10.2.0, plugins/modules/s3_bucket.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Bucket encryption failed to apply in the expected time"}
near_misses:
  - source: amazon.aws 10.2.0, plugins/modules/elb_classic_lb.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "wait_timeout maximum is 600 seconds"}
