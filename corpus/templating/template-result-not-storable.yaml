schema: 1
id: template-result-not-storable
title: A template returns a type that ansible-core 2.19 cannot store
confidence: high
match:
  pattern: 'Type ''(?P<type>\w+)'' is unsupported for variable storage'
unless:
  # That is a key hidden by a dictionary method.
  - pattern: 'Type ''(?:builtin_function_or_)?method'''
cause: >-
  The template's result is, or contains, a Python `%{type}`. Older versions turned such objects into
  a list or text; ansible-core 2.19 wants the conversion written out.
fix:
  - do: >-
      Convert it inside the braces: `| list` for a range, `| string` for other objects,
      `.total_seconds()` for a timedelta.
    code: |
      {{ range(0, 3) | list }}
  - do: If a third-party role or plugin returns it, upgrade that, or pin `ansible-core<2.19`.
causes:
  - when: {value: {type: '^Undefined$'}}
    title: An inline if has no else
    confidence: medium
    cause: The template gave no value at all. Most likely it is `{{ value if condition }}` with no `else`, and the condition was false.
    fix:
      - do: Add `else ''`, or `else omit` to leave the option out. For a third-party role, upgrade it.
affects: ansible-core 2.19 and later
probes:
  - ask: range-as-list
references:
  - https://github.com/ansible/ansible-documentation/blob/03a97a2af2400ad313a8a5bc394167b3f1ee1e93/docs/docsite/rst/porting_guides/porting_guide_core_2.19.rst
  - https://github.com/ansible/ansible/issues/86196
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: Type 'Undefined' is unsupported for variable storage."}
near_misses:
  - like: dict-method-hides-key
proof:
  ansible: '>=2.19'
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
            loop: "{{ range(0, 2) }}"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
            loop: "{{ range(0, 2) | list }}"
proof_runs:
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Error rendering template: Type 'range' is unsupported for variable storage.

      Error rendering template.
      Origin: /home/ci/project/site.yml:5:13

      3   tasks:
      4     - debug:
      5       loop: "{{ range(0, 2) }}"
                    ^ column 13

      <<< caused by >>>

      Type 'range' is unsupported for variable storage.
      Origin: <unknown>

      range(0, 2)

      fatal: [localhost]: FAILED! => {"msg": "Error rendering template: Type 'range' is unsupported for variable storage."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
