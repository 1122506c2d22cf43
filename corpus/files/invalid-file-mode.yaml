schema: 1
id: invalid-file-mode
title: The mode is not a valid permission
confidence: high
modules: [file, copy, template]
match:
  pattern:
    - 'chmod: invalid mode:? [''‘`](?P<given>False|True|None|/[^''’]*|)[''’]'
    - 'mode must be in octal or symbolic form'
    - 'bad symbolic permission for mode'
    - 'Invalid mode supplied, only permission info is allowed'
values:
  mode: {pattern: 'bad symbolic permission for mode: ([^\s"]+)'}
cause: >-
  `mode`%{?mode: is `%{mode}`, which} is neither octal digits nor a chmod expression. An `ls`
  listing such as `rwxr-xr-x`, a stray quote or comma, and a digit 8 or 9 all fail this way.
fix:
  - do: 'Write quoted octal, or a symbolic mode without spaces such as `u=rw,g=r,o=r`:'
    yaml: |
      mode: "0755"
causes:
  - when: {pattern: 'chmod: invalid mode'}
    confidence: medium
    cause: '`chmod` got `%{given|}` where the mode belongs. Most likely the variable that should give the mode is empty or was never set.'
    fix:
      - do: 'Set the mode, in quotes, as in `mode: "0644"`. In a command it stands before the paths.'
probes:
  - ask: value-source
    with: {value: "%{mode}"}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/basic.py
examples:
  - source: ansible-core 2.20.3, lib/ansible/module_utils/basic.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Invalid mode supplied, only permission info is allowed"}
  - reported: https://github.com/gekmihesg/ansible-openwrt/issues/8
    log: |
      TASK [Make Readme for testwrt.test.lan] ***
      fatal: [testwrt.test.lan]: FAILED! => {"changed": false, "checksum": "adc83b19e793491b1c6ea0fd8b46cd9f32e592fc", "msg": "chmod (Readme) failed: chmod: invalid mode 'False'", "path": "Readme", "state": "file"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["chmod", "/srv/app/f", "/srv/app/o"], "msg": "non-zero return code", "rc": 1, "stderr": "chmod: invalid mode: ‘/srv/app/f’\nTry 'chmod --help' for more information.", "stdout": ""}
near_misses:
  - like: helm-chart-not-found
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.file:
              path: /srv/app
              state: directory
              mode: rwxr-xr-x
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.file:
              path: /srv/app
              state: directory
              mode: '0755'
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.file] ****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "details": "bad symbolic permission for mode: rwxr-xr-x", "gid": 0, "group": "root", "mode": "0755", "msg": "mode must be in octal or symbolic form", "owner": "root", "path": "/srv/app", "size": 40, "state": "directory", "uid": 0}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.file] ****************************************************
      [ERROR]: Task failed: Module failed: mode must be in octal or symbolic form
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.file:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "details": "bad symbolic permission for mode: rwxr-xr-x", "gid": 0, "group": "root", "mode": "0755", "msg": "mode must be in octal or symbolic form", "owner": "root", "path": "/srv/app", "size": 40, "state": "directory", "uid": 0}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
