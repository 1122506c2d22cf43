schema: 1
id: python-sdk-missing
title: A vendor's Python SDK is not installed
level: family
match:
  pattern:
    - '(?:Unable to (?:import|find)|Could not import|Failed to import) (?:the )?(?P<sdk>[\w'' -]{2,40}?) (?:Python SDK|Python library|client library)'
    - '^(?:Error: )?(?:the )?(?P<sdk>[\w.-]+) (?:Python )?(?:SDK|library)(?: module)? (?:is required|(?:is )?not installed)'
    - 'The [''`](?P<sdk>[\w.-]+)[''`] module is not importable'
    - 'Python (?:(?P<sdk>[\w.-]+) package|packages) (?:is|are) missing'
    - '^(?:the )?(?P<sdk>[\w.-]+(?: [\w.-]+){0,3}?) (?:Python )?(?:SDK|library|package)(?: module)? (?:is required|required|must be installed) (?:for|to use|to run|to support) this module'
    - '^(?P<sdk>[\w.-]+) \(python [\d.]+\) is required for this module'
    - '^(?P<sdk>[\w.-]+) is required for the \w+ state of this module'
    - '^(?P<sdk>py[\w-]+) module is required'
    - 'Error: No (?P<sdk>[\w.-]+) package, please install it'
    - '(?P<sdk>[\w.-]+) is required (?:to .{1,40} )?but does not appear to be installed'
    - 'requires (?:the python "|python''s '')(?P<sdk>[\w.-]+)["''] (?:library|module)'
    - '^(?P<sdk>[\w.-]+) is not installed\. Please see details'
    - '(?:This plugin|inventory script) requires (?P<sdk>[\w.-]+) (?:>= \d|[\d.]+ or higher)'
    - 'inventory plugin requires the (?P<sdk>\w+ SDK) for Python'
    - '\w requires (?P<sdk>boto3)$'
cause: >-
  The module could not import %{sdk|a library} in the Python that runs it on %{host}. Collections do
  not install their Python libraries, and one installed for another Python or virtualenv is not seen.
fix:
  - do: >-
      Find the package's name under Requirements in `ansible-doc %{module|MODULE}`, or in the
      collection's requirements.txt, and install it with pip where the task runs.
  - do: "For a task on localhost, use the Python that runs Ansible, and install it there:"
    yaml: |
      ansible_python_interpreter: "{{ ansible_playbook_python }}"
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/basic.py
examples:
  - source: netapp.elementsw 21.7.0, plugins/modules/na_elementsw_volume.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unable to import the ElementSW Python SDK"}
  - reported: https://github.com/HewlettPackard/oneview-ansible/issues/706
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "HPE OneView Python SDK is required for this module."}
  - source: dellemc.openmanage 6.3.0, plugins/module_utils/dellemc_idrac.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Dell EMC OMSDK library is required for this module"}
  - source: community.network 5.0.0, plugins/modules/ce_file_copy.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "'Error: No paramiko package, please install it.'"}
  - source: purestorage.flasharray 1.19.1, plugins/module_utils/purefa.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "purestorage SDK is not installed."}
  - source: netapp_eseries.santricity 1.4.0, plugins/modules/na_santricity_server_certificate.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Python cryptography package are missing!"}
  - source: community.network 5.0.0, plugins/modules/nuage_vspk.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "importlib (python 2.7) is required for this module"}
  - source: cisco.mso 2.4.0, plugins/module_utils/mso.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "requests-toolbelt is required for the upload state of this module"}
  - source: purestorage.flasharray 1.19.1, plugins/modules/purefa_network.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "pypureclient module is required"}
  - source: ansible-core 2.14.18, galaxy/collection/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Use of \"manifest\" requires the python \"distlib\" library"}
  - source: community.network 5.0.0, plugins/module_utils/network/aos/aos.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "aos-pyez is not installed.  Please see details"}
  - source: community.general 6.6.2, plugins/inventory/xen_orchestra.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "This plugin requires websocket-client 1.0.0 or higher"}
  - source: community.docker 3.4.7, plugins/inventory/docker_swarm.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "The Docker swarm dynamic inventory plugin requires the Docker SDK for Python"}
  - source: amazon.aws 5.5.1, plugins/module_utils/urls.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "get_aws_credentials_object requires boto3"}
  - source: community.general 6.6.2, plugins/modules/rhevm.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "The 'ovirtsdk' module is not importable. Check the requirements."}
  - source: ansible.netcommon 4.1.0, plugins/module_utils/network/common/utils.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "jinja2 is required but does not appear to be installed."}
near_misses:
  - like: python-import-failed
  - like: python-apt-missing
