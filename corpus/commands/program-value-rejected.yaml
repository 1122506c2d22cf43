schema: 1
id: program-value-rejected
title: A program rejected an argument's value
level: wrapper
confidence: low
match:
  speaker: program
  pattern:
    - '(?P<said>\binvalid (?:[a-z]+ ){0,2}(?:value|mode|number|lines|interval|date|name|argument|port|size|format|address):? [‘''"](?P<given>[^’''"\n]{0,80})[’''"])'
also:
  # The words are the program's last, not a remark on the way.
  - jq: '$last_error == "" or ([$last_error, (.stderr // "" | tostring | split("\n")[-3:][])] | any(contains($said)))'
unless:
  # The program succeeded, and failed_when overruled it.
  - value: {rc: '^0$'}
values:
  line: {jq: '[.msg, .stdout, .stderr | strings | split("\n")[] | select(contains($said))] | last // $last_error | .[:240] | sub("[.\\s]+$"; "")'}
cause: 'The program does not accept the value `%{given}`: "%{line}".'
fix:
  - do: Write it in the form that the program's `--help` gives, in the command or in the variable that it comes from.
causes:
  - when: {value: {given: '^$'}}
    confidence: medium
    cause: 'The program got an empty value: "%{line}". A variable or `$(...)` in the command gave nothing.'
    fix:
      - do: Find the gap in the result's `cmd`, and set that variable or repair the task that registers it.
probes:
  - ask: value-source
references:
  - https://docs.ansible.com/ansible/latest/playbook_guide/playbooks_error_handling.html#defining-failure
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "chmod rwx a.txt", "msg": "non-zero return code", "rc": 1, "stderr": "chmod: invalid mode: ‘rwx’\nTry 'chmod --help' for more information.", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "head -n \"\" a.txt", "msg": "non-zero return code", "rc": 1, "stderr": "head: invalid number of lines: ‘’", "stdout": ""}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo \"Ignored invalid value \\\"x\\\".\"", "failed_when_result": true, "msg": "", "rc": 0, "stderr": "", "stdout": "Ignored invalid value \"x\"."}
