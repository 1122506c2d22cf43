schema: 1
id: options-conflict
title: Two options were given that exclude each other
level: wrapper
confidence: medium
match:
  speaker: [program, module]
  pattern:
    - '(?P<said>(?:cannot|can.t|can not|may not|must not) be (?:used|specified|combined|given) (?:together|with\b|at the same time)|mutually exclusive|not allowed with argument|(?:cannot|can.t) (?:specify|use) both)'
    - '(?P<said>(?:\bbut|,) not both\b|\bonly one of [^\n]{3,80} (?:can|may) be (?:set|used|specified|provided|given)|(?:cannot|can.t|can not) (?:combine \S|both be |have both|be mixed with|(?:use|specify|set) [^\n]{3,60} (?:at the same time|together)))'
also:
  # The words are the program's last, not a remark on the way.
  - jq: '$last_error == "" or ([$last_error, (.stderr // "" | tostring | split("\n")[-3:][])] | any(contains($said)))'
unless:
  # The program succeeded, and failed_when overruled it.
  - value: {rc: '^0$'}
values:
  line: {pattern: '^(.{0,160}(?: be (?:used|specified|combined|given|mixed)|mutually exclusive|not allowed with|\bboth|only one of|combine|at the same time|together)(?:.{0,120}[^.\n])?)'}
cause: >-
  Two settings were given that exclude each other: "%{line}". Where a role builds the call, one of them often comes
  from its defaults or from group variables.
fix:
  - do: Keep one of the two. Remove the other from the call, or unset the variable that adds it.
references:
  - https://github.com/freeipa/ansible-freeipa/commit/cce0decf6aeaa6ebe60367ada1cce3c4d2c9cdf7
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "python3 opts.py --quiet --verbose", "msg": "non-zero return code", "rc": 2, "stderr": "usage: opts.py [-h] [--quiet | --verbose]\nopts.py: error: argument --verbose: not allowed with argument --quiet", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git init -q r && git -C r commit --quiet -a a.txt -m x -F y", "msg": "non-zero return code", "rc": 128, "stderr": "fatal: options '-m' and '-F' cannot be used together", "stdout": ""}
  - reported: https://github.com/freeipa/ansible-freeipa/commit/cce0decf6aeaa6ebe60367ada1cce3c4d2c9cdf7
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "--ntp-pool cannot be used together with --no-ntp"}
  - source: community.general 12.4.0, plugins/modules/openbsd_pkg.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "the package name '*' can not be mixed with other names"}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo \"The two modes are mutually exclusive.\"", "failed_when_result": true, "msg": "", "rc": 0, "stderr": "", "stdout": "The two modes are mutually exclusive."}
