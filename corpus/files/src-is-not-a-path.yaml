schema: 1
id: src-is-not-a-path
title: A list or a whole result was given as a path
confidence: high
modules: [copy, template, unarchive]
match:
  pattern:
    - 'Could not find or access ''(?:[^''\n]*/)?(?P<kind>\[|\{)u?'''
    - '^(?:Task failed|Unexpected failure during module execution): ''(?:_Ansible\w+?)?(?P<kind>list|dict)'' object has no attribute ''endswith'''
values:
  what: {of: kind, table: {'[': a list, list: a list, '{': &result a dictionary or registered result, dict: *result}}
cause: >-
  The path is the text of %{what}, so no file has that name. The variable holds more than the one
  path that the task needs.
fix:
  - do: >-
      For a list, `loop` over it and use `{{ item }}`. For a registered result or a dictionary, name
      its field, such as `result.stat.path` or `item.path`.
causes:
  - when: {text: has no attribute}
    confidence: medium
    cause: The task gives %{what} where one path belongs, most likely as `src` or `dest` of `copy`, which takes one file or folder at a time.
    fix:
      - do: For a list, `loop` over it and use `{{ item }}`. For a registered result or a dictionary, name its field, such as `item.path`.
references:
  - https://github.com/DigitalState/Platform/issues/64
examples:
  - reported: https://github.com/DigitalState/Platform/issues/64
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find or access '{'failed': False, u'stat': {u'exists': False}, u'changed': False}/'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Task failed: '_AnsibleTaggedList' object has no attribute 'endswith'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unexpected failure during module execution: 'dict' object has no attribute 'endswith'", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unexpected failure during module execution: 'list' object has no attribute 'endswith'", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find or access '/srv/app/['a', 'b']' on the Ansible Controller.\nIf you are using a module and expect the file to exist on the remote, see the remote_src option"}
near_misses:
  - like: src-not-on-controller
