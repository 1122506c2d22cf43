schema: 1
id: cloudformation-stack-failed
title: A resource in the CloudFormation stack failed
level: family
confidence: medium
modules: [cloudformation]
match:
  pattern:
    - 'StackEvent AWS::\S+ \S+ (?:\w+_FAILED|\w*ROLLBACK_COMPLETE)'
    - 'Problem with (?:CREATE|UPDATE)\. Rollback complete'
    - 'Stack (?:CREATE|UPDATE|DELETE) (?:rollback )?failed'
unless:
  # OpenStack Heat words its failures alike.
  - pattern: 'Resource (?:CREATE|UPDATE|DELETE) failed|ResourceInError|\bOS::'
values:
  first: {jq: '[.log[] | select(test("cancelled") | not)] | last'}
cause: >-
  CloudFormation could not finish the stack%{?first:: %{first}}%{!first:.} The earliest failed resource is
  the cause; the others were only cancelled.
fix:
  - do: >-
      Read the failed resources' reasons, often a quota, a permission, a name in use or an instance type;
      the last one listed is the earliest:
    run: aws cloudformation describe-stack-events --stack-name STACK --query "StackEvents[?ends_with(ResourceStatus,'FAILED')].[LogicalResourceId,ResourceStatusReason]"
  - do: Fix that, and delete a stack left in ROLLBACK_COMPLETE before running again.
references:
  - https://github.com/ansible-collections/amazon.aws/blob/10.2.0/plugins/modules/cloudformation.py
examples:
  - source: amazon.aws 10.2.0, plugins/modules/cloudformation.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "events": ["StackEvent AWS::EC2::VPC Vpc CREATE_FAILED"], "log": ["AWS::EC2::VPC Vpc CREATE_FAILED: Value for cidrBlock is invalid."], "output": "Problem with CREATE. Rollback complete"}
  - source: amazon.aws 10.2.0, plugins/modules/cloudformation.py
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "output": "Stack UPDATE rollback failed"}
near_misses:
  - like: cloudformation-stack-stuck
  - source: heat 19.0.0, heat/engine/stack.py
    log: |
      Stack CREATE FAILED (web): Resource CREATE failed: ResourceInError: resources.server: Went to status ERROR due to "Message: No valid host was found. , Code: 500"
