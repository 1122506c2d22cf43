schema: 1
id: registered-result-missing-key
title: A registered result lacks a field because its task was skipped, looped or failed
confidence: medium
match:
  pattern: '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>stdout|stdout_lines|stderr|stderr_lines|rc|stat|results|json|content|status|files|matched|ansible_job_id|resources)'''
unless:
  # The module failed first, and `failed_when` or `changed_when` then tripped over its result.
  - jq: '([.failed_when_result, .changed_when_result] | any(type == "string")) and (.msg // "" | tostring | . != "" and (test("attribute|Action failed: Unknown error") | not))'
values:
  command_field: {pattern: '^(std\w+|rc)$', in: key}
  expression: {pattern: '(?:evaluating conditional \(|\{\{ )([^\n]*)(?:\)| \}\}): ''', default: '%{source_line|}'}
  # What stands before the key in the expression.
  holder: {jq: '$expression | select($key | test("^[\\w-]+$")) | capture("(?<path>[A-Za-z_]\\w*(?:\\.\\w+|\\[[^\\]]+\\])*)(?:\\.|\\[\\W{1,2})" + $key + "\\b").path'}
cause: >-
  The registered result%{?holder: `%{holder}`} has no `%{key}`, most likely because the task that registers it was skipped on this
  host%{?command_field:, by its own condition or by `--check`, which runs no commands}. `register` then stores a result without
  the usual fields, even over an earlier one of the same name. A task that looped, ran with `poll: 0` or failed early leaves them out too.
fix:
  - do: 'Make that task run (`check_mode: false` under `--check`), or give this one the same condition. If it failed and that was ignored, mend it, or test `result.%{key} is defined`:'
    yaml: |
      when: result is not skipped
  - do: >-
      If it ran, print its result with `debug`. After a loop each item's fields are under `.results`; a
      `msg` is an error that `failed_when` or `ignore_errors` hid. In a task's own `failed_when` or `until`, test
      `result.%{key} is defined` first.
