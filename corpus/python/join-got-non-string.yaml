schema: 1
id: join-got-non-string
title: A list, number or empty value was given where only strings can be joined
level: family
confidence: medium
match:
  pattern: 'sequence item (?P<index>\d+): expected (?:str instance|string(?: or Unicode)?|a bytes-like object), (?:_Ansible(?:Tagged|LazyTemplate))?(?P<type>\w+) found'
cause: >-
  A module or template tried to join values into one string, and the one at position %{index}
  (counting from 0) is of type %{type}. Usually a task option holds a nested list, an unquoted
  number or boolean, or an empty value where a string is expected.
fix:
  - do: >-
      In a template, use the filter, `{{ my_list | join(',') }}`, which converts each item; Python's
      `','.join(my_list)` does not.
  - do: >-
      Otherwise find the value: run with -vvv and read the traceback's last frames, or print the
      type of each variable that the task uses:
    yaml: |
      - ansible.builtin.debug:
          msg: "{{ my_var | type_debug }}"
  - do: >-
      Make it a string: quote numbers and yes/no/on/off, and turn a list into text with `{{ my_list
      | join(',') }}`.
  - do: >-
      If the option does take a list, do not nest one in another: write `"{{ my_list }}"`, not `["{{
      my_list }}"]`.
causes:
  - when: {text: Unexpected Exception, value: {type: NoneType}}
    confidence: medium
    title: A list in the playbook has an empty item
    cause: >-
      Ansible itself crashed on a list with an empty item. Most often that is a bare dash or an empty variable under a play's
      `hosts`; from ansible-galaxy, it means that `git` is not installed.
    fix:
      - do: Fill in or remove the empty item under `hosts`. If the command was ansible-galaxy, install git.
      - do: >-
          `-vvv` shows the traceback, whose last line names the list.
  - when: {text: Unexpected Exception, value: {type: '^(?:AnsibleMapping|AnsibleSequence|dict|list|int)$'}}
    confidence: medium
    title: A list in the playbook has an item that is not text
    cause: Ansible itself crashed on a list of names with an item of type %{type}. Most often that is under a play's `hosts`, where an entry has a colon, bare `{{ }}` or only digits.
    fix:
      - do: Quote that entry, or move it out of `hosts` if it is a keyword at the wrong depth.
references:
  - https://github.com/ansible/ansible/issues/43787
  - https://github.com/openshift/openshift-ansible/issues/2602
examples:
  - reported: https://github.com/openshift/openshift-ansible/issues/2602
    log: |
      sequence item 1: expected string or Unicode, bool found
  - reported: https://github.com/ansible/ansible/commit/afc678e2c7bedf02a408614e614d46a38fc6ba55
    log: |
      ERROR! Unexpected Exception, this is probably a bug: sequence item 0: expected string, NoneType found
  - reported: https://github.com/openwisp/ansible-openwisp2/issues/112
    log: |
      - openwisp.openwisp2 (0.7.7) was installed successfully
      - adding dependency: Stouts.postfix (origin/develop)
      Processing role Stouts.postfix
      ERROR! Unexpected Exception, this is probably a bug: sequence item 0: expected string, NoneType found
  - source: ansible-core 2.14.18, cli/__init__.py
    log: |
      ERROR! Unexpected Exception, this is probably a bug: sequence item 1: expected str instance, AnsibleMapping found
near_misses:
  - like: python-2-code-on-python-3
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          ports: [80, 443]
        tasks:
          - ansible.builtin.debug:
              msg: "{{ ','.join(ports) }}"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          ports: [80, 443]
        tasks:
          - ansible.builtin.debug:
              msg: "{{ ports | join(',') }}"
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.debug] ***************************************************
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ ','.join(ports) }}): sequence item 0: expected str instance, int found. sequence item 0: expected str instance, int found"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.debug] ***************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: sequence item 0: expected str instance, _AnsibleTaggedInt found

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:6:7

      4     ports: [80, 443]
      5   tasks:
      6     - ansible.builtin.debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': Error rendering template: sequence item 0: expected str instance, _AnsibleTaggedInt found
      Origin: /home/ci/project/site.yml:7:14

      5   tasks:
      6     - ansible.builtin.debug:
      7         msg: "{{ ','.join(ports) }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: sequence item 0: expected str instance, _AnsibleTaggedInt found"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
