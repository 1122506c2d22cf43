schema: 1
id: invalid-task-keyword
title: A task, block or role has a key that it does not take
confidence: medium
match:
  pattern: '''(?P<keyword>[^'']+)'' is not a valid attribute for a (?P<kind>Task|Block|Handler|RoleMetadata|LoopControl|RoleInclude)\b'
values:
  meant: {nearest: keyword, choices: [name, when, loop, loop_control, with_items, with_dict, register, notify, tags, vars, become, become_user, become_method, delegate_to, run_once, ignore_errors, changed_when, failed_when, until, retries, delay, environment, no_log, check_mode, args]}
  usual_name: {of: keyword, table: {retry: retries, env: environment, tag: tags, ignore_error: ignore_errors, var: vars}}
  action: {plugin: keyword}
probes:
  - {ask: task-structure, with: {key: '%{keyword}'}}
cause: >-
  `%{keyword}` is not a keyword of a %{kind}. Most often it is a module's parameter, or another key, at the
  wrong depth.
fix:
  - do: >-
      Indent a module's parameters under the module; beside `block`, only `rescue`, `always` and keywords
      such as `when` may stand.
  - do: >-
      If the playbook works elsewhere, the keyword is newer than this Ansible: compare `ansible --version`
      and upgrade.
causes:
  - when: {value: {kind: RoleMetadata}}
    confidence: medium
    cause: >-
      A role's meta/main.yml has `%{keyword}` at its top level, where only keys such as `galaxy_info` and
      `dependencies` may stand.
    fix:
      - do: >-
          Indent `%{keyword}` under `galaxy_info` if it describes the role. Variables go in
          defaults/main.yml.
      - do: In someone else's role, upgrade the role; if it is current, upgrade Ansible.
  - when: {value: {keyword: '^listen$'}}
    confidence: medium
    cause: >-
      `listen` works only on a handler, and this one was loaded as an ordinary task, as happens in a file
      that a handler brings in with `include_tasks`.
    fix:
      - do: Load the file from `handlers:` with `import_tasks`, or put `listen` on the including handler.
  - when: {value: {kind: '^Block$', keyword: '^(?:tasks|hosts|roles|handlers|gather_facts|serial)$'}}
    confidence: medium
    cause: '`%{keyword}` belongs to a play, and stands beside `block`. A block lists its tasks directly under `block:`.'
    fix:
      - do: Move `%{keyword}` to the play, in line with `hosts:`, and keep only tasks under `block:`.
  - when: {value: {keyword: '^vars_files$'}}
    cause: Only a play takes `vars_files`.
    fix:
      - do: Move it to the play, or load the file with an `include_vars` task.
  - when: {value: {usual_name: .}}
    confidence: medium
    cause: '`%{keyword}` is not a keyword of a %{kind}; the keyword is called `%{usual_name}`.'
    fix:
      - do: Write `%{usual_name}`.
      - do: If it is the module's own parameter, indent it under the module.
  - when: {value: {meant: .}}
    confidence: medium
    cause: '`%{keyword}` is not a keyword of a %{kind}, and looks like a misspelling of `%{meant}`.'
    fix:
      - do: Write `%{meant}`.
  - when: {value: {kind: Block, action: .}}
    confidence: medium
    title: A module stands beside block, rescue or always
    cause: The module `%{keyword}` stands beside `block`, `rescue` or `always`, and such an entry runs no module itself.
    fix:
      - do: Make `%{keyword}` a task in the list under `block:`, with a dash of its own. `rescue` and `always` line up with `block`.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/playbook/base.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! 'foo' is not a valid attribute for a RoleMetadata

      The error appears to be in '/home/ci/project/p/roles/m/meta/main.yml': line 1, column 1, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      foo: 1
      ^ here
  - reported: https://github.com/openstack/tripleo-quickstart/commit/18ad098504f21abec8d1cb370578384d07f55124
    log: |
      ERROR! 'retry' is not a valid attribute for a Task
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! 'min_ansible_version' is not a valid attribute for a RoleMetadata

      The error appears to be in '/tmp/site/roles/web/meta/main.yml': line 1, column 1, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      min_ansible_version: "2.9"
      ^ here
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! 'listen' is not a valid attribute for a Task
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! 'debug' is not a valid attribute for a Block

      The error appears to be in '/home/ci/project/p17.yml': line 4, column 5, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        tasks:
        - debug:
          ^ here
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! 'tasks' is not a valid attribute for a Block
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! 'vars_files' is not a valid attribute for a Block
near_misses:
  - like: invalid-play-keyword
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
            with_item: [a]
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
            with_items: [a]
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      ERROR! 'with_item' is not a valid attribute for a Task

      The error appears to be in '/home/ci/project/site.yml': line 4, column 7, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        tasks:
          - debug:
            ^ here

      This error can be suppressed as a warning using the "invalid_task_attribute_failed" configuration

      The error appears to be in '/home/ci/project/site.yml': line 4, column 7, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        tasks:
          - debug:
            ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [ERROR]: 'with_item' is not a valid attribute for a Task
      This error can be suppressed as a warning using the "invalid_task_attribute_failed" configuration
      Origin: /home/ci/project/site.yml:5:7

      3   tasks:
      4     - debug:
      5       with_item: [a]
              ^ column 7