causes:
  - when: {jq: '.ansible_job_id != null and (.finished == 0 or .finished == false)', value: {command_field: .}}
    title: A background job has no result yet
    cause: The job was started with `async` and has not finished, so its result has no `%{key}` yet.
    fix:
      - do: Test `%{key}` on the result of an `async_status` task that waits with `until`, and only once that `is finished`.
  - when: {value: {holder: '^(?:ansible_version|groups)$', command_field: .}}
    title: A result is registered under one of Ansible's own names
    cause: '`%{holder}` is one of Ansible''s own variables, which wins over a `register` of that name, and it has no `%{key}`.'
    fix:
      - do: Register the result under another name, and read that.
  - when: {value: {holder: '^item$', item: '^\{'}, jq: '$item | test("changed|skipped|failed") | not'}
    confidence: medium
    title: An entry of the list lacks a key
    cause: The task reads `item.%{key}`, and this entry is plain data without that key, not a task's result.
    fix:
      - do: Add `%{key}` to the entry, or give it a `| default(...)`. To read an earlier loop's results, loop over its `.results`.
  - when:
      ignored: '^(?P<failed_task>.+?) => (?P<failed_with>.{0,200}[^.\s])'
      jq: '$role == "" or ($failed_task | startswith($role + " : "))'
    # Those leave a whole result, or none that is read.
    unless:
      - value: {failed_with: '^(?:non-zero return code|The command exited with a non-zero|One or more items failed|Assertion failed|Failed as requested)|conditional|is undefined|has no attribute'}
      # Commands, `stat` and loops lose their fields only when they cannot start, so another failure is another task's.
      - value: {key: '^(?:std\w+|rc|stat|results)$'}
        jq: '$failed_with | test("MODULE FAILURE|Errno|Permission denied|sudo password|Unsupported parameters|change directory|timed? ?out"; "i") | not'
    confidence: medium
    title: An ignored failure left a result without the usual fields
    cause: >-
      "%{failed_task}" failed earlier on this host, and that was ignored: %{failed_with}. Most likely that is why %{?holder:`%{holder}`}%{!holder:its result} has no `%{key}`.
    fix:
      - do: Mend that earlier failure; without its `ignore_errors`, the run stops there.
      - do: If it is expected, run this task only when the result `is succeeded`.
  - when: {value: {key: '^json$'}}
    confidence: medium
    cause: The registered result has no `json`, so its `uri` request got none. Most often the request failed or was skipped; an answer of another content type has none either.
    fix:
      - do: >-
          Read the result's `status` and `msg`, and mend the request. In `until`, test `result.json is defined` first; under `--check`, give the request
          `check_mode: false`.
  - when: {value: {item: 'skipped\W+true'}}
    title: A loop reads the result of an item that was skipped
    cause: The loop goes over an earlier task's results, and that task skipped this item, so its result has no `%{key}`.
    fix:
      - do: 'Leave those items out with `when: item is not skipped`. If `--check` skipped a command that only reads, give it `check_mode: false`.'
  - when: {check_mode: true, value: {command_field: .}}
    confidence: medium
    title: Check mode skipped the command whose result is read
    cause: The run is in check mode, which skips commands, so the registered result has no `%{key}`.
    fix:
      - do: 'If that command only reads, give it `check_mode: false`. Otherwise add `when: not ansible_check_mode` to this task.'
  - when: {value: {key: '^status$'}, pattern: '\.resources\W[^\n]*\.status\b'}
    confidence: medium
    title: A Kubernetes object has no status yet
    cause: The Kubernetes object exists, but most likely its controller has not written a `status` yet. The expression reads it unguarded, and so fails instead of waiting.
    fix:
      - do: In `until`, test first that `status` is defined. If it never appears, check that the object's operator is running.
  - when: {value: {key: '^(?:status|resources|ansible_job_id)$'}, task: '\bwait'}
    confidence: medium
    title: The task failed, and its condition hides the error
    cause: The task that waits has no `%{key}` in its result, most likely because its module failed before it got an answer. The condition's error hides the module's own.
    fix:
      - do: Put `result.%{key} is defined and` first in `until`, or run with `-vvv`, and mend the error that then shows. Under `--check`, skip the task.
  - when: {pattern: 'conditional \((?P<result>\w*result)\.rc ?== ?0\)', task: '\binstall'}
    confidence: medium
    title: A package task's until reads an exit status that is not there
    cause: >-
      Most likely the task's own `until` reads `%{result}.rc`. Package modules do not always return one, as when nothing had to be
      done or they failed early, and then this error hides the outcome.
    fix:
      - do: 'Write `until: %{result} is succeeded`, or upgrade the role.'
      - do: If the condition is a `when` about an earlier task, that task was skipped; test `%{result} is not skipped` first.
  - when: {value: {key: '^content$', expression: '\.(?:json|status)\b|\.content ?\| ?from_json|resp|page|http|url'}}
    unless: {value: {expression: b64decode}}
    confidence: medium
    title: uri returns the body only on request
    cause: '`%{holder|The result}` has no `content`. `uri` returns it only with `return_content: true`.'
    fix:
      - do: 'Add `return_content: true` to the request, or read `.json`. If it has that, the request was skipped, as under `--check`.'
  - when: {value: {key: '^results$'}}
    confidence: medium
    title: The registered task did not loop
    cause: '%{?holder:`%{holder}`}%{!holder:The result} has no `results`. Only a task that looped has that, so most likely this one has no loop, or was skipped before it could start one.'
    fix:
      - do: Without a loop, read the result's own field, such as `.stdout_lines` or `.files`. If the task may be skipped, write `.results | default([])`.
  - when: {value: {key: '^rc$', expression: '(?P<result>\w+) ?\| ?default\(\{'}}
    confidence: medium
    title: The module returns no exit status
    cause: The condition reads `rc` from `%{result}`. Commands return one, but most other modules do not when they succeed, nor does a skipped task.
    fix:
      - do: Test `%{result} is failed` or `is succeeded` instead, or upgrade the role.
