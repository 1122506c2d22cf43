schema: 1
id: dict-missing-key
title: A dictionary does not have the key that is read from it
confidence: medium
match:
  pattern:
    - '(?:(?:dict|AnsibleMapping) object''?|of type ''dict'') has no attribute u?''(?P<key>[^'']*)'''
    - 'dict object has no element (?P<key>[\w.]*\w)'
    - 'of type ''dict'' has no attribute (?P<key>\d+)'
    - '(?:dict object has no element|of type ''dict'' has no attribute) (?P<key>\[[^\]\n]*\]|\{[^\n]*?\}+)'
    - 'dict object'' has no attribute (?P<key>[a-tv-z]\w+)'''
unless:
  # The module failed first, and `failed_when` or `changed_when` then tripped over its result.
  - jq: '([.failed_when_result, .changed_when_result] | any(type == "string")) and (.msg // "" | tostring | . != "" and (test("attribute|Action failed: Unknown error") | not))'
values:
  expression: {pattern: '(?:evaluating conditional \(|\{\{ )([^\n]*)(?:\)| \}\}): ''', default: '%{source_line|}'}
  # What stands before the key in the expression.
  holder: {jq: '$expression | select($key | test("^[\\w-]+$")) | capture("(?<path>[A-Za-z_]\\w*(?:\\.\\w+|\\[[^\\]]+\\])*)(?:\\.|\\[\\W{1,2})" + $key + "\\b").path'}
cause: >-
  %{?role:The role %{role}}%{!role:An expression} reads `%{key}`, without a default, from a dictionary that has no such key. Most often that is one
  of your variables, which lacks the key or has it under another name or depth; otherwise an earlier task did not return it, or it is a group that the inventory lacks.
fix:
  - do: >-
      Print the dictionary with `debug`, and compare its keys. If it is yours, add `%{key}` in the shape that the current defaults
      show; overriding a dictionary replaces all of it. If the key is optional, add `| default(...)`, or upgrade the role.
  - do: If it is a task's result, use the name that the result has, or mend that task, which was skipped or found nothing.
  - do: If it is `groups['%{key}']`, add that group to the inventory, or write `groups.get('%{key}', [])`.
