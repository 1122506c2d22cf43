schema: 1
id: conflicting-actions
title: A task has two keys that both look like modules
confidence: medium
match:
  pattern:
    - 'conflicting action statements(?:: (?P<first>[\w.]+), (?P<second>[\w.-]+))?'
    - 'multiple actions specified in task: ''(?P<first>[\w.]+)'' and '''
values:
  meant: {nearest: second, choices: [name, when, loop, loop_control, with_items, with_dict, register, notify, tags, vars, become, become_user, become_method, delegate_to, run_once, ignore_errors, changed_when, failed_when, until, retries, delay, environment, no_log, check_mode, args]}
  first_module: {plugin: first}
  second_module: {plugin: second}
probes:
  - ask: task-structure
cause: >-
  A task may name one module, and this one has two keys that are not task keywords%{?first:: `%{first}` and
  %{?second:`%{second}`}%{!second:another}}. Most often %{?second:`%{second}`}%{!second:the second} is a
  parameter that is not indented under its module; if it is a module, the dash that starts its task is
  missing.
fix:
  - do: 'Indent parameters under the module, and start each task with `- `:'
    yaml: |
      - ansible.builtin.file:
          path: /srv/app
          state: directory
  - do: 'If the second key is a real task keyword, this Ansible is too old for it: upgrade.'
causes:
  - when:
      - {value: {first: '^(?:ansible\.builtin\.)?(?:include|include_tasks|import_tasks)$', second: '^\w+$', second_module: '^$', meant: '^$'}}
      - {value: {first: '^include$'}, pattern: '^- \{ ?include:.*\n\^ here'}
    confidence: medium
    cause: >-
      `%{second}` stands beside `%{first}`, so Ansible took it for a second module. Most likely it is a
      variable for the included tasks, written as old versions allowed.
    fix:
      - do: 'Move it under `vars`, or delete it if nothing uses it:'
        yaml: |
          vars:
            %{second}: VALUE
      - do: If it is a module, start a new task for it with `- `.
  - when: {value: {first: '(?:^|\.)(?:command|shell|script|win_command|win_shell)$', second: '^(?:chdir|creates|removes|executable|stdin)$'}}
    title: A command's option stands beside the module
    cause: '`%{second}` is an option of `%{first}`, and stands beside it, so Ansible took it for a second module.'
    fix:
      - do: 'Put it under `args`, which lines up with `%{first}`:'
        yaml: |
          args:
            %{second}: VALUE
  - when: {value: {second: '^(?:loop_var|index_var)$'}}
    cause: '`%{second}` stands directly in the task, so Ansible took it for a second module. It belongs under `loop_control`.'
    fix:
      - do: 'Write:'
        yaml: |
          loop_control:
            %{second}: NAME
  - when: {value: {second: '^(?:become|sudo)_pass(?:word)?$'}}
    cause: There is no keyword `%{second}`, so Ansible took it for a second module. The password is a variable.
    fix:
      - do: 'Pass `--ask-become-pass`, or set it from a vault:'
        yaml: |
          vars:
            ansible_become_password: "{{ vault_password }}"
  - when: {value: {second: '^warn$'}}
    cause: >-
      `warn` stands beside `%{first}`, so Ansible took it for a second module. It was an option of `command` and
      `shell`, which ansible-core 2.14 removed.
    fix:
      - do: Delete the `warn` line.
  - when: {value: {second: '^(?:if|else|elif|then|unless|condition|only_if)$'}}
    cause: Tasks have no `%{second}`, so Ansible took it for a second module. Their only condition is `when`.
    fix:
      - do: Write `when` with the condition under which the task is to run. Give any other branch a task of its own.
  - when: {value: {second: '^(?:description|desc|title|note)$'}}
    confidence: medium
    cause: Tasks have no `%{second}` keyword, so Ansible took it for a second module beside `%{first}`.
    fix:
      - do: >-
          If it is a parameter of `%{first}`, indent it under the module. Otherwise put the text in `name` or in a `#`
          comment.
  - when: {value: {first: '(?:^|\.)(?:debug|fail|assert)$', second: '^(?:msg|var|that|fail_msg|verbosity)$'}}
    cause: >-
      `%{second}` is a parameter of `%{first}`, and stands in the same column as the module, so Ansible took it for a
      second module.
    fix:
      - do: Indent `%{second}` two spaces further than `%{first}`.
  - when: {value: {second: '^ansible_\w+$'}}
    unless: {value: {first: 'set_fact$|add_host$'}}
    confidence: medium
    title: A variable stands directly in a task
    cause: '`%{second}` is a variable, not a task keyword, so Ansible took it for a second module beside `%{first}`.'
    fix:
      - do: 'Put it under the task''s `vars`:'
        yaml: |
          vars:
            %{second}: VALUE
  - when: {value: {second: '^(?:handlers|tasks|pre_tasks|post_tasks|roles|vars_files|vars_prompt|gather_facts|serial|strategy)$'}}
    confidence: medium
    title: A play's keyword stands in a task
    cause: '`%{second}` belongs to a play, and is indented as part of a task, so Ansible took it for a second module beside `%{first}`.'
    fix:
      - do: Move `%{second}` left, in line with the play's `hosts:`. A role keeps its handlers in handlers/main.yml, and takes no other play keywords.
  - when:
      - {value: {first_module: ., second_module: .}}
      - {value: {second: '^\w+\.\w+\.\w+$'}}
    unless:
      # These are also the names of parameters, though not of command or shell.
      jq: '($second | test("^(user|group|file|service|command|shell|hostname|timezone|template|script|package|copy)$")) and ($first | test("(^|\\.)(command|shell|debug)$") | not)'
    confidence: medium
    cause: >-
      `%{first}` and `%{second}` are both modules, and a task can run only one. The `- name:` line that starts the
      second task is missing, or its dash is.
    fix:
      - do: Give `%{second}` a task of its own, starting with `- name:`, or delete the one that is left over.
  - when: {value: {second: '^(?:name|when|register|notify|tags|vars|delegate_to|ignore_errors|changed_when|with_items)$'}}
    confidence: medium
    cause: >-
      `%{second}` is a task keyword in every version, yet Ansible took it for a second module. Most likely the key holds a stray
      or invisible character, such as a pasted non-breaking space.
    fix:
      - do: Retype the `%{second}:` line, with its indentation.
  - when: {value: {meant: .}}
    confidence: medium
    cause: >-
      `%{second}` looks like a misspelling of the keyword `%{meant}`, so Ansible took it for a second module
      beside `%{first}`.
    fix:
      - do: Write `%{meant}`.
      - do: If it is a parameter of `%{first}`, indent it under the module.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/parsing/mod_args.py
