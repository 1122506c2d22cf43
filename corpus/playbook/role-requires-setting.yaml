schema: 1
id: role-requires-setting
title: The playbook stops because a setting that it requires is missing
level: family
confidence: medium
match:
  pattern:
    - 'assertion: \(?(?P<variable>[a-z_]\w*)(?: is defined| ?!= ?(?:''''|""))'
    - '(?:you (?:must|need to|have to)|please) (?:either )?(?:define|set|specify|provide|configure) (?:a |an |the )?(?:required |variable |value (?:for|of) |configuration setting )*\(?[`''"]?(?P<variable>[a-z][a-z0-9]*_\w+)'
    - '\b(?P<variable>[a-z][a-z0-9]*_\w+)[`''"]? (?:variables? )?(?:must be|needs? to be|has to be|should be|is not|has not been) (?:defined|set|specified|provided|declared)\b'
    - 'The [`''"](?P<variable>\w+)[`''"] variable (?:must be defined|needs to be provided)'
    - '^(?P<variable>[a-z][a-z0-9]*_\w+) is missing\.?$'
    - 'haven''t configured the `(?P<variable>\w+)` variable'
    - 'Use `-e` to define `(?P<variable>\w+)`'
also:
  - jq: '[. // {} | keys[] | select(test("^_|_when_result$|^(changed|failed|msg|item|ansible_loop_var|assertion|evaluated_to|invocation)$") | not)] == []'
unless:
  # That check demands that the variable is not set.
  - pattern: '^assertion: \w+ is not defined$'
  # Python's NameError, not a playbook's check.
  - pattern: '\bname ''\w+'' is not defined'
values:
  meant: {nearest: variable, among: project_variables}
cause: >-
  The playbook requires `%{variable}`, and for this host it is unset, empty or not acceptable. Most often you have not
  set it yet, since newer releases add required settings. If you have, the file that sets it is not loaded.
fix:
  - do: >-
      The project defines `%{meant}`; did you mean that? If so, spell it the same in both places.
    if: meant
  - do: >-
      Set `%{variable}` in the inventory, group_vars or the project's vars file, or with `-e`; the
      message and the role's defaults/main.yml say what it takes.
  - do: >-
      If you have, check that the line is not commented out and that its host_vars or group_vars
      folder is named exactly like the host or group in the inventory:
    run: ansible-inventory -i INVENTORY --host %{host}
causes:
  - when: {pattern: '\bset (?:the )?(?:\w+ )?variables? [\x27\x22`](?P<named>[a-z]\w*_\w*\*?)[\x27\x22`]', jq: '.evaluated_to == false'}
    confidence: medium
    cause: The playbook's check found `%{variable}` unset, and its message asks you to set `%{named}`.
    fix:
      - do: Set `%{named}` in the inventory or group_vars; the role's README and defaults/main.yml say what it takes.
probes:
  - ask: required-variable
  - ask: checked-value
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/plugins/action/assert.py
  - https://github.com/spantaleev/matrix-docker-ansible-deploy/issues/2421
examples:
  - reported: https://github.com/ansible/awx/issues/7421
    log: |
      fatal: [localhost]: FAILED! => {
          "assertion": "postgres_data_dir is defined and postgres_data_dir != ''",
          "changed": false,
          "evaluated_to": false,
          "msg": "Set the value of 'postgres_data_dir' in the inventory file."
      }
  - reported: https://github.com/spantaleev/matrix-docker-ansible-deploy/issues/2421
    log: |
      You need to define a required configuration setting (`devture_postgres_connection_password`)
  - source: Trellis 9cf297ea, variable-check.yml
    log: |
      fatal: [web1]: FAILED! => {"msg": "Environment missing. Use `-e` to define `env`:\nansible-playbook server.yml -e env=<environment>"}
  - source: ovirt.ovirt in Ansible 7.7.0, roles/repositories/tasks/rh-subscription.yml
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Either ovirt_repositories_pool_ids or ovirt_repositories_pools must be defined."}
  - source: matrix-docker-ansible-deploy c0681e4bc, roles/custom/matrix-authentication-service/tasks/register_user.yml
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The `username` variable needs to be provided to this playbook, via --extra-vars"}
  - source: Kubespray 46dbdd399, roles/kubernetes-apps/csi_driver/azuredisk/tasks/azure-credential-check.yml
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "azure_csi_tenant_id is missing"}
  - source: matrix-docker-ansible-deploy c0681e4bc, roles/custom/matrix_playbook_migration/tasks/validate_migration_version.yml
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "It appears that you haven't configured the `matrix_playbook_migration_validated_version` variable yet."}
  - reported: https://github.com/IBM/ibm-spectrum-scale-install-infra/issues/670
    log: |
      TASK [ibm.spectrum_scale.scale_hpt/node : install | Check installation method] ****...
      fatal: [master1.example.com -> localhost]: FAILED! => {
          "assertion": "scale_installmethod is defined",
          "changed": false,
          "evaluated_to": false,
          "msg": "Please set the appropriate variable 'scale_install_*' for your desired installation method!"
      }
near_misses:
  - like: assertion-failed
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/lab.yml with
      auto plugin: name 'api_client' is not defined
      [WARNING]:  * Failed to parse /home/ci/project/lab.yml with
      yaml plugin: Plugin configuration YAML file, not YAML inventory
      [WARNING]:  * Failed to parse /home/ci/project/lab.yml with
      ini plugin: Invalid host pattern 'plugin:' supplied, ending in ':' is not
      allowed, this character is reserved to provide a port.
      [WARNING]: Unable to parse /home/ci/project/lab.yml as an
      inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      @all:
        |--@ungrouped:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "old_port is not defined", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - assert:
              that: app_domain is defined
  fixed:
    files:
      host_vars/localhost.yml: |
        app_domain: example.com
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [assert] ******************************************************************
      fatal: [localhost]: FAILED! => {
          "assertion": "app_domain is defined",
          "changed": false,
          "evaluated_to": false,
          "msg": "Assertion failed"
      }

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [assert] ******************************************************************
      [ERROR]: Task failed: Action failed: Assertion failed
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - assert:
              ^ column 7

      fatal: [localhost]: FAILED! => {
          "assertion": "app_domain is defined",
          "changed": false,
          "evaluated_to": false,
          "msg": "Assertion failed"
      }

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
