schema: 1
id: version-requirement-not-met
title: Something is not of the version that is needed
level: wrapper
confidence: low
match:
  status: failed
  pattern:
    - '(?P<said>\b(?:requires?|required|needs?|must be|should be|supported|available)\b.{0,50}(?:>= ?v?\d+\.\d|\.\d+\+|\d\S* (?:or|and) (?:higher|later|newer|greater|above)|at least (?:version \d|v?\d+\.\d)))'
    - '(?P<said>\bversion (?:must be|should be|is not) (?:>=|at least|greater|higher|newer)|\bminimum (?:\w+ ){0,2}version\b|\bversion (?:\S+ ){0,3}is too (?:old|low)|\bversion \S+, but \S+ is (?:needed|required))'
    - '(?P<said>\b(?:supported|available) (?:only )?(?:since|starting(?: with| from)?|from version) (?:[\w.-]+ ){0,3}v?\d|\bversions? (?:prior to|before|older than|lower than|below) v?\d|\d (?:or|and) (?:higher|later|newer|greater|above) (?:is |are )?(?:required|needed))'
also:
  # The words are the point of a short message, not a remark in long output.
  - jq: 'select(.msg or .stderr) | any(.msg, .stderr, $last_error | strings; length < 400 and contains($said))'
unless:
  # That is a number, not a version.
  - pattern: '\b(?:size|value|count|timeout|length|integer|number)\b (?:\S+ )?(?:must|should) be'
values:
  line:
    jq: >-
      first(.msg, .stderr, $last_error | strings | select(length < 400 and contains($said)))
      | gsub("\\x1b[^m]*m"; "") | gsub("\\s+"; " ") | gsub("^ ?(Task failed: )?(Module failed: )?|[. ]+$"; "")
cause: >-
  What the task does needs another version than the one in use: "%{line}".
fix:
  - do: Install or select a version that meets this, before the task and on the machine that the message is about.
  - do: If that version must stay, leave out the option that needs the other, or pin the role, collection or program to a release that accepts it.
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - source: ansible-core 2.20.3, ansible/modules/dnf5.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "'disable_plugin' requires python3-libdnf5 5.2.0.0+"}
  - source: community.postgresql 4.2.0, plugins/modules/postgresql_owner.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "PostgreSQL version must be >= 11 for obj_type=procedure."}
  - source: community.zabbix 4.1.1, plugins/modules/zabbix_mfa.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "This module doesn't support Zabbix versions lower than 7.0"}
  - reported: https://github.com/geerlingguy/drupal-vm/issues/2022
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["./configure"], "msg": "non-zero return code", "rc": 1, "stderr": "configure: error: not supported. Need a PHP version >= 7.0.0 and < 7.4.0 (found 7.4.11)", "stdout": ""}
near_misses:
  - source: amazon.aws 10.2.0, plugins/modules/rds_instance.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Storage Throughput must be at least 500 when the allocated storage is larger than or equal to 400 GB."}
