schema: 1
id: yaml-filter-rejects-wrapped-text
title: An old Ansible's YAML filters reject its own string type
confidence: medium
match:
  pattern:
    - 'templating type error occurred on \((?s:.*)to_(?:nice_)?yaml(?s:.*)\): value must be a string'
    - 'templating type error occurred(?s:.*)a string or stream input is required'
    - 'RepresenterError(?:''>, original message)?: (?:\('')?cannot represent an object'
    - 'to_(?:nice_)?yaml - \(''cannot represent an object'
unless:
  # A dictionary view, generator or range only needs `| list`, and a method is not data at all.
  - pattern: 'object'', (?:dict_(?:keys|values|items)\(|<generator|range\(|<bound method|<built-in method)'
  # There the value is simply not defined.
  - text: 'object'', AnsibleUndefined'
cause: >-
  `to_yaml`, `to_nice_yaml` or `from_yaml` handed PyYAML one of Ansible's internal types, which
  PyYAML does not take for plain data. This is usually a bug in an older Ansible (2.8 and 2.9 above
  all), not a mistake in your variables.
fix:
  - do: 'Install a current Ansible, and check that `ansible --version` shows it:'
    run: pipx install --include-deps ansible
  - do: 'To keep this version, turn the value into plain data first:'
    code: |
      {{ my_value | to_json | from_json | to_nice_yaml }}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/plugins/filter/core.py
  - https://github.com/ansible/ansible/issues/66916
  - https://github.com/ansible/ansible/issues/20253
  - https://github.com/spantaleev/matrix-docker-ansible-deploy/issues/2125
examples:
  - reported: https://github.com/cloudalchemy/ansible-blackbox-exporter/issues/78
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "AnsibleError: Unexpected templating type error occurred on (modules:\n  {{ blackbox_exporter_configuration_modules | to_nice_yaml(indent=2) | indent(2,False) }}\n): value must be a string"}
  - reported: https://github.com/carlalexander/debops-wordpress/issues/130
    log: |
      fatal: [web1]: FAILED! => {"msg": "An unhandled exception occurred while running the lookup plugin 'template'. Error was a <class 'yaml.representer.RepresenterError'>, original message: cannot represent an object: /root"}
  - source: PyYAML 6.0.3, the _yaml extension
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ settings | from_yaml }}): a string or stream input is required"}
  - source: ansible-core 2.14.18, lib/ansible/plugins/filter/core.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "to_nice_yaml - ('cannot represent an object', 'web1')"}
near_misses:
  - like: undefined-value-given-to-filter
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "to_yaml - ('cannot represent an object', range(0, 3)). ('cannot represent an object', range(0, 3))"}
