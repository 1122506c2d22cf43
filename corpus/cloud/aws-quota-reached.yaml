schema: 1
id: aws-quota-reached
title: The AWS account has reached a quota
confidence: high
match:
  pattern:
    - '(?:error occurred \(|=> |<Code>)(?P<code>\w*LimitExceeded\w*|TooManyBuckets|ServiceQuotaExceeded\w*)'
    - 'The maximum number of (?:VPCs|addresses|internet gateways) has been reached'
    - 'more vCPU capacity than your current vCPU limit'
unless:
  # That limit is on the rate of calls, not on resources.
  - pattern: 'RequestLimitExceeded|Rate exceeded'
cause: >-
  The request would take the account past one of its quotas%{?code: (%{code})}. Most are per region,
  new accounts have low ones, and leftovers from failed runs count.
fix:
  - do: >-
      Delete what is unused (instances, VPCs, Elastic IPs, old stacks), or choose a smaller instance
      type or another region.
  - do: Or request an increase in the Service Quotas console.
causes:
  - when: {pattern: 'RulesPerSecurityGroupLimitExceeded|Cannot exceed quota for (?:PolicySize|PoliciesPer\w+)|Maximum policy size'}
    cause: >-
      The limit that was reached is on one security group's rules, or on the size or number of one identity's
      policies.
    fix:
      - do: >-
          Merge entries or spread them over several groups or policies, or request a higher quota where AWS allows
          one.
references:
  - https://github.com/ansible/workshops/issues/1801
  - https://github.com/StreisandEffect/streisand/issues/1715
examples:
  - reported: https://github.com/StreisandEffect/streisand/issues/1715
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Instance creation failed => VcpuLimitExceeded: You have requested more vCPU capacity than your current vCPU limit of 1 allows for the instance bucket that the specified instance type belongs to."}
  - reported: https://github.com/virt-s1/rhel-edge/issues/3947
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "An error occurred (VpcLimitExceeded) when calling the CreateVpc operation: The maximum number of VPCs has been reached."}
  - source: moto at 0af643a5d, moto/ec2/exceptions.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "An error occurred (RulesPerSecurityGroupLimitExceeded) when calling the AuthorizeSecurityGroupIngress operation: The maximum number of rules per security group has been reached."}
near_misses:
  - like: aws-throttled
