schema: 1
id: awx-job-lost
title: AWX lost the process that ran the job
confidence: medium
match:
  pattern:
    - 'Task was marked as running (?:but was not present in the job queue|at system start up)'
    - '(?:canceled due to receiving|process received) a shutdown signal'
cause: >-
  AWX's task container or service stopped while the job ran, so the playbook is not at fault. It was restarted, evicted
  or killed for lack of memory.
fix:
  - do: >-
      See why it stopped, with `kubectl describe pod` or the node's journal. If it was OOMKilled, give it more memory or
      lower the job's forks.
  - do: Check what the job had already changed, and launch it again.
references:
  - https://github.com/ansible/awx
examples:
  - source: AWX 24.6.1, awx/main/dispatch/reaper.py
    log: |
      Task was marked as running but was not present in the job queue, so it has been marked as failed.
  - source: AWX 24.6.1, awx/main/tasks/jobs.py
    log: |
      Task was canceled due to receiving a shutdown signal.
near_misses:
  - like: awx-job-failed
