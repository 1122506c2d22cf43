schema: 1
id: dictionary-expected
title: with_dict or dict2items was given something other than a dictionary
confidence: medium
match:
  pattern:
    - 'with_dict expects a dict'
    - 'dict2items requires a dictionary'
    - 'the ''dict'' lookup plugin expects a dictionary'
unless:
  # There the variable is not defined at all.
  - text: AnsibleUndefined'>
cause: >-
  The loop needs a dictionary and got something else. Most often the variable is written as a list (leading
  dashes) or left empty.
fix:
  - do: 'Write the variable as `key: value` pairs (`{}` when empty), and refer to it in braces:'
    yaml: |
      loop: "{{ my_dict | dict2items }}"
  - do: 'If the data is meant to be a list, loop over it directly: `loop: "{{ my_list }}"`.'
causes:
  - when: {text: NoneType}
    cause: The loop needs a dictionary, and its variable is null, as it is with nothing after the colon.
    fix:
      - do: Write `{}` for an empty one, or put `| default({}, true)` after the variable.
  - when: {pattern: 'requires a dictionary, got <(?:class|type) .\S*(?:list|Sequence)'}
    cause: '`dict2items` needs a dictionary, and the variable is a list.'
    fix:
      - do: >-
          Write the variable as `key: value` pairs with no dashes (`{}` when empty). If it is meant to be a
          list, loop over it directly:
        yaml: |
          loop: "{{ my_list }}"
  - when: {pattern: 'expects a dictionary, got ''(?P<name>\w+)'' of type'}
    confidence: medium
    cause: >-
      The loop got the text `%{name}` instead of a dictionary. A variable's name without `{{ }}` is taken as
      text.
    fix:
      - do: 'Write the variable as `key: value` pairs (`{}` when empty), and refer to it in braces:'
        yaml: |
          loop: "{{ my_dict | dict2items }}"
  - when: {pattern: 'requires a dictionary, got <(?:class|type) .\S*(?:str|unicode|Text)''>'}
    confidence: medium
    cause: '`dict2items` needs a dictionary, and got text, such as unparsed JSON, a value from `-e name=value`, or an empty string.'
    fix:
      - do: 'Parse JSON with `| from_json` first, or write the variable as `key: value` pairs (`{}` when empty).'
probes:
  - ask: built-as-text
  - ask: bare-loop
  - ask: wrong-type
    with: {wanted: dictionary}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/filter/core.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/lookup/dict.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "with_dict expects a dict"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The lookup plugin 'dict' failed: the 'dict' lookup plugin expects a dictionary, got 'd' of type <class 'ansible.module_utils._internal._datatag._AnsibleTaggedStr'>)"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ env | dict2items }}): dict2items requires a dictionary, got <class 'ansible.parsing.yaml.objects.AnsibleUnicode'> instead.. dict2items requires a dictionary, got <class 'ansible.parsing.yaml.objects.AnsibleUnicode'> instead."}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "The lookup plugin 'dict' failed: the 'dict' lookup plugin expects a dictionary, got 'None' of type <class 'NoneType'>)"}
near_misses:
  - like: combine-needs-dictionaries
  - like: undefined-value-given-to-filter
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          ports:
            - http: 80
        tasks:
          - debug:
            loop: "{{ ports | dict2items }}"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          ports:
            http: 80
        tasks:
          - debug:
            loop: "{{ ports | dict2items }}"
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ ports | dict2items }}): dict2items requires a dictionary, got <class 'list'> instead.. dict2items requires a dictionary, got <class 'list'> instead."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: The filter plugin 'ansible.builtin.dict2items' failed: dict2items requires a dictionary, got <class 'ansible._internal._templating._lazy_containers._AnsibleLazyTemplateList'> instead.
      Origin: /home/ci/project/site.yml:8:13

      6   tasks:
      7     - debug:
      8       loop: "{{ ports | dict2items }}"
                    ^ column 13

      fatal: [localhost]: FAILED! => {"msg": "The filter plugin 'ansible.builtin.dict2items' failed: dict2items requires a dictionary, got <class 'ansible._internal._templating._lazy_containers._AnsibleLazyTemplateList'> instead."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
