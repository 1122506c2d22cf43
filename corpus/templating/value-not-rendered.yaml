schema: 1
id: value-not-rendered
title: A path or address reached the module with its {{ }} unrendered
confidence: medium
match:
  pattern:
    - '''\S*\{\{[^''\n]*'' does not appear to be a git repository'
    - '(?:file not found|No such file or directory): (?:[bu]?'')?[\w./~-]*\{\{ ?[a-z_]'
unless:
  # There rendering was tried and failed, and the message quotes the template.
  - pattern: 'undefined|while templating|template error|vars file|vars_files'
values:
  variable: {pattern: '\{\{ ?([a-z_]\w*)'}
cause: >-
  The task received the braces%{?variable: around `%{variable}`} as literal text. Ansible does not
  render a value that came from a `file` lookup, `slurp`, a command's output or a fact, or that is
  marked `!unsafe` or wrapped in `{% raw %}`.
fix:
  - do: 'Load a file of variables with `include_vars`, or read the file so that it is rendered:'
    code: |
      {{ lookup('ansible.builtin.template', 'settings.yml') }}
  - do: If the value comes from the host, store the finished value there instead of an expression.
  - do: Remove `!unsafe` or `{% raw %}` from a value of your own that should be rendered.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "/usr/bin/git ls-remote '{{' base '}}/repo' -h refs/heads/HEAD", "msg": "fatal: '{{' does not appear to be a git repository\nfatal: Could not read from remote repository.\n\nPlease make sure you have the correct access rights\nand the repository exists.", "rc": 128}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "File not found: {{ base }}/repo"}
near_misses:
  - like: galaxy-git-clone-failed
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check ''No such file or directory: {{ app_dir }}' in s' failed. The error was: error while evaluating conditional ('No such file or directory: {{ app_dir }}' in s): 'app_dir' is undefined. 'app_dir' is undefined"}
