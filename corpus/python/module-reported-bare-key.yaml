schema: 1
id: module-reported-bare-key
title: A module's whole message is the name of a missing key
level: wrapper
confidence: medium
match:
  jq:
    - '.msg | strings | test("^(Task failed: )?u?''[A-Za-z_][\\w.-]*''$")'
    # The module caught every exception, and put its own words in front.
    - '.msg | strings | test("^[^'':]{0,60}\\b(error occurr?ed|unexpected error|exception)\\b[^'':]{0,40}: u?''[A-Za-z_][\\w.-]*''$"; "i")'
values:
  key: {jq: '.msg | split("''")[1]'}
cause: >-
  A reason that is only `'%{key}'` is Python's KeyError: the module or plugin expected that key in an answer or in its
  input, and it was not there. Often the answer was an error, or comes from a version that the module does not know.
fix:
  - do: If `%{key}` is an option or a key of your data, supply it. Otherwise upgrade the collection.
  - do: Run with -vvv, and look for a failed connection or request before this error.
references:
  - https://github.com/ansible-collections/community.openwrt/issues/240
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "'address'"}
  - reported: https://github.com/ansible-collections/community.openwrt/issues/240
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: 'exception'"}
  - source: community.proxmox 1.5.0, plugins/modules/proxmox.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "An error occurred: 'name'"}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"age": "7 days", "changed": false, "msg": "failed to process age"}
