schema: 1
id: aws-security-group-not-in-vpc
title: A security group name is not in the VPC that the task uses
confidence: medium
match:
  pattern: 'The following group names are not valid: (?P<names>.+)'
cause: >-
  The module looked up %{names} by name in the VPC of the task's subnet (or the default VPC) and
  found no such group. It is in another VPC or region, or is created later.
fix:
  - do: >-
      See which VPC has it, and set a subnet of that VPC or give the group's id:
    run: 'aws ec2 describe-security-groups --query ''SecurityGroups[].[GroupName,GroupId,VpcId]'' --output table'
  - do: Give several groups as a YAML list, not as one string.
references:
  - https://github.com/ansible-collections/amazon.aws/blob/10.2.0/plugins/module_utils/ec2.py
examples:
  - source: amazon.aws 10.2.0, plugins/module_utils/ec2.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "The following group names are not valid: web"}
near_misses:
  - source: moto at 0af643a5d, moto/ec2/exceptions.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "An error occurred (InvalidGroup.NotFound) when calling the RunInstances operation: The security group 'web' does not exist"}
