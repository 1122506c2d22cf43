schema: 1
id: undefined-variable
title: A variable is used but never set for this host
confidence: medium
match:
  pattern:
    - '''(?P<variable>[a-z_]\w*)'' is undefined'
    - '''(?P<variable>[a-z_]\w*) ?'' is undef' # wrapped or cut in mid-word
    - 'No variable found with this name: (?P<variable>\w+)'
    - 'No variable named ''(?P<variable>\w+)'' was found'
values:
  meant: {nearest: variable, among: project_variables}
  own_meant:
    nearest: variable
    choices: [inventory_hostname, inventory_hostname_short, ansible_hostname, ansible_distribution, ansible_distribution_version,
      ansible_distribution_major_version, ansible_distribution_release, ansible_os_family, ansible_default_ipv4, ansible_date_time,
      ansible_architecture, ansible_facts, playbook_dir, group_names, hostvars]
  prefix: {pattern: '^([a-z][a-z0-9]{2,})_', in: variable}
  role_folder: {pattern: '/roles/([\w.-]+)/(?:tasks|handlers)/'}
  expression: {pattern: '(?:evaluating conditional \(|\{\{ )([^\n]*)(?:\)| \}\}): ''', default: '%{source_line|}'}
  # The value that makes a test of emptiness false.
  empty: {jq: 'select($expression | test($variable + " ?([=!]= ?[\"\u0027]{2}|\\| ?length)")) | "\u0027\u0027"'}
cause: >-
  %{?role:The role %{role} uses `%{variable}` without a default or a guard}%{!role:`%{variable}` is used without a
  default or a guard}, and nothing in this run has set it for this host. Most likely it is a setting that your inventory or
  the defaults lack; otherwise an earlier task or role that should set it did not.
fix:
  - do: >-
      Define `%{variable}` in the inventory, group_vars or the project's settings file. If it is optional, give it a default (`[]` for a list)
      or guard the task with `when: %{variable} is defined`; a newer version of %{role|the playbook} may have done so. If you have set it, that
      file is not loaded: keep group_vars and host_vars beside the inventory that `-i` names, called exactly after the host or its group. For one run:
    run: ansible-playbook PLAYBOOK -e %{variable}=VALUE
  - do: >-
      If a task or another role sets it, make that run first; its condition or a search that found nothing can skip it, and under `--tags` it
      needs the tag `always`. To find it:
    run: grep -rnw %{variable} .
  - do: Compare its spelling with the current README or sample settings, which may have renamed it.
  - do: >-
      If it is meant as plain text, quote it. If it starts a name with a hyphen, which Jinja reads as a minus sign, rename that
      with underscores.
    unless: {value: {variable: _}}