probes:
  - ask: missing-key
    with: {key: "%{key}", in: dictionary}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/executor/task_executor.py
  - https://github.com/PyratLabs/ansible-role-k3s/issues/111
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [command] *****************************************************************
      skipping: [localhost]

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'stdout'. 'dict object' has no attribute 'stdout'\n\nThe error appears to be in '/home/ci/project/site.yml': line 7, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n      when: false\n    - debug:\n      ^ here\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=1    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [command] *****************************************************************
      skipping: [localhost]

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'stdout'

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:7:7

      5       register: result
      6       when: false
      7     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': object of type 'dict' has no attribute 'stdout'
      Origin: /home/ci/project/site.yml:8:14

      6       when: false
      7     - debug:
      8         msg: "{{ result.stdout }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'stdout'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=1    rescued=0    ignored=0
  - reported: https://github.com/PyratLabs/ansible-role-k3s/issues/111
    log: |
      fatal: [pi1.example.com]: FAILED! => {"msg": "The conditional check 'k3s_check_cgroup_option.rc == 0' failed. The error was: error while evaluating conditional (k3s_check_cgroup_option.rc == 0): 'dict object' has no attribute 'rc'"}
  - recorded: ansible-core 2.20.3
    log: |
      failed: [localhost] (item={'skipped': True, 'changed': False, 'skip_reason': 'Conditional result was False'}) => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'stdout'"}
  - recorded: ansible-core 2.14.18
    log: |
      DRY RUN ***

      PLAY [localhost] [CHECK MODE] ***

      TASK [Read the version] [CHECK MODE] ***
      skipping: [localhost]

      TASK [Ask] [CHECK MODE] ***
      skipping: [localhost]

      TASK [Show it] [CHECK MODE] ***
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'rc'. 'dict object' has no attribute 'rc'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'cr.resources[0].status.ready' failed. The error was: error while evaluating conditional (cr.resources[0].status.ready): 'dict object' has no attribute 'status'. 'dict object' has no attribute 'status'"}
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [localhost] ***

      TASK [Look for the file] ***
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
      ...ignoring

      TASK [Show it] ***
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'stat'. 'dict object' has no attribute 'stat'"}
  - reported: https://github.com/openstack/kolla-ansible/commit/2854671018dc0c908914c8b6fbd773e19eafa72f
    log: |
      TASK [grafana : Wait for grafana application ready] ***
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'result.status == 200' failed. The error was: error while evaluating conditional (result.status == 200): 'dict object' has no attribute 'status'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"ansible_job_id": "j583442551764.25903", "changed": true, "failed_when_result": "The conditional check 'load.rc > 0' failed. The error was: error while evaluating conditional (load.rc > 0): 'dict object' has no attribute 'rc'. 'dict object' has no attribute 'rc'", "finished": 0, "started": 1}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'json'. 'dict object' has no attribute 'json'"}
  - reported: https://github.com/geerlingguy/ansible-role-repo-epel/issues/30
    log: |
      TASK [repo-epel : Install EPEL repo.] ***
      fatal: [192.168.0.50]: FAILED! => {"msg": "The conditional check 'result.rc == 0' failed. The error was: error while evaluating conditional (result.rc == 0): 'dict object' has no attribute 'rc'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'ansible_version.rc == 0' failed. The error was: error while evaluating conditional (ansible_version.rc == 0): 'dict object' has no attribute 'rc'. 'dict object' has no attribute 'rc'\n\nThe error appears to be in '/home/ci/project/site.yml': line 54, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'content'
      Origin: /home/ci/project/site.yml:129:14

      127
      128     - debug:
      129         msg: "{{ item.content }}"
                       ^ column 14

      failed: [web1] (item={'name': 'ann'}) => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'content'"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Read the token] ***
      fatal: [web1]: FAILED! => {"changed": false, "msg": "file not found: /srv/absent"}
      ...ignoring

      TASK [debug] ***
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'content'. 'dict object' has no attribute 'content'\n\nThe error appears to be in '/home/ci/project/site.yml': line 62, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n      register: token\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'content'
      Origin: /home/ci/project/site.yml:135:14

      133
      134     - debug:
      135         msg: "{{ response.content | from_json }}"
                       ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'content'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'results'. 'dict object' has no attribute 'results'\n\nThe error appears to be in '/home/ci/project/site.yml': line 67, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check '(conf | default({'rc':1})).rc != 0' failed. The error was: error while evaluating conditional ((conf | default({'rc':1})).rc != 0): 'dict object' has no attribute 'rc'. 'dict object' has no attribute 'rc'\n\nThe error appears to be in '/home/ci/project/site.yml': line 72, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
near_misses:
  - like: dict-missing-key
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "failed_when_result": "The conditional check 'r.rc != 0' failed. The error was: error while evaluating conditional (r.rc != 0): 'dict object' has no attribute 'rc'. 'dict object' has no attribute 'rc'", "msg": "file (/nonexistent/x) is absent, cannot continue", "path": "/nonexistent/x", "state": "absent"}
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: hostname
            register: result
            when: false
          - ansible.builtin.debug:
              msg: "{{ result.stdout }}"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: hostname
            register: result
            when: false
          - ansible.builtin.debug:
              msg: "{{ result.stdout }}"
            when: result is not skipped
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      skipping: [localhost]

      TASK [ansible.builtin.debug] ***************************************************
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'stdout'. 'dict object' has no attribute 'stdout'\n\nThe error appears to be in '/home/ci/project/site.yml': line 7, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n      when: false\n    - ansible.builtin.debug:\n      ^ here\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=1    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      skipping: [localhost]

      TASK [ansible.builtin.debug] ***************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'stdout'

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:7:7

      5       register: result
      6       when: false
      7     - ansible.builtin.debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': object of type 'dict' has no attribute 'stdout'
      Origin: /home/ci/project/site.yml:8:14

      6       when: false
      7     - ansible.builtin.debug:
      8         msg: "{{ result.stdout }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'stdout'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=1    rescued=0    ignored=0
