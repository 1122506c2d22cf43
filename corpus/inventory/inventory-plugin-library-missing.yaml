schema: 1
id: inventory-plugin-library-missing
title: An inventory plugin lacks a Python library on the controller
confidence: high
match:
  pattern:
    - 'Failed to parse (?:\S+ ){1,2}with ''?[\w.]+''? plugin: (?:The \w+ dynamic inventory plugin requires|Failed to import the required Python library \(|No module named) ?''?(?P<library>[\w.-]+)'
    - 'plugin: (?:Please install \x22|gce inventory plugin cannot start: Failed to import the required Python library \()(?P<library>[\w.-]+)'
    - 'plugin: This (?:plugin|module|script) requires (?:the )?(?:Python[ -])?(?P<library>[\w.-]{3,})(?: \d|:? https?:| (?:Python )?(?:library|module|package)| ?>=)'
unless:
  # A missing collection is not a Python library.
  - pattern: 'No module named ''?ansible'
values:
  pip:
    of: library
    table: {botocore: boto3, yaml: PyYAML, google: google-auth, pyVmomi: pyvmomi, pyVim: pyvmomi, dateutil: python-dateutil,
      openstack: openstacksdk, libvirt: libvirt-python, boto3: boto3, requests: requests, pytz: pytz, hcloud: hcloud,
      kubernetes: kubernetes, docker: docker, packaging: packaging, websocket-client: websocket-client, google-auth: google-auth,
      python-gitlab: python-gitlab, netaddr: netaddr}
cause: >-
  The inventory plugin needs the Python library `%{library}`, and the Python that runs Ansible does
  not have it, so there are no hosts. A copy in another Python does not count, and
  `ansible_python_interpreter` has no effect on inventory plugins.
fix:
  - do: 'See which Python Ansible uses:'
    run: 'ansible --version'
  - do: >-
      Install the requirements that `ansible-doc -t inventory PLUGIN` lists with that Python, or
      with `pipx inject ansible`:
    run: 'PYTHON -m pip install %{pip|PACKAGE}'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/inventory/manager.py
  - https://github.com/ansible-collections/amazon.aws/issues/912
examples:
  - reported: https://github.com/ansible-collections/amazon.aws/issues/912
    log: |
      [WARNING]:  * Failed to parse /home/user/aws_ec2.yml with auto plugin: The ec2 dynamic inventory plugin
      requires boto3 and botocore.
      [WARNING]:  * Failed to parse /home/user/aws_ec2.yml with yaml plugin: Plugin configuration YAML file, not YAML
      inventory
      [WARNING]: Unable to parse /home/user/aws_ec2.yml as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
  - reported: https://github.com/ansible-collections/hetzner.hcloud/issues/748
    log: |
      [WARNING]: Failed to parse inventory with 'auto' plugin: Failed to import the required Python library (requests) on laptop's Python /home/user/.local/share/uv/tools/ansible-core/bin/python.
  - source: community.general 12.4.0, plugins/inventory/xen_orchestra.py
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/lab.xen_orchestra.yml with auto plugin: This plugin requires websocket-client 1.0.0 or higher: https://github.com/websocket-client/websocket-client.
      [WARNING]: Unable to parse /home/ci/project/lab.xen_orchestra.yml as an inventory source
  - source: google.cloud 1.11.0, plugins/inventory/gcp_compute.py
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/lab.gcp.yml with auto plugin: gce inventory plugin cannot start: Failed to import the required Python library (google-auth) on ci's Python /usr/bin/python3.
      [WARNING]: Unable to parse /home/ci/project/lab.gcp.yml as an inventory source
near_misses:
  - like: inventory-plugin-failed
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/cmdb.yml with auto plugin: No
      module named 'ansible_collections.acme'
      [WARNING]:  * Failed to parse /home/ci/project/cmdb.yml with yaml plugin:
      Plugin configuration YAML file, not YAML inventory
      [WARNING]:  * Failed to parse /home/ci/project/cmdb.yml with ini plugin:
      Invalid host pattern 'plugin:' supplied, ending in ':' is not allowed, this
      character is reserved to provide a port.
      [WARNING]: Unable to parse /home/ci/project/cmdb.yml as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      [WARNING]: Could not match supplied host pattern, ignoring: web

      PLAY [web] *********************************************************************
      skipping: no hosts matched
