schema: 1
id: awx-playbook-not-in-project
title: AWX does not list that playbook in the project
confidence: medium
modules: [awx.awx.job_template]
match:
  pattern: 'Playbook not found for project'
cause: >-
  The job template's `playbook` is not among those that AWX found at the project's last sync. The file was renamed or removed, its
  path is not given from the repository's root, or the project has not synced since it was pushed.
fix:
  - do: 'Give `playbook` the file''s present path on the project''s `scm_branch`, and sync the project first, with `update_project: true` and `wait: true` on its task.'
  - do: AWX lists only files that have `hosts:` or `import_playbook:`, so check that this one does.
references:
  - https://github.com/ansible/awx/blob/24.6.1/awx_collection/plugins/modules/job_template.py
examples:
  - source: awx.awx 24.6.1, plugins/module_utils/controller_api.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Unable to create job_template deploy: {'playbook': ['Playbook not found for project.']}"}
  - reported: https://github.com/ansible/workshops/issues/1461
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Unable to create job_template Network-Commands: {'playbook': ['Playbook not found for project.']}"}
near_misses:
  - source: awx.awx 24.6.1, plugins/modules/project.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed to update project, see response for details"}
