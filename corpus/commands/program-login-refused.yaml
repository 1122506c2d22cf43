schema: 1
id: program-login-refused
title: A server refused a program's login or request
level: wrapper
confidence: medium
match:
  speaker: program
  pattern:
    - '(?P<said>\b401 Unauthorized|\b403 Forbidden)'
    - '(?P<said>(?:code|status|HTTP|error):? 40[13]\b)'
    - '(?P<said>authentication (?:failed|required)|invalid (?:credentials|api key|(?:access|auth|api) token|username or password)|(?:are|is) not logged in|must be logged in)'
also:
  # The words are the program's last, not a remark on the way.
  - jq: '$last_error == "" or ([$last_error, (.stderr // "" | tostring | split("\n")[-5:][])] | any(contains($said)))'
unless:
  # The program succeeded, and failed_when overruled it.
  - value: {rc: '^0$'}
  # curl's entry reads its exit code.
  - pattern: 'curl: \(\d+\)'
values:
  line: {jq: '[.msg, .stdout, .stderr | strings | split("\n")[] | select(contains($said))] | last // $last_error | .[:240] | sub("[.\\s]+$"; "")'}
cause: >-
  The server that the program talks to refused it: "%{line}". Its token or password is missing, wrong or expired, or
  lacks that right. A login made in your own shell does not count for a task that runs as another user or on another host.
fix:
  - do: >-
      Give the task valid credentials, under `environment` or by a login task that runs first as the same user, and check
      that the variable which holds them is not empty.
  - do: If they are valid, grant that account the right to this operation.
references:
  - https://github.com/validatedpatterns/common/commit/3d468e9c77c013e34e1f2475dbd7addf7f2e7775
examples:
  - reported: https://github.com/validatedpatterns/common/commit/3d468e9c77c013e34e1f2475dbd7addf7f2e7775
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "msg": "non-zero return code", "rc": 2, "stderr": "Error making API request.\n\nURL: GET http://127.0.0.1:8200/v1/sys/internal/ui/mounts/secret/hub/imageregistry\nCode: 403. Errors:\n\n* permission denied\n", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["perl", "-MHTTP::Tiny", "-e", "$r=HTTP::Tiny->new->get(shift); die \"$r->{status} $r->{reason}\\n\" unless $r->{success}", "http://127.0.0.1:18473/api"], "msg": "non-zero return code", "rc": 255, "stderr": "401 Unauthorized", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["wget", "-nv", "-O", "/dev/null", "--user", "deploy", "--password", "old", "http://127.0.0.1:18473/app.tgz"], "msg": "non-zero return code", "rc": 6, "stderr": "Authentication selected: Basic realm=\"x\"\nUsername/Password Authentication Failed.", "stdout": ""}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo \"You are not logged in.\"", "failed_when_result": true, "msg": "", "rc": 0, "stderr": "", "stdout": "You are not logged in."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "curl -fsS http://127.0.0.1:8080/401/", "msg": "non-zero return code", "rc": 22, "stderr": "curl: (22) The requested URL returned error: 401", "stdout": ""}
