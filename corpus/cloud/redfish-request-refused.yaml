schema: 1
id: redfish-request-refused
title: A server's management controller refused a Redfish request
confidence: medium
modules: [redfish_command, redfish_config, redfish_info]
match:
  pattern: 'HTTP Error (?P<code>\d{3}) on (?:GET|POST|PATCH|PUT|DELETE) request to ''(?P<url>[^'']+)'', extended message: ''(?P<said>.{1,240}?)\.?''?$'
cause: >-
  The management controller answered %{code}: "%{said}". It is in a state that does not allow this, or its firmware
  lacks the setting.
fix:
  - do: Change what that answer names; clear a pending job first if it mentions one.
  - do: Update the controller's firmware, or restart the controller.
causes:
  - when: {value: {code: '404|405'}}
    confidence: medium
    cause: >-
      The management controller has no `%{url}` that takes this request. Its firmware is older than the feature, or it
      numbers its resources differently.
    fix:
      - do: Correct `resource_id`, update the firmware, or use the vendor's own collection.
  - when: {value: {code: '403'}}
    confidence: medium
    cause: >-
      The management controller accepted the login, but refuses this: "%{said}". The account's role is too low, or the
      feature needs a licence.
    fix:
      - do: Use an account with the Administrator role on that controller.
  - when: {value: {code: '401'}}
    confidence: medium
    cause: >-
      The management controller did not accept the login. It has accounts of its own, and blocks an address for a
      while after several failures.
    fix:
      - do: Give the controller's `username` and `password`, or a fresh `auth_token`.
  - when: {value: {url: 'InsertMedia'}}
    confidence: medium
    cause: >-
      The management controller could not attach the image: "%{said}". It fetches the URL itself, from its own
      network, and some firmware versions fail on valid URLs; a drive that holds an image also refuses another.
    fix:
      - do: >-
          Eject what is inserted, and serve the image over plain HTTP at an IP address that the controller can reach.
      - do: If that address works, change the controller's firmware version.
  - when: {value: {code: '409', url: 'Reset'}}
    confidence: medium
    cause: 'The server is already in that power state, or is changing it: "%{said}".'
    fix:
      - do: Read the power state with redfish_info, and skip the task when it is the wanted one.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/module_utils/redfish_utils.py
examples:
  - source: community.general 12.4.0, plugins/module_utils/redfish_utils.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "HTTP Error 400 on POST request to 'https://bmc1/redfish/v1/Managers/1/VirtualMedia/CD/Actions/VirtualMedia.InsertMedia', extended message: 'Bad Request'"}
  - source: community.general 12.4.0, plugins/module_utils/redfish_utils.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "HTTP Error 401 on GET request to 'https://bmc1/redfish/v1/Systems', extended message: 'Unauthorized'"}
  - source: community.general 12.4.0, plugins/module_utils/redfish_utils.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "HTTP Error 409 on POST request to 'https://bmc1/redfish/v1/Systems/1/Actions/ComputerSystem.Reset', extended message: 'Conflict'"}
  - source: community.general 12.4.0, plugins/module_utils/redfish_utils.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "HTTP Error 403 on PATCH request to 'https://bmc1/redfish/v1/Systems/1', extended message: 'Forbidden'"}
  - source: community.general 12.4.0, plugins/module_utils/redfish_utils.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "HTTP Error 404 on GET request to 'https://bmc1/redfish/v1/Systems/2', extended message: 'Not Found'"}
near_misses:
  - like: http-conflict
