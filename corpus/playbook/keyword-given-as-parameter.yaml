schema: 1
id: keyword-given-as-parameter
title: A task keyword is indented under the module
confidence: high
match:
  pattern:
    - 'Unsupported parameters for \((?P<module>[^)]+)\) module: (?:\w+, ?)*?(?P<keyword>when|register|notify|become|become_user|loop|loop_control|with_items|ignore_errors|delegate_to|changed_when|failed_when|run_once|no_log|until|vars|throttle|check_mode|become_method|delegate_facts|ignore_unreachable|any_errors_fatal|with_dict|with_fileglob|with_nested|with_together|with_subelements|with_sequence)\b'
    - 'Invalid options for (?P<module>[\w.]+): (?P<keyword>when|register|notify|become|become_user|loop|loop_control|with_items|with_dict|tags|vars|ignore_errors|delegate_to|run_once|changed_when|failed_when|no_log)\b'
values:
  refused: {pattern: ['module: ([\w.-]+(?:, [\w.-]+)*)', 'Invalid options for [\w.]+: ([\w-]+(?:, ?[\w-]+)*)'], default: '%{keyword}'}
probes:
  - {ask: misplaced-keyword, with: {options: '%{refused}'}}
cause: >-
  `%{keyword}` is a task keyword, but it is indented under %{module} and so was passed as a
  parameter.
fix:
  - do: "Move `%{keyword}` and any other task keyword left, to the same depth as the module's name:"
    yaml: |
      - %{module}:
          PARAMETER: VALUE
        %{keyword}: ...
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/module_utils/basic.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: NoneType: None
      fatal: [localhost]: FAILED! => {"msg": "Invalid options for debug: register"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Unsupported parameters for (debug) module: register. Supported parameters include: msg, var, verbosity.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - debug:
              ^ column 7

      fatal: [localhost]: FAILED! => {"msg": "Unsupported parameters for (debug) module: register. Supported parameters include: msg, var, verbosity."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - reported: https://github.com/DenAV/nginx-proxy-manager-ansible/pull/1
    log: |
      TASK [../../ngnix-proxy-manager-mgmt : Create Proxy-Host an NPM] ***
      fatal: [192.168.1.2]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (npm_proxy) module: throttle. Supported parameters include: domain, host, host_port, ssl_forced, state, token, url."}
near_misses:
  - like: unsupported-parameter
