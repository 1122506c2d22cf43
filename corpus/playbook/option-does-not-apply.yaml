schema: 1
id: option-does-not-apply
title: An option does not apply with the other settings
level: wrapper
confidence: low
match:
  status: failed
  pattern:
    - '(?P<said>\b(?:can|may|should) only be (?:used|set|specified|provided|given|configured|enabled|passed) (?:with|when|if|for|in)\b|\bcan be (?:used|set|specified|enabled) only (?:with|when|if|for|in|on)\b|\bcan only (?:set|provide|specify|use) .{1,60}\b(?:when|if|with)\b)'
    - '(?P<said>\b(?:only (?:valid|allowed|supported|applicable|available|permitted)|(?:valid|allowed|supported|applicable) only) (?:with|when|if|for)\b|\bonly applies (?:to|when|if)\b|\bmust be [''"`]?(?:true|false)[''"`]? (?:when|if|to)\b)'
    - '(?P<said>\b(?:must not|cannot|can not|can.t|may not|should not) be (?:used|set|specified|defined|provided|given|assigned|enabled|changed) (?:when|if|unless|for|without)\b|\b(?:not (?:valid|allowed|permitted)|meaningless) (?:with|when|unless|for (?:state|type))\b)'
also:
  # The words are the point of a short message, not a remark in long output.
  - jq: 'select(.msg or .stderr) | any(.msg, .stderr, $last_error | strings; length < 400 and contains($said))'
unless:
  # Then it is a matter of versions.
  - pattern: '>= ?\d|\bversion \d|\d or (?:higher|later|newer|greater|above)'
values:
  line:
    jq: >-
      first(.msg, .stderr, $last_error | strings | select(length < 400 and contains($said)))
      | gsub("\\x1b[^m]*m"; "") | gsub("\\s+"; " ") | gsub("^ ?(Task failed: )?(Module failed: )?|[. ]+$"; "")
cause: 'The task uses an option or value that does not apply with its other settings: "%{line}".'
fix:
  - do: Remove that option, or change the other setting so that the condition in the message is met.
  - do: Where a role or loop always passes the option, make it `omit` when it does not apply; a default or an empty value can count as set.
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - source: ansible-core 2.20.3, ansible/modules/iptables.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Logging options can only be used with the LOG jump target."}
  - source: amazon.aws 10.2.0, plugins/modules/ec2_vol.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "multi_attach is only supported for io1 and io2 volumes."}
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest_boot_manager.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Secure boot cannot be enabled when boot_firmware = bios"}
near_misses:
  - source: community.general 12.4.0, plugins/module_utils/redis.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The option `username` in only supported with redis >= 3.4.0."}
