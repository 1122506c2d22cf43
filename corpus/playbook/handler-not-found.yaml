schema: 1
id: handler-not-found
title: A task notifies a handler that does not exist
confidence: medium
match:
  pattern:
    - 'The requested handler ''(?P<handler>.+?)'' was not found'
    - 'change handler \((?P<handler>.+?)\) is not defined'
cause: >-
  No handler in this play is named, or listens to, `%{handler}`. Most often the handler's name differs
  slightly, as after it was capitalised or renamed and `notify` was not. Otherwise the role or file that
  defines it is not loaded in this play.
fix:
  - do: >-
      Make `notify` and the handler's `name` or `listen` identical or, if only another role has it, add that role to
      this play. To find it:
    run: grep -rniF %{handler} .
  - do: >-
      Load further handler files with `import_tasks`; names inside `include_tasks` cannot be notified.
causes:
  - when: {value: {handler: '^(?:re(?:start|load)|start|stop) .*(?:,| - ) ?(?:re(?:start|load)|start|stop) '}}
    confidence: medium
    cause: '`notify` has several handlers in one string, `%{handler}`, and Ansible looks for one with that whole name.'
    fix:
      - do: Write them as a list, each on a line of its own with a dash.
  - when: {value: {handler: '^-'}}
    cause: '`notify` has the text `%{handler}`, with its dash. The list is quoted, or the dash lacks its space.'
    fix:
      - do: Put the handler on its own line under `notify:`, after a dash and a space.
  - when: {value: {handler: '\{\{'}}
    confidence: medium
    cause: The name `%{handler}` still holds a template, so it matches no handler.
    fix:
      - do: Give the handler a fixed name or `listen` topic, notify that, and keep the variable in its parameters.
probes:
  - {ask: ignored-keyword, with: {topic: '%{handler}'}}
  - {ask: handler, with: {name: '%{handler}'}}
references:
  - https://github.com/ansible/ansible/blob/v2.9.27/lib/ansible/plugins/strategy/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      ERROR! The requested handler 'restart app' was not found in either the main handlers list nor in the listening handlers list
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: The requested handler 'restart app' was not found in either the main handlers list nor in the listening handlers list
  - source: ansible 1.9.6, lib/ansible/playbook/__init__.py
    log: |
      ERROR: change handler (restart nginx) is not defined
  - recorded: ansible-core 2.14.18
    log: |
      TASK [debug] ***
      ERROR! The requested handler 'restart nginx, reload php' was not found in either the main handlers list nor in the listening handlers list
  - recorded: ansible-core 2.14.18
    log: |
      TASK [debug] ***
      ERROR! The requested handler '- restart nginx' was not found in either the main handlers list nor in the listening handlers list
near_misses:
  - like: handler-kind-unsupported
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        handlers:
          - name: Restart app
            ansible.builtin.debug:
        tasks:
          - ansible.builtin.debug:
              msg: "ready"
            changed_when: true
            notify: restart app
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        handlers:
          - name: Restart app
            ansible.builtin.debug:
        tasks:
          - ansible.builtin.debug:
              msg: "ready"
            changed_when: true
            notify: Restart app
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.debug] ***************************************************
      ERROR! The requested handler 'restart app' was not found in either the main handlers list nor in the listening handlers list
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.debug] ***************************************************
      [ERROR]: The requested handler 'restart app' was not found in either the main handlers list nor in the listening handlers list
