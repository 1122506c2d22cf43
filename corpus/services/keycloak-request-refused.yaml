schema: 1
id: keycloak-request-refused
title: Keycloak refused a module's request after the login
confidence: medium
modules: [keycloak_client, keycloak_user]
match:
  pattern: 'Could not (?P<action>(?:create|update|delete|obtain|fetch|add|list) .{1,120}?) (?:in|for) realm (?P<realm>[\w.-]+): HTTP Error (?P<code>40[0349])'
cause: >-
  Keycloak refused to %{action} in `%{realm}` as invalid. Most often the module sends a field that this Keycloak
  version has dropped or does not have yet; the server's log names it.
fix:
  - do: Read that log, and remove or correct the option.
  - do: Use a community.general release as new as the server.
causes:
  - when: {value: {code: '403'}}
    confidence: medium
    cause: The login worked, but that account or client may not %{action} in `%{realm}`.
    fix:
      - do: >-
          Give it the matching `realm-management` role, such as `manage-users`, or log in as an administrator of
          `master`.
  - when: {value: {code: '404'}}
    confidence: medium
    cause: Keycloak has no realm `%{realm}`, or not the object that the task refers to in it.
    fix:
      - do: Create it first. `realm` takes the case-sensitive name, not the display name.
  - when: {value: {code: '409'}}
    confidence: medium
    cause: >-
      The realm `%{realm}` already has one with that name, id or e-mail address, which the module did not recognise as
      the same.
    fix:
      - do: >-
          Name the existing one exactly as Keycloak stores it (user names are in lower case), or change the clashing
          value.
references:
  - https://www.keycloak.org/docs-api/latest/rest-api/
examples:
  - source: community.general 12.4.0, plugins/module_utils/identity/keycloak/keycloak.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Could not create user dev in realm acme: HTTP Error 400: Bad Request"}
  - source: community.general 12.4.0, plugins/module_utils/identity/keycloak/keycloak.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Could not create user dev in realm acme: HTTP Error 403: Forbidden"}
  - source: community.general 12.4.0, plugins/module_utils/identity/keycloak/keycloak.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Could not create user dev in realm acme: HTTP Error 404: Not Found"}
  - source: community.general 12.4.0, plugins/module_utils/identity/keycloak/keycloak.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Could not create user dev in realm acme: HTTP Error 409: Conflict"}
near_misses:
  - like: keycloak-login-failed
