schema: 1
id: undef-default-not-overridden
title: A value that the playbook demands was not given
confidence: high
match:
  pattern:
    - 'Mandatory variable has not been overridden'
    - 'The environment variable ''(?P<name>\w+)'' is not set\.'
    - 'The "env" lookup, found an undefined variable: (?P<name>\w+)'
also:
  - pattern: 'resolving value|undefined variable|evaluating conditional|Task failed: (?:Mandatory|The environment)'
cause: A variable that this task uses has the default `undef()`, which means that you must supply it, and nothing did.
fix:
  - do: 'Set it in group_vars or with `-e`. To find it:'
    run: grep -rnF 'undef(' .
causes:
  - when: {value: {name: .}}
    cause: The `env` lookup demands `%{name}`, and that is not in the environment of Ansible's own process on the controller.
    fix:
      - do: Export `%{name}` in the shell or CI job that starts Ansible. The `environment` keyword and the managed host's variables do not count.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/lookup/env.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Mandatory variable has not been overridden"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The environment variable 'API_TOKEN' is not set."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: The \"env\" lookup, found an undefined variable: API_TOKEN. The \"env\" lookup, found an undefined variable: API_TOKEN\n\nThe error appears to be in '/home/ci/project/site.yml': line 174, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
near_misses:
  - like: mandatory-variable-missing
