schema: 1
id: aws-instance-type-unavailable
title: The EC2 instance type is not available in that zone or for that image
confidence: medium
match:
  pattern:
    - 'InsufficientInstanceCapacity'
    - 'The requested configuration is currently not supported'
    - 'Your requested instance type \(\S+ is not supported'
    - 'instance configuration for this AWS Marketplace product is not supported'
values:
  marketplace: {pattern: '(AWS Marketplace product)'}
cause: >-
  EC2 cannot give you this instance type here. %{?marketplace:The Marketplace image allows only the instance
  types and regions on its listing.}%{!marketplace:Most often the region or zone does not offer it; newer
  regions lack old types such as t2.}
fix:
  - do: >-
      Set `instance_type` to one that the product's listing allows in this region, or use another
      AMI.
    if: marketplace
  - do: >-
      See which zones offer it, and choose another type (t3 for t2) or a subnet in another zone:
    run: 'aws ec2 describe-instance-type-offerings --location-type availability-zone --filters Name=instance-type,Values=TYPE'
  - do: >-
      Match the image to the type: arm64 for Graviton types such as t4g, and a current HVM image for
      any current type.
causes:
  - when: {text: InsufficientInstanceCapacity}
    title: EC2 has run out of that instance type for now
    retryable: true
    cause: >-
      AWS has no spare capacity for this instance type in that zone at the moment. Nothing is wrong with
      the request.
    fix:
      - do: Run again in a few minutes, or use a subnet in another zone or a similar instance type.
references:
  - https://github.com/trailofbits/algo/issues/1285
  - https://github.com/ansible-collections/amazon.aws/issues/85
  - https://github.com/ansible/workshops/pull/536
examples:
  - reported: https://github.com/ansible-collections/amazon.aws/issues/85
    log: |
      Instance creation failed => Unsupported: The requested configuration is currently not supported.
  - reported: https://github.com/ansible/workshops/pull/536
    log: |
      fatal: [localhost]: FAILED! => changed=false
        msg: 'Instance creation failed => UnsupportedOperation: The instance configuration for this AWS Marketplace product is not supported. Please see the AWS Marketplace site for more information about supported instance types, regions, and operating systems.'
  - source: aws-parallelcluster-node at 2e8f9a8e3, tests/slurm_plugin/test_fleet_manager.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "An error occurred (InsufficientInstanceCapacity) when calling the RunInstances operation: Insufficient capacity."}
  - reported: https://github.com/redhat-cop/agnosticd/commit/65b1a239914de5f2a250e1c06919d8acc5256412
    log: |
      Your requested instance type (c3.large) is not supported in your requested Availability Zone (us-east-1a).
near_misses:
  - like: aws-quota-reached
