schema: 1
id: string-has-no-attribute
title: A string is used as if it were a dictionary
confidence: medium
match:
  pattern:
    - '(?:\bstr|unicode|UnsafeText|UnsafeBytes|JinjaText) object'' has no attribute u?''(?P<key>[^'']+)'''
    - 'object of type ''(?:str|EncryptedString)'' has no attribute ''(?P<key>[^'']+)'''
cause: >-
  An expression reads `.%{key}` from a plain string, where it expects a dictionary. Most often a variable or
  a loop's entries are bare strings, and %{role|the task} wants a mapping with `%{key}`; otherwise the expression goes one level too deep.
fix:
  - do: >-
      If you set the value, make it (or each entry) a dictionary with a `%{key}` key, and write any loop with braces. If the string
      is the value that is wanted, drop `.%{key}` from the expression, or upgrade the role that has it.
  - do: >-
      To loop over a dictionary use `my_dict | dict2items`; over a looped task's result,
      `result.results`.
  - do: >-
      If the value is JSON text (command output, `-e name=value`, or since ansible-core 2.19 a
      template that prints a dictionary), parse it with `| from_json` or build it as data. Join lists inside one
      expression, since `{{ a }} + {{ b }}` gives text.
causes:
  - when: {pattern: '\bansible_local(?:\.|\[\W{1,2})(?P<custom>\w+)\W{1,5}(?P<field>\w+)', jq: '$field == $key'}
    title: A custom fact holds an error text instead of data
    confidence: medium
    cause: >-
      The custom fact `ansible_local.%{custom}` is text, so it has no `%{key}`. Ansible stores an error message there when the fact's
      script fails or prints neither JSON nor INI.
    fix:
      - do: 'Read that message, and mend /etc/ansible/facts.d/%{custom}.fact until it prints a JSON object with `%{key}`:'
        run: ansible %{host} -m ansible.builtin.setup -a filter=ansible_local
  - when: {value: {key: '^(?:length|len|contains|includes|trim|substring|toUpperCase|toLowerCase|equals|(?-i:startsWith|endsWith|indexOf|toString))$'}}
    title: Text has no such method in Jinja
    cause: Text in Jinja has Python's methods, and `.%{key}` is not one of them.
    fix:
      - do: Use an operator or filter, such as `'word' in my_text`, `my_text | length`, `| trim`, `| upper`, `| lower`, `.startswith('a')` or `my_text[0:3]`.
  - when: {value: {key: '^(?:ansible_(?:host|hostname|fqdn|default_ipv4|facts|eth\d)|inventory_hostname)$'}}
    confidence: medium
    title: A host's variable is read from its name
    cause: '`.%{key}` is read from a string, most likely a host''s name. A group is only a list of names; their variables are in `hostvars`.'
    fix:
      - do: Write `hostvars[host].%{key}`, where `host` is the loop's variable or `groups['NAME'][0]`.
  - when: {value: {key: '^(?:mount|size_available|size_total)$'}}
    confidence: medium
    title: A loop over the mounts got text
    cause: >-
      `.%{key}` is read from a string, most likely because the loop over `ansible_mounts` became text. It lacks `{{ }}`, or ends in a filter such as
      `selectattr`, which gives a generator before Ansible 2.10.
    fix:
      - do: Write the loop in braces and end it with `| list`.
      - do: If the list is your own, make each entry a dictionary with a `%{key}` key.
  - when: {value: {key: '^decode$'}}
    title: A template decodes text, as on Python 2
    cause: The template calls `.decode()` on text, which Python 3 strings do not have. It was written for Ansible running on Python 2.
    fix:
      - do: Remove the call (for Base64 use `| b64decode`), or upgrade the role.
  - when: {jq: '$source_line | test("\\.(stdout|content)(\\.|\\[\\W{1,2})" + ($key | gsub("\\W"; ".")) + "\\b")'}
    unless: {value: {key: '^(?:stdout|stdout_lines|stderr|rc)$'}}
    confidence: medium
    title: A command's output is read as data
    cause: '`.%{key}` is read from a result''s `stdout` or `content`, which is text even when it holds JSON.'
    fix:
      - do: Parse it first, as in `(result.stdout | from_json).%{key}`. What `slurp` returns needs `| b64decode` before that.
  - when: {value: {item: '^\[\{u?''', source_line: '\bitem\b'}}
    confidence: medium
    title: A loop got a list that is printed as text
    cause: The loop's item is text that only looks like a list, so it has no `%{key}`. A template printed the list, or joined it with something outside the braces.
    fix:
      - do: Build the list inside one `{{ }}`, as in `{{ a + b }}`, with nothing around it. If a `{% for %}` must print it, add `| from_yaml` where it is used.
  - when: {value: {item: '^(?:changed|failed|results|msg|skipped)$'}}
    title: A loop goes over a whole registered result
    cause: The loop's item is `%{item}`, the name of a result's field, so it goes over the registered result itself.
    fix:
      - do: Loop over the list inside it, such as `result.results` or `result.files`.
  - when: {value: {key: '^(?:items|iteritems|keys|values|get|update|append|extend)$'}}
    confidence: medium
    cause: >-
      `.%{key}` needs a dictionary or list, and the variable is a string. It is quoted or set to `""`, came from `-e name=value` or an
      INI inventory, or is a template that only prints something like data.
    fix:
      - do: Write it (in a loop, the entry that is a bare value) as a YAML dictionary or list, with `{}` or `[]` when empty. On the command line, pass JSON to `-e`.
      - do: If it is JSON text, parse it with `| from_json`. Since ansible-core 2.19, a template that prints a dictionary stays text.
  - when: {text: "the field 'args' has an invalid value"}
    confidence: medium
    cause: >-
      An expression reads `.%{key}` from a string. With an Ansible this old, the cause is most often
      `with_items: my_list` without braces, which since 2.2 loops over the name itself.
    fix:
      - do: 'Write `with_items: "{{ my_list }}"`, or upgrade the role.'
      - do: If the braces are there, make each entry a dictionary with a `%{key}` key.
  - when: {value: {key: '^(?:stdout|stdout_lines|stderr|rc|stat|results)$'}}
    confidence: medium
    cause: >-
      An expression reads `.%{key}` from a string, where it expects a registered result. Most likely it
      loops over the result itself, which gives only its keys' names.
    fix:
      - do: Loop over `result.results`, in braces, or use the result without a loop.
      - do: >-
          With no loop, look for a variable of the same name that replaces the result, or a field that is taken
          twice.
  - when: {value: {key: '^(?:key|value)$'}}
    confidence: medium
    cause: >-
      An expression reads `.%{key}` from a string. Most likely it loops over a dictionary's keys or a plain
      list, and only `dict2items` and `with_dict` give `key` and `value`.
    fix:
      - do: 'Write the data as a dictionary, and loop over its pairs:'
        yaml: |
          loop: "{{ my_dict | dict2items }}"
  - when: {pattern: 'UnsafeText object''(?s:.*)offending line(?s:.*)\bregister: (?P<result>\w+)\n- '}
    confidence: medium
    title: A registered result has another shape than the task expects
    cause: >-
      An expression reads `.%{key}` from a string, most likely a part of `%{result}`, which the task before registers. That result has
      another shape than the expression expects, or holds JSON as text.
    fix:
      - do: Print `%{result}` with `debug`, and read `%{key}` from where it is, after `| from_json` if that is text. For a third-party role, upgrade it.
      - do: If the task loops over a list of yours, make each entry a dictionary with a `%{key}` key.
