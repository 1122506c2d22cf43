schema: 1
id: program-reported-error
title: The program that the task ran reported an error
level: wrapper
confidence: low
match:
  speaker: program
  jq: '$last_error != "" or (.stderr // "" | tostring | test("(^|\n)[\\w./-]+: [^\n]+\\s*$"))'
unless:
  # The program succeeded, and failed_when overruled it.
  - value: {rc: '^0$'}
values:
  own_line: {jq: '.stderr | strings | split("\n") | map(select(test("^[\\w./-]+: "))) | last'}
  # The reason often stands just above the line that says "failed".
  before:
    jq: >-
      (if $last_error == "" then $own_line else $last_error end) as $line | select($line != "")
      | first(.stderr, .stdout | strings | gsub("[ \\t]+"; " ") | split("\n") | map(select(test("\\w")))
      | select(length == 2 and (.[1] | contains($line))) | .[0] | select(length < 200 and (test("warn|deprecat"; "i") | not)))
  log_file: {pattern: '\b(?:see|check|read|logs?|details)\b[^\n/]{0,50}(/[\w./-]+\.log)\b'}
cause: >-
  The program that the task ran failed on %{host}, and Ansible only passes its error on. Its last
  %{?last_error:error is: "%{last_error}"}%{!last_error:words are: "%{own_line|}"}%{?before:, after "%{before}"}.
fix:
  - do: 'Read the end of the log that it names, on %{host}:'
    if: log_file
    run: sudo tail -n 50 %{log_file}
  - do: Deal with what that line names, in the command's arguments or in what it reads.
  - do: 'To try a change, run it by hand on %{host} as the task''s user: `%{task_command}`.'
    if: task_command
    unless: &script {jq: '.cmd | strings | rtrimstr("\n") | contains("\n")'} # on one line it would be another command
  - do: To try a change, run the result's `cmd` by hand on %{host} as the task's user.
    when: *script
causes:
  - when: {command: '\A(?:\S*/)?(?:dpkg-query|dpkg -[sl]|rpm -q|pacman -Q|wp (?:\w+ )?is-\w+)\b[^|;&]*\z', value: {rc: '^1$'}}
    confidence: medium
    title: A check answered no
    cause: >-
      The task only checks whether something is there on %{host}, and exit code %{rc} most likely means that it is not, as on a
      first run. Ansible counts every code but 0 as a failure.
    fix:
      - do: 'If the run went on, do nothing. Otherwise give the check `failed_when: false`, and test its `rc` later.'
      - do: If the thing is there, the check itself failed, and its output says why.
  - when: {command: '\s(?P<option>--(?:[a-z]+-)*(?:name|id|host|url|user|token|key|version|region|group|domain|email))[ =](?:""|''{2})(?:\s|$)'}
    confidence: low
    title: An option's value is empty
    cause: >-
      The command passes an empty value for `%{option}`, so the variable behind it is empty%{?last_error:. The program says:
      "%{last_error}"}.
    fix:
      - do: Set that variable, or repair the earlier task that looks it up and found nothing.
probes:
  - ask: value-source
references:
  - https://docs.ansible.com/ansible/latest/playbook_guide/playbooks_error_handling.html#defining-failure
examples:
  - reported: https://github.com/sonic-net/sonic-mgmt/commit/5d2e4c7d82692e98bac238dfb8ceab80c0275c1a
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "azng_migration -d", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "No AH neighbors are present\nAZNG_MIGRATION: Pre check Failed when applying deny route-maps"}
  - reported: https://github.com/validatedpatterns/common/commit/8da6333214a7d9793944de4838f85ba9de5bc384
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "set -o pipefail\noc image mirror -f mirror.map 2>&1 | tee -a image-mirror.log\n", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "error: file mirror.map, line 11: each destination tag may only be specified once: registry.example.com/ose-kube-rbac-proxy:610968"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "mktemp build", "msg": "non-zero return code", "rc": 1, "stderr": "mktemp: too few X's in template ‘build’", "stdout": ""}
near_misses:
  - like: command-failed-silently
  - like: failed-when-true
