schema: 1
id: object-cannot-be-changed
title: A property cannot be changed once the thing exists
level: wrapper
confidence: low
match:
  status: failed
  pattern:
    - '(?P<said>\b(?:cannot|can not|can.t|may not) be (?:modified|changed|updated|altered)\b|\b(?:is|are) immutable\b|\b(?:cannot|can.t) (?:modify|change) (?:the )?(?:parameter|property|attribute|type)\b)'
    - '(?P<said>\b(?:modifying|changing|updating|switching|converting|renaming|shrinking|reducing) .{1,80}\bnot (?:currently )?(?:supported|allowed|possible|implemented)|\bnot (?:currently )?(?:possible|supported|allowed) to (?:change|update|modify)\b)'
also:
  # The words are the point of a short message, not a remark in long output.
  - jq: 'select(.msg or .stderr) | any(.msg, .stderr, $last_error | strings; length < 400 and contains($said))'
unless:
  # It can, in another state or with other options.
  - pattern: '\bbe (?:modified|changed|updated|altered) (?:if|when|while|unless|until)\b'
values:
  line:
    jq: >-
      first(.msg, .stderr, $last_error | strings | select(length < 400 and contains($said)))
      | gsub("\\x1b[^m]*m"; "") | gsub("\\s+"; " ") | gsub("^ ?(Task failed: )?(Module failed: )?|[. ]+$"; "")
cause: 'The thing exists with another value than the task gives, and that cannot be changed in place: "%{line}".'
fix:
  - do: Give the value that it already has, or leave that option out.
  - do: If the new value is needed, create a replacement and move to it. Deleting the old one first loses what it holds.
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - source: community.vmware 6.2.0, plugins/modules/vmware_vmkernel.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The TCP/IP stack cannot be changed on an existing VMkernel adapter!"}
  - source: amazon.aws 10.2.0, plugins/module_utils/elbv2.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Modifying subnets and elastic IPs is not supported for Network Load Balancer"}
near_misses:
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest_video.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "display_number and video_memory_mb can not be changed if use_auto_detect is true."}
