schema: 1
id: s3-bucket-forbidden
title: S3 refused access to the bucket, or its name belongs to someone else
confidence: medium
modules: [s3_object, aws_s3, s3_bucket]
match:
  pattern:
    - '\(403\) when calling the Head(?:Bucket|Object) operation'
    - 'Failed while looking up bucket[\s\S]{0,400}(?:\b403\b|Forbidden)'
    - 'BucketAlreadyExists|The requested bucket name is not available'
cause: >-
  S3 refused the bucket or object. Bucket names are shared by all AWS accounts, so this one may be
  someone else's. Otherwise the credentials are wrong or lack `s3:ListBucket`, which the module uses
  to look first and without which a missing key also gives 403.
fix:
  - do: 'Check that the bucket is in your account; to create one, choose a unique name:'
    run: aws s3 ls
  - do: >-
      Allow `s3:ListBucket` on the bucket and `s3:GetObject` or `s3:PutObject` on its keys, or set
      `ignore_nonexistent_bucket: true`.
causes:
  - when: {pattern: 'BucketAlreadyExists|bucket name is not available'}
    cause: Another AWS account has a bucket of that name; names are shared by all accounts.
    fix:
      - do: Choose a unique name, for example with your account id in it.
references:
  - https://github.com/ansible/ansible/issues/69471
examples:
  - source: ansible 2.9.27, lib/ansible/modules/cloud/amazon/aws_s3.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "error": {"code": "403", "message": "Forbidden"}, "msg": "Failed while looking up bucket (during bucket_check) backups.: An error occurred (403) when calling the HeadBucket operation: Forbidden"}
  - source: botocore 1.29.27, botocore/data/s3/2006-03-01/service-2.json
    log: |
      fatal: [host1]: FAILED! => {"msg": "An error occurred (BucketAlreadyExists) when calling the CreateBucket operation: The requested bucket name is not available."}
near_misses:
  - like: s3-acls-disabled
