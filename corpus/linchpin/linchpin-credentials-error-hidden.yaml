schema: 1
id: linchpin-credentials-error-hidden
title: linchpin could not load credentials and hid the reason
confidence: medium
match:
  pattern:
    - 'MODULE FAILURE'
    - 'the output has been hidden due to the fact that'
  task: 'Get creds from auth driver'
unless:
  # With the traceback in view, the reason is not hidden.
  - pattern: 'Traceback \(most recent'
cause: >-
  Loading the credentials file failed, and this run does not show why. Most often the credentials
  folder (the workspace's credentials/, or `--creds-path`) does not exist or lacks the file that the
  topology names.
fix:
  - do: "Check the folder and the file's name, or point to the right folder:"
    run: linchpin --creds-path path/to/folder up
  - do: >-
      To see the error, run `linchpin -v up` with this in linchpin.conf. It prints secrets, so not
      in CI:
    code: |
      [evars]
      auth_debug = True
      debug_mode = True
references:
  - https://github.com/CentOS-PaaS-SIG/linchpin/blob/v2.0.4.1/linchpin/linchpin.constants
  - https://github.com/CentOS-PaaS-SIG/linchpin/blob/v2.0.4.1/linchpin/__init__.py
examples:
  - source: linchpin 2.0.4.1, linchpin/__init__.py
    log: |
      Unable to provision resource group 'web' due to 'MODULE FAILURE
      See stdout/stderr for the exact error' at task  'Get creds from auth driver'
  - source: linchpin 2.0.4.1, linchpin/provision/roles/aws/tasks/provision_resource_group.yml
    log: |
      TASK [aws : Get creds from auth driver] ***
      fatal: [host1]: FAILED! => {"censored": "the output has been hidden due to the fact that 'no_log: true' was specified for this result"}
near_misses:
  - like: linchpin-credentials-folder-missing
