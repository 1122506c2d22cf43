schema: 1
id: aws-region-malformed
title: The AWS region is empty or is no region code
confidence: high
match:
  pattern:
    - 'Provided region_name ''(?P<region>[^'']*)'' doesn''t match a supported format'
    - 'Invalid endpoint: https://[a-z0-9-]+\.(?P<region>|[^./]*[^\w./-][^./]*|[^./]*_[^./]*)\.amazonaws\.com'
cause: The region is %{?region:`%{region}`}%{!region:empty}, and boto needs a code such as `us-east-1`.
fix:
  - do: >-
      Correct `region`, `AWS_REGION` or the profile's `region`; look for an empty variable, a stray quote or a
      trailing comment.
references:
  - https://docs.aws.amazon.com/general/latest/gr/rande.html
examples:
  - source: botocore 1.29.27, botocore/exceptions.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Couldn't connect to AWS: Provided region_name 'US East' doesn't match a supported format."}
  - source: botocore 1.29.27, botocore/endpoint.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Invalid endpoint: https://ec2..amazonaws.com"}
near_misses:
  - like: aws-no-region
  - source: botocore 1.29.27, botocore/endpoint.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Invalid endpoint: https://my_bucket.s3.amazonaws.com"}