examples:
  - source: ansible 1.9.6, lib/ansible/playbook/task.py
    log: |
      ERROR: multiple actions specified in task: 'copy' and 'Install nginx'
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! conflicting action statements: ping, regster

      The error appears to be in '/home/ci/project/p.yml': line 3, column 7, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        tasks:
          - ping:
            ^ here
  - reported: https://github.com/IBM-Security/isam-ansible-roles/issues/182
    log: |
      ERROR! conflicting action statements: include, dynamic
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! conflicting action statements: shell, debug

      The error appears to be in '/tmp/site/site.yml': line 4, column 7, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        tasks:
          - shell: date
            ^ here
  - reported: https://github.com/IBM-Security/isam-ansible-collection/issues/108
    log: |
      ERROR! conflicting action statements: stat, ibm.isam.isam
  - reported: https://github.com/johanan/Dockerized-Wordpress-the-Correct-way/issues/3
    log: |
      ERROR! conflicting action statements: include, service

      The error appears to have been in '/Users/me/Desktop/dockerized/ansible/new_wordpress_setup.yml': line 17, column 7, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        tasks:
          - { include: tasks/docker-compose_rebuild.yml, service: data, tags: [] }
            ^ here
  - reported: https://github.com/NVIDIA/cloud-native-stack/issues/5
    log: |
      ERROR! conflicting action statements: command, shell
  - reported: https://github.com/jdauphant/ansible-role-nginx/issues/206
    log: |
      ERROR! conflicting action statements: file, notify
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! conflicting action statements: copy, group
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! conflicting action statements: command, chdir

      The error appears to be in '/home/ci/project/chdir.yml': line 4, column 5, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        tasks:
        - name: a
          ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: conflicting action statements: command, handlers
      Origin: /home/ci/project/handlersin.yml:4:5

      2   gather_facts: false
      3   tasks:
      4   - name: a
            ^ column 5
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! conflicting action statements: debug, loop_var

      The error appears to be in '/home/ci/project/p23.yml': line 4, column 5, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        tasks:
        - name: a
          ^ here
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! conflicting action statements: debug, ansible_python_interpreter

      The error appears to be in '/home/ci/project/p24.yml': line 4, column 5, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        tasks:
        - name: a
          ^ here
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! conflicting action statements: set_fact, ansible_user
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! conflicting action statements: command, become_pass
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! conflicting action statements: shell, warn
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! conflicting action statements: command, else
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! conflicting action statements: command, description
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! conflicting action statements: debug, msg
near_misses:
  - like: task-has-no-module
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
            msg: hello
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
              msg: hello
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      ERROR! conflicting action statements: debug, msg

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
      [ERROR]: conflicting action statements: debug, msg
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - debug:
              ^ column 7
