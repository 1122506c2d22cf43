schema: 1
id: variable-expansion-failed
title: A variable's own value could not be expanded
level: wrapper
confidence: medium
match:
  pattern:
    - 'An unhandled exception occurred while templating '''
    - 'Failed to template \{\{'
unless:
  # The lookup's or the undefined value's entry says more.
  - pattern: 'while running the lookup plugin|AnsibleUndefinedVariable'
values:
  reason: {pattern: '(?s:.*)original message: ((?:[^.\n]|\.[^.\s]){1,160})'}
cause: >-
  The task uses a variable whose own value is a template, and that template failed%{?reason::
  %{reason}}. The fault is where that variable is defined, in defaults, vars or the inventory, not
  in the task that the error points to. One bad entry spoils a whole dictionary or list.
fix:
  - do: >-
      Search the project for the expression quoted after the last "while templating", and correct it
      or the value that it is given.
  - do: >-
      If it belongs to a third-party role, check that your Ansible and Jinja2 versions are ones that
      the role supports.
causes:
  - when:
      pattern: 'while templating ''(?P<outer>[^\n]{1,200}?)''\. Error was a [^,\n]+, original message: An unhandled exception occurred while templating ''(?P<inner>[^\n]{1,200}?)''\. Error'
      jq: '$outer == $inner'
    confidence: medium
    title: A variable is defined in terms of itself
    cause: Expanding `%{outer}` leads back to the same expression, so a variable refers to itself, as when it is passed to a role under its own name.
    fix:
      - do: Give the inner and outer variables different names, or delete the line that only passes it on.
  - when:
      pattern: 'while templating ''(?P<dictionary>\{u?''[^\n]{0,400}?\{\{ ?(?P<parent>\w+)\.(?P<key>\w+))'
      value: {reason: '^$|^An unhandled'}
      jq: '$dictionary | contains("\u0027" + $key + "\u0027: ")'
    confidence: medium
    title: A dictionary's value refers to another key of the same dictionary
    cause: A value inside a dictionary reads `%{parent}.%{key}`, most likely a key of that same dictionary. Ansible expands a dictionary whole, so that never ends.
    fix:
      - do: Move the shared value into a variable of its own, and use that in both keys.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/vars.py
examples:
  - reported: https://github.com/carlalexander/debops-wordpress/issues/49
    log: |
      fatal: [web1] => Failed to template {{ lookup("template", "lookup/pki_env_secret_directories.j2") | from_yaml }}: unable to read /home/user/debops-playbooks/roles/debops.pki/env/tasks/lookup/pki_env_secret_directories.j2
  - reported: https://github.com/ansible/ansible/issues/74982
    log: |
      fatal: [web1]: FAILED! => {"msg": "An unhandled exception occurred while templating '{{ pyenv_python_versions }}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while templating '{{ pyenv_python_versions }}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: ..."}
  - reported: https://github.com/gdcc/dataverse-ansible/issues/333
    log: |
      TASK [dataverse : install java-nnn-openjdk and other packages for RedHat/Rocky] ***
      fatal: [localhost]: FAILED! => {"msg": "An unhandled exception occurred while templating '{'version': 17, 'home': '/usr/lib/jvm/java-{{ java.version}}'}'  Error was a <class 'ansible.errors.AnsibleError'>,
near_misses:
  - like: lookup-failed
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "An unhandled exception occurred while templating '{{ lookup('file', 'nope') }}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while running the lookup plugin 'file'. Error was a <class 'ansible.errors.AnsibleError'>, original message: could not locate file in lookup: nope. could not locate file in lookup: nope"}
