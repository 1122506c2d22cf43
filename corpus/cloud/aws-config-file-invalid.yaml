schema: 1
id: aws-config-file-invalid
title: An AWS config or credentials file cannot be parsed
confidence: medium
match:
  pattern: 'Unable to parse config file: (?P<file>\S*\.aws/\w+)'
cause: >-
  boto cannot read `%{file}` as an INI file. Most often a profile or key is in it twice, as after a task appended to
  it; otherwise a line stands before the first `[section]`.
fix:
  - do: Keep each profile once, and write the file with `template` or ini_file.
references:
  - https://docs.aws.amazon.com/cli/latest/userguide/cli-configure-files.html
examples:
  - source: botocore 1.29.27, botocore/exceptions.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to parse config file: /root/.aws/credentials"}
near_misses:
  - like: aws-profile-not-found
