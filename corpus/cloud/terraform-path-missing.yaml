schema: 1
id: terraform-path-missing
title: The terraform module does not find its project or program
modules: [terraform]
match:
  pattern: 'Path for Terraform (?P<what>project|binary) ''(?P<dir>[^'']*)'' doesn''t exist on this host'
cause: >-
  The Terraform %{what} `%{dir}` is not on %{host}. The module runs on the task's host, and a relative path does not
  start at the role.
fix:
  - do: >-
      For a project beside the playbook, run the task with `delegate_to: localhost` and a whole path that starts with
      `{{ playbook_dir }}`. Otherwise copy it to the host first.
causes:
  - when: {value: {what: binary}}
    cause: The task's `binary_path` is `%{dir}`, and %{host} has no such program.
    fix:
      - do: Install Terraform there first, or correct `binary_path`; without it the module searches the PATH.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/terraform.py
examples:
  - source: community.general 12.4.0, plugins/modules/terraform.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Path for Terraform project 'infra' doesn't exist on this host - check the path and try again please."}
  - source: community.general 12.4.0, plugins/modules/terraform.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Path for Terraform binary '/usr/bin/tofu' doesn't exist on this host - check the path and try again please."}
near_misses:
  - like: terraform-not-initialised
