schema: 1
id: module-access-refused
title: The account of a task is not allowed to do this
level: wrapper
confidence: low
match:
  status: failed
  pattern:
    - '(?P<said>\b(?:permission|access) (?:is |was )?denied\b|\binsufficient (?:permissions?|privileges?|rights|access)\b|\b(?:not authori[sz]ed|unauthori[sz]ed) to\b|\b(?:not|n.t) have (?:the |sufficient |enough )?(?:\w+ )?(?:permissions?|privileges?|rights)\b|\b403:? forbidden)'
also:
  # The words are the point of a short message, not a remark in long output.
  - jq: 'select(.msg or .stderr) | any(.msg, .stderr, $last_error | strings; length < 400 and contains($said))'
unless:
  # The login itself was refused.
  - pattern: '\binvalid (?:\w+ )?(?:token|credentials|username)|password|publickey|please try again|failed to authenticate|docker login'
  # A program's words, and Ansible's own, have other entries.
  - speaker: [program, ansible, galaxy]
values:
  line:
    jq: >-
      first(.msg, .stderr, $last_error | strings | select(length < 400 and contains($said)))
      | gsub("\\x1b[^m]*m"; "") | gsub("\\s+"; " ") | gsub("^ ?(Task failed: )?(Module failed: )?|[. ]+$"; "")
cause: 'The account that the task uses is not allowed to do this: "%{line}".'
fix:
  - do: >-
      For a file or setting of the host, add `become: true`, or give the task's user access to it and to each folder above it.
    unless: &service {pattern: '\b(?:api|https?|forbidden|403|authori[sz]ed|unauthori[sz]ed)\b'}
  - do: For a service, grant that right to the account or token that the task logs in with, or use one that has it.
  - do: If the task already runs as root, look for a denial by SELinux or AppArmor in the host's audit log.
    unless: *service
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - source: community.proxmox 1.5.0, plugins/modules/proxmox_backup.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Insufficient permission: Datastore.AllocateSpace is missing"}
  - reported: https://github.com/geerlingguy/drupal-vm/issues/2187
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Permission denied"}
near_misses:
  - source: community.general 12.4.0, plugins/modules/ipwcli_dns.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "access denied at ipwcli login: Invalid username or password"}
