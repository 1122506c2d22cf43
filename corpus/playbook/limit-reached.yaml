schema: 1
id: limit-reached
title: A quota or capacity is used up
level: wrapper
confidence: low
match:
  status: failed
  pattern:
    - '(?P<said>\bquota (?:\S+ )?(?:exceeded|reached)|\bexceed(?:s|ed) (?:\w+ ){0,2}quota|\bmaximum number of [\w -]+ (?:reached|exceeded)|\breached (?:the|its|your) (?:\w+ )?(?:maximum|limit|quota)|\bpool (?:\S+ ){0,3}exhausted)'
    - '(?P<said>\b(?:not enough|insufficient) (?:free |available )?(?:disk )?(?:space|capacity|memory|resources|licenses|storage|addresses)\b)'
also:
  # The words are the point of a short message, not a remark in long output.
  - jq: 'select(.msg or .stderr) | any(.msg, .stderr, $last_error | strings; length < 400 and contains($said))'
unless:
  # That limit passes by waiting.
  - pattern: '\b(?:rate|requests|retries|attempts|redirects)\b'
values:
  line:
    jq: >-
      first(.msg, .stderr, $last_error | strings | select(length < 400 and contains($said)))
      | gsub("\\x1b[^m]*m"; "") | gsub("\\s+"; " ") | gsub("^ ?(Task failed: )?(Module failed: )?|[. ]+$"; "")
cause: 'There is no room for what the task asks for: "%{line}".'
fix:
  - do: Ask for less, or free some by removing what is no longer used, such as what earlier runs left.
  - do: Otherwise raise that limit or add capacity.
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - source: community.general 12.4.0, plugins/modules/xenserver_guest.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "VM check cdrom: maximum number of devices reached!"}
  - source: community.vmware 6.2.0, plugins/modules/vmware_host_snmp.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error during trap test : Insufficient resources : app01"}
near_misses:
  - source: microsoft.ad 1.10.0, plugins/filter/ldap_converters.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Not enough data to unpack SID"}
