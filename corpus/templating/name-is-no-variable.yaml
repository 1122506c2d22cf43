schema: 1
id: name-is-no-variable
title: A name is read as a variable, and is something else
confidence: medium
match:
  pattern:
    - '''(?P<variable>os_family|distribution_(?:release|version|major_version)|default_ipv4|pkg_mgr|service_mgr|memtotal_mb|processor_vcpus|date_time|virtualization_type|all_ipv4_addresses)'' is undefined'
    - '''(?P<variable>(?P<of_result>(?:stdout|stderr)(?:_lines)?|rc))'' is undefined'
    - '''(?P<variable>(?P<folder>(?:group|host)_vars))'' is undefined'
    - '''(?P<variable>(?P<of_for>loop))'' is undefined'
    - '''(?P<variable>(?P<of_environment>(?-i:HOME|USER|PATH|PWD|SHELL|WORKSPACE|BUILD_(?:NUMBER|ID|URL|TAG)|JOB_NAME|GIT_(?:COMMIT|BRANCH)|(?:CI|GITHUB|JENKINS|BITBUCKET)_\w+|AWS_(?:ACCESS_KEY_ID|SECRET_ACCESS_KEY|SESSION_TOKEN|PROFILE|DEFAULT_REGION)|KUBECONFIG)))'' is undefined'
    - '''(?P<variable>(?P<of_python>datetime|timedelta|sys|math|re))'' is undefined'
    - '''(?P<variable>(?P<of_go>(?-i:if|end|json|println|toYaml|toJson)))'' is undefined'
    - '''(?P<variable>(?P<prefix>(?-i:community|ansible)))'' is undefined'
    - '''(?P<variable>(?P<foreign>states|is_state|state_attr|value_json|url_for|get_flashed_messages|csrf_token|(?-i:HOMEPAGE_(?:VAR|FILE)_\w+|Get(?:Private|Public)IP)))'' is undefined'
    - '''(?P<variable>ansible_(?P<unprefixed>playbook_dir|inventory_hostname|inventory_dir|group_names|groups|hostvars|role_path))'' is undefined'
unless:
  # It is only the start of a name with a hyphen.
  - jq: '"\($source_line) \(.msg)" | test("(\\{\\{ ?|\\(|when: )" + $variable + "-[a-z]")'
cause: '`%{variable}` is the name of a fact, which is no variable by itself.'
fix:
  - do: Write `ansible_facts['%{variable}']`, quotes included, and see that facts are gathered.
causes:
  - when: {value: {unprefixed: .}}
    confidence: medium
    title: One of Ansible's own variables has a prefix too many
    cause: Nothing sets `%{variable}`. Ansible's own variable is `%{unprefixed}`, without the prefix.
    fix:
      - do: Write `%{unprefixed}`. If you mean a variable of your own, define it.
  - when: {value: {foreign: .}}
    confidence: medium
    title: Another program's template is read as Ansible's
    cause: '`%{variable}` belongs to the templates of the program that is being configured, such as Home Assistant, Flask, Homepage or Consul. Ansible evaluated those braces first.'
    fix:
      - do: Wrap that text in `{% raw %}...{% endraw %}`, or tag the value `!unsafe`. For a file with no Ansible variables, use `copy`.
      - do: If it is meant as a variable, define it.
  - when: {value: {of_result: .}}
    confidence: medium
    title: A result's field is used without the result
    cause: '`%{variable}` is a field of a command''s result, not a variable of its own.'
    fix:
      - do: 'Give that task `register: result`, and write `result.%{variable}`, also in its own `failed_when` or `changed_when`.'
  - when: {value: {folder: .}}
    title: A folder of variables is read as a variable
    cause: '`%{variable}` is the name of a folder, not a variable. Ansible gives the values in it straight to each host.'
    fix:
      - do: Use the variable's bare name. For another host's, write `hostvars[HOST].NAME`; for a group's, `hostvars[groups['GROUP'][0]].NAME`.
  - when: {value: {of_for: .}}
    title: Jinja's loop variable is used outside a for block
    cause: '`loop` exists only inside a template''s `{% for %}` block. A task''s loop does not set it.'
    fix:
      - do: 'In a task, add `loop_control: {index_var: position}` and use `position`, which counts from 0. In a template, move it inside the `for`.'
  - when: {value: {of_environment: .}}
    confidence: medium
    title: An environment variable is read as an Ansible variable
    cause: '`%{variable}` is named like an environment variable, and those do not become Ansible''s variables.'
    fix:
      - do: Write `lookup('env', '%{variable}')` for the controller's, or `ansible_env.%{variable}` for the host's. Or pass it with `-e`.
  - when: {value: {of_python: .}}
    confidence: medium
    title: A Python module is used in a template
    cause: Templates cannot import Python's modules, so `%{variable}` is read as a variable, and nothing sets it.
    fix:
      - do: 'Use Ansible''s own: `now()`, `strftime` and `to_datetime` for dates, `regex_search` for patterns, `round` and `pow` for numbers.'
      - do: If it is meant as a variable, define it.
  - when: {value: {of_go: .}}
    confidence: medium
    title: Another program's template is read as Jinja
    cause: '`%{variable}` is a word of Go templates, as Docker, Helm and Prometheus use them. Jinja evaluated those braces, and took it for a variable.'
    fix:
      - do: Wrap that text in `{% raw %}...{% endraw %}`, or tag the value `!unsafe`. For a file with no Ansible variables, use `copy`.
      - do: If it is meant as a variable, define it.
  - when: {value: {prefix: .}}
    confidence: medium
    title: A dotted name is read as a variable
    cause: >-
      An expression has a name that starts with `%{variable}` and a dot or hyphen, so Jinja looks for a variable called `%{variable}`. Most
      likely a collection's prefix stands unquoted, or was put before a variable by mistake.
    fix:
      - do: >-
          Remove the prefix from a variable's name (or upgrade the role that has it), quote it in a lookup's name, and write facts with an
          underscore, as in `ansible_facts`.
probes:
  - {ask: ignored-keyword, with: {variable: '%{variable|}'}}
  - {ask: skipped-vars-file, with: {name: '%{variable|}'}}
  - {ask: skipped-play, with: {variable: '%{variable|}'}}
  - {ask: macro, with: {name: '%{variable|}'}}
  - ask: undefined-variable
    with: {name: "%{variable}"}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_templating/_engine.py
examples:
  - reported: https://github.com/f500/ansible-project_deploy/pull/38
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable.. 'community' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'group_vars' is undefined. 'group_vars' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'json' is undefined. 'json' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'loop' is undefined. 'loop' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'rc != 0' failed. The error was: error while evaluating conditional (rc != 0): 'rc' is undefined. 'rc' is undefined\n\nThe error appears to be in '/home/ci/project/site.yml': line 82, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'BUILD_NUMBER' is undefined. 'BUILD_NUMBER' is undefined\n\nThe error appears to be in '/home/ci/project/site.yml': line 87, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'os_family' is undefined. 'os_family' is undefined\n\nThe error appears to be in '/home/ci/project/site.yml': line 92, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'datetime' is undefined. 'datetime' is undefined\n\nThe error appears to be in '/home/ci/project/site.yml': line 97, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "AnsibleUndefinedVariable: 'states' is undefined. 'states' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible_playbook_dir' is undefined. 'ansible_playbook_dir' is undefined"}
near_misses:
  - like: undefined-variable
