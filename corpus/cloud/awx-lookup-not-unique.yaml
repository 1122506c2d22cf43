schema: 1
id: awx-lookup-not-unique
title: AWX has no object of that name, or several
confidence: medium
modules: [awx.awx.job_template]
match:
  pattern:
    - 'Request to \S*?(?P<kind>\w+)/\?(?P<query>\S+) returned (?P<count>\d+) items, expected 1'
    - 'Unable to find (?P<kind>job template) by name (?P<query>.+)'
cause: AWX has nothing under `%{kind}` that matches `%{query}` and that this account may see. Most often the name is misspelt, or that object has not been created yet.
fix:
  - do: Correct the name, or create the object in an earlier task.
  - do: If it exists, check its `organization`, and give the account access to it.
causes:
  - when: {value: {count: '^[1-9]'}}
    cause: AWX has %{count} `%{kind}` that match `%{query}`, and the module needs exactly one. Names are unique only within an organization.
    fix:
      - do: Give the object's id in place of its name, or add `organization` where the module has it.
references:
  - https://docs.ansible.com/ansible/latest/collections/awx/awx/index.html
examples:
  - reported: https://github.com/ansible/awx-resource-operator/issues/95
    log: |
      TASK [Create Job Template] ***
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Request to api/v2/inventories/?name=Demo+Inventory243234243 returned 0 items, expected 1", "query": {"name": "Demo Inventory243234243"}, "response": {"json": {"count": 0, "next": null, "previous": null, "results": []}, "status_code": 200}, "total_results": 0}
  - source: awx.awx 21.14.0, plugins/module_utils/controller_api.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Request to /api/v2/projects/?name=Demo returned 2 items, expected 1"}
  - source: awx.awx 24.6.1, plugins/modules/job_launch.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Unable to find job template by name deploy"}
near_misses:
  - source: awx.awx 21.14.0, plugins/module_utils/controller_api.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The endpoint did not provide count and results"}
