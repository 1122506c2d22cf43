schema: 1
id: required-value-not-given
title: A value that is needed here was not given
level: wrapper
confidence: low
match:
  status: failed
  pattern:
    - '(?P<said>(?:\w_\w+|\w[''"`]|\b(?:name|id|path|state|value|type|number|key|url|size|parameters?|params?|options?|arguments?|attributes?|fields?|property|variables?)) (?:is|are) (?:required|mandatory|necessary)\b)'
    - '(?P<said>(?:\b(?:is|are) (?:required|mandatory)|(?:name|id|password|parameters?|options?|arguments?|\w_\w+) required) (?:when|if|unless|for (?:\w+ing|\w+ state|state|new|creation|deletion|the \w+ing)|to (?:be |create|update|add|delete|remove|register|set)|in state|with state))'
    - '(?P<said>\b(?:must|has to|have to|needs? to|should) (?:also )?be (?:specified|provided|supplied|given|defined|passed|set\b(?: when| if| for| unless|\pP*$)))'
    - '(?P<said>\b(?:must|need to|have to|please) (?:also |either )?(?:specify|provide|supply|define|pass (?:in|an?|one|exactly|at least)|set (?:one|either|at least)) )'
    - '(?P<said>\bmissing (?:an? |the )?(?:required|mandatory) (?:\S+ )?(?:param|option|argument|field|key|value|variable|attribute|propert|setting)|\b(?:is|are) (?:an? )?(?:required|mandatory) (?:\w+ ){0,2}(?:param|option|argument|field|key)|\b(?:parameters?|param|options?|arguments?|field|name) (?:\S+ )?(?:is|are) missing|\bmissing (?:\S+ )?(?:parameter|argument|option)|\bmissing either\b|\bparameters missing\b)'
    - '(?P<said>\bno (?:[\w-]+ ){1,3}(?:was |were )?(?:specified|provided|supplied|given)(?:[.,:;!]|$| (?:for|to|in|when|and|on)\b)|\bnot (?:been )?(?:specified|provided|supplied|given)(?:\pP*$|[.,;])|\bvariable \S+ is not set\b|\bwithout (?:specifying|passing|providing)\b)'
    - '(?P<said>\b(?:requires|needs) (?:an? |the |either )?(?:\S+ (?:and|or) )?\S+ (?:parameter|option|argument)s?\b|\brequires (?:the )?(?:options|parameters)\b|\bmust (?:contain|include|have) (?:an? |either )\S+ (?:key|field)\b)'
also:
  # The words are the point of a short message, not a remark in long output.
  - jq: 'select(.msg or .stderr) | any(.msg, .stderr, $last_error | strings; length < 400 and contains($said))'
unless:
  # What is needed is software, or the value is there and is wrong.
  - pattern: '\b(?:python|library|installed|for this module|multiple)\b|\b(?:specified|provided|supplied|given|defined|passed) as\b|\binvalid\b|\bnot (?:a )?valid\b|\bonly one\b|\bnot both\b|\bunable to find\b|\bnot found\b|is required, not\b'
values:
  line:
    jq: >-
      first(.msg, .stderr, $last_error | strings | select(length < 400 and contains($said)))
      | gsub("\\x1b[^m]*m"; "") | gsub("\\s+"; " ") | gsub("^ ?(Task failed: )?(Module failed: )?|[. ]+$"; "")
  # With several names, any one of them could mislead.
  option: {pattern: '^(?:the )?[''"`]?([a-z][\w.]*)[''"`]? (?:(?:parameter|param|option|argument) (?:is required|must be)|is required (?:when|if)\b)', in: line}
cause: >-
  The task does not give a value that is needed here: "%{line}". One that comes from an empty or omitted variable counts as not given.
fix:
  - do: Add %{?option:`%{option}`}%{!option:what it names} to the task, or set the variable that feeds it.
  - do: An environment variable goes under the task's `environment`, since tasks read no login profile.
    when: {pattern: 'environment variable'}
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - source: ansible-core 2.20.3, ansible/plugins/lookup/config.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Both plugin_type and plugin_name are required, cannot use one without the other."}
  - source: community.general 12.4.0, plugins/modules/consul.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "a name and port are required to register a service"}
  - source: ansible-core 2.20.3, ansible/modules/debconf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "when supplying a question you must supply a valid vtype and value"}
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest_file_operation.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Folder is required parameter when vm_id_type is inventory_path"}
  - source: community.general 12.4.0, plugins/modules/one_service.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "You cannot use unique without passing service_name!"}
  - source: kubernetes.core 6.3.0, plugins/filter/k8s.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "resource must have a metadata.name key to generate a resource name"}
  - source: ansible.posix 2.1.0, plugins/modules/firewalld.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "toport must be specified for port forward"}
near_misses:
  - source: ansible-core 2.20.3, ansible/modules/git.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "umask must be defined as a quoted octal integer"}
