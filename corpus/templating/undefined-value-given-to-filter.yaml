schema: 1
id: undefined-value-given-to-filter
title: An undefined variable or key reached a filter or an `in` test
confidence: medium
match:
  pattern:
    - 'Unable to look up a name or access an attribute'
    - 'of type ''?(?:Ansible|Strict)Undefined''? is not (?:iterable|JSON serializable)'
    - 'cannot represent an object'', AnsibleUndefined'
    - 'Unrecognized type <<class ''[\w.]*Undefined''>> for'
    - 'combine expects dictionaries, got (?:Ansible|Strict)?Undefined'
    - 'requires string as left operand, not UndefinedMarker'
values:
  expression: {pattern: 'in template string \((\{\{.{1,100}?\}\})\)'}
  variable: {pattern: '^\{\{ ?(\w+) ?\| ?\w+ ?\}\}$', in: expression}
cause: >-
  A variable or key in %{?expression:`%{expression}`}%{!expression:the template} is undefined, and a
  filter or an `in` test met it before Ansible could name it. Any hint about `-` in variable names
  is usually beside the point.
fix:
  - do: >-
      Check what stands after `in` or goes into a filter; often it is `groups['name']` for a group
      that the inventory lacks. Print each candidate:
    yaml: |
      - ansible.builtin.debug:
          var: THE_VARIABLE
  - do: Define it, or add `| default([])` (or `{}`) right after it.
causes:
  - when: {pattern: 'for -: ''\w*Undefined'' and'}
    confidence: medium
    title: A hyphen is read as a minus sign
    cause: >-
      Jinja read a name with a hyphen as a subtraction. Either a variable is named so, or a condition is only a variable's name
      and this Ansible evaluated its text, such as a file name.
    fix:
      - do: Rename such a variable with underscores. In a condition, test the text explicitly, as in `my_value | length > 0`.
  - when: {pattern: 'requires string as left operand, not \w*Undefined'}
    confidence: medium
    title: The word before `in` is not defined
    cause: What stands before `in` is undefined. Most likely it is text that lacks its quotes, and so is read as a variable.
    fix:
      - do: 'Quote the text, and then the whole condition too. If it is meant as a variable, define it:'
        yaml: |
          when: "'word' in result.stdout"
  - when: {pattern: '\bin (?P<result>\w+)\.msg\b'}
    confidence: medium
    title: A condition searches the error of a task that did not fail
    cause: >-
      `%{result}` has no `msg`. Many modules return one only when they fail, so most likely its task succeeded, or else it was skipped.
    fix:
      - do: Test `%{result} is failed` first, or write `%{result}.msg | default('')`. If that task was meant to fail, find out why it passed.
  - when:
      pattern: '\b(?P<result>\w+)\.(?P<field>std(?:out|err)(?:_lines)?)\b'
      ignored: '^(?P<failed_task>.+?) => (?P<failed_with>\[Errno 2\].{0,80})'
    confidence: medium
    title: An ignored command never started, so it has no output
    cause: >-
      `%{result}` has no `%{field}`, most likely because "%{failed_task}" did not find its program (%{failed_with}), and that was ignored.
      Ansible reads no login profile, so what that adds to `PATH` is missing.
    fix:
      - do: Give that task the program's full path, or its folder in `PATH` under `environment`, and install the program first if it is absent.
      - do: If it may be absent, write `%{result}.%{field} | default('')`.
  - when: {pattern: '(?:\bin (?P<result>\w+)\.(?P<field>stdout_lines|stdout|stderr|content)\b|\b(?P<result>\w+)\.(?P<field>stdout|content) ?\|)'}
    confidence: medium
    title: A registered result lacks the field that is searched
    cause: >-
      `%{result}.%{field}`, or the part taken from it, is undefined. Most likely the task that registers it was skipped, as commands are under
      `--check`; otherwise it failed or printed too little. The hint about `-` in variable names is beside the point.
    fix:
      - do: 'Make that task run (`check_mode: false` under `--check`), or test `%{result} is not skipped` first.'
      - do: If it ran, print `%{result}` with `debug`, and mend any error in it.
  - when: {pattern: '\bin groups(?:\.|\[\W{1,2})(?P<group>[\w-]+)'}
    confidence: medium
    title: A play reads an inventory group that does not exist
    cause: The expression looks in the group `%{group}`, and this inventory most likely has no such group. The hint about `-` in variable names is beside the point.
    fix:
      - do: Add the group to the inventory, even if empty, or write `groups.get('%{group}', [])`.
  - when: {value: {variable: .}}
    confidence: medium
    cause: '`%{variable}` is not defined for this host, and a filter met it before Ansible could say so. The hint about `-` in variable names is beside the point.'
    fix:
      - do: Define `%{variable}`, or let the task that sets it run first. If it is optional, put `| default({})` (or `[]`) right after it.
  - when: {pattern: '\bin (?P<holder>\w+)(?:\.|\[\W{1,2})(?P<field>\w+)'}
    confidence: medium
    cause: >-
      The expression searches `%{holder}.%{field}`, which is undefined. If `%{holder}` is a registered result, its task failed or was skipped; otherwise
      the variable lacks that key.
    fix:
      - do: Test `%{holder}.%{field} is defined` first, and print `%{holder}` to see why it is missing.
probes:
  - {ask: undefined-variable, with: {name: '%{variable|}'}}
  - ask: undefined-operand
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible/issues/75072
  - https://github.com/ansible/ansible/issues/8336
