schema: 1
id: connection-arguments-unbalanced
title: The arguments for ssh or become have an unclosed quote
confidence: medium
match:
  pattern: '^(?:Task failed|Unexpected failure during module execution): No closing quotation$'
cause: >-
  Ansible could not split a string of arguments on the controller, because a quote in it is never closed. Most often it is
  `ansible_ssh_common_args` or `ssh_args`, with a `ProxyCommand` in it; otherwise `become_flags` or a `script` task's arguments.
fix:
  - do: 'Close the quote, and use one kind outside and the other inside:'
    yaml: |
      ansible_ssh_common_args: '-o ProxyCommand="ssh -W %h:%p USER@BASTION"'
  - do: If only one task fails, pass the variables in its arguments through `| quote`.
references:
  - https://docs.ansible.com/ansible/latest/collections/ansible/builtin/ssh_connection.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unexpected failure during module execution: No closing quotation", "stdout": ""}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Task failed: No closing quotation"}
near_misses:
  - like: module-cannot-split-text
