schema: 1
id: result-test-needs-result
title: A test for task results is applied to something else
confidence: medium
match:
  pattern:
    - 'The ''(?P<test>failed|changed|skipped|unreachable|finished|started)'' test expects a dictionary'
    - '\|(?P<test>failed|changed|skipped) expects a dictionary'
values:
  tested: {pattern: 'conditional check ''.*?([\w.\[\]]+) (?:is (?:not )?|\| ?)(?:failed|failure|succe\w+|changed?|skip\w*)\b'}
cause: >-
  Tests such as `is %{test}` and `is succeeded` work only on a whole registered result. Most likely one is
  applied here to a variable that no task has registered on this host.
fix:
  - do: >-
      Register that name on the task that is meant. If that task may not run (tags, a skipped include), put
      `result is defined and` first.
  - do: 'Test the registered variable itself, not `.rc` or `.stdout`:'
    yaml: |
      when: result is %{test}
causes:
  - when: {value: {tested: '^\w+$'}}
    cause: >-
      The condition tests `%{tested}` as a task's result, and it holds none. No task registered it on this host before this
      point, or something else overwrote it.
    fix:
      - do: 'Add `register: %{tested}` to the task that it means, or correct the name, or drop the test.'
      - do: If that task may not run (tags, a skipped include), put `%{tested} is defined and` first.
  - when: {value: {tested: '^(?P<whole>\w+)\.(?:rc|stdout|stderr|results|changed|failed|stat)$'}}
    cause: The condition applies a test for whole task results to `%{tested}`, which is one field of a result.
    fix:
      - do: Test `%{whole}` itself, or compare the field with a value.
probes:
  - ask: undefined-operand
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/test/core.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The 'failed' test expects a dictionary"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The test plugin 'ansible.builtin.failed' failed: The 'failed' test expects a dictionary"}
  - source: ansible 1.9.6, lib/ansible/runner/filter_plugins/core.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "|failed expects a dictionary"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'install_result is succeeded' failed. The error was: The 'failed' test expects a dictionary"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'res.rc is succeeded' failed. The error was: The 'failed' test expects a dictionary"}
near_misses:
  - like: dictionary-expected
