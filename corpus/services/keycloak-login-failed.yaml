schema: 1
id: keycloak-login-failed
title: A Keycloak module could not get its token
confidence: medium
modules: [keycloak_realm, keycloak_client, keycloak_user]
match:
  pattern: 'Could not obtain access token from (?P<base>\S+?)/realms/(?P<realm>[^/\s]+)/protocol/openid-connect/token: HTTP Error (?P<code>40[0134])'
cause: >-
  Keycloak refused the login in the realm `%{realm}`. The password or client secret is wrong, or the user is in
  another realm; the first admin's password is set only at the very first start.
fix:
  - do: >-
      Correct `auth_username` and `auth_password`. `auth_realm` is where that user lives, normally `master`, and
      `auth_client_id` is normally `admin-cli`.
  - do: Clear any required action on that user, such as a temporary password.
causes:
  - when: {value: {code: '404', base: '/auth$'}}
    confidence: medium
    cause: '`auth_keycloak_url` ends in `/auth`, which Keycloak dropped from its paths in version 17.'
    fix:
      - do: Remove `/auth` from it. If the server does use that path, check `auth_realm`.
  - when: {value: {code: '404'}}
    confidence: medium
    cause: >-
      There is no realm `%{realm}` under %{base}. Keycloak before 17, Red Hat SSO and servers with
      `http-relative-path` have `/auth` in front; otherwise `auth_realm` is wrong.
    fix:
      - do: 'Add `/auth` to `auth_keycloak_url`, or set `auth_realm: master`.'
  - when: {value: {code: '403', base: '^http:'}}
    confidence: medium
    cause: Keycloak takes plain HTTP only from private addresses, and answers 403 to others.
    fix:
      - do: Use `https://` in `auth_keycloak_url`, or run the task on the server against localhost.
references:
  - https://www.keycloak.org/migration/migrating-to-quarkus
examples:
  - source: community.general 12.4.0, plugins/module_utils/identity/keycloak/keycloak.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Could not obtain access token from https://sso.example.com/realms/master/protocol/openid-connect/token: HTTP Error 401: Unauthorized"}
  - source: community.general 12.4.0, plugins/module_utils/identity/keycloak/keycloak.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Could not obtain access token from https://sso.example.com/auth/realms/master/protocol/openid-connect/token: HTTP Error 404: Not Found"}
  - source: community.general 12.4.0, plugins/module_utils/identity/keycloak/keycloak.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Could not obtain access token from https://sso.example.com/realms/master/protocol/openid-connect/token: HTTP Error 404: Not Found"}
  - source: community.general 12.4.0, plugins/module_utils/identity/keycloak/keycloak.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Could not obtain access token from http://sso.example.com/realms/master/protocol/openid-connect/token: HTTP Error 403: Forbidden"}
near_misses:
  - like: http-unauthorized
