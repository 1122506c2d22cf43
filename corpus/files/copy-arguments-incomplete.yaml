schema: 1
id: copy-arguments-incomplete
title: A file task lacks src or dest, or mixes options
confidence: medium
modules: [copy, template, fetch, unarchive]
match:
  pattern:
    - 'src (?:\(or content\) )?and dest are required'
    - 'src \(or content\) is required'
    - '^(?:Task failed: )?dest is required'
    - 'src and content are mutually exclusive'
    - '''state'' cannot be specified on a template'
values:
  copies: {pattern: '\(or (content)\)'}
cause: >-
  The task needs `dest` and a source, and did not get both. Most often another word stands for one: `content`, which only `copy`
  takes, for `src`, or `path` for `dest`. A wrongly indented line or an empty variable counts as missing too.
fix:
  - do: 'Give both, indented under the module, or use `copy` for `content`:'
    yaml: |
      ansible.builtin.template:
        src: app.conf.j2
        dest: /etc/app.conf
  - do: To only change or remove a file, use `ansible.builtin.file`.
causes:
  - when: {pattern: '''state'' cannot be specified'}
    cause: The task gives `template` a `state`, which it does not take.
    fix:
      - do: 'Delete the `state` line. To remove the file, use `ansible.builtin.file` with `state: absent`.'
  - when: {pattern: 'mutually exclusive'}
    cause: The task gives `copy` both `src` and `content`, and it takes only one.
    fix:
      - do: Keep `src` to copy a file, or `content` to write the text that the task holds.
  - when: {pattern: 'src \(or content\) is required'}
    confidence: medium
    cause: >-
      The task gives `copy` neither `src` nor `content`. An empty variable or a wrongly indented line counts as
      missing.
    fix:
      - do: 'Add `src` or `content` under the module; for an empty file, write `content: ""`.'
      - do: To only change or remove a file, use `ansible.builtin.file`.
probes:
  - {ask: required-option, with: {names: 'src, dest%{?copies:, content}'}}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/copy.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/template.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "src and dest are required"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "'state' cannot be specified on a template"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "src and content are mutually exclusive"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "src (or content) is required"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "dest is required"}
near_misses:
  - like: src-not-on-controller
