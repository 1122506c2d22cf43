schema: 1
id: inventory-plugin-failed
title: An inventory plugin failed while it listed hosts
level: family
confidence: medium
match:
  pattern:
    - 'Plugin configuration YAML file, not YAML inventory'
    - 'Failed to parse (?:\S+ ){1,2}with ''?(?:auto|\w+\.\w+\.[\w.]+)''? plugin: '
unless:
  # The auto reader also says this of a file that is no plugin's.
  - pattern: 'no root ''plugin'' key|Syntax Error while loading YAML|YAML parsing failed|unable to read either as JSON'
values:
  file: {pattern: 'Unable to parse (\S+) as an inventory source'}
  reason: {pattern: '(?s)with ''?auto''? plugin: (.{1,240}?)\s*(?:\[WARNING\]|Failed to parse inventory with|\z)'}
cause: >-
  The plugin named in %{?file:`%{file}`}%{!file:the inventory file} failed%{?reason: with "%{reason}"}, so
  there are no hosts. The YAML and INI readers' complaints after it do not matter. %{!reason:Most often it
  lacks its credentials where Ansible runs.}
fix:
  - do: 'Run the inventory alone to see the whole error:'
    run: ansible-inventory -i %{file|INVENTORY} --graph -vvv
  - do: >-
      Compare the file with `ansible-doc -t inventory PLUGIN`. It cannot use group_vars, so pass
      secrets through the environment. If `enable_plugins` is set, it must include `auto`.
  - do: If the server was upgraded or sent a web page, check the address, and upgrade the collection.
causes:
  - when: {value: {reason: 'Insufficient boto credentials|Unable to locate credentials|AuthFailure|ExpiredToken|\b401\b|Unauthorized|Failed to get credentials'}}
    confidence: medium
    title: An inventory plugin has no valid credentials
    cause: The plugin named in %{?file:`%{file}`}%{!file:the inventory file} could not log in ("%{reason}"), so there are no hosts.
    fix:
      - do: >-
          Export valid credentials in the shell or job that starts Ansible (in AWX, attach them to the inventory source). The plugin cannot
          read group_vars. Then check:
        run: ansible-inventory -i %{file|INVENTORY} --graph
  - when: {text: Compute Engine Metadata server unavailable}
    title: The inventory logs in as a Google Cloud machine, and runs elsewhere
    cause: The inventory plugin asked Compute Engine's metadata server for a login, which exists only inside Google Cloud, so there are no hosts.
    fix:
      - do: 'In the inventory file, set `auth_kind: serviceaccount` with a `service_account_file`, or `auth_kind: application` after `gcloud auth application-default login`.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/inventory/auto.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts.yml with auto plugin:
      'layers'
      [WARNING]:  * Failed to parse /home/ci/project/hosts.yml with yaml plugin:
      Plugin configuration YAML file, not YAML inventory
      [WARNING]:  * Failed to parse /home/ci/project/hosts.yml with ini plugin:
      Invalid host pattern 'plugin:' supplied, ending in ':' is not allowed, this
      character is reserved to provide a port.
      [WARNING]: Unable to parse /home/ci/project/hosts.yml as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      [WARNING]: Could not match supplied host pattern, ignoring: web

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: Failed to parse inventory with 'auto' plugin: 'layers'

      Failed to parse inventory with 'auto' plugin.

      <<< caused by >>>

      'layers'
      Origin: <inventory plugin 'auto' with source '/home/ci/project/hosts.yml'>

      [WARNING]: Failed to parse inventory with 'yaml' plugin: Plugin configuration YAML file, not YAML inventory

      Failed to parse inventory with 'yaml' plugin.

      <<< caused by >>>

      Plugin configuration YAML file, not YAML inventory
      Origin: <inventory plugin 'yaml' with source '/home/ci/project/hosts.yml'>

      [WARNING]: Failed to parse inventory with 'ini' plugin: Failed to parse inventory: Invalid host pattern 'plugin:' supplied, ending in ':' is not allowed, this character is reserved to provide a port.

      Failed to parse inventory with 'ini' plugin.

      <<< caused by >>>

      Failed to parse inventory: Invalid host pattern 'plugin:' supplied, ending in ':' is not allowed, this character is reserved to provide a port.
      Origin: /home/ci/project/hosts.yml

      [WARNING]: Unable to parse /home/ci/project/hosts.yml as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [WARNING]: Could not match supplied host pattern, ignoring: web

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/a.icinga2.yml with auto plugin:
      HTTP Error 401: Unauthorized
      [WARNING]:  * Failed to parse /home/ci/project/a.icinga2.yml with yaml plugin:
      Plugin configuration YAML file, not YAML inventory
      [WARNING]:  * Failed to parse /home/ci/project/a.icinga2.yml with ini plugin:
      Invalid host pattern 'plugin:' supplied, ending in ':' is not allowed, this
      character is reserved to provide a port.
      [WARNING]: Unable to parse /home/ci/project/a.icinga2.yml as an inventory
      source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [all] ***
      skipping: no hosts matched
  - reported: https://github.com/ansible-collections/google.cloud/issues/489
    log: |
      [WARNING]:  * Failed to parse /home/user/inventories/production/hosts.gcp.yaml with
      ansible_collections.google.cloud.plugins.inventory.gcp_compute plugin: Failed to retrieve
      http://metadata.google.internal/computeMetadata/v1/instance/service-accounts/... from the Google
      Compute Engine metadata service. Compute Engine Metadata server unavailable due to HTTPConnectionPool(host='metadata.google.internal', port=80): Max
      retries exceeded with url: ... Failed to establish a new connection: [Errno -2] Name or service not
      known'))
      [WARNING]: No inventory was parsed, only implicit localhost is available
near_misses:
  - like: inventory-yaml-structure
