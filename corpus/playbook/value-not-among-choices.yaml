schema: 1
id: value-not-among-choices
title: A value is not one of those that the message lists
level: wrapper
confidence: low
match:
  status: failed
  pattern:
    - '(?P<said>\b(?:must|should|has to|needs to|can only) be (?:a string and |either )?one of\b|\b(?:expected|expecting|use|choose|select) (?:one of\b|either [''"`])|\bis not one of\b|\bnot in (?:the )?(?:list of )?(?:supported|valid|allowed) )'
    - '(?P<said>\b(?:valid|supported|allowed|available|accepted|possible|permitted) (?:[\w-]+ ){0,2}(?:\w+s(?: are\b| include\b|:| =)|value is) ?:? ?\S)'
    - '(?P<said>\b(?:must|should) be (?:either \S+ or \S|[''"`][\w-]+[''"`](?:, | or )[''"`])|\bonly (?:supported|valid|allowed) values?\b)'
also:
  # The words are the point of a short message, not a remark in long output.
  - jq: 'select(.msg or .stderr) | any(.msg, .stderr, $last_error | strings; length < 400 and contains($said))'
unless:
  # The entry for a refused value has this wording, and a status is no value of the task.
  - pattern: 'status code|\b(?:unsupported|invalid|unknown) [\w -]{3,40}[.,:] (?:expected|must be) one of'
values:
  line:
    jq: >-
      first(.msg, .stderr, $last_error | strings | select(length < 400 and contains($said)))
      | gsub("\\x1b[^m]*m"; "") | gsub("\\s+"; " ") | gsub("^ ?(Task failed: )?(Module failed: )?|[. ]+$"; "")
cause: 'A value is not one of those that are accepted here: "%{line}".'
fix:
  - do: Use one of the values that it lists, spelt the same, in the task or in the variable that feeds it.
  - do: If the value is right and only newer than the list, upgrade the role, collection or program that refuses it.
causes:
  - when: {pattern: 'supported (?:versions|releases)'}
    confidence: low
    title: A version is not one of those supported
    cause: 'The version in use is not among the supported ones: "%{line}". A version that is not pinned can move past that list.'
    fix:
      - do: Pin one of the listed versions, or upgrade the role, collection or program to a release that supports yours.
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - source: community.vmware 6.2.0, plugins/modules/vmware_datastore_maintenancemode.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Please select one of 'cluster_name', 'datastore' or 'datastore_cluster'."}
  - source: community.general 12.4.0, plugins/modules/terraform.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Supported types are, dictionaries, lists, strings, integers, boolean and float."}
  - source: community.aws 10.1.0, plugins/modules/ecs_taskdefinition.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The only supported value for environmentFiles is s3."}
  - reported: https://github.com/Linuxfabrik/lfops/issues/345
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Redis 8.10 is not supported by this role. Supported versions: 7.0, 7.2, 7.4, 8.0, 8.2, 8.8."}
near_misses:
  - like: module-value-rejected
