schema: 1
id: service-fact-missing
title: A service is not among the gathered service facts
confidence: high
match:
  pattern: '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<service>[^'']+\.service)'''
unless:
  # A container's label, not a unit.
  - pattern: 'attribute u?''(?:com|io)\.[\w-]+\.[\w.-]+\.service'''
cause: >-
  `%{service}` is not in `ansible_facts.services`. The unit is not installed, has another name on
  this distribution, or was created after `service_facts` ran.
fix:
  - do: 'If an earlier task installs it, gather the facts again after that task:'
    yaml: |
      - ansible.builtin.service_facts:
  - do: 'If it may be absent, test for it first:'
    yaml: |
      when: "'%{service}' in ansible_facts.services"
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/modules/service_facts.py
  - https://github.com/MonolithProjects/ansible-github_actions_runner/issues/201
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'services['nginx.service'].state == 'running'' failed. The error was: error while evaluating conditional (services['nginx.service'].state == 'running'): 'dict object' has no attribute 'nginx.service'. 'dict object' has no attribute 'nginx.service'\n\nThe error appears to be in '/home/ci/project/site.yml': line 7, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n    - {name: lsb, debug: {msg: \"{{ ansible_lsb.codename }}\"}, vars: {ansible_lsb: {}}}\n    - {name: service, debug: , when: \"services['nginx.service'].state == 'running'\", vars: {services: {}}}\n      ^ here\n"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Error while evaluating conditional: object of type 'dict' has no attribute 'nginx.service'"}
near_misses:
  - like: dict-missing-key
  - recorded: ansible-core 2.20.3
    log: |
      failed: [web1] (item={'Name': 'adhoc', 'Labels': {'maintainer': 'ops'}}) => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'com.docker.compose.service'"}
