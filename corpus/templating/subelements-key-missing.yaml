schema: 1
id: subelements-key-missing
title: An entry lacks the list that subelements loops over
confidence: high
match:
  pattern:
    - 'could not find u?''(?P<key>[^'']+)'' key in iterated item'
    - 'the key u?''?(?P<key>[\w.-]+)''? should point to a list'
    - 'subelements lookup expects a (?:dictionary|list of two or three items)'
    - 'obj must be a list of dicts or a nested dict'
cause: >-
  `subelements` needs a list of dictionaries that each hold a list%{?key: under `%{key}`}. Most often one
  entry lacks it, or has a single value there.
fix:
  - do: 'Give every entry that list (`[]` when empty), or skip those without it:'
    yaml: |
      loop: "{{ my_list | subelements('%{key|KEY}', skip_missing=True) }}"
  - do: Write the outer list's name in `{{ }}`; a bare name is taken as text.
probes:
  - ask: built-as-text
  - ask: bare-loop
  - {ask: missing-key, with: {key: '%{key|}', in: dictionary}}
  - {ask: wrong-type, with: {key: '%{key|}'}}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/lookup/subelements.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/filter/core.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "could not find 'ssh_keys' key in iterated item {'name': 'alice'}"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: The filter plugin 'ansible.builtin.subelements' failed: could not find 'ssh_keys' key in iterated item {'name': 'alice'}

      The filter plugin 'ansible.builtin.subelements' failed.
      Origin: /home/ci/project/site.yml:7:13

      5   tasks:
      6     - debug:
      7       loop: "{{ users | subelements('ssh_keys') }}"
                    ^ column 13

      <<< caused by >>>

      could not find 'ssh_keys' key in iterated item {'name': 'alice'}

      fatal: [localhost]: FAILED! => {"msg": "The filter plugin 'ansible.builtin.subelements' failed: could not find 'ssh_keys' key in iterated item {'name': 'alice'}"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "subelements lookup expects a dictionary, got 'l'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.subelements' failed: the key 'a' should point to a list, got 1"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "obj must be a list of dicts or a nested dict"}
near_misses:
  - like: dictionary-expected
