schema: 1
id: object-in-wrong-state
title: The thing is not in a state that allows the operation
level: wrapper
confidence: low
match:
  status: failed
  pattern:
    - '(?P<said>\b(?:must|should|needs to|has to) be (?:powered ?(?:off|on)|stopped|running|started|shut ?down|offline|online|mounted|unmounted|in (?:the |an? )?\S+ (?:state|mode))\b|\bonly (?:in|when .{1,30} in) \S+ state\b)'
    - '(?P<said>\b(?:in (?:the|its) current state|current (?:power ?)?state is|in an? (?:invalid|transition|incorrect|wrong) state|not in (?:an? |the )?\S+ state)\b)'
    - '(?P<said>\b(?:vm|machine|instance|container|pod|job|node|cluster|guest|domain) (?:\S+ )?is not (?:yet )?(?:running|started|ready|active|powered on)\b)'
also:
  # The words are the point of a short message, not a remark in long output.
  - jq: 'select(.msg or .stderr) | any(.msg, .stderr, $last_error | strings; length < 400 and contains($said))'
values:
  line:
    jq: >-
      first(.msg, .stderr, $last_error | strings | select(length < 400 and contains($said)))
      | gsub("\\x1b[^m]*m"; "") | gsub("\\s+"; " ") | gsub("^ ?(Task failed: )?(Module failed: )?|[. ]+$"; "")
cause: 'The thing that the task acts on is not in a state that allows this: "%{line}".'
fix:
  - do: Bring it into the state that is needed in an earlier task, and wait until it gets there.
  - do: If it is already on its way, repeat this task with `until`, `retries` and `delay`. If it never arrives, its own log says why.
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest_video.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "VM state should be poweredoff to reconfigure video card settings."}
  - source: community.aws 10.1.0, plugins/modules/elasticache_snapshot.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: InvalidSnapshotState. The snapshot is not in an available state or failed state to allow deletion.You may need to wait a few minutes."}
  - source: awx.awx 24.6.1, plugins/modules/job_cancel.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Job is not running"}
near_misses:
  - source: community.general 12.4.0, plugins/module_utils/puppet.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Puppet agent state could not be determined."}
