schema: 1
id: awx-dependency-failed
title: An AWX job's project or inventory update failed
level: wrapper
confidence: medium
match:
  pattern: 'Previous Task Failed: \{\W+job_type\W+(?P<kind>project|inventory)_update'
cause: >-
  The job never started, because the %{kind} update that runs before it failed. The real error is in that update's own
  output.
fix:
  - do: >-
      Open the update whose ID the message gives, under Jobs. For a project, look at its source control credential,
      branch and requirements.yml; for an inventory, at its source's credential.
references:
  - https://github.com/ansible/awx
examples:
  - source: AWX 24.6.1, awx/main/scheduler/task_manager.py
    log: |
      Previous Task Failed: {"job_type": "project_update", "job_name": "site", "job_id": "31"}
near_misses:
  - like: awx-job-failed
