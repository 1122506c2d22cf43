schema: 1
id: missing-required-parameter
title: A module was not given a parameter that it requires
confidence: medium
match:
  pattern:
    - 'missing required arguments?: (?P<param>[\w-]+(?:, ?[\w-]+)*)'
    - 'one of the following is required: (?P<param>[\w-]+(?:, ?[\w-]+)*)'
    - 'conditional required in "(?P<param>that)" string'
    - 'the ''(?P<param>key)'' param is required when using group_by'
unless:
  # There the arguments are a role's variables.
  - pattern: 'Validation of arguments failed'
values:
  choice: {pattern: '(one of the following) is required'}
  parent: {pattern: 'found in ([\w>\- ]+\w)'}
cause: >-
  The task does not give %{module|the module} %{?choice:any of }`%{param}`%{?parent: under `%{parent}`}. A
  key at the wrong depth, or a variable that came out as `omit`, counts as not given.
fix:
  - do: >-
      Add %{?choice:one of }`%{param}`, indented under %{?parent:`%{parent}`}%{!parent:the module's
      name}.
  - do: >-
      If the task follows the module's documentation or used to work, this release of the module requires
      more; upgrade the role and the collection. To see what it takes:
    run: ansible-doc %{module|MODULE}
causes:
  - when: {value: {param: '^(?:image, backend|backend, image)$'}}
    confidence: medium
    title: package ran on an Atomic host
    cause: >-
      `image` and `backend` are options of `atomic_container`, which `package` chooses on an Atomic Host or another
      OSTree system. Packages cannot be installed there in the usual way.
    fix:
      - do: Skip the task where /run/ostree-booted exists, and use what the image ships, or layer the package with `rpm-ostree install`.
      - do: If the task calls `atomic_container` itself, add both options.
  - when: {value: {param: '^(?:_raw_params, cmd|cmd, _raw_params)$'}}
    confidence: medium
    cause: >-
      The `script` task names no script. Its path is empty or missing; on the command line, a second `-a` replaces the
      first.
    fix:
      - do: Give the path and the options together, as in `-a "./run.py executable=python3"`, or as `cmd` in a task.
probes:
  - {ask: required-option, with: {names: '%{param}'}}
references:
  - https://github.com/ansible/ansible/blob/v2.9.27/lib/ansible/module_utils/common/validation.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "missing required arguments: path"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "conditional required in \"that\" string"}
  - reported: https://github.com/ansible-lockdown/RHEL9-CIS/pull/388
    log: |
      fatal: [alma9]: FAILED! => {"msg": "conditional required in \"that\" string"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "the 'key' param is required when using group_by"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "one of the following is required: name, requirements"}
  - reported: https://github.com/influxdata/ansible-chrony/issues/5
    log: |
      TASK [influxdata.chrony : Install Chrony] ***
      fatal: [some.server.com]: FAILED! => {"changed": false, "msg": "missing required arguments: image, backend"}
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [ERROR]: Task failed: one of the following is required: _raw_params, cmd

      Task failed.
      Origin: <adhoc 'script' task>

      {'action': 'script', 'args': {'executable': 'python3'}, 'timeout': 0, 'async_val': 0, 'poll': 15}

      <<< caused by >>>

      one of the following is required: _raw_params, cmd
      Origin: <adhoc 'script' task>

      {'executable': 'python3'}

      localhost | FAILED! => {
          "changed": false,
          "msg": "one of the following is required: _raw_params, cmd"
      }
near_misses:
  - like: unsupported-parameter
  - like: role-arguments-invalid
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - file:
              state: directory
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - file:
              path: /tmp/app
              state: directory
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [file] ********************************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "missing required arguments: path"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [file] ********************************************************************
      [ERROR]: Task failed: Module failed: missing required arguments: path
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - file:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "missing required arguments: path"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
