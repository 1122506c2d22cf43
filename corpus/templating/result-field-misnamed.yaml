schema: 1
id: result-field-misnamed
title: A registered result is read by a name that it does not have
confidence: medium
match:
  pattern:
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>output|result|out|response|stats)'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?P<stat_field>exists))'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?P<outcome>success|succeeded|skipped))'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?P<misspelt>std_(?:out|err)\w*|std(?:out|err)_?line|std(?:out|err)lines|stdo[tu]|sdtout|stout|stdput|return_?code|exit_?code))'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?P<digest>md5))'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?P<facts>ansible_facts))'''
unless:
  # The module failed first, and `failed_when` or `changed_when` then tripped over its result.
  - jq: '([.failed_when_result, .changed_when_result] | any(type == "string")) and (.msg // "" | tostring | . != "" and (test("attribute|Action failed: Unknown error") | not))'
  # In a loop over a dictionary or over results, the key is read at the wrong depth.
  - value: {item: '^\{u?''key'': |''ansible_loop_var'': |skipped\W+true'}
  # The expression reads an answer, a status or a group.
  - jq: '"\($source_line) \(.msg)" | test("\\b(json|status|groups)(\\.|\\[\\W{1,2})" + $key + "\\b")'
  # An entry of a list, or a template's setting.
  - {value: {key: '^(?:output|result|out|response|stats|md5)$'}, pattern: 'AnsibleUndefinedVariable:|\bitem\.'}
  - {value: {key: '^(?:output|result|out|response|stats|md5)$', source_line: '\bitem\.'}}
  # Another host's facts.
  - {text: hostvars, value: {facts: .}}
cause: >-
  `%{key}` is most likely read from a registered result, whose module calls it something else or was skipped. A command returns
  `stdout`, `uri` returns `json`, `stat` returns `stat`, and a loop `results`.
fix:
  - do: Print the result with `debug`, and use the field that it has.
causes:
  - when: {value: {stat_field: .}}
    confidence: medium
    title: A stat result is read without its stat level
    cause: '`exists` is most likely read straight from a registered result. `stat` and `win_stat` put it one level down, under `stat`.'
    fix:
      - do: Write `result.stat.exists`. If the module is another, or its task was skipped, print the result to see what it has.
  - when: {value: {outcome: .}}
    confidence: medium
    title: A result's outcome is read as a field
    cause: '`%{key}` is most likely read from a registered result. That has no field for success, and has `skipped` only when its task was skipped.'
    fix:
      - do: Use the test, `result is %{key}`. If the dictionary is a service's answer, print it to see what it has.
  - when: {value: {misspelt: .}}
    confidence: medium
    title: A result's field is misspelt
    cause: A command's result has no field called `%{key}`. Its fields are `stdout`, `stdout_lines`, `stderr`, `stderr_lines` and `rc`.
    fix:
      - do: Write the one that you mean in place of `%{key}`.
  - when: {value: {digest: .}}
    confidence: medium
    title: stat no longer returns md5
    cause: '`md5` is most likely read from a `stat` result, which no longer has it.'
    fix:
      - do: 'Read `stat.checksum`, with `checksum_algorithm: md5` on that task if it must be MD5. The file must exist.'
  - when: {value: {facts: .}}
    confidence: medium
    title: A module no longer returns its data as facts
    cause: >-
      A registered result has no `ansible_facts`. Most likely its module now returns the data under a key of its own, as the `_info`
      modules that replaced `_facts` do, and `docker_container` with `container`.
    fix:
      - do: Read the key that the module's documentation lists under "Return values" (`debug` shows it too), or upgrade the role that reads the old one.
      - do: If the result says `skipped`, make that task run, or skip this one too.
probes:
  - {ask: omitted-key, with: {key: '%{key}'}}
  - {ask: stray-entry, with: {key: '%{key}'}}
  - ask: missing-key
    with: {key: "%{key}", in: dictionary}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_templating/_jinja_bits.py
examples:
  - reported: https://github.com/Kubeinit/kubeinit/issues/169
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'ansible_facts'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'st.exists' failed. The error was: error while evaluating conditional (st.exists): 'dict object' has no attribute 'exists'. 'dict object' has no attribute 'exists'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'r.success' failed. The error was: error while evaluating conditional (r.success): 'dict object' has no attribute 'success'. 'dict object' has no attribute 'success'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'std_out'. 'dict object' has no attribute 'std_out'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'md5'. 'dict object' has no attribute 'md5'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'output'. 'dict object' has no attribute 'output'\n\nThe error appears to be in '/home/ci/project/site.yml': line 44, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
near_misses:
  - like: dict-missing-key
