schema: 1
id: http-error-in-api-client
title: An API answered a module's or script's request with an HTTP error
level: family
confidence: medium
match:
  pattern: '\b(?P<code>[45]\d\d) (?:Client|Server) Error: .{0,80}?for url: (?P<url>https?://[^\s''"]*[^\s''".,)])'
values:
  meaning:
    of: code
    table:
      '400': a parameter or the body is not what this version of the API expects
      '401': the credentials or token are missing, wrong or expired
      '403': the account lacks the right to do this
      '404': the object does not exist, or the base URL or API version is wrong
      '405': this version of the API does not take that method at that path
      '409': the object exists already, or another change to it is under way
      '422': a parameter's value was refused
      '429': the rate limit was reached
      '500': the application failed, and its own log has the reason
      '502': the application behind the proxy is down or still starting
      '503': the service is down or still starting
      '504': the application behind the proxy did not answer in time
cause: >-
  `%{url}` answered %{code}%{?meaning:, which usually means that %{meaning}}. The request came from
  a Python client inside the module or script, so the options of `uri` do not apply.
fix:
  - do: >-
      Check the address, credentials and object names that the task passes, and the account's
      rights.
  - do: >-
      Repeat the request with the same credentials to read the server's reason:
    run: curl -sS -i %{url}
  - do: >-
      If it used to work, match the collection and its Python library to the server's version.
causes:
  - when: {value: {code: '403', url: '://management\.azure\.com/'}}
    confidence: medium
    cause: >-
      The login to Azure worked, but the identity has no role on that subscription or resource group. A new service
      principal has none.
    fix:
      - do: 'Give it one, on no wider a scope than the play needs, and wait a few minutes:'
        run: az role assignment create --assignee CLIENT_ID --role Contributor --scope SCOPE
references:
  - https://github.com/psf/requests/blob/v2.28.2/requests/models.py
examples:
  - source: requests 2.28.2, requests/models.py
    log: |
      requests.exceptions.HTTPError: 401 Client Error: Unauthorized for url: https://api.example.com/v1/items
  - source: requests 2.28.1, models.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "403 Client Error: Forbidden for url: https://management.azure.com/subscriptions/0000/resourcegroups/lab"}
near_misses:
  - like: http-unauthorized
  - like: registry-unreachable