probes:
  - {ask: glued-value, with: {key: '%{key}'}}
  - ask: built-as-text
  - ask: bare-loop
  - {ask: stray-entry, with: {key: '%{key}'}}
  - ask: missing-key
    with: {key: "%{key}", in: other}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible-documentation/blob/03a97a2af2400ad313a8a5bc394167b3f1ee1e93/docs/docsite/rst/porting_guides/porting_guide_core_2.19.rst
examples:
  - reported: https://github.com/StackStorm/ansible-st2/pull/55
    log: |
      fatal: [web1]: FAILED! => {"failed": true, "msg": "the field 'args' has an invalid value, which appears to include a variable that is undefined. The error was: 'unicode object' has no attribute 'name'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible.parsing.yaml.objects.AnsibleUnicode object' has no attribute 'stdout'. 'ansible.parsing.yaml.objects.AnsibleUnicode object' has no attribute 'stdout'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible.parsing.yaml.objects.AnsibleUnicode object' has no attribute 'key'. 'ansible.parsing.yaml.objects.AnsibleUnicode object' has no attribute 'key'"}
  - reported: https://github.com/osism/testbed/pull/2229
    log: |
      fatal: [web1]: FAILED! => {"msg": "AnsibleUndefinedVariable: {{ ansible_local.testbed_network_devices.management }}: 'ansible.utils.unsafe_proxy.AnsibleUnsafeText object' has no attribute 'management'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible.parsing.yaml.objects.AnsibleUnicode object' has no attribute 'decode'. 'ansible.parsing.yaml.objects.AnsibleUnicode object' has no attribute 'decode'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'str' has no attribute 'items'"}
  - reported: https://github.com/ansible/pinakes/issues/584
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible.utils.unsafe_proxy.AnsibleUnsafeText object' has no attribute 'id'\n\nThe offending line appears to be:\n\n  register: group_created\n- name: \"Set Group ID\"\n  ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'r.stdout.contains('x')' failed. The error was: error while evaluating conditional (r.stdout.contains('x')): 'ansible.utils.unsafe_proxy.AnsibleUnsafeText object' has no attribute 'contains'. 'ansible.utils.unsafe_proxy.AnsibleUnsafeText object' has no attribute 'contains'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "AnsibleUndefinedVariable: 'str object' has no attribute 'ansible_hostname'. 'str object' has no attribute 'ansible_hostname'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible.utils.unsafe_proxy.AnsibleUnsafeText object' has no attribute 'mount'. 'ansible.utils.unsafe_proxy.AnsibleUnsafeText object' has no attribute 'mount'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'str' has no attribute 'version'
      Origin: /home/ci/project/site.yml:533:14

      531
      532     - debug:
      533         msg: "{{ listing.stdout.version }}"
                       ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'str' has no attribute 'version'"}
  - recorded: ansible-core 2.20.3
    log: |
      failed: [web1] (item=results) => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'str' has no attribute 'stdout'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'str' has no attribute 'name'
      Origin: /home/ci/project/site.yml:26:20

      24
      25     - name: c2
      26       debug: {msg: "{{ item.name }}"}
                            ^ column 20

      failed: [localhost] (item=[{'name': 'ann', 'groups': ['a']}, {'name': 'bob'}]x) => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'str' has no attribute 'name'"}
      fatal: [localhost]: FAILED! => {"msg": "One or more items failed"}
near_misses:
  - like: dict-missing-key
  - like: scalar-has-no-attribute
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
              msg: "{{ item.name }}"
            loop:
              - alice
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
              msg: "{{ item.name }}"
            loop:
              - name: alice
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible.parsing.yaml.objects.AnsibleUnicode object' has no attribute 'name'. 'ansible.parsing.yaml.objects.AnsibleUnicode object' has no attribute 'name'\n\nThe error appears to be in '/home/ci/project/site.yml': line 4, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  tasks:\n    - debug:\n      ^ here\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'str' has no attribute 'name'

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': object of type 'str' has no attribute 'name'
      Origin: /home/ci/project/site.yml:5:14

      3   tasks:
      4     - debug:
      5         msg: "{{ item.name }}"
                     ^ column 14

      failed: [localhost] (item=alice) => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'str' has no attribute 'name'"}
      fatal: [localhost]: FAILED! => {"msg": "One or more items failed"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
