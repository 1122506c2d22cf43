schema: 1
id: hostvars-unknown-host
title: hostvars is asked for a host that is not in the inventory
confidence: high
match:
  pattern:
    - 'hostvars\[u?\\?''(?P<name>[^''\\]*)\\?''\]\\?["'']? is undefined'
    - '(?:value for ''[^'']+''|conditional|Task failed): hostvars\[''(?P<name>[^'']*)''\]$'
    - 'hostvars\.HostVars object'' has no attribute u?''(?P<name>[^'']+)'''
    - 'Mandatory variable ''hostvars\[''(?P<name>[^'']*)''\]'' not defined'
cause: >-
  The inventory has no host %{?name:called `%{name}`}%{!name:with an empty name, which is what an unset variable asks for}. `hostvars` is keyed by inventory name, so an
  IP address, an FQDN written differently or a group name finds nothing.
fix:
  - do: 'Use the name exactly as the inventory lists it, or add the host:'
    run: ansible-inventory --graph
  - do: 'For a group, pick one of its members:'
    code: |
      {{ hostvars[groups['GROUP'][0]] }}
causes:
  - when: {pattern: 'hostvars\[u?\\?''[^''\\]\\?''\]'}
    confidence: medium
    title: A loop goes over the characters of a string
    cause: '`hostvars` is asked for a name of one character, so most likely a value that should be a list of hosts is text, and is looped over or indexed.'
    fix:
      - do: Make that variable a real list, built inside one `{{ }}` with no text or line break around it, or upgrade the role that builds it.
  - when: {value: {name: 'dummy|holder'}}
    confidence: medium
    cause: >-
      `%{name}` looks like a stand-in host that `add_host` creates to carry a value between plays, and that task has not run in this
      run. Its play matched no host, failed, or was left out by `--limit` or `--tags`.
    fix:
      - do: Run the play that has the `add_host` first, in the same `ansible-playbook` run, and mend any failure in it.
probes:
  - ask: missing-key
    with: {key: "%{name}", in: dictionary}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/vars/hostvars.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: \"hostvars['db']\" is undefined. \"hostvars['db']\" is undefined\n\nThe error appears to be in '/home/ci/project/site.yml': line 4, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  tasks:\n    - debug:\n      ^ here\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': hostvars['db']

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': hostvars['db']
      Origin: /home/ci/project/site.yml:5:14

      3   tasks:
      4     - debug:
      5         msg: "{{ hostvars['db'].port }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': hostvars['db']"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: \"hostvars['TOKEN_HOLDER']\" is undefined. \"hostvars['TOKEN_HOLDER']\" is undefined"}
  - reported: https://github.com/fayaaz/spacewalk.ansible/issues/1
    log: |
      fatal: [web1]: FAILED! => {"msg": "the field 'args' has an invalid value, which appears to include a variable that is undefined. The error was: 'ansible.vars.hostvars.HostVars object' has no attribute 'spacewalk'"}
  - reported: https://github.com/autobase-tech/autobase/issues/437
    log: |
      fatal: [web1]: FAILED! => {"msg": "An unhandled exception occurred while running the lookup plugin 'template'. Error was a <class 'ansible.errors.AnsibleFilterError'>, original message: Mandatory variable 'hostvars[' ']'  not defined.. Mandatory variable 'hostvars[' ']'  not defined."}
near_misses:
  - like: hostvars-missing-variable
  - like: platform-variables-not-loaded
proof:
  files:
    hosts: |
      [db]
      db1
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.debug:
              msg: "{{ hostvars['db'].inventory_hostname }}"
    command: ansible-playbook -i hosts site.yml
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.debug:
              msg: "{{ hostvars[groups['db'][0]].inventory_hostname }}"
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.debug] ***************************************************
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: \"hostvars['db']\" is undefined. \"hostvars['db']\" is undefined\n\nThe error appears to be in '/home/ci/project/site.yml': line 4, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  tasks:\n    - ansible.builtin.debug:\n      ^ here\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.debug] ***************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': hostvars['db']

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': hostvars['db']
      Origin: /home/ci/project/site.yml:5:14

      3   tasks:
      4     - ansible.builtin.debug:
      5         msg: "{{ hostvars['db'].inventory_hostname }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': hostvars['db']"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
