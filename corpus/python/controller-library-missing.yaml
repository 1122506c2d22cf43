schema: 1
id: controller-library-missing
title: A filter or lookup needs a Python library on the controller
confidence: high
match:
  pattern:
    - 'You need to install \\?["''](?P<library>[\w.-]+)\\?["''] (?:(?:package )?prior to|Python module|as a Python library)'
    - '(?:lookup|filter) plugin[\s\S]{0,300}?Failed to import the required Python library \((?P<library>[\w.-]+)'
    - 'filter requires python(?:''s |-)(?P<library>\w+)'
    - 'Failed to import the required Python library \((?P<library>netaddr|jmespath)\)'
    - 'Please pip install (?P<library>[\w.-]+) to use the'
    - 'lookup requires the python ''(?P<library>[\w.-]+)'' library'
    - '(?P<library>[a-z][\w.-]+)`?(?:==\S+)? (?:library |python bindings )?must be installed (?:in order )?to use this plugin'
    - 'Can''t LOOKUP\(dig\): module (?P<import>dns\.resolver) is not installed'
    - 'The \w+ lookup plugin requires (?P<library>[\w.-]+) to be installed'
    - 'This plugin requires the ''(?P<library>[\w.-]+)'' Python library'
    - 'Can''t LOOKUP\(dnstxt\): module (?P<import>dns\.resolver) is not installed'
    - '(?P<library>[\w.-]+) python package is required for \w+ lookup'
    - 'The ''(?P<library>\w+)'' python module (?:\([^)]*\) )?is required for the \w+ fact cache'
    - 'dynamic inventory plugin requires (?P<library>python-\w+|requests)\b'
    - 'needed for lookup plugin, try `pip install (?P<library>[\w.-]+)'
    - '(?:filter|engine) requires (?:the )?(?P<library>[\w.-]+) library'
    - '(?:inventory|httpapi) plugin requires (?P<library>linode_api4|pyone|urllib3|hcloud)\b'
    - '(?P<library>py[\w-]+) is required for (?:\w+ lookup|the \w+ fact cache)'
    - 'missing required python library ''(?P<library>[\w.-]+)'''
    - '(?P<library>\w+) is required in the (?:master|control) node'
    - 'lookup plugin [^\n]{0,200}Can''t LOOKUP\(\w+\): this module requires (?P<library>\w+) to be installed'
values:
  pip:
    of: library
    table: {libvirt: libvirt-python, yaml: PyYAML, botocore: boto3}
    default: '%{library|dnspython}'
cause: >-
  Filters, lookups and other plugins run inside Ansible on the controller, and the Python that runs
  Ansible has no %{pip}. Installing it on the target or into another Python does not help.
fix:
  - do: "Install it with the Python that `ansible --version` names:"
    run: python3 -m pip install %{pip}
  - do: "If Ansible came from pipx (for uv, install the tool again with `--with`):"
    run: pipx inject ansible %{pip}
  - do: >-
      If it came from apt or dnf, install the library's `python3-` package. For AWX, add it to
      the execution environment.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/basic.py
  - https://github.com/ansible/ansible/blob/v2.9.27/lib/ansible/plugins/lookup/hashi_vault.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'community.general.json_query' failed: You need to install \"jmespath\" prior to running json_query filter"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.utils.ipaddr' failed: Failed to import the required Python library (netaddr) on runner's Python /opt/ansible/bin/python3.14. Please read the module documentation and install it in the appropriate location."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "An unhandled exception occurred while running the lookup plugin 'community.hashi_vault.hashi_vault'. Error was a <class 'ansible.errors.AnsibleError'>, original message: Please pip install hvac to use the hashi_vault lookup module.. Please pip install hvac to use the hashi_vault lookup module."}
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/4257
    log: |
      fatal: [master0]: FAILED! => {"msg": "The conditional check 'kube_service_addresses | ipaddr('net')' failed. The error was: The ipaddr filter requires python-netaddr be installed on the ansible controller"}
  - source: community.general 12.4.0, plugins/lookup/chef_databag.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "PyChef needed for lookup plugin, try `pip install pychef`"}
  - source: community.general 12.4.0, plugins/lookup/dig.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "The dig lookup requires the python 'dnspython' library and it is not installed"}
  - source: ansible 2.9.27, lib/ansible/plugins/inventory/gitlab_runners.py
    log: |
      ERROR! The GitLab runners dynamic inventory plugin requires python-gitlab: https://python-gitlab.readthedocs.io/en/stable/
  - source: community.general 12.4.0, plugins/lookup/credstash.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "The credstash lookup plugin requires credstash to be installed."}
  - source: community.mongodb 1.7.12, plugins/cache/mongodb.py
    log: |
      ERROR! The 'pymongo' python module is required for the mongodb fact cache, 'pip install pymongo>=3.0'
  - source: community.general 12.4.0, plugins/lookup/dnstxt.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Can't LOOKUP(dnstxt): module dns.resolver is not installed"}
  - source: community.rabbitmq 1.6.0, plugins/lookup/rabbitmq.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "pika python package is required for rabbitmq lookup."}
  - source: community.hashi_vault 4.2.1, plugins/lookup/vault_login.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "This plugin requires the 'hvac' Python library"}
  - source: ansible 2.1.6, lib/ansible/plugins/lookup/dig.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Can't LOOKUP(dig): module dns.resolver is not installed"}
  - recorded: ansible-core 2.14.18, community.general 6.6.2
    log: |
      fatal: [localhost]: FAILED! => {"msg": "An unhandled exception occurred while running the lookup plugin 'community.general.tss'. Error was a <class 'ansible.errors.AnsibleError'>, original message: python-tss-sdk must be installed to use this plugin. python-tss-sdk must be installed to use this plugin"}
  - reported: https://github.com/oVirt/ovirt-ansible-collection/issues/695
    log: |
      The ipaddr filter requires python's netaddr
  - source: ansible.netcommon 4.1.0, plugins/filter/network.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "parse_cli_textfsm filter requires TextFSM library to be installed"}
  - source: community.general 6.6.2, plugins/inventory/linode.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "the Linode dynamic inventory plugin requires linode_api4."}
  - source: community.general 6.6.2, plugins/cache/memcached.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "python-memcached is required for the memcached fact cache"}
  - source: community.general 6.6.2, plugins/lookup/keyring.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Can't LOOKUP(keyring): missing required python library 'keyring'"}
  - source: community.mongodb 1.6.0, plugins/lookup/mongodb.py
    log: |
      fatal: [localhost]: FAILED! => {"msg": "An unhandled exception occurred while running the lookup plugin 'mongodb'. Error was a <class 'ansible.errors.AnsibleError'>, original message: pymongo is required in the control node (this machine) for mongodb lookup."}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'community.general.lmdb_kv' failed: Can't LOOKUP(lmdb_kv): this module requires lmdb to be installed"}
near_misses:
  - like: python-library-missing
