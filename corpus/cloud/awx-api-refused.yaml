schema: 1
id: awx-api-refused
title: An AWX module could not use the controller's API
confidence: medium
modules: [awx.awx.job_template, awx.awx.job_launch]
match:
  pattern:
    - 'Invalid authentication credentials for (?P<endpoint>/\S+) \(HTTP 401\)'
    - 'You don''t have permission to (?P<method>[A-Z]+) to (?P<endpoint>/\S+) \(HTTP 403\)'
    - '^(?:Task failed: Module failed: )?Failed to get token: HTTP Error 40[14]'
    - 'The requested object could not be found at (?P<endpoint>/api/(?:controller/)?v2/\w+/)\.'
    - 'network error of some kind trying to connect to your host \(127\.0\.0\.1\)'
cause: >-
  AWX refused the login. The password or token is wrong or has expired, or none reached the module; it reads them from the task,
  `CONTROLLER_` variables in the environment, or a tower_cli.cfg.
fix:
  - do: Give the task a current `controller_oauthtoken`, or `controller_username` and `controller_password`.
  - do: An account from LDAP or SAML can get a token only if AWX allows external users to create them; otherwise use a local one.
causes:
  - when: {value: {method: .}}
    confidence: medium
    cause: The login worked, but AWX does not let this account %{method} to `%{endpoint}`. It lacks a role, or its token has only the read scope.
    fix:
      - do: Give the account a role on that object and Use on those that it refers to, and use a token with the write scope.
  - when: {value: {endpoint: '/(?P<feature>execution_environments|bulk|constructed_inventories|host_metrics|role_\w+|receptor_addresses)/$'}}
    confidence: medium
    cause: The server has no `%{feature}` in its API. Most likely it is an older AWX or Tower than the collection and this task were written for.
    fix:
      - do: Leave out the task or option that needs it and use the collection's release for this server, or upgrade the server.
  - when: {pattern: 'HTTP Error 404|could not be found at'}
    confidence: medium
    cause: >-
      The server does not have the API path that this collection uses. Most likely it is Automation Platform 2.5 or later, which
      moved the API to `/api/controller/`, and the collection is for AWX or an older release, or the reverse.
    fix:
      - do: Use the collection that fits the server, awx.awx for AWX and the platform's own release of ansible.controller for Automation Platform.
      - do: Check that `controller_host` is the server's address, with no path.
  - when: {text: network error of some kind}
    confidence: medium
    cause: The module tried 127.0.0.1, its default, so most likely no `controller_host` reached it.
    fix:
      - do: Set `controller_host` on the task, or `CONTROLLER_HOST` in its environment. In a job, attach an Automation Platform credential.
references:
  - https://github.com/ansible/awx/blob/24.6.1/awx_collection/plugins/module_utils/controller_api.py
examples:
  - source: awx.awx 24.6.1, plugins/module_utils/controller_api.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Invalid authentication credentials for /api/v2/projects/ (HTTP 401)."}
  - source: awx.awx 24.6.1, plugins/module_utils/controller_api.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "You don't have permission to POST to /api/v2/projects/ (HTTP 403)."}
  - source: awx.awx 24.6.1, plugins/module_utils/controller_api.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed to get token: HTTP Error 401: Unauthorized"}
  - source: awx.awx 24.6.1, plugins/module_utils/controller_api.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed to get token: HTTP Error 404: Not Found"}
  - source: awx.awx 24.6.1, plugins/module_utils/controller_api.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "The requested object could not be found at /api/v2/organizations/."}
  - source: awx.awx 24.6.1, plugins/module_utils/controller_api.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "There was a network error of some kind trying to connect to your host (127.0.0.1): [Errno 111] Connection refused."}
  - reported: https://github.com/redhat-cop/infra.aap_configuration/issues/220
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "The requested object could not be found at /api/v2/execution_environments/."}
near_misses:
  - source: awx.awx 24.6.1, plugins/module_utils/controller_api.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "The requested object could not be found at /api/v2/jobs/42/."}
