schema: 1
id: loop-over-whole-result
title: loop was given a whole registered result
confidence: medium
match:
  pattern:
    - 'Invalid data passed to ''loop'', it requires a list, got this instead: \{(?s:.*)''changed'': (?:True|False)'
    - 'The `loop` value must resolve to a ''list'', not ''dict'''
also:
  - jq: '(.msg | tostring | contains("got this instead")) or ($source_line | test("^loop: \\W+\\w*(result|output|_out\\b|found|_reg\\b|register|response)\\w* ?\\}\\}"))'
values:
  field: {pattern: ['''(results)'': \[', '''(files|stdout_lines|resources|instances|containers|json)'': \[']}
cause: '`loop` takes only a list, and got a whole registered result, which is a dictionary.'
fix:
  - do: >-
      Loop over the list inside it%{?field:, by adding `.%{field}` to the variable}%{!field:: `.results` after a loop, `.files` after `find`, or `.stdout_lines` after a command}.
  - do: If it is a dictionary of your own, add `| dict2items`.
probes:
  - {ask: wrong-type, with: {wanted: list}}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/executor/task_executor.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Invalid data passed to 'loop', it requires a list, got this instead: {'files': [], 'matched': 0, 'changed': False, 'failed': False}. Hint: If you passed a list/dict of just one element, try adding wantlist=True to your lookup invocation or use q/query instead of lookup."}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: The `loop` value must resolve to a 'list', not 'dict'.
      Origin: /home/ci/project/site.yml:60:13

      58     - name: c10
      59       debug:
      60       loop: "{{ ping_result }}"
                     ^ column 13

      Provide a list of items/templates, or a template resolving to a list.

      fatal: [localhost]: FAILED! => {"msg": "The `loop` value must resolve to a 'list', not 'dict'."}
near_misses:
  - like: loop-needs-list
