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
  - when: {value: {reason: 'Insufficient boto credentials|Unable to locate credentials|AuthFailure|ExpiredToken|\b401\b|Unauthorized|Failed to get credentials|Invalid (?:\w+ ){0,3}token'}}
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
  - when: {pattern: 'CERTIFICATE_VERIFY_FAILED'}
    confidence: medium
    title: An inventory plugin does not trust its server's certificate
    cause: >-
      The plugin named in %{?file:`%{file}`}%{!file:the inventory file} could not verify its server's certificate, so
      there are no hosts. Such servers usually have a self-signed one, or one from a private CA.
    fix:
      - do: >-
          Add that CA to the controller's trust store, or name it in `REQUESTS_CA_BUNDLE` and `SSL_CERT_FILE`, and use
          the name that the certificate has.
      - do: 'For a lab, set `validate_certs: false` in the inventory file.'
  - when: {pattern: 'host=''localhost''.{0,300}Connection refused'}
    confidence: medium
    cause: >-
      The plugin named in %{?file:`%{file}`}%{!file:the inventory file} tried localhost, its default, and nothing
      listens there. Most likely the server's address is not set or its key is misspelt.
    fix:
      - do: Set the server's `url` in the inventory file.
  - when: {pattern: '595 Server Error'}
    confidence: medium
    cause: Proxmox could not reach one of its own nodes, which the inventory plugin asks about, so there are no hosts.
    fix:
      - do: Start that node, or remove it from the cluster if it is gone.
  - when: {pattern: '(?P<fault>Name or service not known|Temporary failure in name resolution|Connection refused|No route to host|Network is unreachable|timed out)'}
    confidence: medium
    title: An inventory plugin cannot reach its server
    cause: >-
      The plugin named in %{?file:`%{file}`}%{!file:the inventory file} could not reach its server ("%{fault}"), so
      there are no hosts.
    fix:
      - do: >-
          Correct the address and port in the inventory file, and check that they can be reached from where Ansible
          runs, which may be a container. Export `https_proxy` if you need one.
  - when: {value: {reason: '^Expecting value: line'}}
    confidence: medium
    cause: >-
      The plugin named in %{?file:`%{file}`}%{!file:the inventory file} got a web page or nothing in place of JSON, so
      there are no hosts. Its address has the wrong path, or a proxy or login page answered.
    fix:
      - do: >-
          Give the server's base address with the right scheme and port, as the plugin's examples do, and test it with
          `curl`.
  - when: {value: {reason: 'No such file or directory: b?''(?P<needed>[^'']+)'''}}
    confidence: medium
    cause: >-
      The plugin named in %{?file:`%{file}`}%{!file:the inventory file} needs `%{needed}`, which does not exist where
      Ansible runs, so there are no hosts.
    fix:
      - do: >-
          Correct that path in the inventory file, and make it absolute. In an execution environment, mount the file or
          use a credential.
  - when: {value: {reason: '\b403\b|Forbidden'}}
    confidence: medium
    cause: >-
      The plugin named in %{?file:`%{file}`}%{!file:the inventory file} logged in, but its account may not list the
      machines, so there are no hosts.
    fix:
      - do: Give that account or token read access to them, or use another.
  - when: {pattern: 'Unable to get regions list'}
    confidence: medium
    cause: The AWS inventory plugin was given no `regions`, and could not ask AWS for them, so there are no hosts.
    fix:
      - do: List the `regions` in the inventory file, and check that AWS credentials are set where Ansible runs.
  - when: {value: {reason: '^name ''\w+'' is not defined'}}
    confidence: medium
    cause: >-
      The plugin named in %{?file:`%{file}`}%{!file:the inventory file} crashed on a name that it never got
      ("%{reason}"). Most likely one of its Python libraries is missing, and it passed over the failed import.
    fix:
      - do: >-
          Install the collection's requirements with the Python that `ansible --version` names, and upgrade the
          collection.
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
  - source: amazon.aws 10.2.0, plugins/plugin_utils/inventory.py
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/aws_ec2.yml with auto plugin: Unable to get regions list from available methods, you must specify the 'regions' option to continue.
      [WARNING]: Unable to parse /home/ci/project/aws_ec2.yml as an inventory source
  - source: hetzner.hcloud 6.7.0, plugins/inventory/hcloud.py
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hcloud.yml with auto plugin: Invalid Hetzner Cloud API Token.
      [WARNING]: Unable to parse /home/ci/project/hcloud.yml as an inventory source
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
near_misses:
  - like: inventory-yaml-structure
