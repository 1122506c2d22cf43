schema: 1
id: cli-argument-missing
title: The Ansible command lacks an argument
confidence: medium
match:
  pattern:
    - '^(?P<program>ansible(?:-[a-z]+)?)[a-z ]*: error: the following arguments are required: (?P<what>\w+)'
    - '^(?P<program>ansible(?:-[a-z]+)?)[a-z ]*: error: argument (?P<what>\S+): expected (?:one|at least one) argument'
    - 'you must specify a (?P<what>user/role name or a roles file|collection name or a requirements file|playbook file to run)'
    - '(?P<what>URL for repository) not specified, use -h'
cause: >-
  %{?program:`%{program}` got no value for `%{what}`}%{!program:The command was given no %{what}}.
  In a script, a shell variable was probably empty, so that an option had no value or took the next
  word for it.
fix:
  - do: >-
      Print the command as it really runs (`set -x`), then supply the value and quote each variable:
    code: ansible-playbook -i "$INVENTORY" site.yml
  - do: >-
      Join a value that starts with a hyphen to its option, as in `--ssh-extra-args='-o Port=2222'`.
causes:
  - when: {value: {what: '^pattern$'}}
    cause: '`ansible` was not told which hosts to run on. `-i` only names the inventory.'
    fix:
      - do: 'Name a host, a group or `all`:'
        run: 'ansible all -i INVENTORY -m ping'
  - when: {value: {what: '^playbook$'}}
    confidence: medium
    cause: >-
      `ansible-playbook` was given no playbook. Its name is missing, or an option such as `-i` lacks its value and took
      the name for it. In a script, a variable was probably empty.
    fix:
      - do: 'Give each option its value, and then the playbook; `set -x` shows what a script really runs:'
        run: 'ansible-playbook -i INVENTORY PLAYBOOK'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/cli/arguments/option_helpers.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ansible-playbook: error: the following arguments are required: playbook
  - recorded: ansible-core 2.14.18
    log: |
      ansible-playbook: error: argument -l/--limit: expected one argument
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: - you must specify a user/role name or a roles file
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! URL for repository not specified, use -h for help
  - recorded: ansible-core 2.14.18
    log: |
      ansible: error: the following arguments are required: pattern
  - recorded: ansible-core 2.14.18
    log: |
      ansible-playbook: error: the following arguments are required: playbook
near_misses:
  - like: cli-unknown-argument
  - like: command-argument-missing
