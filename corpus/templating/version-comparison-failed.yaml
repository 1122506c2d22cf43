schema: 1
id: version-comparison-failed
title: The version test was given something that is not a version number
confidence: medium
match:
  pattern:
    - 'Version comparison(?: failed)?: (?P<reason>.{1,90})'
    - '(?P<reason>Input version value cannot be empty|Version parameter to compare against cannot be empty)'
cause: >-
  One side of an `is version(...)` test is not a plain version number, so the test compares letters with
  numbers. Most often it has a leading `v`, or is a word such as `latest` or `n/a`, or a command's whole
  output.
fix:
  - do: 'Print the value, then clean it before comparing:'
    code: |
      when: (my_value | regex_search('[0-9]+([.][0-9]+)*')) is version('1.2', '>=')
  - do: If you set it to `latest`, give a number instead.
  - do: If the test is in a third-party role, upgrade the role.
causes:
  - when: {value: {reason: 'cannot be empty'}}
    cause: >-
      One side of an `is version(...)` test is empty: the command, fact or variable that should supply the
      version gave nothing. Under `--check`, commands are skipped and give nothing.
    fix:
      - do: >-
          Print that value, and fix what supplies it; a command that only reads may have `check_mode: false`. If the program may not be installed yet, skip the test
          while the value is empty.
      - do: If the test is in a third-party role, upgrade the role.
  - when: {pattern: '\bansible_version ?(?:is |\| ?)version'}
    cause: '`ansible_version` is a dictionary, and the version test needs the number in it.'
    fix:
      - do: Write `ansible_version.full`, or upgrade the role.
  - when: {pattern: 'distribution_(?:major_)?version\W{0,3} ?(?:is (?:not )?|\| ?)version'}
    confidence: medium
    title: The host's release has no version number
    cause: >-
      The test compares the host's distribution version with a number, and this host most likely reports a word instead. Debian testing and
      unstable and rolling distributions give `n/a` or a name.
    fix:
      - do: 'Use a numbered release, or pass the nearest number; a value in the inventory would not beat the fact:'
        run: ansible-playbook PLAYBOOK -e ansible_distribution_version=NUMBER -e ansible_distribution_major_version=NUMBER
      - do: In the role, test `ansible_facts.distribution_release` first, or upgrade the role.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/test/core.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Input version value cannot be empty"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'ansible_version is version('2.9','>=')' failed. The error was: Version comparison failed: '<' not supported between instances of 'str' and 'int'"}
  - reported: https://github.com/OpenVoiceOS/ovos-installer/issues/27
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'ansible_distribution == 'Debian' and ansible_distribution_version is version('12.0', '<=')' failed. The error was: Version comparison failed: '<' not supported between instances of 'str' and 'int'"}
near_misses:
  - like: template-compares-mixed-types
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          installed: v1.28.2
        tasks:
          - debug:
            when: installed is version('1.2', '>=')
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          installed: v1.28.2
        tasks:
          - debug:
            when: (installed | regex_search('[0-9]+([.][0-9]+)*')) is version('1.2', '>=')
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'installed is version('1.2', '>=')' failed. The error was: Version comparison failed: '<' not supported between instances of 'str' and 'int'\n\nThe error appears to be in '/home/ci/project/site.yml': line 6, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  tasks:\n    - debug:\n      ^ here\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: The test plugin 'ansible.builtin.version' failed: Version comparison failed: '<' not supported between instances of 'str' and 'int'

      Task failed.
      Origin: /home/ci/project/site.yml:6:7

      4     installed: v1.28.2
      5   tasks:
      6     - debug:
              ^ column 7

      <<< caused by >>>

      The test plugin 'ansible.builtin.version' failed.
      Origin: /home/ci/project/site.yml:7:13

      5   tasks:
      6     - debug:
      7       when: installed is version('1.2', '>=')
                    ^ column 13

      <<< caused by >>>

      Version comparison failed: '<' not supported between instances of 'str' and 'int'

      fatal: [localhost]: FAILED! => {"msg": "Task failed: The test plugin 'ansible.builtin.version' failed: Version comparison failed: '<' not supported between instances of 'str' and 'int'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