examples:
  - reported: https://github.com/IBM/cloud-pak-deployer/issues/49
    log: |
      fatal: [localhost]: FAILED! =>
        msg: |-
          Unable to look up a name or access an attribute in template string ({{ all_config | dict2items }}).
          Make sure your variable name does not contain invalid characters like '-': dict2items requires a dictionary, got <class 'ansible.template.AnsibleUndefined'> instead.
  - reported: https://github.com/ansible/ansible/issues/75072
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "RepresenterError: ('cannot represent an object', AnsibleUndefined)"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unrecognized type <<class 'ansible.template.native_helpers.AnsibleUndefined'>> for ipwrap filter <value>"}
  - reported: https://github.com/dimagi/commcare-cloud/commit/a9eb4dfca1420a22a72dd8baa0fc4ecc5ce5e036
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'datavol_device is defined and ansible_hostname not in groups['lvm']' failed. The error was: error while evaluating conditional (datavol_device is defined and ansible_hostname not in groups['lvm']): Unable to look up a name or access an attribute in template string ({% if datavol_device is defined and ansible_hostname not in groups['lvm'] %} True {% else %} False {% endif %}).\nMake sure your variable name does not contain invalid characters like '-': argument of type 'AnsibleUndefined' is not iterable"}
  - reported: https://github.com/elastic/ansible-elasticsearch/commit/30673587020ee5329402b3518bf6e889bd28f48e
    log: |
      TASK [elastic.elasticsearch : Install elasticsearch plugins] ***
      fatal: [web1]: FAILED! => {"msg": "The conditional check ''ERROR' in plugin_installed.stdout' failed. The error was: error while evaluating conditional ('ERROR' in plugin_installed.stdout): Unable to look up a name or access an attribute in template string ({% if 'ERROR' in plugin_installed.stdout %} True {% else %} False {% endif %}).\nMake sure your variable name does not contain invalid characters like '-': argument of type 'StrictUndefined' is not iterable"}
  - reported: https://github.com/IBM/cloud-pak-deployer/issues/49
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unable to look up a name or access an attribute in template string ({{ all_config | dict2items }}).\nMake sure your variable name does not contain invalid characters like '-': dict2items requires a dictionary, got <class 'ansible.template.AnsibleUndefined'> instead."}
  - reported: https://github.com/ansible/role-install-gcloud/issues/2
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'gcloud_archive_name' failed. The error was: error while evaluating conditional (gcloud_archive_name): Unable to look up a name or access an attribute in template string ({% if google-cloud-sdk-149.0.0-linux-x86_64.tar.gz %} True {% else %} False {% endif %}).\nMake sure your variable name does not contain invalid characters like '-': unsupported operand type(s) for -: 'StrictUndefined' and 'StrictUndefined'"}
  - reported: https://github.com/sonic-net/sonic-mgmt/commit/1d2fa8213988bbc23fb0c3947463ec0ed10d6af6
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check ''Timeout when waiting for search string OpenSSH' not in result.msg' failed. The error was: error while evaluating conditional ('Timeout when waiting for search string OpenSSH' not in result.msg): Unable to look up a name or access an attribute in template string ({% if 'Timeout when waiting for search string OpenSSH' not in result.msg %} True {% else %} False {% endif %}).\nMake sure your variable name does not contain invalid characters like '-': argument of type 'AnsibleUndefined' is not iterable"}
  - reported: https://github.com/sean797/ansible-role-foreman_installer/issues/3
    log: |
      fatal: [web1]: FAILED! => {"msg": "AnsibleFilterError: |combine expects dictionaries, got AnsibleUndefined"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Error rendering expression: 'in <string>' requires string as left operand, not UndefinedMarker"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'error in r.stdout' failed. The error was: error while evaluating conditional (error in r.stdout): Unable to look up a name or access an attribute in template string ({% if error in r.stdout %} True {% else %} False {% endif %}).\nMake sure your variable name does not contain invalid characters like '-': 'in <string>' requires string as left operand, not AnsibleUndefined. 'in <string>' requires string as left operand, not AnsibleUndefined. Unable to look up a name or access an attribute in template string ({% if error in r.stdout %} True {% else %} False {% endif %}).\nMake sure your variable name does not contain invalid characters like '-': 'in <string>' requires string as left operand, not AnsibleUndefined. 'in <string>' requires string as left operand, not AnsibleUndefined"}
  - reported: https://github.com/IBM-Security/isam-ansible-roles/issues/47
    log: |
      TASK [execute_pdadmin : Output of PDAdmin command execution] ***
      fatal: [host.example.com]: FAILED! => {"msg": "The conditional check '(ret_obj is defined and 'result' in ret_obj['data'] and ret_obj|succeeded and (not ansible_check_mode))' failed. The error was: error while evaluating conditional (...): Unable to look up a name or access an attribute in template string (...).\nMake sure your variable name does not contain invalid characters like '-': argument of type 'StrictUndefined' is not iterable"}
  - reported: https://github.com/jasonwc/setup/issues/1
    log: |
      TASK [dev : Get installed asdf plugins] ***
      fatal: [wsl]: FAILED! => {"changed": false, "cmd": "asdf plugin-list", "msg": "[Errno 2] No such file or directory", "rc": 2}
      ...ignoring
      TASK [dev : Add asdf plugins] ***
      fatal: [wsl]: FAILED! => {"msg": "The conditional check 'item|string not in asdf_plugins.stdout_lines' failed. The error was: error while evaluating conditional (item|string not in asdf_plugins.stdout_lines): Unable to look up a name or access an attribute in template string ({% if item|string not in asdf_plugins.stdout_lines %} True {% else %} False {% endif %}).\nMake sure your variable name does not contain invalid characters like '-': argument of type 'StrictUndefined' is not iterable"}
near_misses:
  - like: undefined-variable
  - like: combine-needs-dictionaries
