schema: 1
id: size-unit-unknown
title: A size has a unit that the module does not know
modules: [docker_container]
match:
  pattern: 'human_to_bytes\(\) failed to convert (?P<size>\S+?(?: [a-z]+)?)\.? (?:Value is not a valid string \(expect \w+(?-i:B) |\(unit)'
cause: >-
  `%{size}` is not a size that Ansible can read. It takes a number with `K`, `M`, `G` or `T` and perhaps a capital `B`,
  but not `Gi`, `GiB` or `gb`.
fix:
  - do: Write it like `512M` or `2G`. These already count in powers of 1024.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/common/text/formatters.py
examples:
  - source: ansible-core 2.20.3, lib/ansible/module_utils/common/text/formatters.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to convert memory to bytes: human_to_bytes() failed to convert 1Gi. Value is not a valid string (expect 1GB or 1G)"}
  - reported: https://github.com/davestephens/ansible-nas/issues/64
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to convert memory to bytes: human_to_bytes() failed to convert 512mb. Value is not a valid string (expect MB or M)"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.human_to_bytes' failed: human_to_bytes() can't interpret the input: human_to_bytes() failed to convert 10 GiB. Value is not a valid string (expect GB or G)"}
near_misses:
  - like: lvm-size-invalid
