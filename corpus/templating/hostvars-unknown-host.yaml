schema: 1
id: hostvars-unknown-host
title: hostvars is asked for a host that is not in the inventory
confidence: high
match:
  pattern:
    - 'hostvars\[u?\\?''(?P<name>[^''\\]*)\\?''\]\\?["'']? is undefined'
    - '(?:value for ''[^'']+''|conditional|Task failed): hostvars\[''(?P<name>[^'']*)''\]$'
    - 'hostvars\.HostVars object'' has no attribute u?''(?P<name>[^'']+)'''
    - 'hostvars\.HostVars object has no element (?P<name>\[[^\]\n]*\])'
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
  - when: {value: {name: '^\['}}
    title: hostvars is given a list of hosts
    cause: '`hostvars` takes one host''s name, and was given the list `%{name}`, such as a whole group.'
    fix:
      - do: 'Pick one member with `[0]`, or read the value from each:'
        code: |
          {{ groups['GROUP'] | map('extract', hostvars, 'VARIABLE') | list }}
  - when: {value: {name: '\{\{'}}
    title: Braces inside an expression are not expanded
    cause: Braces inside an expression are plain text, so `hostvars` is asked for a host that is called `%{name}`.
    fix:
      - do: Remove the inner braces and their quotes, as in `hostvars[inventory_hostname]`.
  - when: {value: {name: '^groups(?:\.|\[)|^(?:ansible_)?play_hosts$'}}
    title: A loop names its list without braces
    cause: '`hostvars` is asked for a host called `%{name}`, so that expression was never evaluated. A loop without `{{ }}` goes over the text itself.'
    fix:
      - do: 'Write the loop as `"{{ %{name} }}"`, or upgrade the role. If it stands in quotes inside `hostvars[...]`, remove them.'
  - when: {value: {name: '^(?:item|inventory_hostname)$'}}
    title: A variable's name is taken as a host's
    cause: '`%{name}` stands in quotes or after a dot, so `hostvars` looks for a host that is called so.'
    fix:
      - do: Write `hostvars[%{name}]`, without quotes.
  - when: {value: {name: '^ansible_(?:host|hostname|facts|default_ipv4|fqdn|user)$'}}
    confidence: medium
    title: hostvars is read without naming a host
    cause: '`%{name}` is a variable, and stands where `hostvars` expects a host''s name.'
    fix:
      - do: Name the host first, as in `hostvars[inventory_hostname]['%{name}']`.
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
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: ansible.vars.hostvars.HostVars object has no element []. ansible.vars.hostvars.HostVars object has no element []"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: \"hostvars['{{ inventory_hostname }}']\" is undefined. \"hostvars['{{ inventory_hostname }}']\" is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: \"hostvars['groups.all']\" is undefined. \"hostvars['groups.all']\" is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: \"hostvars['inventory_hostname']\" is undefined. \"hostvars['inventory_hostname']\" is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: \"hostvars['ansible_host']\" is undefined. \"hostvars['ansible_host']\" is undefined"}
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
