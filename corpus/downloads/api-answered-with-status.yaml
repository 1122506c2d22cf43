schema: 1
id: api-answered-with-status
title: A module's API answered with an error status
level: wrapper
confidence: low
match:
  jq:
    - '[.msg, .status, .status_code, .http_status_code, .http_code] | any(numbers | . >= 400 and . < 600)'
    - '.msg | strings | test("(API answered with HTTP |return status ?= ?|bad return code \\()[45]\\d\\d\\b")'
unless:
  # A program's own exit status is no HTTP status.
  - jq: '.cmd != null'
values:
  code:
    jq: >-
      first((.msg, .status, .status_code, .http_status_code, .http_code | numbers | select(. >= 400 and . < 600) | tostring),
      (.msg | strings | capture("(HTTP |status ?= ?|code \\()(?<code>[45]\\d\\d)").code))
  url: {pattern: ['^url: (\S+)', 'for url (\S+)']}
  said: {jq: 'first(.telegram_error, .error, .json.message?, .body.message? | strings | .[:200])'}
  meaning:
    of: code
    table:
      '400': &value It does not accept a value that the task sent, or this version of it lacks that field
      '422': *value
      '401': The token or password is wrong, empty or expired
      '403': The account or token is known, but lacks the right to do this
      '404': The object does not exist or is hidden from this account, or the base URL has a wrong path
      '405': This version of the API does not take that request at that path
      '409': An object of that name exists already, and the module did not recognise it as the same
      '429': Its rate limit was reached
      '500': The application failed on this request, and its own log has the reason
      '502': &down The application is down or still starting
      '503': *down
      '504': *down
  remedy:
    of: code
    table:
      '400': &correct Correct the option that the answer or the server's log names, or use a collection release that fits the server's version
      '422': *correct
      '401': Set the module's token or password to a current one, and check that its variable is not empty
      '403': Give that account or token write access to the object, or use an administrator's
      '404': Correct the object's name or id, or create it first. If every request fails, correct the base URL
      '405': Use a collection release that fits the server's version, and check the base URL
      '409': Give the task the existing object's exact name or id, or choose another
      '429': 'Slow the play down with `throttle: 1`, and retry the task with `until` and `delay`'
      '500': Read the server's log at the time of the request, and mend what it names
      '502': &wait Wait for the service before this task. If it never comes up, read its log
      '503': *wait
      '504': *wait
cause: >-
  The service%{?url: at `%{url}`} answered the module with HTTP %{code}%{?said: ("%{said}")}.%{?meaning: %{meaning}.}
fix:
  - do: '%{remedy|Look that status up in the API''s documentation}.'
  - do: Run with -vvv, and read the whole answer in the result.
references:
  - https://www.rfc-editor.org/rfc/rfc9110#section-15
examples:
  - reported: https://github.com/CiscoDevNet/ansible-meraki/issues/380
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": 403, "response": "OK (unknown bytes)", "status": 403, "url": "https://api.meraki.com/api/v1/organizations/1/networks"}
  - source: community.grafana 2.3.0, plugins/modules/grafana_datasource.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Grafana API answered with HTTP 409 for url http://localhost:3000/api/datasources and data None"}
  - source: community.general 12.4.0, plugins/modules/rocketchat.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed to send message, return status=404"}
near_misses:
  - like: grafana-unreachable
  - source: ansible-core 2.20.3, modules/command.py
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["app"], "msg": "non-zero return code", "rc": 1, "status": 404}
