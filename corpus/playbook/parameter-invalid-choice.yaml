schema: 1
id: parameter-invalid-choice
title: A parameter's value is not one of those allowed
confidence: medium
match:
  pattern: 'value of (?P<param>[\w-]+) must be one (?:or more )?of: (?P<choices>.+?)[,.] got(?: no match for)?: ?(?P<value>[^\n]{0,60})'
values:
  meant: {nearest: value, among: choices}
  renamed:
    of: value
    table: {installed: present, removed: absent, running: started, tower: controller, slave_pos: replica_pos,
      getmaster: getprimary, changemaster: changeprimary, resetmaster: resetprimary, getslave: getreplica,
      startslave: startreplica, stopslave: stopreplica, resetslave: resetreplica, resetslaveall: resetreplicaall,
      pyopenssl: cryptography}
  withdrawn:
    of: value
    table:
      assertonly: '`x509_certificate_info` and an `assert`'
      list: the `_info` module of the same name
      get: the `_info` module of the same name
  modern: {jq: '$choices | splits(", *") | select(. == $renamed)'}
cause: '`%{param}` is `%{value|}`, but the installed module accepts only: %{choices}.'
fix:
  - do: Set `%{param}`, or the variable that feeds it, to one of those.
  - do: >-
      If the online documentation lists your value, the installed module is older than the task: upgrade
      Ansible or the module's collection.
causes:
  - when: {value: {modern: .}}
    cause: >-
      `%{param}: %{value}` is an old choice, which the installed module has replaced with `%{modern}`. It takes only:
      %{choices}.
    fix:
      - do: Use `%{modern}`, or upgrade the role that writes `%{value}`.
  - when: {value: {withdrawn: ., param: '^(?:state|provider)$'}}
    confidence: medium
    cause: 'The installed module has no `%{param}: %{value}`; newer collections moved such read-only uses elsewhere. It takes only: %{choices}.'
    fix:
      - do: Use %{withdrawn} instead, or upgrade the role.
  - when: {value: {value: '^(?-i:True|False)$', choices: '\btrue\b'}}
    confidence: medium
    cause: >-
      The module lists `true` and `false` for `%{param}` as words, without declaring it a boolean. So a real boolean
      becomes the text `%{value}`, which matches none of them.
    fix:
      - do: 'Pass it in quotes and in lower case. In the module, the cure is `type=''bool''` in place of `choices`.'
  - when: {value: {value: '^(?:true|false)$'}}
    cause: '`%{param}` got the boolean `%{value}`, but it is not a switch and accepts only: %{choices}.'
    fix:
      - do: >-
          Write one of those words where `%{param}` is set. Quote `yes`, `no`, `on` and `off`, or YAML makes
          them booleans.
  - when: {value: {value: '^(?:None)?$'}}
    confidence: medium
    cause: >-
      `%{param}` is empty, most likely because the variable that feeds it is. The module accepts only:
      %{choices}.
    fix:
      - do: 'Set that variable to one of those, or leave the parameter out when it is empty:'
        yaml: |
          %{param}: "{{ my_value | default(omit, true) }}"
  - when: {value: {value: '^(?:present|created?|exists?)$', choices: 'directory.*touch'}}
    cause: 'The `file` module has no `state: %{value}`, because it must be told what to create.'
    fix:
      - do: 'Write `state: directory` for a folder, `touch` for an empty file or `link` for a link. To change an existing file, write `file`.'
  - when: {value: {param: '^state$', value: '^(?:en|dis)abled?$', choices: 'started'}}
    cause: '`%{value}` is not a state of a service. Whether it starts at boot is a parameter of its own, `enabled`.'
    fix:
      - do: 'Write `enabled: true` or `enabled: false`, and for `state` one of: %{choices}.'
  - when: {value: {param: '^state$', value: '^(?:(?:re)?started|stopped|enabled)$', choices: 'latest'}}
    cause: '`state: %{value}` is for a service, and this module only installs packages.'
    fix:
      - do: 'Write `state: present`, and follow it with an `ansible.builtin.service` task.'
  - when: {value: {param: '^state$', value: '^v?\d+(?:\.\w+)+', choices: 'latest'}}
    cause: '`state` got the version `%{value}`, and only says whether the package is installed.'
    fix:
      - do: 'Write `state: present`, and put the version in `version` or after the name: `==` for pip, `=` for apt, `-` for dnf.'
  - when: {value: {param: '^state$', value: '^(?:present|absent)$', choices: '^(?:(?:(?:re)?started|stopped|reloaded)(?:, ?|$))+$'}}
    cause: 'A service has no `state: %{value}`. The module starts and stops services, and neither installs nor removes them.'
    fix:
      - do: Write `started` or `stopped`, with `enabled` for the next boot.
  - when: {value: {param: '^state$', value: '^(?:present|absent)$', choices: '^(?:(?:en|dis)abled(?:, ?|$))+$'}}
    cause: 'This version of the module has no `state: %{value}`, and takes only: %{choices}.'
    fix:
      - do: Write `enabled` for `present` and `disabled` for `absent`, or upgrade the role.
  - when: {value: {meant: .}}
    confidence: medium
    cause: >-
      `%{param}` is `%{value}`, which looks like a misspelling of `%{meant}`. The installed module accepts
      only: %{choices}.
    fix:
      - do: Set `%{param}` to `%{meant}`.
      - do: If the online documentation lists `%{value}`, upgrade Ansible or the module's collection.
