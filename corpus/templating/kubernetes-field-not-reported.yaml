schema: 1
id: kubernetes-field-not-reported
title: A Kubernetes object has not reported a field yet
confidence: medium
match:
  pattern:
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?:ready|available|updated)Replicas|containerStatuses|loadBalancer|currentCSV|installedCSV|installPlanRef|numberReady)'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?P<optional>annotations|nodePort|clusterIP|ownerReferences|taints))'''
unless:
  # The module failed first, and `failed_when` or `changed_when` then tripped over its result.
  - jq: '([.failed_when_result, .changed_when_result] | any(type == "string")) and (.msg // "" | tostring | . != "" and (test("attribute|Action failed: Unknown error") | not))'
  # There they are a role's own settings.
  - {text: 'AnsibleUndefinedVariable:', value: {optional: .}}
  - {value: {optional: .}, jq: '"\($source_line) \(.msg)" | test("[ (]\\w+\\." + $key)'}
cause: >-
  The Kubernetes object has no `%{key}` in its status yet; the field appears only once there is something to report. The
  expression reads it unguarded, and so fails at once instead of waiting.
fix:
  - do: In `until`, test first that the field `is defined`, so that the task retries. For a third-party role, upgrade it, or run it again.
  - do: If the field never appears, `kubectl describe` the object to see why it does not start.
causes:
  - when: {value: {optional: .}}
    confidence: medium
    title: A Kubernetes object leaves out an empty field
    cause: Kubernetes leaves `%{key}` out of an object until it has a value, and most likely this object has none yet.
    fix:
      - do: Read it with `| default(...)`, or wait for it with an `until` that first tests `is defined`.
      - do: If the dictionary is one of your own, add the key to it.
probes:
  - {ask: omitted-key, with: {key: '%{key}'}}
  - {ask: stray-entry, with: {key: '%{key}'}}
  - ask: missing-key
    with: {key: "%{key}", in: dictionary}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_templating/_jinja_bits.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Error while evaluating conditional: object of type 'dict' has no attribute 'readyReplicas'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'annotations'. 'dict object' has no attribute 'annotations'\n\nThe error appears to be in '/home/ci/project/site.yml': line 33, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
near_misses:
  - like: dict-missing-key
