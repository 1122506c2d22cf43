schema: 1
id: tasks-not-a-list
title: Tasks are not written as a list of mappings
confidence: medium
match:
  pattern:
    - 'A malformed block was encountered'
    - 'included task files must contain a list of tasks'
    - 'main\.yml file for role ''[^'']+'' must contain a list of tasks'
values:
  file: {pattern: '(?:appears to (?:be|have been) in ''|Origin: )([^''\n:]+)'}
  role: {pattern: 'file for role ''([^'']+)'''}
probes:
  - {ask: task-structure, with: {role: '%{role}'}}
cause: >-
  Ansible expected a list of tasks%{?file: in %{file}} and found something else. Most often a task lacks its
  leading `- `.
fix:
  - do: >-
      Start every task with `- `, and put a space after each colon. In a role or included file, put the list
      at the top level, with no `tasks:` key:
    yaml: |
      - name: Say hello
        ansible.builtin.debug:
          msg: hello
  - do: If the file is someone else's and looks right, your Ansible may be older than it needs.
causes:
  - when: {pattern: 'The ds \(\[u?''(?P<entry>[\w./-]+)''[],]'}
    unless: {value: {entry: '\.ya?ml$|^(?:ping|setup|debug|reboot|pause)$|^ansible\.builtin\.'}}
    confidence: medium
    title: A bare name stands among the tasks
    cause: >-
      A list of tasks holds the bare word `%{entry}`. Most likely it is a role, listed under `tasks:` in place of
      `roles:`.
    fix:
      - do: 'Move it under the play''s `roles:`, or make it a task:'
        yaml: |
          - ansible.builtin.include_role:
              name: %{entry}
      - do: If it is a module, end its name with a colon; if it is a file, load it with `import_tasks`.
  - when: {pattern: 'The ds \(\[u?''(?P<entry>\w+:[^\s''][^'']*)'''}
    confidence: medium
    cause: The task `%{entry}` has no space after its colon, so YAML read it as plain text.
    fix:
      - do: Put a space after the colon.
  - when: {pattern: 'The ds \(\[(?:None[],]|.*\}, None(?:, \{|\]\)))'}
    confidence: medium
    cause: 'A list of tasks has an entry with nothing in it: a dash stands alone on its line, or its task is commented out.'
    fix:
      - do: Delete the lone dash.
  # In Ansible 2.0, any error in a role's handlers was worded so, and blamed on its tasks file.
  - when: {text: handlers/main.yml file for role, value: {file: '/tasks/main\.ya?ml$'}}
    confidence: medium
    title: An old Ansible cannot load the role's handlers
    cause: >-
      Most likely this Ansible is too old for the handlers of `%{role|the role}`. Only the first 2.x releases point at the tasks file
      here, and they say this of any handler that they cannot load, such as one with a newer module.
    fix:
      - do: 'Remove it, since distribution packages often lag, and install a current one:'
        run: python3 -m pip install -U ansible
      - do: If the error stays, mend handlers/main.yml, or install the role afresh.
  - when: {pattern: '^(?:\d+ )?(?P<wrapper>tasks|handlers):\n\^ (?:here|column)', value: {role: .}}
    cause: '%{file|The file} wraps its list in a `%{wrapper}:` key. In a role, the file is the bare list.'
    fix:
      - do: 'Delete the `%{wrapper}:` line, so that the file starts with its first `- name:`.'
  - when: {pattern: 'malformed block was encountered(?:\.| while loading a block)(?s:.*)\n(?:\d+ )?- (?:name|block|when):.*\n\^ (?:here|column)'}
    confidence: medium
    cause: >-
      The `block`, `rescue` or `always` of the marked entry%{?file: in %{file}} holds no list of tasks. It is empty, or its
      tasks lack their dashes.
    fix:
      - do: Indent its tasks under it, each starting with `- `, or remove it if it has none.
  - when: {pattern: 'The (?P<kind>tasks|handlers)/main\.yml file for role'}
    confidence: medium
    cause: >-
      The %{kind}/main.yml of `%{role|the role}` is not a bare list. It is wrapped in a key such as `%{kind}:`, as in a
      play, or its entries lack their dashes.
    fix:
      - do: 'Remove any `%{kind}:` line, and start every entry with `- ` at the top level of the file.'
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/playbook/play.py
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/playbook/helpers.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"reason": "included task files must contain a list of tasks"}
  - source: ansible-core 2.14.18, lib/ansible/playbook/role/__init__.py
    log: |
      ERROR! The tasks/main.yml file for role 'web' must contain a list of tasks
  - reported: https://github.com/infraly/k8s-on-openstack/issues/11
    log: |
      ERROR! The handlers/main.yml file for role 'kubeadm' must contain a list of tasks

      The error appears to have been in '/srv/roles/kubeadm/tasks/main.yaml': line 1, column 1, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      - name: Install k8s APT repo GPG key
      ^ here
  - reported: https://github.com/ansible/ansible/issues/27159
    log: |
      ERROR! The tasks/main.yml file for role 'secure' must contain a list of tasks

      The error appears to have been in '~/ansible/roles/secure/tasks/main.yml': line 1, column 1, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      tasks:
      ^ here
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! A malformed block was encountered while loading a block

      The error appears to be in '/home/ci/project/roles/web/tasks/main.yml': line 1, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      - name: a
        ^ here
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! A malformed block was encountered while loading a block. The ds (['docker']) should be a dict but was a <class 'list'>
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! A malformed block was encountered while loading a block. The ds (['debug:msg=hi']) should be a dict but was a <class 'list'>
near_misses:
  - like: playbook-not-a-list
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          debug:
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      ERROR! A malformed block was encountered while loading tasks: {'debug': None} should be a list or None but is <class 'ansible.parsing.yaml.objects.AnsibleMapping'>

      The error appears to be in '/home/ci/project/site.yml': line 1, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      - hosts: localhost
        ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [ERROR]: A malformed block was encountered while loading tasks: {'debug': None} should be a list or None but is <class 'ansible.module_utils._internal._datatag._AnsibleTaggedDict'>
      Origin: /home/ci/project/site.yml:1:3

      1 - hosts: localhost
          ^ column 3
