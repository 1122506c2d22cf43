schema: 1
id: awx-has-no-execution-environment
title: AWX has no execution environment for the job
confidence: medium
match:
  pattern:
    - 'could not run because there is no Execution Environment'
    - 'could not start because no Execution Environment could be found'
cause: >-
  Neither the job's template, project or organization nor AWX itself names an execution environment. The default ones
  were deleted or never registered.
fix:
  - do: 'Choose one in the template, or register the defaults in the task container:'
    run: awx-manage register_default_execution_environments
references:
  - https://github.com/ansible/awx/blob/24.6.1/awx/main/tasks/jobs.py
examples:
  - source: AWX 24.6.1, awx/main/tasks/jobs.py
    log: |
      RuntimeError: The Job could not run because there is no Execution Environment.
  - source: AWX 24.6.1, awx/main/tasks/jobs.py
    log: |
      Job could not start because no Execution Environment could be found.
near_misses:
  - like: execution-environment-not-pulled
