schema: 1
id: terraform-plan-destroys
title: The Terraform plan would destroy resources
modules: [terraform]
match:
  pattern: 'Aborting command because it would destroy some resources'
cause: 'The plan deletes or replaces resources, and the task''s `check_destroy: true` forbids that.'
fix:
  - do: Run `terraform plan` with the same variables, and undo the change that forces the deletion.
  - do: 'Only if those resources and their data may go, set `check_destroy: false` for one run.'
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/terraform.py
examples:
  - source: community.general 12.4.0, plugins/modules/terraform.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Aborting command because it would destroy some resources. Consider switching the 'check_destroy' to false to suppress this error"}
near_misses:
  - like: terraform-failed
