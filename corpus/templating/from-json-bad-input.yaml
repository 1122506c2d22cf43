schema: 1
id: from-json-bad-input
title: from_json was given text that is not JSON, or data that is already parsed
confidence: medium
match:
  pattern:
    - 'from_json(?s:.*?)(?P<reason>Expecting (?:value|property name|''.'' delimiter)[^\n.]*|(?:Extra data|Illegal trailing comma|Invalid control character|Invalid \\escape)[^\n.]*|No JSON object could be decoded|the JSON object must be str[^\n.]*|expected string or buffer)'
    - '(?:could not be converted to an dict|conditional check (?s:.*) failed)\. ?The error was: (?P<reason>Expecting value: line \d+ column \d+|No JSON object could be decoded)'
    # All that the template module says before 2.19.
    - '\AJSONDecodeError: (?P<reason>[^\n]+ line \d+ column [^\n.]*)'
values:
  line: {pattern: 'line (\d+) column', in: reason}
cause: '`from_json` got text that is not one JSON document: %{reason}.'
fix:
  - do: >-
      Print the input. If it is command output, fix the command so that stdout holds only JSON (look
      at its `stderr`, and for an option such as `-o json`).
causes:
  - when: {value: {reason: 'line 1 column 1\b|No JSON object'}}
    confidence: medium
    cause: >-
      `from_json` got no JSON at all (%{reason}). Most likely the command or request that should supply it
      printed nothing, or starts with a warning or error.
    fix:
      - do: >-
          Print the input. If it is command output, fix the command so that stdout holds only JSON (look
          at its `stderr`, and for an option such as `-o json`).
      - do: 'If it may be empty:'
        code: |
          {{ result.stdout | default('{}', true) | from_json }}
  - when: {value: {reason: 'expected string'}, pattern: '\.stdout ?\| ?from_json'}
    confidence: medium
    title: from_json was given a value that is not defined
    cause: '`from_json` was given an undefined value, most likely the `stdout` of a task that was skipped.'
    fix:
      - do: 'Make that task run (`check_mode: false` under `--check`), or give this task the same `when`.'
  - when: {value: {reason: 'must be str|expected string'}}
    confidence: medium
    cause: '`from_json` was given a value that is not text (%{reason}), most likely one that is parsed already.'
    fix:
      - do: Remove `| from_json`; `uri`'s `.json`, for one, is data already. For a command's output, give it `.stdout`, not `.stdout_lines` or the whole result.
  - when: {value: {reason: 'Expecting property name[^\n]*line 1 column [23]\b'}}
    confidence: medium
    title: from_json was given Python's notation
    cause: '`from_json` got text whose first key is not in double quotes. Most likely it is a dictionary that was printed as text, with single quotes.'
    fix:
      - do: Use the value directly, without `from_json`, or produce it with `| to_json`. `| from_yaml` also reads single quotes.
  - when: {value: {reason: '^Extra data'}}
    confidence: medium
    title: from_json was given more than one document
    cause: '`from_json` found more text after the first JSON value (%{reason}). The command prints one document for each line, or other output too.'
    fix:
      - do: For one on each line, write `result.stdout_lines | map('from_json') | list`. Otherwise make the command print only the JSON.
probes:
  - {ask: encoded-content}
  - {ask: data-syntax, with: {filter: from_json, line: '%{line|}'}}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/filter/core.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "the field 'args' has an invalid value ({'msg': '{{ output | from_json }}'}), and could not be converted to an dict.The error was: Expecting value: line 1 column 1 (char 0)\n\nThe error appears to be in '/home/ci/project/site.yml': line 6, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  tasks:\n    - debug:\n      ^ here\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.from_json' failed: Expecting value: line 1 column 1 (char 0)

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:6:7

      4     output: ""
      5   tasks:
      6     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': The filter plugin 'ansible.builtin.from_json' failed: Expecting value: line 1 column 1 (char 0)
      Origin: /home/ci/project/site.yml:7:14

      5   tasks:
      6     - debug:
      7         msg: "{{ output | from_json }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.from_json' failed: Expecting value: line 1 column 1 (char 0)"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ d | from_json }}): the JSON object must be str, bytes or bytearray, not dict. the JSON object must be str, bytes or bytearray, not dict"}
  - reported: https://github.com/redhat-cop/agnosticd/commit/4509468e2f62aa48dd2723aabec42cf096b8bba6
    log: |
      TASK [infra-aws-sandbox : Import OPENTLC backdoor key] ***
      Friday 08 March 2019  12:45:14 +0100 (0:00:00.071)       0:03:49.662 ***
      fatal: [web1]: FAILED! =>
        msg: 'Unexpected templating type error occurred on ({{ _regions.stdout | from_json | list }}): expected string or buffer'
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.from_json' failed: Expecting property name enclosed in double quotes: line 1 column 2 (char 1)"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.from_json' failed: Extra data: line 1 column 4 (char 3)"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Finalization of task args for 'ansible.builtin.set_fact' failed: Error while resolving value for 'x': The filter plugin 'ansible.builtin.from_json' failed: Illegal trailing comma before end of object: line 2 column 8 (char 9)"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "JSONDecodeError: Expecting property name enclosed in double quotes: line 3 column 3 (char 18)"}
near_misses:
  - like: template-type-error
  - like: module-got-non-json-answer
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: "true"
            register: result
          - ansible.builtin.debug:
              msg: "{{ result.stdout | from_json }}"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: "true"
            register: result
          - ansible.builtin.debug:
              msg: "{{ result.stdout | default('{}', true) | from_json }}"
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      changed: [localhost]

      TASK [ansible.builtin.debug] ***************************************************
      fatal: [localhost]: FAILED! => {"msg": "the field 'args' has an invalid value ({'msg': '{{ result.stdout | from_json }}'}), and could not be converted to an dict.The error was: Expecting value: line 1 column 1 (char 0)\n\nThe error appears to be in '/home/ci/project/site.yml': line 6, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n      register: result\n    - ansible.builtin.debug:\n      ^ here\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=1    changed=1    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      changed: [localhost]

      TASK [ansible.builtin.debug] ***************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.from_json' failed: Expecting value: line 1 column 1 (char 0)

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:6:7

      4     - ansible.builtin.command: "true"
      5       register: result
      6     - ansible.builtin.debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': The filter plugin 'ansible.builtin.from_json' failed: Expecting value: line 1 column 1 (char 0)
      Origin: /home/ci/project/site.yml:7:14

      5       register: result
      6     - ansible.builtin.debug:
      7         msg: "{{ result.stdout | from_json }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.from_json' failed: Expecting value: line 1 column 1 (char 0)"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=1    changed=1    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
