schema: 1
id: aws-vpc-ambiguous
title: Several VPCs have the task's name and CIDR
confidence: medium
match:
  pattern:
    - 'Currently there are (?P<count>\d+) VPCs that have the same name and CIDR block'
cause: >-
  The module finds a VPC by its name and CIDR, and %{count} match. Most often several hosts ran the task at once,
  or an earlier run had `multi_ok: true`.
fix:
  - do: >-
      Delete the extra VPCs, or give the task `vpc_id`, and add `run_once: true`. `multi_ok` would create yet
      another on each run.
references:
  - https://github.com/ansible-collections/amazon.aws/blob/10.2.0/plugins/modules/ec2_vpc_net.py
examples:
  - source: amazon.aws 10.2.0, plugins/modules/ec2_vpc_net.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Currently there are 2 VPCs that have the same name and CIDR block you specified. If you would like to create the VPC anyway please pass True to the multi_ok param."}
near_misses:
  - like: aws-instance-type-unavailable
