schema: 1
id: conditional-marked-unsafe
title: A condition is built from a task's output with {{ }}
confidence: high
match:
  pattern:
    - 'Conditional is marked as unsafe'
    - 'Encountered untrusted template or expression'
cause: >-
  An expression is put together with `{{ }}` from data that Ansible does not trust, such as a
  registered result, a fact or a lookup. Since the fix for CVE-2023-5764 (ansible-core 2.14.12,
  2.15.7, 2.16.1) such text is never evaluated.
fix:
  - do: 'Remove the braces and refer to the variable directly:'
    yaml: |
      that: result.stdout == expected
  - do: 'For `debug`, give `var` a bare name, or use `msg: "{{ ... }}"`.'
  - do: If the line is in a third-party role or collection, upgrade it.
probes:
  - ask: braces-in-condition
references:
  - https://ansible-community.github.io/package-doc-builds/porting_guides/porting_guide_core_2.14.html
  - https://ansible-community.github.io/package-doc-builds/porting_guides/porting_guide_core_2.15.html
  - https://ansible-community.github.io/package-doc-builds/porting_guides/porting_guide_core_2.17.html
  - https://github.com/ansible/ansible-documentation/blob/03a97a2af2400ad313a8a5bc394167b3f1ee1e93/docs/docsite/rst/porting_guides/porting_guide_core_2.19.rst
examples:
  - reported: https://github.com/redpanda-data/redpanda-ansible-collection/issues/80
    log: |
      failed: [web1] (item=rpc_server_tcp_recv_buf) => {"changed": true, "changed_when_result": "The conditional check '\"New configuration version is {{ config_version.stdout|int() }}.\" not in result.stdout' failed. The error was: Conditional is marked as unsafe, and cannot be evaluated.", "cmd": ["rpk", "cluster", "config", "set"], "msg": "", "rc": 0, "stderr": "", "stdout": "Successfully updated configuration."}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Error while resolving `var` expression: Encountered untrusted template or expression."}
near_misses:
  - like: conditional-has-braces
proof:
  ansible: '<2.19'
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - command: echo ready
            register: result
          - assert:
              that: "'{{ result.stdout }}' == 'ready'"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - command: echo ready
            register: result
          - assert:
              that: result.stdout == 'ready'
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [command] *****************************************************************
      changed: [localhost]

      TASK [assert] ******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "The conditional check ''ready' == 'ready'' failed. The error was: Conditional is marked as unsafe, and cannot be evaluated."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=1    changed=1    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