causes:
  - when: {pattern: '(?:\{\{ ?|conditional \((?:not )?)(?P<hyphenated>(?P<before_hyphen>\w+)(?:-[a-z]\w*)+)', jq: '$before_hyphen == $variable'}
    title: A variable's name has a hyphen
    cause: >-
      Jinja reads the hyphen in `%{hyphenated}` as a minus sign, so it looks for a variable called
      `%{variable}`.
    fix:
      - do: Rename the variable with underscores, where it is set and where it is used.
  - when: {value: {meant: .}}
    cause: '`%{variable}` is not defined for this host. The project defines `%{meant}`; did you mean that?'
    fix:
      - do: Write `%{meant}` in place of `%{variable}`.
  - when: {value: {source_line: '(?:\{\{ ?|when: |[ (])(?P<hyphenated>(?P<before_hyphen>[a-z_]\w*)(?:-[a-z]\w*)+) ?(?:\}\}|[|.=!]|$)'}, jq: '$before_hyphen == $variable and ($source_line | test("^- name:") | not)'}
    title: A variable's name has a hyphen
    cause: Jinja reads the hyphen in `%{hyphenated}` as a minus sign, so it looks for a variable called `%{variable}`.
    fix:
      - do: Rename the variable with underscores, where it is set and where it is used.
  - when: {value: {expression: '(?:lookup|query|\bq)\( ?(?P<bare>env|file|template|pipe|password|vars|fileglob|url|ini|dict) ?,'}, jq: '$bare == $variable'}
    title: A lookup's name lacks its quotes
    cause: The lookup's name `%{variable}` has no quotes, so Jinja looks for a variable of that name.
    fix:
      - do: Write `lookup('%{variable}', ...)`.
  - when: {value: {expression: '\b(?P<table>groups|hostvars|ansible_facts|ansible_env)\[(?P<bare>[a-z][a-z\d]*|os_family|distribution\w*)\]'}, jq: '$bare == $variable'}
    confidence: medium
    title: A key lacks its quotes
    cause: '`%{variable}` stands without quotes in `%{table}[...]`, so Jinja looks for a variable of that name.'
    fix:
      - do: Write `%{table}['%{variable}']`. If it is meant as a variable, define it.
  - when: {warning: 'Unable to parse (?P<inventory>\S+) as an inventory source'}
    unless: {warning: 'Unable to parse /etc/ansible/hosts as'}
    confidence: medium
    title: The inventory was not read, so its variables are missing
    cause: Ansible could not read the inventory `%{inventory}`, so the variables in it, most likely `%{variable}` too, are not set.
    fix:
      - do: 'Create or correct that inventory, or the path after `-i`, until this lists your hosts and variables:'
        run: ansible-inventory -i %{inventory} --list
  - when: {value: {own_meant: ., variable: '^(?:ansible|inventory|playbook)_\w{3}|^hostv|^groupname'}, jq: '$own_meant != $variable'}
    confidence: medium
    title: One of Ansible's own variables is misspelt
    cause: Nothing sets `%{variable}`, which looks like a misspelling of Ansible's own `%{own_meant}`.
    fix:
      - do: Write `%{own_meant}`. If you mean a variable of your own, define it.
  - when:
      - value: {variable: '^(?:pillar|grains|salt|cookiecutter|forloop)$'}
      - {value: {source_line: '\$\{\{ ?(?P<context>secrets|github|matrix|steps|inputs|needs|runner|env)\.'}, jq: '$context == $variable'}
    confidence: medium
    title: Another program's template is read as Ansible's
    cause: '`%{variable}` belongs to the templates of another program, such as GitHub Actions, Salt or Django. Ansible evaluated those braces, and has no such variable.'
    fix:
      - do: If the text is for that program, wrap it in `{% raw %}...{% endraw %}`. Otherwise use an Ansible variable, and pass the value with `-e`.
  - when: {value: {variable: '^(?:key|value)$', item: '^\{u?''key'''}}
    title: A loop's key and value are fields of item
    cause: In a loop over a dictionary, `%{variable}` is a field of `item`, not a variable.
    fix:
      - do: Write `item.%{variable}`.
  - when: {value: {variable: '^no$'}, jq: '.changed_when_result // .failed_when_result'}
    confidence: medium
    title: A quoted no is read as a variable
    cause: In quotes, `%{variable}` is text, which a condition evaluates as the name of a variable.
    fix:
      - do: Write `false`, without quotes.
  - when: {value: {variable: '^(?:\w+_item|items?\d|items|iteam|itme)$'}}
    confidence: medium
    title: A loop's variable has another name
    cause: '`%{variable}` looks like a loop''s variable, but a loop calls its entry `item` unless `loop_control.loop_var` names it, and no loop around this task names it so.'
    fix:
      - do: 'Write `item`, or add this beside the `loop` of the task or of the include that calls it:'
        yaml: |
          loop_control:
            loop_var: %{variable}
  - when: {pattern: 'set_fact'' failed: Error while resolving value for ''(?P<assigned>\w+)'': ''\w+'' is undefined', jq: '$assigned == $variable'}
    title: A variable is built from itself before it has a value
    cause: '`set_fact` computes `%{variable}` from its own earlier value, and the first time it has none.'
    fix:
      - do: Write `%{variable} | default([])` in the expression (`{}` for a dictionary), or give it a starting value.
  # The name is not in the condition as written, so it came out of the braces.
  - when:
      pattern: 'evaluating conditional \((?P<condition>[^\n]*?\{\{ ?(?P<braced>[\w.]+) ?\}\}[^\n]*?)\): ''\w+'' is undefined'
      jq: '$condition | gsub("\u0027[^\u0027]*\u0027|\"[^\"]*\""; "") | test("\\b" + $variable + "\\b") | not'
    confidence: medium
    title: Braces in a condition turned a value into a name
    cause: The condition has `{{ %{braced} }}`. Ansible puts the value in first and then evaluates the result, so the text `%{variable}` is read as a variable's name.
    fix:
      - do: Remove the braces, and write plain `%{braced}`.
  - when:
      - {pattern: 'evaluating conditional \([^\n]*?[=!]= ?(?P<word>[a-z][a-z\d]*)(?:\)| and | or )', jq: '$word == $variable'}
      - {value: {source_line: '^(?:- |\w*when: |until: ).*[=!]= ?(?P<word>[a-z][a-z\d]*)(?:["'']?$|\)| and | or |\.\w+\.)'}, jq: '$word == $variable'}
      - {text: 'evaluating conditional: ', value: {variable: '^(?:prod(?:uction)?|staging|present|absent|running|active|inactive|RedHat|CentOS|Debian|Ubuntu|Windows)$'}}
    confidence: medium
    title: A condition compares with text that lacks its quotes
    cause: The condition compares with `%{variable}` without quotes, so Jinja looks for a variable of that name.
    fix:
      - do: Write `'%{variable}'`. If it is meant as a variable, define it.
  - when: {pattern: 'evaluating conditional \((?:not )?(?P<switch>\w+)\): ''(?P<answer>y|n|no|on|off)'' is undefined', jq: '$switch != $answer'}
    confidence: medium
    title: A variable's text was evaluated as a condition
    cause: '`%{switch}` holds the text `%{answer}` instead of a boolean, and this Ansible evaluates that text as the name of a variable.'
    fix:
      - do: Set `%{switch}` to `true` or `false` (`yes` or `no` at a prompt), and test it as `%{switch} | bool`.
  - when: {value: {source_line: '\bd(?:efault)?\((?P<word>[a-z][a-z\d]*)\)'}, jq: '$word == $variable'}
    confidence: medium
    title: A default lacks its quotes
    cause: '`%{variable}` stands without quotes in `default(...)`, so Jinja looks for a variable of that name.'
    fix:
      - do: Write `default('%{variable}')`. If it is meant as a variable, define it.
  - when:
      - value: {variable: '^(?:v\d+|present|absent|latest|started|stopped|root|ubuntu|centos|x86_64)$'}
      - value: {variable: '^(?-i:RedHat|CentOS|[A-Z][a-z]+|my[A-Z][A-Za-z\d]+)$'}
    confidence: medium
    title: A plain value is read as a variable's name
    cause: >-
      `%{variable}` looks like a value, not a variable, but stands unquoted in an expression. Most likely it was typed between `{{ }}`, or a
      condition holds `{{ }}` that expanded to it.
    fix:
      - do: Remove the braces around it, or put the variable's name back between them and set the value in group_vars. In a condition, quote text.
      - do: If it is meant as a variable, define it under exactly that name, capitals included.
  - when:
      - pattern: '\b(?P<result>\w+)(?:\.|\[\W{1,2}|\.get\(\W{1,2})(?:stat|stdout|stdout_lines|stderr|rc|changed|results)\b'
        jq: '$result == $variable'
      - jq: '$source_line | test("(^|[^\\w.])" + $variable + "(\\.(stat|stdout|stdout_lines|stderr|rc|changed|results|json)\\b| is (not )?(changed|failed|succeeded|skipped))")'
    confidence: medium
    title: The task that registers a result did not run
    cause: >-
      `%{variable}` looks like a registered result, and no task has registered it on this host. The task with
      `register: %{variable}` is in an include or role that this run did not reach, or there is none.
    fix:
      - do: >-
          Add that `register` if no task has it. Otherwise let its task run first; a setting that switches its include off, `--tags`,
          `--start-at-task` or `--limit` can leave it out. To find it:
        run: grep -rnw %{variable} .
      - do: If it need not run, test `%{variable} is defined` first, or upgrade the role. If no task sets it, define it yourself.
  - when: {value: {variable: '[a-z\d]_$'}}
    confidence: medium
    title: A variable's name is cut short
    cause: '`%{variable}` ends in an underscore, so most likely the name is mistyped or cut short, and nothing sets it.'
    fix:
      - do: Write the whole name. To build one from parts, use `lookup('vars', '%{variable}' ~ suffix)`.
  - when: {value: {expression: '\b(?:inventory_hostname|ansible_hostname) (?:not )?in (?P<group>\w+)(?:$|[ ")])'}, jq: '$group == $variable'}
    confidence: medium
    title: A group's name is read as a variable
    cause: The condition looks for the host in `%{variable}`, and no variable has that name. A group is not a variable.
    fix:
      - do: For a group, write `'%{variable}' in group_names`. For a list of your own, define it.
  - when: {value: {expression: '\bin \[(?:[^\]]*, ?)?\w+[,\]]'}, jq: '($expression | test("in \\[([^\\]]*, ?)?" + $variable + "[,\\]]")) and ($variable | contains("_") | not)'}
    confidence: medium
    title: A list's entries lack their quotes
    cause: '`%{variable}` stands without quotes in a list inside the expression, so Jinja looks for a variable of that name.'
    fix:
      - do: Quote each entry, as in `['%{variable}']`. If it is meant as a variable, define it.
  - when: {value: {variable: '^(?:all|masters?|workers|nodes|servers|webservers|dbservers|localhost)$'}}
    confidence: medium
    title: A group's or host's name lacks its quotes
    cause: >-
      `%{variable}` is read as a variable, and nothing sets it. It looks like the name of a group or host, so most likely it lacks its
      quotes inside an expression.
    fix:
      - do: Quote it, as in `groups['%{variable}']` or `hostvars['%{variable}']`, with the other kind of quotes around the whole value.
      - do: If it is meant as a variable, define it in group_vars or the play's `vars`.
  - when: {pattern: '(?:field|keyword) ''(?P<keyword>password|become_pass|remote_user|remote_addr|port|private_key_file)'''}
    confidence: medium
    title: A connection setting refers to a variable that is not set
    cause: The connection's `%{keyword}` is taken from `%{variable}`, which is not set for this host. Ansible needs it before the first task, so a later `include_vars` or `set_fact` comes too late.
    fix:
      - do: Define it in group_vars or host_vars beside the inventory, or load its file with `vars_files` or `-e @FILE`.
  - when:
      - pattern: 'evaluating conditional \((?P<condition>(?s:.*?))\): ''\w+ ?'' is undefined'
        jq: '$condition | contains($variable)'
      - pattern: 'evaluating (?:the )?conditional: ''\w+'' is undefined'
    confidence: medium
    title: A condition tests a variable that is not set
    cause: >-
      The task's condition tests `%{variable}` without checking that it is defined. Nothing in this run has set it for this host: not
      the inventory, a role's defaults or an earlier task.
    fix:
      - do: >-
          Set `%{variable}` in the inventory or group_vars (%{?empty:`%{empty}`}%{!empty:`false`} if it switches on something that you do not want). If it is
          meant to stay unset, upgrade %{role|the playbook} or put this first in the condition:
        code: |
          %{variable} is defined and
      - do: >-
          If a role's defaults or a `set_fact` have it, they were not loaded: install the role whole, call it before this task with
          `roles:` or `import_role`, and run without `--tags`. To find it:
        run: grep -rnw %{variable} .
  - when: {value: {variable: '^(?:env|target|target_(?:hosts?|env|group)|deploy_env|stage|(?:image|docker|release|git)_tag|build_(?:number|id)|commit_(?:sha|hash|id))$'}}
    confidence: medium
    title: A value that each run supplies was not given
    cause: By its name `%{variable}` is given anew for each run, with `-e` or by the CI job or survey, and this run did not get it.
    fix:
      - do: 'Pass it, with `-e` before each pair and no space around `=`, or give it a value in group_vars:'
        run: ansible-playbook PLAYBOOK -e %{variable}=VALUE
  - when: {value: {variable: '^default_|_defaults?$'}}
    confidence: medium
    title: A role's own default was not loaded
    cause: >-
      By its name `%{variable}` is a value that %{role|the playbook} supplies itself, with `include_vars` or `set_fact`, and that task did not run
      on this host. Most likely `--tags` or its condition skipped it; otherwise there is no vars file for this OS.
    fix:
      - do: 'Run without `--tags`, or tag the task that loads it `always`, and check its condition. To find it:'
        run: grep -rnw %{variable} .
      - do: If nothing sets it, define it in group_vars.
  - when:
      value: {prefix: .}
      jq: '$prefix as $p | $role + " " + $role_folder | ascii_downcase | [splits("[^a-z0-9]+")] | any(. == $p and . != "ansible")'
    confidence: medium
    title: A role uses one of its own variables before it has a value
    cause: >-
      By its prefix `%{variable}` belongs to the role %{?role:%{role}}%{!role:%{role_folder}}, which uses it before anything has given it a value. This
      version of the role has no default for it, or sets it only in a task that has not run by then.
    fix:
      - do: 'Define `%{variable}` in group_vars (empty if you do not use that feature), or upgrade the role to a version that sets it. To see what it takes:'
        run: grep -rnw %{variable} . ~/.ansible/roles ~/.ansible/collections
      - do: If a `set_fact` or `include_vars` of the role sets it, move that before this task, and tag it `always` so that `--tags` cannot skip it.
  - when: {value: {role: '^\w+\.\w+\.\w+$'}}
    confidence: medium
    title: A collection's role uses a variable that it does not define
    cause: >-
      The role %{role}, from a collection, uses `%{variable}` and gives it no default. Unless its README asks you for it, that is a fault in
      this version of the collection.
    fix:
      - do: 'Upgrade the collection or, if the README lists `%{variable}`, set it in group_vars. To see where it is used and set:'
        run: grep -rnw %{variable} . ~/.ansible/collections
      - do: If another of its roles or tasks sets it, run that first, and without `--tags`.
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
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: ansible.errors.AnsibleUndefinedVariable: 'nope' is undefined. 'nope' is undefined
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "AnsibleUndefinedVariable: 'nope' is undefined. 'nope' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'nope' failed. The error was: error while evaluating conditional (nope): 'nope' is undefined. 'nope' is undefined\n\nThe error appears to be in '/home/ci/project/site.yml': line 442, column 5, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n    ignore_errors: true\n  - debug: null\n    ^ here\n"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': No variable named 'nope' was found."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: No variable found with this name: nope. No variable found with this name: nope\n\nThe error appears to be in '/home/ci/project/site.yml': line 342, column 5, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n    ignore_errors: true\n  - name: lookup('vars','nope')\n    ^ here\n"}
  - reported: https://github.com/k3s-io/k3s-ansible/issues/100
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'master' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'v1' is undefined. 'v1' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check ''Debian' == Debian' failed. The error was: error while evaluating conditional ('Debian' == Debian): 'Debian' is undefined. 'Debian' is undefined"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Error while evaluating conditional: 'app_enable_tls' is undefined"}
  - reported: https://github.com/wikitops/ansible_tableau/issues/1
    log: |
      TASK [tableau : Install Tableau server] ***
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'tableau.stat.exists == false' failed. The error was: error while evaluating conditional (tableau.stat.exists == false): 'tableau' is undefined"}
  - reported: https://github.com/mesaguy/ansible-prometheus/issues/1
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'prometheus_servers' failed. The error was: error while evaluating conditional (prometheus_servers): 'prometheus_servers' is undefined"}
  - reported: https://github.com/riemers/ansible-gitlab-runner/issues/375
    log: |
      TASK [riemers.gitlab-runner : (Debian) Install GitLab Runner Helpers] ***
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable.. 'gitlab_runner_helper_package' is undefined\n\nThe error appears to be in '/root/.ansible/roles/riemers.gitlab-runner/tasks/install-debian.yml': line 55, column 3"}
  - reported: https://github.com/easzlab/kubeasz/issues/1063
    log: |
      fatal: [web1]: FAILED! => {"msg": "AnsibleUndefinedVariable: {%- if DOCKER_VER|float >= 20.10 -%} systemd {%- endif -%}: 'DOCKER_VER' is undefi     ned"}
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Unable to parse /home/ci/project/inventory/hosts as an inventory
      source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***

      TASK [Show it] ***
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'cluster_dir' is undefined. 'cluster_dir' is undefined"}
  - reported: https://github.com/MicrosoftDocs/azure-dev-docs/issues/572
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'myResourceGroup' is undefined"}
  - reported: https://github.com/StreisandEffect/streisand/issues/1646
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'streisand_ad_blocking_enabled' failed. The error was: error while evaluating conditional (streisand_ad_blocking_enabled): 'y' is undefined"}
  - reported: https://github.com/systemli/ansible-role-letsencrypt/issues/88
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'letsencrypt_opt_test_cert' is undefined. 'letsencrypt_opt_test_cert' is undefined\n\nThe error appears to be in '/home/user/linux-maintenance/roles/ansible-role-letsencrypt/tasks/account.yml': line 54"}
  - reported: https://github.com/kostiantyn-nemchenko/ansible-role-patroni/pull/89
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'postgresql_yum_repo_pkg_name' is undefined\n\nThe error appears to be in '/home/ci/roles/patroni/tasks/variables.yml': line 21, column 7"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: {{ app-port }}: 'app' is undefined. 'app' is undefined. {{ app-port }}: 'app' is undefined. 'app' is undefined"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'app_extra_packages' is undefined"}
  - source: ansible 2.5.15, lib/ansible/inventory/manager.py
    log: |
      [WARNING]: Unable to parse /etc/ansible/hosts as an inventory source

      TASK [Show it] ***
      fatal: [localhost]: FAILED! => {"msg": "'app_port' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'my-var == 1' failed. The error was: error while evaluating conditional (my-var == 1): 'my' is undefined. 'my' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'inventory_host_name' is undefined. 'inventory_host_name' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'outer_item' is undefined. 'outer_item' is undefined"}
  - recorded: ansible-core 2.20.3
    log: |
      failed: [localhost] (item=1) => {"ansible_loop_var": "item", "changed": false, "item": 1, "msg": "Task failed: Finalization of task args for 'ansible.builtin.set_fact' failed: Error while resolving value for 'my_list': 'my_list' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check '{{ env }} == 'dev'' failed. The error was: error while evaluating conditional ({{ env }} == 'dev'): 'dev' is undefined. 'dev' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'env == production' failed. The error was: error while evaluating conditional (env == production): 'production' is undefined. 'production' is undefined"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Error while evaluating conditional: 'production' is undefined"}
  - reported: https://github.com/IBM/ansible-for-i/issues/101
    log: |
      TASK [ibm.power_ibmi.fix_repo_check_ptf_group : Check if ptf group information is already in catalog's ptf group information table] ***
      fatal: [server]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'database' is undefined"}
  - reported: https://github.com/redhat-cop/ocp4-helpernode/pull/15
    log: |
      TASK [Install packages for DHCP/PXE install] ***
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The task includes an option with an undefined variable. The error was: 'dhcp_' is undefined"}
  - reported: https://github.com/roots/trellis/issues/1532
    log: |
      TASK [common : Verify dict format for apt package component variables] ***
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The conditional check 'package_vars_wrong_format | count' failed. The error was: error while evaluating conditional (package_vars_wrong_format | count): {'php_extensions_default': '{{ php_extensions_default }}'}: 'php_extensions_default' is undefined"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'web' is undefined
      Origin: /home/ci/project/site.yml:14:14

      12
      13     - debug:
      14         msg: "{{ web-port }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'web' is undefined"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'env' is undefined
      Origin: /home/ci/project/site.yml:146:14

      144
      145     - debug:
      146         msg: "{{ lookup(env, 'HOME') }}"
                       ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'env' is undefined"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'db' is undefined
      Origin: /home/ci/project/site.yml:151:14

      149
      150     - debug:
      151         msg: "{{ groups[db] }}"
                       ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'db' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'grains' is undefined. 'grains' is undefined\n\nThe error appears to be in '/home/ci/project/site.yml': line 102, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.command' failed: Error while resolving value for '_raw_params': 'secrets' is undefined
      Origin: /home/ci/project/site.yml:155:16

      153
      154
      155     - command: echo ${{ secrets.TOKEN }}
                         ^ column 16

      fatal: [web1]: FAILED! => {"changed": false, "msg": "Task failed: Finalization of task args for 'ansible.builtin.command' failed: Error while resolving value for '_raw_params': 'secrets' is undefined"}
  - recorded: ansible-core 2.20.3
    log: |
      failed: [web1] (item={'key': 'port', 'value': 80}) => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'key' is undefined"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Action failed.
      Origin: /home/ci/project/site.yml:165:7

      163
      164
      165     - command: "true"
                ^ column 7

      fatal: [web1]: FAILED! => {"changed": true, "changed_when_result": "Error while evaluating conditional: 'no' is undefined", "cmd": ["true"], "delta": "0:00:00.010579", "end": "2026-12-31 13:20:01.533369", "msg": "", "rc": 0, "start": "2026-12-31 13:20:01.522790", "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Error while evaluating conditional: 'db1' is undefined
      Origin: /home/ci/project/site.yml:171:13

      169
      170     - debug:
      171       when: inventory_hostname == db1
                      ^ column 13

      fatal: [web1]: FAILED! => {"msg": "Task failed: Error while evaluating conditional: 'db1' is undefined"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Error while evaluating conditional: 'java' is undefined
      Origin: /home/ci/project/site.yml:176:13

      174
      175     - debug:
      176       when: java.rc != 0
                      ^ column 13

      fatal: [web1]: FAILED! => {"msg": "Task failed: Error while evaluating conditional: 'java' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'image_tag' is undefined. 'image_tag' is undefined\n\nThe error appears to be in '/home/ci/project/site.yml': line 107, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'packages_to_install' is undefined. 'packages_to_install' is undefined\n\nThe error appears to be in '/home/ci/project/site.yml': line 112, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The field 'remote_user' has an invalid value, which includes an undefined variable. The error was: 'deploy_login' is undefined. 'deploy_login' is undefined. 'deploy_login' is undefined. 'deploy_login' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'inventory_hostname in backends' failed. The error was: error while evaluating conditional (inventory_hostname in backends): 'backends' is undefined. 'backends' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'word in [dev, test]' failed. The error was: error while evaluating conditional (word in [dev, test]): 'dev' is undefined. 'dev' is undefined"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'stable' is undefined
      Origin: /home/ci/project/site.yml:51:14

      49     - name: c8
      50       debug:
      51         msg: "{{ nope | default(stable) }}"
                      ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'stable' is undefined"}
near_misses:
  - like: dict-missing-key
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
              msg: "{{ app_port }}"
    command: ansible-playbook site.yml
  fixed:
    command: ansible-playbook site.yml -e app_port=8080
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'app_port' is undefined. 'app_port' is undefined\n\nThe error appears to be in '/home/ci/project/site.yml': line 4, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  tasks:\n    - debug:\n      ^ here\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'app_port' is undefined

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': 'app_port' is undefined
      Origin: /home/ci/project/site.yml:5:14

      3   tasks:
      4     - debug:
      5         msg: "{{ app_port }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'app_port' is undefined"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
