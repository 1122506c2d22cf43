schema: 1
id: program-download-failed
title: A program could not download something
level: wrapper
confidence: medium
retryable: true
match:
  speaker: program
  pattern:
    - '(?P<said>(?:could not|couldn.t|failed to|unable to|cannot) download|error (?:while )?downloading|download failed)'
also:
  # The words are the program's last, not a remark on the way.
  - jq: '$last_error == "" or ([$last_error, (.stderr // "" | tostring | split("\n")[-3:][])] | any(contains($said)))'
unless:
  # The program succeeded, and failed_when overruled it.
  - value: {rc: '^0$'}
  # curl and pip say more, and have entries of their own.
  - pattern: 'curl: \(\d+\)|\bpip3? install\b'
values:
  line: {jq: '[.msg, .stdout, .stderr | strings | split("\n")[] | select(contains($said))] | last // $last_error | .[:240] | sub("[.\\s]+$"; "")'}
cause: >-
  The program's own download failed on %{host}: "%{line}". Either the host cannot reach that server in time (an outage,
  a firewall, a proxy that the task does not know), or the file is no longer offered for this version.
fix:
  - do: >-
      Fetch the address from %{host} with `curl -IL`. If it times out, open the way or set `https_proxy` under the task's
      `environment`; if it answers 404, ask for a version that is still published.
  - do: 'If it fails only now and then, retry:'
    yaml: |
      register: result
      until: result is succeeded
      retries: 3
      delay: 20
references:
  - https://github.com/ReinerNippes/nextcloud/issues/14
examples:
  - reported: https://github.com/ReinerNippes/nextcloud/issues/14
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "sudo -u www-data php occ app:install spreed", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "Error: Could not download app spreed"}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo \"Could not download the optional themes.\"", "failed_when_result": true, "msg": "", "rc": 0, "stderr": "", "stdout": "Could not download the optional themes."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "curl -fsS http://127.0.0.1:8080/404/app.tgz || { echo \"Failed to download app.tgz\" >&2; exit 1; }", "msg": "non-zero return code", "rc": 1, "stderr": "curl: (22) The requested URL returned error: 404\nFailed to download app.tgz", "stdout": ""}
