schema: 1
id: terraform-failed
title: Terraform could not validate, plan or apply the project
level: family
confidence: medium
modules: [terraform]
match:
  pattern:
    - 'Terraform plan (?:could not be created|failed with unexpected exit code)'
    - 'Failed to validate Terraform configuration files'
    - 'Failure when executing Terraform command'
    - 'Error: .* (?:│ )*(?:with \S+ (?:│ )*)?on \S+\.tf line \d+'
values:
  error: {pattern: 'Error: (.{1,160})'}
  place: {pattern: 'on (\S+\.tf line \d+)'}
cause: >-
  Terraform itself failed%{?error:: %{error}}%{?place: (%{place})}. The cause is in the project or its
  provider, not in Ansible.
fix:
  - do: >-
      Run it by hand in `project_path`, with the same variables, and read the first `Error:`:
    run: terraform validate && terraform plan
  - do: >-
      Pass values under `variables` (lists and mappings need `complex_vars: true`), and credentials
      under the task's `environment`.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/terraform.py
examples:
  - source: community.general 12.4.0, plugins/modules/terraform.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Terraform plan could not be created\nSTDOUT: \nSTDERR: Error: No value for required variable"}
  - source: ansible 2.9.27, lib/ansible/modules/cloud/misc/terraform.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to validate Terraform configuration files:\r\nError: Reference to undeclared input variable"}
  - source: ansible 2.9.27, lib/ansible/modules/cloud/misc/terraform.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failure when executing Terraform command. Exited 1.\nstdout: \nstderr: Error: Unable to find remote state"}
  - recorded: Terraform 1.11.4
    log: |
      Error: Unable to find remote state

        with data.terraform_remote_state.a,
        on main.tf line 1, in data "terraform_remote_state" "a":
near_misses:
  - source: community.general 12.4.0, plugins/modules/terraform.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Path for Terraform project '/srv/infra' doesn't exist on this host - check the path and try again please."}
