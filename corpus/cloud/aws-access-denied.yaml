schema: 1
id: aws-access-denied
title: The AWS identity is not allowed to do this
confidence: high
match:
  pattern:
    - 'An error occurred \((?:AccessDenied\w*|UnauthorizedOperation|AuthorizationError)\)(?: when calling the (?P<operation>\w+))?'
    - '(?:<Code>|=> )(?:UnauthorizedOperation|AccessDenied)'
    - 'arn:aws\S+ is not authorized to perform'
unless:
  # A storage service's error page, fetched without the AWS SDK.
  - pattern: '\?> ?<Error>'
    jq: '.cmd != null or .url != null'
values:
  action: {pattern: 'not authorized to perform:? ([\w-]+:\w+)', default: '%{operation|}'}
  who: {pattern: 'User: (arn:\S+)'}
  public: {pattern: '(BlockPublic\w+)'}
cause: >-
  %{?public:The bucket's or account's Block Public Access setting (%{public}) forbids making it
  public; new buckets have it on.}%{!public:AWS accepted the credentials, but no policy lets
  %{who|this identity} call %{?action:`%{action}`}%{!action:this operation}, or a policy denies it.
  Modules also make Describe, List and tagging calls beyond the change that you asked for.}
fix:
  - do: Drop the public policy or ACL or, if the bucket must be public, set `public_access` with `s3_bucket`.
    if: public
  - do: >-
      Allow %{?action:`%{action}`}%{!action:the action} in its IAM policy. If it is allowed already,
      look for a deny in a service control policy, permissions boundary or the resource's own
      policy. For `sts:AssumeRole`, the role's trust policy must name this identity too.
  - do: 'Check that it is the identity and account that you meant:'
    run: aws sts get-caller-identity
  - do: 'If the message has an encoded part, it names the missing permission:'
    run: aws sts decode-authorization-message --encoded-message TEXT
causes:
  - when: {pattern: 'not authorized to perform:? sts:AssumeRole\w* on resource: (?P<target>arn:[\w:/+=,.@-]*\w)'}
    unless: {pattern: 'explicit deny|service control policy|permissions boundary'}
    confidence: medium
    cause: >-
      %{who|This identity} may not assume `%{target}`. The role's trust policy must name it, and from another account
      its own policy must allow `sts:AssumeRole` too; a role that does not exist gives the same answer.
    fix:
      - do: >-
          Check the role's name, add this identity as a `Principal` in its trust policy, and pass any `external_id` or
          MFA code that the policy demands.
  - when: {pattern: 'calling the Put(?:BucketPolicy|BucketAcl|ObjectAcl) operation: Access Denied'}
    confidence: medium
    cause: >-
      S3 refused the policy or ACL. If it grants public access, most likely Block Public Access forbids that, as it
      does on new buckets; otherwise this identity may not call `%{operation}`.
    fix:
      - do: >-
          If it must be public, turn that off first with `public_access` on `s3_bucket`; if not, drop the public
          grant.
      - do: Otherwise allow the action in the identity's IAM policy.
  - when: {pattern: 'operation: Access Denied', value: {who: '^$', public: '^$'}}
    confidence: medium
    cause: >-
      S3 refused `%{operation}` without saying why. This identity's IAM policy does not allow it, or the bucket belongs to
      another account, whose bucket policy must allow it too.
    fix:
      - do: Allow the action in the IAM policy, for both the bucket's ARN and `ARN/*`, and in the policy of a bucket that another account owns.
      - do: 'Check that it is the identity and account that you meant:'
        run: aws sts get-caller-identity
references:
  - https://github.com/StreisandEffect/streisand/issues/1618
examples:
  - reported: https://github.com/StreisandEffect/streisand/issues/1618
    log: |
      <Response><Errors><Error><Code>UnauthorizedOperation</Code><Message>You are not authorized to perform this operation.</Message></Error></Errors></Response>
  - reported: https://github.com/StreisandEffect/streisand/issues/92
    log: |
      fatal: [host1]: FAILED! => {"msg": "EC2ResponseError: 403 Forbidden\n<Response><Errors><Error><Code>UnauthorizedOperation</Code><Message>You are not authorized to perform this operation.</Message></Error></Errors></Response>"}
  - source: botocore at 0e6e2404b, botocore/exceptions.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "An error occurred (UnauthorizedOperation) when calling the DescribeInstances operation: You are not authorized to perform this operation."}
  - reported: https://github.com/StreisandEffect/streisand/issues/1249
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "User: arn:aws:iam::123456789012:user/deploy is not authorized to perform: iam:CreateServiceLinkedRole on resource: arn:aws:iam::123456789012:role/aws-service-role/events.amazonaws.com/AWSServiceRoleForCloudWatchEvents"}
  - source: botocore 1.29.27, botocore/exceptions.py and data/s3/2006-03-01/service-2.json
    log: |
      fatal: [host1]: FAILED! => {"msg": "An error occurred (AccessDenied) when calling the PutBucketPolicy operation: Access Denied"}
  - reported: https://github.com/ansible-collections/amazon.aws/commit/9b1f4efafea02033f2c7fd3db9b406b83d088123
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Unexpected failure during module execution: An error occurred (AccessDenied) when calling the GetBucketLocation operation: Access Denied"}
  - source: botocore 1.29.27, botocore/exceptions.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "An error occurred (AccessDenied) when calling the AssumeRole operation: User: arn:aws:iam::111111111111:user/ci is not authorized to perform: sts:AssumeRole on resource: arn:aws:iam::222222222222:role/deploy"}
near_misses:
  - like: aws-credentials-rejected
  - reported: https://github.com/zplug/installer/pull/10
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "curl -sL https://example.com/installer | tee /dev/stderr | sh", "msg": "non-zero return code", "rc": 1, "stderr": "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Error><Code>AccessDenied</Code><Message>Access Denied</Message></Error>"}
