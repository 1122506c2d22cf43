schema: 1
id: aws-credentials-rejected
title: AWS does not accept the access key
confidence: medium
match:
  pattern:
    - '(?:\(|<Code>|=> )(?P<code>AuthFailure|InvalidClientTokenId|InvalidAccessKeyId|SignatureDoesNotMatch|UnrecognizedClientException|IncompleteSignature|InvalidSignatureException)\b'
    - 'AWS was not able to validate the provided access credentials'
    - 'The security token included in the request is invalid'
unless:
  # EC2 uses AuthFailure also for an image that the account may not launch.
  - text: 'Not authorized for image'
  # The key is right and the clock is wrong.
  - pattern: 'Signature (?:expired|not yet current)'
values:
  meaning: {of: code, table: {SignatureDoesNotMatch: 'The secret key is not the one that belongs to this access key, often for a stray character.', InvalidAccessKeyId: 'AWS knows no such access key: it is mistyped or deleted, or is a temporary one sent without its session token.', IncompleteSignature: The access key holds a stray space or other character.}}
cause: >-
  AWS did not accept the credentials%{?code: (%{code})}. %{meaning|Most often the key is mistyped or
  deactivated; a temporary one also needs its session token.} A clock that is minutes off, or a region that
  the account has not enabled, gives the same error.
fix:
  - do: >-
      Test the same key and region; look for stray spaces or quotes, and for old AWS_* variables
      that override your profile:
    run: aws sts get-caller-identity
  - do: For a key that starts with ASIA, also set `session_token` or AWS_SESSION_TOKEN.
  - do: >-
      Sync the clock of the machine that runs the task, and check that the region is enabled for the
      account.
references:
  - https://github.com/ansible/ansible/issues/12959
  - https://github.com/StreisandEffect/discussions/issues/181
  - https://github.com/ansible/ansible/issues/5647
examples:
  - reported: https://github.com/StreisandEffect/discussions/issues/181
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error in describe_security_groups: An error occurred (AuthFailure) when calling the DescribeSecurityGroups operation: Authorization header or parameters are not formatted correctly."}
  - reported: https://github.com/ansible/ansible/issues/5647
    log: |
      <Response><Errors><Error><Code>AuthFailure</Code><Message>AWS was not able to validate the provided access credentials</Message></Error></Errors></Response>
  - source: moto at 0af643a5d, moto/core/exceptions.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "An error occurred (InvalidClientTokenId) when calling the GetCallerIdentity operation: The security token included in the request is invalid."}
near_misses:
  - like: aws-image-not-permitted
