schema: 1
id: program-server-error
title: The server that a program talks to failed
level: wrapper
confidence: medium
retryable: true
match:
  speaker: program
  pattern:
    - '(?P<said>Internal Server Error|Bad Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out|Too Many Requests|rate limit exceeded)'
    - '(?P<said>No such authorization)'
also:
  # The words are the program's last, not a remark on the way.
  - jq: '$last_error == "" or ([$last_error, (.stderr // "" | tostring | split("\n")[-3:][])] | any(contains($said)))'
unless:
  # The program succeeded, and failed_when overruled it.
  - value: {rc: '^0$'}
  # curl's entry reads its exit code.
  - pattern: 'curl: \(\d+\)'
values:
  line: {jq: '[.msg, .stdout, .stderr | strings | split("\n")[] | select(contains($said))] | last // $last_error | .[:240] | sub("[.\\s]+$"; "")'}
cause: >-
  The program reached its server, which could not serve the request: "%{line}". That often passes: the server is
  still starting, is overloaded, or limits requests.
fix:
  - do: 'Retry the task:'
    yaml: |
      register: result
      until: result is succeeded
      retries: 5
      delay: 30
  - do: If it lasts, the reason is in that server's log, at the time of the request.
references:
  - https://github.com/redhat-cop/agnosticd/commit/d1dfb43e745440e3725ad3b033a1913098e13268
examples:
  - reported: https://github.com/redhat-cop/agnosticd/commit/d1dfb43e745440e3725ad3b033a1913098e13268
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["ipa", "dnsrecord-add"], "msg": "non-zero return code", "rc": 1, "stderr": "ipa: ERROR: cannot connect to 'https://ipa3.example.com/ipa/session/json': Internal Server Error", "stdout": ""}
  - source: Boulder 2d00c8e27, wfe2/wfe.go
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "certbot certonly -n", "msg": "non-zero return code", "rc": 1, "stderr": "An unexpected error occurred:\nNo such authorization", "stdout": ""}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo \"Last status: Bad Gateway\"", "failed_when_result": true, "msg": "", "rc": 0, "stderr": "", "stdout": "Last status: Bad Gateway"}
