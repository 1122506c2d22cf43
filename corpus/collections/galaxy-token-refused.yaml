schema: 1
id: galaxy-token-refused
title: The Galaxy or Automation Hub server refused the token
match:
  pattern:
    - '\(HTTP Code: (?P<code>401|403), Message'
    - 'Unable to get access token'
    - No access token or username set
    - 'available versions of collection \S+ HTTP Error (?P<code>400): Bad Request'
cause: >-
  The server refused the request%{?code: with %{code}}. Most often the API token is no longer valid: a newer
  one replaces it, and Automation Hub's lapse after 30 days unused.
fix:
  - do: >-
      Create a new token in the server's web interface, and pass it with `--token` or as `token` in
      its `[galaxy_server.NAME]` section. Red Hat's hub also needs `auth_url`.
  - do: >-
      Installing from the public Galaxy needs no token: remove a stale one from ansible.cfg and
      ~/.ansible/galaxy_token.
  - do: >-
      To publish, check that your user is an owner of the namespace in galaxy.yml or meta/main.yml.
causes:
  - when: {text: No access token or username set}
    cause: The command needs a Galaxy API token, and none is set.
    fix:
      - do: >-
          Create a new token in the server's web interface, and pass it with `--token` or as `token` in
          its `[galaxy_server.NAME]` section. Red Hat's hub also needs `auth_url`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/galaxy/api.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/galaxy/token.py
  - https://github.com/ansible/ansible/issues/73749
  - https://github.com/ansible/galaxy/issues/3290
examples:
  - reported: https://github.com/robertdebock/galaxy-action/issues/14
    log: |
      ERROR! Error when finding available api versions from default (https://galaxy.ansible.com) (HTTP Code: 401, Message: Unauthorized)
  - reported: https://github.com/ansible/galaxy/issues/3290
    log: |
      ERROR! None (HTTP Code: 403, Message: Forbidden)
  - source: ansible-core 2.20.3, lib/ansible/galaxy/token.py
    log: |
      [ERROR]: Unable to get access token (HTTP Code: 400, Message: Bad Request)
  - source: ansible-core 2.14.18, lib/ansible/galaxy/api.py
    log: |
      ERROR! No access token or username set. A token can be set with --api-key
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Skipping Galaxy server http://127.0.0.1:45935/api/. Got an
      unexpected error when getting available versions of collection acme.tools: HTTP
      Error 400: Bad Request
      ERROR! Unexpected Exception, this is probably a bug: HTTP Error 400: Bad Request
near_misses:
  - like: galaxy-server-error
