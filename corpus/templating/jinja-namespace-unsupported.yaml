schema: 1
id: jinja-namespace-unsupported
title: A template assigns to an attribute, which needs Jinja2 2.10
confidence: medium
match:
  pattern: 'templating string: expected token ''(?:=|end of statement block)'', got ''\.'''
unless:
  # A condition cannot assign.
  - text: The conditional check
cause: >-
  The template has `{% set ns.name = ... %}`. Jinja2 accepts that only since 2.10, and the
  controller has an older one, such as CentOS 7's 2.7.
fix:
  - do: 'Upgrade Jinja2 for the Python that runs Ansible (`ansible --version` names it):'
    run: python3 -m pip install --upgrade 'jinja2>=2.10'
  - do: >-
      If it is already that new, only one level may be assigned, and only on an object made by
      `namespace()`.
references:
  - https://github.com/hortonworks/ansible-hortonworks/issues/69
  - https://github.com/hortonworks/ansible-hortonworks/issues/38
examples:
  - reported: https://github.com/hortonworks/ansible-hortonworks/issues/69
    log: |
      An unhandled exception occurred while running the lookup plugin 'template'. Error was a <class 'ansible.errors.AnsibleError'>, original message: template error while templating string: expected token 'end of statement block', got '.'
near_misses:
  - like: jinja-foreign-braces
  - like: conditional-syntax-error
