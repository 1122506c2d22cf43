schema: 1
id: result-refused-by-playbook
title: The playbook checks an earlier task's result, and refuses it
level: family
confidence: medium
match:
  pattern:
    - 'assertion: (?P<result>\w+)\.status ?== ?(?P<status>[23]\d\d)$'
    - 'assertion: (?P<container>\w+)\.container\.State\.(?:Running(?: ?== ?true)?|Status ?== ?\Wrunning\W|Health\.Status ?== ?\Whealthy\W)$'
    - 'assertion: (?P<file>\w+)\.stat\.(?P<field>mode|pw_name|gr_name|uid|gid) ?== ?(?P<wanted>\S+)$'
    - 'assertion: (?P<download>\w+)\.stat\.checksum ?== ?\S'
    - 'assertion: (?P<passed>\w+)(?: is failed|\.failed(?: ?== ?true)?)$'
    - 'assertion: (?P<unchanged>\w+)(?: is changed|\.changed(?: ?== ?true)?)$'
values:
  said: {jq: '.msg | strings | select(. != "Assertion failed") | gsub("\\s+"; " ") | sub("[. ]+$"; "") | .[:300]'}
cause: >-
  The request that registers `%{result}` did not get status %{status}. Most often the service is still starting, or is
  not running.%{?said: It says: "%{said}".}
fix:
  - do: >-
      Print `%{result}.status` and `%{result}.msg`. For -1, 502 or 503, read the service's log, and give the request
      `until` and `retries` if it is only slow.
causes:
  - when: {value: {container: .}}
    confidence: medium
    cause: >-
      The container that `%{container}` describes is not running, or not healthy yet. Its own log says why.%{?said: It
      says: "%{said}".}
    fix:
      - do: >-
          Read it on %{host}, and mend the error that it shows:
        run: 'docker logs --tail 50 CONTAINER'
  - when: {value: {file: .}}
    confidence: medium
    cause: >-
      The file that `%{file}` describes does not have the `%{field}` %{wanted}.%{?said: It says: "%{said}".}
    fix:
      - do: >-
          Set `mode`, `owner` and `group` in the task that writes it. `stat` gives the mode as text of four digits,
          such as `'0644'`.
  - when: {value: {download: .}}
    confidence: medium
    cause: >-
      The file that `%{download}` describes has another checksum than the playbook expects. It is incomplete or of
      another version, or `stat` used another algorithm.%{?said: It says: "%{said}".}
    fix:
      - do: >-
          Check that the expected sum is for this version and architecture, and that `checksum_algorithm` fits it; the
          default is sha1.
      - do: >-
          If both are right, fetch the file again. Do not use it while the sums differ.
  - when: {value: {passed: .}}
    confidence: medium
    cause: >-
      This is a test that expects the task behind `%{passed}` to fail, and it did not. A `failed_when: false` on that
      task also hides its failure.%{?said: It says: "%{said}".}
    fix:
      - do: >-
          Use `ignore_errors: true` on that task. If it really succeeds now, correct the test or the code that should
          refuse it.
  - when: {value: {unchanged: .}}
    confidence: medium
    cause: >-
      This is a test that expects the task behind `%{unchanged}` to change something, and it did not. That state
      was there already, as after an earlier run, or the module sees no difference.%{?said: It says: "%{said}".}
    fix:
      - do: >-
          Start from a fresh host, or undo that state before the task. In check mode, see whether the task was
          skipped.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/plugins/action/assert.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "reply.status == 200", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "info.container.State.Running", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "conf.stat.mode == '0600'", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "conf.stat.checksum == expected", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "attempt is failed", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "attempt is changed", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
near_misses:
  - like: swap-refused-by-playbook
