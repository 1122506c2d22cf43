schema: 1
id: awx-job-failed
title: The job that the task started in AWX failed or is still running
level: wrapper
confidence: medium
modules: [awx.awx.job_launch, awx.awx.job_wait, awx.awx.project]
match:
  pattern:
    - '^(?:Task failed: Module failed: )?Job with id (?P<job>\d+) failed'
    - '^(?:Task failed: Module failed: )?Project update failed$'
    - 'Monitoring of [\w ]+ - .+ aborted due to timeout'
cause: AWX started job %{job|}, and the job itself failed. The reason is in that job's output, not in this log.
fix:
  - do: Open the job under Jobs in AWX, download its output, and run `playwhy analyze` on that.
causes:
  - when: {text: Project update failed}
    confidence: medium
    cause: >-
      AWX saved the project but could not sync it. Most often it cannot fetch the repository, for a wrong `scm_url`, `scm_branch` or
      credential; otherwise an entry of its requirements.yml cannot be installed.
    fix:
      - do: Correct what the project's last Source Control Update, under Jobs in AWX, fails on.
  - when: {text: aborted due to timeout}
    confidence: medium
    cause: The task's `timeout` ran out while the job was still waiting or running in AWX. The job has not been cancelled.
    fix:
      - do: Raise or remove `timeout`. If the job stays pending, check the capacity of its instance group and the jobs ahead of it.
references:
  - https://github.com/ansible/awx/blob/24.6.1/awx_collection/plugins/module_utils/controller_api.py
examples:
  - source: awx.awx 24.6.1, plugins/module_utils/controller_api.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Job with id 42 failed"}
  - source: awx.awx 24.6.1, plugins/modules/project.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Project update failed"}
  - source: awx.awx 24.6.1, plugins/module_utils/controller_api.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Monitoring of Job - 42 aborted due to timeout"}
  - reported: https://github.com/ansible/workshops/issues/1244
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Project update failed"}
near_misses:
  - source: awx.awx 24.6.1, plugins/modules/job_launch.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed to update project, see response for details"}
