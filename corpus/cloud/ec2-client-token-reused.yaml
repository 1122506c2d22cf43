schema: 1
id: ec2-client-token-reused
title: The ec2 task's id belongs to a terminated instance
modules: [ec2]
match:
  pattern: 'were created previously but have since been terminated'
cause: The task's `id` is an idempotency token, and EC2 still ties it to an instance that has been terminated.
fix:
  - do: Give `id` a new value, or remove it and use `exact_count` with `count_tag`.
references:
  - https://github.com/ansible/ansible-modules-core/blob/00911a75/cloud/amazon/ec2.py
examples:
  - source: ansible-modules-core at 00911a75, cloud/amazon/ec2.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Instances with id(s) ['i-0123456789abcdef0'] were created previously but have since been terminated - use a (possibly different) 'instanceid' parameter"}
near_misses:
  - like: aws-resource-not-found
