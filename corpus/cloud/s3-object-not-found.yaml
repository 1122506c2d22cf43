schema: 1
id: s3-object-not-found
title: The S3 bucket or key does not exist
confidence: medium
modules: [s3_object, aws_s3]
match:
  pattern:
    - 'Source bucket cannot be found'
    - 'Bucket ''(?P<bucket>[^'']+)'' not found \(during bucket_check\)'
    - '^(?:Task failed: Module failed: )?Key (?P<key>\S+) (?:with version id \S+ )?does not exist(?:\.$| in bucket)'
cause: >-
  %{?key:The bucket has no object with the key `%{key}`. A key is the exact, case-sensitive full
  name; a folder or wildcard does not match.}%{!key:There is no bucket%{?bucket: `%{bucket}`} at
  this endpoint. Since amazon.aws 6.0.0, uploading no longer creates it.}
fix:
  - do: 'Compare with what is there; `bucket` takes a bare name, with no s3:// or path:'
    run: 'aws s3 ls --recursive s3://%{bucket|BUCKET}'
  - do: >-
      Create the bucket first with `amazon.aws.s3_bucket`. To fetch a folder, list its keys and loop
      over them.
references:
  - https://github.com/ansible-collections/amazon.aws/blob/10.2.0/plugins/modules/s3_object.py
examples:
  - source: amazon.aws 10.2.0, plugins/modules/s3_object.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Key releases/app.tar.gz does not exist."}
  - source: amazon.aws 5.5.1, plugins/modules/s3_object.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Source bucket cannot be found."}
  - source: amazon.aws 10.2.0, plugins/modules/s3_object.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Bucket 'backups' not found (during bucket_check).  Support for automatically creating buckets was removed in release 6.0.0.  The amazon.aws.s3_bucket module can be used to create buckets."}
near_misses:
  - like: s3-bucket-forbidden
  - like: vmware-object-not-found
