schema: 1
id: s3-upload-source-missing
title: The file to upload to S3 is not on the task's host
modules: [s3_object]
match:
  pattern: 'Local object "(?P<file>[^"]+)" does not exist for PUT operation'
cause: The module reads `src` on the machine where it runs, and %{host} has no `%{file}`.
fix:
  - do: >-
      Run the task where the file is, with `delegate_to: localhost` for one on the controller, and give its whole path.
      Wildcards are not expanded.
references:
  - https://github.com/ansible-collections/amazon.aws/blob/10.2.0/plugins/modules/s3_object.py
examples:
  - source: amazon.aws 10.2.0, plugins/modules/s3_object.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Local object \"build/app.zip\" does not exist for PUT operation"}
near_misses:
  - like: s3-object-not-found
