schema: 1
id: aws-resource-not-found
title: An AWS resource that the task names is not in this region and account
confidence: medium
match:
  pattern:
    - '\b(?P<code>Invalid(?:AMIID|KeyPair|Group|SubnetID|VpcID|InstanceID|Volume|Snapshot|RouteTableID|AllocationID|SecurityGroupID|NetworkInterfaceID)\.(?:NotFound|Unavailable))'
    - '(?:An error occurred \(|<Code>|creation failed => )(?P<code>\w*\.?NotFound\w*|NoSuch\w+)'
    - 'The (?:key pair|security group|subnet ID|vpc ID|image id|instance IDs?) ''[^'']+'' do(?:es)? not exist'
    - 'Zone (?P<name>\S+) does not exist in Route53'
    - 'Could not find subnet (?P<name>\S+) to associate security groups'
unless:
  # A storage service's error page, fetched without the AWS SDK.
  - pattern: '\?> ?<Error>'
    jq: '.cmd != null or .url != null'
values:
  id: {pattern: '''\[?([^''\]\s]+)\]?'' does not exist', default: '%{name|}'}
  image: {pattern: '(InvalidAMIID|The image id)'}
  key: {pattern: '(InvalidKeyPair|The key pair)'}
cause: >-
  AWS cannot find %{?id:`%{id}`}%{!id:a resource that the task names}%{?code: (%{code})}. Most
  resources exist in one region and account only%{?image:, and an AMI id differs by region and is
  withdrawn in time}. One created moments ago may not be visible yet.
fix:
  - do: >-
      Look the image up for this region with `amazon.aws.ec2_ami_info` instead of fixing its id.
    if: image
  - do: Create or import the key pair in this region first, with `amazon.aws.ec2_key`.
    if: key
  - do: >-
      Check the task's `region` and the account (`aws sts get-caller-identity`), and that the
      resource is created first.
  - do: If the task before created it, retry with `until`, `retries` and `delay`.
causes:
  - when: {pattern: 'NotFound\) when calling the CreateTags'}
    confidence: medium
    retryable: true
    cause: >-
      EC2 cannot find %{?id:`%{id}`}%{!id:the resource} to tag it. Most likely it was created a moment ago, and is
      not visible everywhere yet.
      If the task only sets tags, the id is wrong for this region instead.
    fix:
      - do: Run again, and upgrade amazon.aws, whose later releases tag at creation or retry.
  - when: {pattern: '\((?:NoSuch(?:TagSet|BucketPolicy|\w+Configuration)\w*|\w+(?:Configuration|Controls)NotFound\w*)\) when calling the Get'}
    confidence: medium
    cause: >-
      The bucket exists, but has never been given the setting that the task reads (%{code}). The module takes that
      answer for a failure, as older ones do with some S3-compatible services.
    fix:
      - do: >-
          Upgrade amazon.aws and community.aws. In a command of your own, allow that code in `failed_when`.
      - do: Or give the bucket that setting once by hand.
  - when: {value: {code: '^NoSuchKey$'}}
    confidence: medium
    cause: The bucket exists, but has no object with that key.
    fix:
      - do: >-
          Compare the key with `aws s3 ls`, including its prefix, case and any leading `/`, and upload it first.
  - when: {value: {code: '^NoSuchEntity'}}
    confidence: medium
    cause: >-
      IAM has no user, role, policy or profile of that name in this account, or it was created a moment ago.
    fix:
      - do: Correct the name or create it first; just after creating it, repeat the task with `until`.
      - do: >-
          Check the account:
        run: aws sts get-caller-identity
references:
  - https://github.com/poanetwork/deployment-playbooks/issues/4
  - https://github.com/ansible-collections/amazon.aws/blob/10.2.0/plugins/modules/route53.py
  - https://github.com/ansible-collections/amazon.aws/commit/a2bbdeaf474b15e8a9f9b3c706085a3fa1e56464
examples:
  - reported: https://github.com/poanetwork/deployment-playbooks/issues/4
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Instance creation failed => InvalidAMIID.NotFound: The image id '[ami-9d04e4e5]' does not exist"}
  - source: amazon.aws 10.2.0, plugins/modules/route53.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Zone example.com. does not exist in Route53"}
  - source: amazon.aws 10.2.0, plugins/modules/ec2_instance.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Could not find subnet subnet-0a1b2c3d to associate security groups. Please check the vpc_subnet_id and security_groups parameters."}
  - reported: https://github.com/ansible-collections/amazon.aws/commit/a2bbdeaf474b15e8a9f9b3c706085a3fa1e56464
    log: |
      fatal: [host1]: FAILED! => {"msg": "Couldn't create tags: An error occurred (InvalidRouteTableID.NotFound) when calling the CreateTags operation: The routeTable ID 'rtb-08ce2a0fac35f2cc3' does not exist"}
  - reported: https://github.com/ansible/ansible/commit/0bd14f28c4da5aadab80651d05bc0cb7d0cdd7c2
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to get bucket tags: An error occurred (NoSuchTagSetError) when calling the GetBucketTagging operation: Unknown"}
  - source: moto at 0af643a5d, moto/s3/exceptions.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "An error occurred (NoSuchKey) when calling the GetObject operation: The specified key does not exist."}
  - source: moto at 0af643a5d, moto/iam/models.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "An error occurred (NoSuchEntity) when calling the GetUser operation: The user with name deploy cannot be found."}
near_misses:
  - like: aws-quota-reached
  - reported: https://github.com/CircleCI-Public/kubernetes-orb/issues/41
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl version", "rc": 2, "stderr": "/usr/local/bin/kubectl: line 1: `<?xml version='1.0' encoding='UTF-8'?><Error><Code>NoSuchKey</Code><Message>The specified key does not exist.</Message></Error>'"}
