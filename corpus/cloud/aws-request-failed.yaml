schema: 1
id: aws-request-failed
title: AWS refused an API call
level: family
confidence: medium
match:
  pattern:
    - 'An error occurred \((?P<code>[\w.]+)\) when calling the (?P<operation>\w+) operation'
    - 'Instance creation failed => (?P<code>[\w.]+)'
    - '<Error> ?(?:<Type>\w+</Type> ?)?<Code>(?P<code>[\w.]+)</Code>'
    - '(?:BotoServer|EC2Response|S3Response|DNSServer|JSONResponse)Error: (?P<code>\d{3})'
    - 'Unable to (?:start|stop|restart|terminate) instances:'
unless:
  # A storage service's error page, fetched without the AWS SDK.
  - pattern: '\?> ?<Error>'
    jq: '.cmd != null or .url != null'
values:
  reason: {pattern: '(?: operation(?: \(reached max retries: \d+\))?: |<Message>|failed => [\w.]+: )([^<\n]{3,200}(?:\n[a-z]+[.,]? [^<\n]{0,120}\.)?)'}
  kind: {pattern: '(AlreadyExists|AlreadyOwnedByYou|Duplicate|OptInRequired|PendingVerification|(?-i:Blocked)|VPCIdNotSpecified|MissingInput|MissingParameter|IncorrectState|IncorrectInstanceState|MalformedPolicy|Malformed|marked for deletion|scheduled for deletion|Subnet\.Range|Subnet\.Conflict|belong to different networks|LocationConstraint|PermanentRedirect|BucketNotEmpty|DeleteConflict|InUse|AlreadyAssociated|cannot be assumed|Invalid IAM Instance Profile|InsufficientCapabilities|Template format error|must have values|InvalidKey\.Format|InvalidChangeBatch|Cannot find version|Signature expired|TooSkewed|403 Forbidden|Launch Configuration creation|runtime parameter of|is smaller than snapshot|groupName cannot be used with|eligible for Free Tier|does not match the architecture|disableApiTermination|Not authorized for image|Unable to validate the following destination|Gateway\.NotAttached|IdempotentParameterMismatch|DoesNotCoverEnoughAZs|at least two subnets|No updates are to be|InvalidBucketName|InvalidDBInstanceState|InvalidDBClusterState|MasterUserPassword|User data is limited)'}
  meaning:
    of: kind
    table:
      'AlreadyExists': 'One of that name exists, perhaps from an earlier run: reuse, rename or delete it.'
      'AlreadyOwnedByYou': 'The bucket exists in this account, perhaps in another region.'
      'Duplicate': 'A resource or rule like it exists, perhaps from an earlier run: reuse, rename or delete it.'
      'OptInRequired': 'The account must first finish signing up for this service.'
      'PendingVerification': 'AWS is still verifying the account for this region.'
      'Blocked': 'AWS has blocked the account; contact its support.'
      'VPCIdNotSpecified': 'The region has no default VPC, so name a subnet or VPC.'
      'MissingInput': 'A value is missing; with no default subnet, set vpc_subnet_id.'
      'MissingParameter': 'A required option is unset, or its variable is empty.'
      'IncorrectState': 'The resource is still changing state; wait for it first.'
      'IncorrectInstanceState': 'The instance is not in a state that allows this; wait for it or stop it first.'
      'Malformed': 'A value is not in the form that AWS expects: often a name, a list or an empty variable where one id belongs.'
      'MalformedPolicy': 'The policy is not valid: check its rendered JSON, and that each principal in it exists.'
      'marked for deletion': 'Restore it with aws secretsmanager restore-secret, or use another name.'
      'scheduled for deletion': 'Restore it with aws secretsmanager restore-secret, or use another name.'
      'Subnet.Range': 'The subnet''s CIDR must lie inside the VPC''s and be between /16 and /28.'
      'Subnet.Conflict': 'Another subnet of the VPC overlaps this CIDR.'
      'belong to different networks': 'The security group and the subnet are in different VPCs.'
      'LocationConstraint': 'The task''s region is not the bucket''s.'
      'PermanentRedirect': 'The task''s region is not the bucket''s.'
      'BucketNotEmpty': 'The bucket still holds objects or old versions of them.'
      'DeleteConflict': 'Its policies, keys or instance profiles must be detached first.'
      'InUse': 'Something else uses it; detach it or wait until it is free.'
      'AlreadyAssociated': 'It is attached to something else; detach it first.'
      'cannot be assumed': 'The role''s trust policy lacks this service, or the role is too new and a retry will pass.'
      'Invalid IAM Instance Profile': 'No instance profile has that name, or it is too new and a retry will pass.'
      'InsufficientCapabilities': 'Add the capability that it names to the task''s capabilities.'
      'Template format error': 'The CloudFormation template is invalid; check it with aws cloudformation validate-template.'
      'must have values': 'Give each of those template parameters under template_parameters.'
      'InvalidKey.Format': 'EC2 imports only RSA and ED25519 public keys.'
      'InvalidChangeBatch': 'The record conflicts with one that exists, is outside the zone, or has a malformed value.'
      'Cannot find version': 'That engine version is no longer offered in this region.'
      'Signature expired': 'The clock of the machine that runs the task is wrong; sync it.'
      'TooSkewed': 'The clock of the machine that runs the task is wrong; sync it.'
      'Launch Configuration creation': 'Newer accounts cannot create launch configurations; use a launch template.'
      'runtime parameter of': 'Lambda has retired that runtime; set a current one.'
      'is smaller than snapshot': 'The volume must be at least as large as the image''s own; raise volume_size.'
      'groupName cannot be used with': 'With a subnet, give security groups by id.'
      '403 Forbidden': 'The key is wrong or its IAM policy does not allow this.'
      'eligible for Free Tier': 'The account is on AWS''s free plan: use an instance type that it covers, or upgrade the plan.'
      'does not match the architecture': 'Use an image built for the processor of this instance type: arm64 for Graviton types such as t4g, otherwise x86_64.'
      'disableApiTermination': 'The instance has termination protection: set termination_protection to false first, if it is meant to go.'
      'Not authorized for image': 'The credentials work, but only an image''s owner may read or change its attributes. To list images, leave describe_image_attributes off, or upgrade an old Ansible, which always asks.'
      'Unable to validate the following destination': 'S3 may not invoke that function, queue or topic: first give it a resource policy that allows s3.amazonaws.com.'
      'Gateway.NotAttached': 'No internet gateway is attached to that VPC.'
      'IdempotentParameterMismatch': 'That client token or id was used before with other settings; use a new one.'
      'DoesNotCoverEnoughAZs': 'Give the subnet group subnets in two availability zones or more.'
      'at least two subnets': 'Give subnets in two availability zones or more.'
      'No updates are to be': 'The stack is already as the template says; the cloudformation module takes that for no change.'
      'InvalidBucketName': 'A bucket name has 3 to 63 lower-case letters, digits, dots and hyphens.'
      'InvalidDBInstanceState': 'It is in a state that does not allow this: still busy with an earlier change, or already started or stopped.'
      'InvalidDBClusterState': 'It is in a state that does not allow this: still busy with an earlier change, or already started or stopped.'
      'MasterUserPassword': 'The password needs 8 characters or more, and no slash, @, double quote or space.'
      'User data is limited': 'User data may be 16 KB at most; fetch the rest from it.'