causes:
  - when: {value: {key: '^$'}}
    cause: >-
      An expression looks up an empty key in a dictionary, because the variable that holds the key is
      empty.
    fix:
      - do: Set the variable that stands in the brackets, for this host.
  - when: {value: {key: '^[\[{]'}}
    cause: The key in the brackets is `%{key}`, a whole list or dictionary where one name belongs.
    fix:
      - do: Give the brackets one name, such as `item.key` in a loop over a dictionary, or the list's `| first`.
  - when: {pattern: '\.(?P<hyphenated>(?P<before_hyphen>\w+)(?:-[a-z]\w*)+)[^\n]*: ''dict object', jq: '$before_hyphen == $key'}
    title: A key's hyphen is read as a minus sign
    cause: Jinja reads the hyphen in `.%{hyphenated}` as a minus sign, so it looks for the key `%{key}`.
    fix:
      - do: Write `['%{hyphenated}']` in place of `.%{hyphenated}`.
  - when: {jq: '$key != "" and ($expression | test("[.]" + ($key | gsub("\\W"; ".")) + "-[a-z]"))'}
    title: A key's hyphen is read as a minus sign
    cause: Jinja reads the hyphen after `.%{key}` as a minus sign, so it looks for the key `%{key}` alone.
    fix:
      - do: Put the whole key in brackets and quotes, as in `['%{key}-name']`.
  - when: {warning: 'world writable directory \((?P<folder>[^)]+)\)'}
    unless: [{value: {holder: '^(?:[^g]|g[^r])'}}, {jq: '$host != "" and $host != "localhost"'}]
    confidence: medium
    title: ansible.cfg was ignored, and its inventory with it
    cause: Anyone may write to `%{folder}`, so Ansible ignored the ansible.cfg there. Most likely that names the inventory, and so there is no group `%{key}`.
    fix:
      - do: 'Name the file yourself, or take away that permission with `chmod o-w`:'
        run: export ANSIBLE_CONFIG=%{folder}/ansible.cfg
  - when: {warning: 'No inventory was parsed', value: {holder: '^groups$'}}
    title: No inventory was read, so there are no groups
    cause: The expression reads the group `%{key}`, and this run has no inventory at all.
    fix:
      - do: 'Give the inventory with `-i`, and correct its path or contents until this lists the group:'
        run: ansible-inventory -i INVENTORY --graph
  - when: {value: {item: '^\{u?''key'': .*''value'': '}, jq: '$key != "key" and $key != "value"'}
    confidence: medium
    title: A loop over a dictionary gives key and value
    cause: The task loops over a dictionary, so each `item` has only `key` and `value`. `%{key}` is read from `item` itself, or this entry's value lacks it.
    fix:
      - do: Write `item.value.%{key}` (`item.key` for the entry's name). If it is written so, add `%{key}` to this entry, or give it a `| default(...)`.
  - when: {value: {item: '''ansible_loop_var'': '}, jq: '$item | test("skipped") | not'}
    confidence: medium
    title: A loop over results reads a field of the original entry
    cause: The task loops over an earlier task's `results`, so `item` is a result, and that has no `%{key}`. The earlier loop's entry is one level down, in `item.item`.
    fix:
      - do: Write `item.item.%{key}` for a field of that entry. For something that the module returned, print `item` and use the path that it shows.
  - when:
      ignored: '^(?P<failed_task>.+?) => (?P<failed_with>.{0,200}[^.\s])'
      value: {holder: 'result|out|status|info|check|resp|reg|stat', item: '^$'}
      jq: '$role == "" or ($failed_task | startswith($role + " : "))'
    # Those leave a whole result, or none that is read.
    unless: {value: {failed_with: '^(?:non-zero return code|The command exited with a non-zero|One or more items failed|Assertion failed|Failed as requested)|conditional|is undefined|has no attribute'}}
    confidence: medium
    title: An ignored failure left a result without the usual fields
    cause: >-
      "%{failed_task}" failed earlier on this host, and that was ignored: %{failed_with}. Most likely that is why `%{holder}` has no `%{key}`.
    fix:
      - do: Mend that earlier failure; without its `ignore_errors`, the run stops there.
      - do: If it is expected, run this task only when the result `is succeeded`.
  - when: {value: {key: '^(?:key|value)$', holder: '^(?:item)?$'}}
    unless: {value: {holder: '^$', item: '^$'}}
    confidence: medium
    title: The loop does not give key and value
    cause: '`item.%{key}` exists when a task loops over a dictionary''s pairs, and this entry has no such key.'
    fix:
      - do: 'For a dictionary, write `loop: "{{ my_dict | dict2items }}"`. For a list, use the entry''s own keys, or add `%{key}` to it.'
  - when: {value: {key: '^1$'}}
    confidence: medium
    title: A dictionary is indexed like a pair
    cause: An expression takes element 1 of a dictionary. `item.0` and `item.1` exist only in a loop over pairs, as `subelements`, `zip` and `product` give.
    fix:
      - do: Read the dictionary by its keys, or make the loop give pairs. If the key is the text `1`, write `['1']`.
  - when: {value: {key: '^(?:exist|is_(?:dir|file|link|reg)|isfile|islink|isdirectory|permissions?|owner|group|user)$', holder: '\.stat$'}}
    title: stat has no field of that name
    cause: '`stat` returns no field called `%{key}`.'
    fix:
      - do: Use `exists`, `isdir`, `isreg`, `islnk`, `mode`, `pw_name` for the owner or `gr_name` for the group.
  - when: {value: {key: '^0$'}}
    confidence: medium
    title: A dictionary is indexed like a list
    cause: An expression takes element 0 of a value that is a dictionary, not a list.
    fix:
      - do: >-
          Drop the `[0]` or `.0` and use a key, or write the variable as a list, with `- ` before each entry. In a registered result, index the field
          that holds the list, such as `.results[0]`.
  - when:
      - {pattern: '(?:select|reject)attr\(\W{1,2}(?P<field>\w+)\W{1,2}, ?\W{1,2}(?:equalto|eq|==|match|search|in|contains)\W', jq: '$field == $key'}
      - {value: {source_line: '(?:(?:select|reject)attr\(|groupby\(|attribute ?= ?)\W{1,2}(?P<field>\w+)'}, jq: '$field == $key'}
    confidence: medium
    title: A filter tests a key that some entries lack
    cause: The filter reads `%{key}` in every entry of the list, and at least one entry has no such key.
    fix:
      - do: Put `selectattr('%{key}', 'defined') |` before it, or add the key to every entry.
  - when:
      - value: {holder: '\Wstat\W*$'}
      - pattern: '\.stat\.(?P<field>\w+)'
        jq: '$field == $key'
    title: The path that stat looked at does not exist
    confidence: medium
    cause: '`%{key}` is most likely read from a `stat` result, which has it only if the path exists on the host.'
    fix:
      - do: Test `result.stat.exists` first. If the path should be there, mend the earlier task that creates it, or correct it.
      - do: The `lnk_` fields exist only for a symbolic link, and `checksum` only for a readable file.
        when: {value: {key: '^lnk_|^checksum$'}}
      - &own {do: 'If the dictionary is one of your own, add the key to it.'}
  - when:
      pattern: '\.status(?:\.\w+)*\.(?P<field>conditions|phase|ingress|succeeded)\b'
      jq: '$field == $key'
    title: A Kubernetes object has not reported this status yet
    confidence: medium
    cause: >-
      The Kubernetes object has no `%{key}` in its status yet; the field appears only once there is something to report. The
      expression reads it unguarded, and so fails at once instead of waiting.
    fix:
      - do: In `until`, test first that the field `is defined`, so that the task retries. For a third-party role, upgrade it, or run it again.
      - do: If the field never appears, `kubectl describe` the object to see why it does not start.
  - when:
      - {pattern: '(?:\.json|\| ?from_json ?\))(?:\.\w+|\[\d\])*(?:\.|\[\W{1,2})(?P<field>\w+)', jq: '$field == $key'}
      - {value: {holder: '\Wjson\b'}}
    title: A JSON answer lacks the field
    confidence: medium
    cause: >-
      The JSON that an earlier request or command returned has no `%{key}`. Most likely it holds an error or a "not ready"
      instead; otherwise this version of the service changed its format.
    fix:
      - do: Print the whole answer with `debug`, and mend what it says. In `until`, test first that the field `is defined`.
      - do: If the format changed, upgrade the role or pin the service to the version that it supports.
  - when: {value: {key: '^(?:(?:v|el|rhel)?(?:[6-9]|[1-4]\d)|202\d|n/a|NA|i[36]86)$'}}
    title: A role's table of platforms has no entry for this host
    confidence: medium
    cause: '`%{key}` looks like the host''s release or a version, and the table that %{role|the playbook} looks it up in has no entry for it.'
    fix:
      - do: Upgrade the role to one that supports it, or override the table with an entry for `%{key}` added.
      - do: If the table has it, compare the types; a fact is text, so the key needs quotes.
  - when:
      - {pattern: '\bgroups(?:\.|\[\W{0,3})(?P<group>[\w-]+)', jq: '$group == $key'}
      - {value: {holder: '^groups$'}}
    confidence: medium
    cause: >-
      The expression reads the group `%{key}` from `groups`, and the inventory of this run has no such
      group.
    fix:
      - do: Add the group to the inventory, even if empty, or correct its name or the `-i` option.
      - do: If the task needs one of its hosts and you have none, skip it unless `'%{key}' in groups`.
  # A key that the expression does not spell out came from the variable in the brackets.
  - when:
      - {pattern: '\bgroups\[ ?(?P<selector>[a-z_]\w*) ?\]', jq: '.msg | strings | split($key) | length == 2'}
      - {value: {source_line: '\bgroups\[ ?(?P<selector>[a-z_]\w*) ?\]', holder: '^$'}}
    unless: {value: {key: '^ansible_'}} # a fact whose name is built from a variable
    confidence: medium
    cause: >-
      The expression reads the group that `%{selector}` names, `%{key}`, and the inventory of this run has no such
      group.
    fix:
      - do: Put the hosts in a group called `%{key}`, or set `%{selector}` to the group that they are in.
  - when: {value: {item: 'skipped\W+true'}}
    title: A loop reads the result of an item that was skipped
    cause: The loop goes over an earlier task's results, and that task skipped this item, so its result has no `%{key}`.
    fix:
      - do: 'Leave those items out with `when: item is not skipped`.'
  - when: {text: Error while resolving value for, value: {item: '^\{'}, jq: '$item | contains($key) or contains("changed") | not'}
    title: An entry of the list lacks a key
    confidence: medium
    cause: The task reads `%{key}`, most likely from each entry of its loop, and the entry that failed has no such key.
    fix:
      - do: Add `%{key}` to that entry of the list, as the role's README shows it. If it is optional, read it with `| default(omit)`, or upgrade the role.
  - when:
      pattern: '(?:conditional \(|\{\{|(?:when|until): )(?:[^\n]*?[\W_])?(?:result|output|response)(?:_\w+)?(?:\.\w|\[)'
    title: An earlier task did not return this field
    confidence: medium
    cause: >-
      `%{key}` is most likely read from an earlier task's result, which does not have it this time. The task returned before there was such a
      value or found nothing, or it was skipped.
    fix:
      - do: >-
          Print that result with `debug`, and make the task run and wait for the value. If the field may be absent, test `is defined` first, or add
          `| default(...)`.
      - do: If the result has it under another name, or under `.results` after a loop, use that, or upgrade the role.
      - *own
  # A key that the condition does not spell out came from the variable in the brackets.
  - when:
      pattern: 'conditional \((?P<condition>[^\n]*?\b(?P<table>\w+)\[ ?(?P<selector>[a-z_][\w.]*) ?\][^\n]*?)\): ''dict object'
      jq: '($condition | contains($key) | not) and $table != "hostvars"'
    title: A variable names an entry that a dictionary does not have
    confidence: medium
    cause: Most likely `%{selector}` is `%{key}` here, and `%{table}` has no entry of that name.
    fix:
      - do: Set `%{selector}` to one of the keys of `%{table}`, and check that no task overrides it. If `%{key}` is right, add an entry for it.
  - when: {pattern: '(?:\.|\[\W{1,2})(?P<flag>\w+)\W{0,3} ?\| ?bool\b', jq: '$flag == $key'}
    title: A condition tests an optional switch without a default
    confidence: medium
    cause: The expression tests the switch `%{key}` without a default, and this dictionary leaves it out.
    fix:
      - do: Put `| default(false)` before `| bool`, or upgrade the role. If the dictionary is one of your own, you can add the key instead.
  - when:
      pattern: 'conditional \((?:[^\n]*?[ (])??(?P<holder>[a-z_]\w*)\.(?P<field>\w+)[^\n]*\): ''dict object'
      jq: '$field == $key and ($holder | test("^(item|ansible_.*|vars)$") | not)'
    title: A condition reads a field that is not there
    confidence: medium
    cause: >-
      The condition reads `%{holder}.%{key}`, and `%{holder}` has no such key. Most likely it is a registered result whose task was skipped, or
      whose module calls the field something else; otherwise it is a setting of yours that leaves the key out.
    fix:
      - do: Print `%{holder}` with `debug`, and use the name that it has. If it says `skipped`, or the key is optional, test `%{holder}.%{key} is defined` first.
      - *own
  - when:
      - pattern: '\bitem\.(?P<field>\w+)[^\n]*: ''dict object'
        jq: '$field == $key'
      - value: {key: '^name$'}
    title: An entry of the list lacks a key
    confidence: medium
    cause: >-
      The task reads `%{key}`, most likely from each entry of a list, and one entry has none. It was left out, or a stray `-` before
      another key split one entry in two.
    fix:
      - do: Give every entry of that list a `%{key}`, with one dash for each entry. If it is optional, read it with `| default(...)`, or upgrade the role.
  - when: {value: {holder: '^item(?:\.\d)?$'}}
    confidence: medium
    title: An entry of the list lacks a key
    cause: The task reads `%{holder}.%{key}` from each entry of its loop, and this entry has no such key.
    fix:
      - do: Add `%{key}` to that entry, or correct its spelling. If it is optional, read it with `| default(...)`, or `| default(omit)` for a module's option.
  - when: {value: {expression: '(?P<table>[a-z_][\w.]*)\[ ?(?P<selector>[a-z_][\w.]*(?:\[[^\]]+\])?) ?\]', holder: '^$'}, jq: '$table != "hostvars" and ($key | startswith("ansible_") | not)'}
    confidence: medium
    title: A variable names an entry that a dictionary does not have
    cause: Most likely `%{selector}` is `%{key}` here, and `%{table}` has no entry of that name.
    fix:
      - do: Add an entry for `%{key}` to `%{table}`, or set `%{selector}` to one of its keys.
  - when: {value: {expression: '\bvars\[', holder: '^(?:vars)?$'}}
    confidence: medium
    title: A variable that is looked up by name is not set
    cause: The expression looks up the variable `%{key}` through `vars[...]`, and nothing sets it for this host.
    fix:
      - do: Define `%{key}`, or correct the parts that its name is built from. If it is optional, write `lookup('vars', NAME, default='')`.
  - when: {value: {holder: .}}
    confidence: medium
    cause: >-
      `%{holder}` has no key `%{key}` on this host. The definition that wins leaves it out or spells it differently; one dictionary
      replaces another whole. If `%{holder}` is a registered result, its task was skipped or returns other fields.
    fix:
      - do: Print `%{holder}` with `debug`, and add `%{key}` where it is set, or use the key that it has. If the key is optional, add `| default(...)`.
  - when: {text: 'AnsibleUndefinedVariable: ''dict object'''}
    confidence: medium
    cause: >-
      A template reads `%{key}`, without a default, from a dictionary that has no such key. Most often one of your variables, or an entry of a
      list, lacks it; otherwise it is a fact or a group that this run does not have.
    fix:
      - do: >-
          Add `%{key}` where the dictionary is set, in the shape that the current defaults or README show; overriding a dictionary replaces
          all of it. If it is optional, guard it with `is defined` or `| default(...)`, or upgrade the role.
      - do: If the template reads `groups['%{key}']`, add that group to the inventory; if it reads a fact, gather that first.
probes:
  - {ask: omitted-key, with: {key: '%{key}'}}
  - {ask: stray-entry, with: {key: '%{key}'}}
  - ask: missing-key
    with: {key: "%{key}", in: dictionary}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_templating/_jinja_bits.py
  - https://github.com/openshift/openshift-ansible/issues/1814
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: dict object has no element 1. dict object has no element 1\n\nThe error appears to be in '/home/ci/project/site.yml': line 78, column 5, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n    ignore_errors: true\n  - name: d[1]\n    ^ here\n"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 1"}
  - reported: https://github.com/openshift/openshift-ansible/issues/1814
    log: |
      fatal: [localhost] => One or more undefined variables: 'dict object' has no attribute 'sudo'
  - source: ansible-core 2.14.18, lib/ansible/playbook/conditional.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "error while evaluating conditional (item.system): 'dict object' has no attribute 'system'"}
  - source: ansible-core 2.14.18, lib/ansible/playbook/conditional.py
    log: |
      TASK [Gathering Facts] ***
      ok: [web1]

      TASK [Create the account] ***
      fatal: [web1]: FAILED! => {"msg": "error while evaluating conditional (account.system): 'dict object' has no attribute 'system'"}
  - reported: https://github.com/mrlesmithjr/ansible-mariadb-galera-cluster/issues/66
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "AnsibleUndefinedVariable: {% for host in groups[ galera_cluster_nodes_group ] %}{{ host }}{% endfor %}: 'dict object' has no attribute 'galera-cluster-nodes'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: dict object has no element ['a']. dict object has no element ['a']"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'answer.json.token == 'x'' failed. The error was: error while evaluating conditional (answer.json.token == 'x'): 'dict object' has no attribute 'token'. 'dict object' has no attribute 'token'"}
  - recorded: ansible-core 2.20.3
    log: |
      failed: [localhost] (item={'name': 'alice'}) => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'shell'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute '10'. 'dict object' has no attribute '10'"}
  - reported: https://github.com/ceph/ceph-ansible/commit/40c80c78e8189803aea3a70549a987570d760224
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'ceph_release_num[ceph_release] == ceph_release_num.luminous' failed. The error was: error while evaluating conditional (ceph_release_num[ceph_release] == ceph_release_num.luminous): 'dict object' has no attribute u'dummy'"}
  - reported: https://github.com/ceph/ceph-ansible/commit/2dd510633422a8ec3ff26c8972070c46f07c01b0
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'ceph_osd_data_json[item.2]['encrypted'] | bool' failed. The error was: error while evaluating conditional (ceph_osd_data_json[item.2]['encrypted'] | bool): 'dict object' has no attribute 'encrypted'"}
  - reported: https://github.com/ansible-collections/amazon.aws/commit/91883c19819361c9423def0ec567a9d91ec6fc02
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'result.pending_modified_values.processor_features.coreCount == \"4\" or result.processor_features.coreCount == \"4\"' failed. The error was: error while evaluating conditional (result.pending_modified_values.processor_features.coreCount == \"4\" or result.processor_features.coreCount == \"4\"): 'dict object' has no attribute 'processor_features'"}
  - reported: https://github.com/bertvv/ansible-role-bind/issues/112
    log: |
      fatal: [web1]: FAILED! => {"msg": "AnsibleUndefinedVariable: 'dict object' has no attribute 'match_list'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'item.enabled' failed. The error was: error while evaluating conditional (item.enabled): 'dict object' has no attribute 'enabled'. 'dict object' has no attribute 'enabled'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'el9'"}
  - reported: https://github.com/wallabag/docker/pull/210
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'not pgping.available' failed. The error was: error while evaluating conditional (not pgping.available): 'dict object' has no attribute 'available'"}
  - reported: https://github.com/geerlingguy/ansible-role-postgresql/issues/183
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'name'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute ''. 'dict object' has no attribute ''"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'pod.status.phase == 'Running'' failed. The error was: error while evaluating conditional (pod.status.phase == 'Running'): 'dict object' has no attribute 'phase'. 'dict object' has no attribute 'phase'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'profile.packages | length > 0' failed. The error was: error while evaluating conditional (profile.packages | length > 0): 'dict object' has no attribute 'packages'. 'dict object' has no attribute 'packages'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'inventory_hostname == groups['swarm_manager'][0]' failed. The error was: error while evaluating conditional (inventory_hostname == groups['swarm_manager'][0]): 'dict object' has no attribute 'swarm_manager'. 'dict object' has no attribute 'swarm_manager'"}
  - recorded: ansible-core 2.20.3
    log: |
      failed: [localhost] (item={'skipped': True, 'changed': False}) => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'path'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: {{ {}['ansible_local_ip'] if groups[g] is defined }}: 'dict object' has no attribute 'ansible_local_ip'. 'dict object' has no attribute 'ansible_local_ip'. {{ {}['ansible_local_ip'] if groups[g] is defined }}: 'dict object' has no attribute 'ansible_local_ip'. 'dict object' has no attribute 'ansible_local_ip'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'd.my-key == 1' failed. The error was: error while evaluating conditional (d.my-key == 1): 'dict object' has no attribute 'my'. 'dict object' has no attribute 'my'"}
  - recorded: ansible-core 2.20.3
    log: |
      failed: [localhost] (item={'key': 'a', 'value': 1}) => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'name'"}
  - recorded: ansible-core 2.20.3
    log: |
      failed: [localhost] (item={'changed': True, 'stdout': 'hi', 'stderr': '', 'rc': 0, 'failed': False, 'item': 1, 'ansible_loop_var': 'item'}) => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'name'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: dict object has no element 0. dict object has no element 0"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: {{ users | selectattr('admin','equalto',true) | list }}: 'dict object' has no attribute 'admin'. 'dict object' has no attribute 'admin'. {{ users | selectattr('admin','equalto',true) | list }}: 'dict object' has no attribute 'admin'. 'dict object' has no attribute 'admin'"}
  - reported: https://github.com/OpenConext/OpenConext-engineblock/issues/971
    log: |
      TASK [authz-admin: Copy config for default clients and resource servers] ****...
      fatal: [192.0.2.184]: FAILED! => {"changed": false, "msg": "AnsibleUndefinedVariable: 'dict object' has no attribute oidc_checkToken_secret'"}
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: Ansible is being run in a world writable directory (/home/ci/project), ignoring it as an ansible.cfg source. For more information see https://docs.ansible.com/ansible/devel/reference_appendices/config.html#cfg-in-world-writable-dir
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***

      TASK [debug] ***
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'lab'

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': object of type 'dict' has no attribute 'lab'
      Origin: /home/ci/project/site.yml:5:14

      3   tasks:
      4     - debug:
      5         msg: "{{ groups['lab'] }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'lab'"}
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***

      TASK [debug] ***
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'lab'

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': object of type 'dict' has no attribute 'lab'
      Origin: /home/ci/project/site.yml:5:14

      3   tasks:
      4     - debug:
      5         msg: "{{ groups['lab'] }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'lab'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'max'
      Origin: /home/ci/project/site.yml:14:14

      12
      13     - debug:
      14         msg: "{{ app.max-port }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'max'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'key'
      Origin: /home/ci/project/site.yml:70:14

      68
      69     - debug:
      70         msg: "{{ item.key }}"
                      ^ column 14

      failed: [web1] (item={'name': 'ann'}) => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'key'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: dict object has no element 1. dict object has no element 1\n\nThe error appears to be in '/home/ci/project/site.yml': line 19, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'is_dir'
      Origin: /home/ci/project/site.yml:76:14

      74
      75     - debug:
      76         msg: "{{ conf.stat.is_dir }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'is_dir'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'size'
      Origin: /home/ci/project/site.yml:81:14

      79
      80     - debug:
      81         msg: "{{ conf.stat.size }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'size'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'token'
      Origin: /home/ci/project/site.yml:86:14

      84
      85     - debug:
      86         msg: "{{ reply.json.token }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'token'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Error while evaluating conditional: object of type 'dict' has no attribute 'backup'
      Origin: /home/ci/project/site.yml:92:13

      90
      91     - debug:
      92       when: inventory_hostname in groups['backup']
                     ^ column 13

      fatal: [web1]: FAILED! => {"msg": "Task failed: Error while evaluating conditional: object of type 'dict' has no attribute 'backup'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'abc'
      Origin: /home/ci/project/site.yml:97:14

      95
      96     - debug:
      97         msg: "{{ groups[word] }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'abc'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'shell'
      Origin: /home/ci/project/site.yml:108:14

      106
      107     - debug:
      108         msg: "{{ users | map(attribute='shell') | list }}"
                       ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'shell'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Error while evaluating conditional: object of type 'dict' has no attribute 'admin'
      Origin: /home/ci/project/site.yml:113:13

      111
      112     - debug:
      113       when: item.admin
                      ^ column 13

      failed: [web1] (item={'name': 'ann'}) => {"msg": "Task failed: Error while evaluating conditional: object of type 'dict' has no attribute 'admin'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'abc'
      Origin: /home/ci/project/site.yml:119:14

      117
      118     - debug:
      119         msg: "{{ app[word] }}"
                       ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'abc'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'workers_max'
      Origin: /home/ci/project/site.yml:124:14

      122
      123     - debug:
      124         msg: "{{ app.workers_max }}"
                       ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'workers_max'"}
  - recorded: ansible-core 2.20.3
    log: |
      [DEPRECATION WARNING]: The internal "vars" dictionary is deprecated. This feature will be removed from ansible-core version 2.24.
      Origin: /home/ci/project/site.yml:441:14

      439     - name: c106
      440       debug:
      441         msg: "{{ vars[word ~ '_x'] }}"
                       ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'abc_x'"}
near_misses:
  - like: string-has-no-attribute
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "/nonexistent", "failed_when_result": "The conditional check 'r.reply == 1' failed. The error was: error while evaluating conditional (r.reply == 1): 'dict object' has no attribute 'reply'. 'dict object' has no attribute 'reply'", "msg": "[Errno 2] No such file or directory: b'/nonexistent'", "rc": 2, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          database: {name: app}
        tasks:
          - debug:
              msg: "{{ database.port }}"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          database: {name: app, port: 5432}
        tasks:
          - debug:
              msg: "{{ database.port }}"
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'port'. 'dict object' has no attribute 'port'\n\nThe error appears to be in '/home/ci/project/site.yml': line 6, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  tasks:\n    - debug:\n      ^ here\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'port'

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:6:7

      4     database: {name: app}
      5   tasks:
      6     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': object of type 'dict' has no attribute 'port'
      Origin: /home/ci/project/site.yml:7:14

      5   tasks:
      6     - debug:
      7         msg: "{{ database.port }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'port'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
