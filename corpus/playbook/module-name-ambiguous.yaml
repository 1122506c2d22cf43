schema: 1
id: module-name-ambiguous
title: A name in the task fits several things
level: wrapper
confidence: low
match:
  speaker: module
  pattern:
    - '\bmultiple (?:\w+ ){1,2}(?:found|matched|exist)\b|\b(?:found|matched) (?:multiple|more than one)\b|more than one \w+ (?:found|exists|matches)'
    - '\b(?:multiple|more than one) [\w ]{1,50}(?:same name|with (?:the )?name|found|matching)\b|\breturned (?:multiple|more than one)\b|\btoo many (?:matches|results)\b|\bmore than (?:one|a single) \w+ (?:matched|which matches)|\bmultiple \w+ named\b|\bnot identify a unique\b|\bname (?:\S+ )?is (?:ambiguous|not unique)'
  # One short sentence, so that these words are its point.
  jq: '.msg | strings | length < 200 and (rtrimstr("\n") | contains("\n") | not)'
values:
  line: {jq: '.msg | sub("^(Task failed: )?(Module failed: )?"; "") | sub("[.\\s]+$"; "")'}
cause: >-
  The name in the task fits more than one thing, and the module will not choose: "%{line}". An administrator's account also
  sees those of other projects, and a repeated run may have made a duplicate.
fix:
  - do: Give its ID in place of the name, or narrow the search to one project or folder. Remove a duplicate that is not wanted.
references:
  - https://github.com/openstack-infra/system-config/commit/ca8e738e3e13508d9b2bf11058cc01814620a40b
examples:
  - reported: https://github.com/openstack-infra/system-config/commit/ca8e738e3e13508d9b2bf11058cc01814620a40b
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Multiple matches found for default"}
  - source: amazon.aws 10.2.0, plugins/modules/ec2_vpc_route_table.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Tags provided do not identify a unique route table"}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      TASK [command] ***
      fatal: [localhost]: FAILED! => {"ansible_facts": {"discovered_interpreter_python": "/usr/bin/python3"}, "changed": true, "cmd": ["sh", "-c", "echo multiple matches found >&2; exit 1"], "delta": "0:00:00.049345", "end": "2026-12-31 07:06:50.110976", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 07:06:50.061631", "stderr": "multiple matches found", "stderr_lines": ["multiple matches found"], "stdout": "", "stdout_lines": []}