probes:
  - {ask: old-choice, with: {option: '%{param}', value: '%{value}'}}
  - {ask: choice, with: {option: '%{param}', value: '%{value}', choices: '%{choices}'}}
  - ask: value-source
    with: {value: "%{value}"}
references:
  - https://github.com/ansible/ansible/blob/v2.9.27/lib/ansible/module_utils/basic.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [file] ********************************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "value of state must be one of: absent, directory, file, hard, link, touch, got: folder"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [file] ********************************************************************
      [ERROR]: Task failed: Module failed: value of state must be one of: absent, directory, file, hard, link, touch, got: folder
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - file:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "value of state must be one of: absent, directory, file, hard, link, touch, got: folder"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.14.18
    log: |
      TASK [file] ********************************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "value of state must be one of: absent, directory, file, hard, link, touch, got: True"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [file] ********************************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "value of state must be one of: absent, directory, file, hard, link, touch, got: "}
  - reported: https://github.com/kairen/kubeadm-ansible/pull/76
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "value of state must be one of: absent, build-dep, fixed, latest, present, got: installed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "value of state must be one of: absent, directory, file, hard, link, touch, got: present"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "value of state must be one of: reloaded, restarted, started, stopped, got: enabled"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "value of state must be one of: absent, build-dep, fixed, latest, present, got: started"}
  - reported: https://github.com/ansible-collections/ansible.mysql/pull/252
    log: |
      value of primary_use_gtid must be one of: current_pos, replica_pos, disabled, got: slave_pos
  - reported: https://github.com/amimof/ansible-websphere/pull/12
    log: |
      FAILED! => {"changed": false, "msg": "value of federate must be one of: 0, on, f, false, 1, no, n, 1, 0, t, y, off, yes, true, got: True"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "value of state must be one of: present, absent, latest, forcereinstall, got: 1.14.0"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "value of state must be one of: started, stopped, reloaded, restarted, got: present"}
  - source: community.general, plugins/modules/rhsm_repository.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "value of state must be one of: enabled, disabled, got: present"}
  - source: community.general, plugins/modules/gconftool2.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "value of state must be one of: absent, present, got: get"}
near_misses:
  - like: parameter-wrong-type
  - like: aws-parameter-invalid
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.file:
              path: /srv/app
              state: directroy
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.file:
              path: /srv/app
              state: directory
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.file] ****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "value of state must be one of: absent, directory, file, hard, link, touch, got: directroy"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.file] ****************************************************
      [ERROR]: Task failed: Module failed: value of state must be one of: absent, directory, file, hard, link, touch, got: directroy
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.file:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "value of state must be one of: absent, directory, file, hard, link, touch, got: directroy"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
