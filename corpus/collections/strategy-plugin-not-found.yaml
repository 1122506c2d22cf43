schema: 1
id: strategy-plugin-not-found
title: The play's strategy plugin is not installed
confidence: high
match:
  pattern: 'Invalid play strategy specified: (?P<name>[\w.-]+)'
values:
  mitogen: {pattern: '(mitogen)', in: name}
cause: >-
  Ansible finds no strategy called `%{name}`. %{?mitogen:Mitogen is not installed on the controller,
  or `strategy_plugins` does not point at it; that path changes with each Python
  version.}%{!mitogen:The built-in ones are `linear`, `free`, `host_pinned` and `debug`.}
fix:
  - do: >-
      Install Mitogen with Ansible's Python, and set `strategy_plugins` in ansible.cfg to the folder
      that this prints:
    run: python3 -m pip install mitogen && python3 -c 'import ansible_mitogen as m; print(m.__path__[0] + "/plugins/strategy")'
    if: mitogen
  - do: Remove or correct `strategy` in the play or ansible.cfg; the default is `linear`.
causes:
  - when: {pattern: 'strategy specified: [\w.-]+ ?(?P<comment>[#;].*)'}
    title: A comment was read as part of the strategy's name
    cause: The `strategy` line in ansible.cfg ends in the comment `%{comment}`, which Ansible read as part of the name.
    fix:
      - do: Move the comment to a line of its own, leaving `strategy = %{name}`.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/executor/task_queue_manager.py
  - https://github.com/willhallonline/docker-ansible/issues/55
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Invalid play strategy specified: mitogen_linear
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Invalid play strategy specified: free # faster
near_misses:
  - like: action-needs-linear-strategy