cause: >-
  AWS refused %{?operation:`%{operation}`}%{!operation:the request}%{?code: with %{code}}%{?reason:
  ("%{reason}")}. %{meaning|%{!reason:Most often an option is empty, or has a value that is not valid in
  this VPC or region.}}
fix:
  - do: Change the option or resource that this answer names.
    if: reason
    unless: {value: {kind: 'OptIn|Pending|Blocked|Signature|Skewed'}}
  - do: >-
      To see what was sent, run with -vvv and read `invocation.module_args`; look for empty variables.
  - do: 'If the module sent something that you did not set, upgrade it:'
    run: ansible-galaxy collection install --upgrade amazon.aws community.aws
causes:
  - when: {pattern: 'more than \S+ [\w ]{1,40} at a time'}
    confidence: medium
    cause: >-
      `%{operation|The call}` was given more items than AWS takes at once%{?reason: ("%{reason}")}. A module that
      builds the list itself does not split it.
    fix:
      - do: >-
          Upgrade amazon.aws and community.aws. If the list is your own, loop over it with the `batch` filter.
references:
  - https://github.com/boto/botocore/blob/1.29.27/botocore/exceptions.py
  - https://github.com/ansible/ansible-modules-extras/issues/3360
examples:
  - reported: https://github.com/ansible/ansible-modules-extras/issues/3360
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Instance creation failed => InvalidParameterValue: Value () for parameter groupId is invalid. The value cannot be empty"}
  - reported: https://github.com/ansible-collections/amazon.aws/commit/1939f91386a762d82300687802638858e45378c7
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to describe Target Groups: An error occurred (ValidationError) when calling the DescribeTargetGroups operation: You cannot describe more than '20' target groups at a time"}
  - reported: https://github.com/ansible-collections/amazon.aws/commit/54d313b577e818b267353b54e6015ea2b5734c7e
    log: |
      botocore.errorfactory.InvalidRequestException: An error occurred (InvalidRequestException) when calling the GetSecretValue operation: You can't perform this operation on the secret because it was marked for deletion.
  - reported: https://github.com/redhat-cop/agnosticd/commit/572c7d784359d3fe5e2c9c6b725fc20415ddacc7
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to change state for instance i-06641ecc4a23f3948, error: EC2ResponseError: 400 Bad Request\n<Response><Errors><Error><Code>IncorrectInstanceState</Code><Message>This instance 'i-06641ecc4a23f3948' is not in a state from which it can be stopped.</Message></Error></Errors></Response>"}
  - source: amazon.aws 10.2.0, plugins/modules/ec2_instance.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to start instances: ", "reboot_failed": ["i-0a1b2c3d"]}
near_misses:
  - like: aws-parameter-invalid
  - reported: https://github.com/CircleCI-Public/kubernetes-orb/issues/41
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl version", "rc": 2, "stderr": "/usr/local/bin/kubectl: line 1: `<?xml version='1.0' encoding='UTF-8'?><Error><Code>NoSuchKey</Code><Message>The specified key does not exist.</Message></Error>'"}
