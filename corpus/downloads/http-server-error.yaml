schema: 1
id: http-server-error
title: The server failed while handling the request
level: family
confidence: medium
modules: [get_url, uri]
match:
  pattern: '(?:Status code was |HTTP Error |requested URL returned error: |awaiting response\.\.\. |:\d\d ERROR )(?P<code>50[015-9])(?:: | and not|$| [a-z])'
unless:
  # The package managers' entries know more about repositories.
  - pattern: '\[Errno 14\]|Curl error \(|Failed to fetch http'
values:
  url: {default: '%{command_url|}', pattern: ['^url: (\S+)', '(?:error for|url for|certificate for|connecting to|downloading|key at|unable to access|Get|\d--) [''"]?(https?://[^\s''"<>,]*[^\s''"<>,.:])']}
  # Proxmox and others put their reason in the status line.
  phrase: {jq: '.msg | strings | capture("HTTP Error 500: (?<phrase>\\S+ \\S+ \\S+ .+)").phrase | select(test("server error"; "i") | not) | .[:200]'}
  said: {default: '%{phrase|}', jq: '(.json, .msg) | objects | (.message, .error, .detail, .out, .body) | strings | select(test("^(<|internal server error)"; "i") | not) | .[:200]'}
  own: {in: url, pattern: '://(localhost|(?:127|10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+|[^./:]+|[^/:]+\.(?:local|lan|internal|test)|[^/]+:\d{4,5})(?::\d+)?(?:/|$)'}
  download: {pattern: '^(dest): |(key at) http|(https?://\S+\.(?:tar\.\w+|tgz|zip|gz|deb|rpm|gpg|asc|key|sh|jar|war|iso|txt))\b'}
cause: >-
  The request reached %{?url:`%{url}`}%{!url:the URL}, and the application there failed with %{code}%{?said::
  "%{said}"}. The cause is in that server's log, not in Ansible: often its database or configuration, or a body
  that it did not expect.
fix:
  - do: >-
      Read the server's log at the time of the request. With `uri`, `return_content: true` shows its
      answer.
  - do: If it is someone else's download site, try again later or use a mirror.
causes:
  - when: {pattern: '/api/controller/v2/(?:roles/\d+/(?:users|teams)|(?:users|teams)/\d+/roles)/'}
    confidence: medium
    cause: >-
      The controller failed on a request to give a user or team a role. From Automation Platform 2.5 the gateway manages
      those.
    fix:
      - do: >-
          Use the ansible.platform modules, such as `role_user_assignment` and `role_team_assignment`, or a release of
          the roles that does.
  - when: {value: {url: '/v1/sys/health', code: '501'}}
    cause: Vault runs at `%{url}`, and answers 501 until it has been initialised.
    fix:
      - do: To wait only for the process, add 501, 503 and 429 to `status_code`.
      - do: Run `vault operator init` on one node of a new cluster, and keep the keys that it prints. The other nodes must join that one.
  - when: {value: {code: '501', url: '^http://[^/]*maven'}}
    title: The server no longer takes plain HTTP
    cause: The task uses an `http://` address, and the server now answers only over HTTPS, as Maven Central has since January 2020.
    fix:
      - do: Write `https://` in the URL, or upgrade the role.
  - when: {value: {own: '^$', download: .}}
    confidence: medium
    retryable: true
    cause: >-
      The download site answered %{code}%{?url: for `%{url}`}. That is a fault on its side, which usually passes.
    fix:
      - do: Run again later, or repeat the task with `until` and `retries`. If it lasts, point the role's URL variable at a mirror.
  - when: {value: {said: '\S+ \S+ \S+'}}
    confidence: medium
    cause: 'The application%{?url: at `%{url}`} got the request, and gave this reason with its %{code}: %{said}'
    fix:
      - do: Mend what that names, on the server or in the request. The server's log has the rest.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/urls.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "content_length": "0", "date": "Fri, 25 Dec 2026 20:31:58 GMT", "elapsed": 0, "msg": "Status code was 500 and not [200]: HTTP Error 500: Internal Server Error", "redirected": false, "server": "SimpleHTTP/0.6 Python/3.11.2", "status": 500, "url": "http://127.0.0.1:8080/status/500"}
  - source: ansible-core 2.14.18, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "dest": "/tmp/download", "msg": "Request failed", "response": "HTTP Error 501: Not Implemented", "status_code": 501, "url": "http://repo1.maven.org/maven2/junit/junit/4.12/junit-4.12.jar"}
  - source: ansible-core 2.14.18, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "dest": "/tmp/download", "msg": "Request failed", "response": "HTTP Error 500: Internal Server Error", "status_code": 500, "url": "https://downloads.example.com/app.tgz"}
  - reported: https://github.com/ansible-collections/ibm.spectrum_virtualize/issues/13
    log: |
      fatal: [blade1]: FAILED! => {"changed": false, "msg": {"code": 500, "err": ["HTTPError %s", "HTTP Error 500: Internal Server Error"], "out": "CMMVC6372W The virtualized storage capacity that the cluster is using is approaching the virtualized storage capacity that is licensed."}}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Status code was 501 and not [200]: HTTP Error 501: Not Implemented", "status": 501, "url": "http://localhost:8200/v1/sys/health"}
  - reported: https://github.com/redhat-cop/infra.aap_configuration/pull/1198
    log: |
      fatal: [host1]: FAILED! => {"msg": "The host sent back a server error (HTTP Error 500: Internal Server Error): /api/controller/v2/roles/781/teams/. Please check the logs and try again later"}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 500 and not [200]: HTTP Error 500: unable to create VM 100 - VM 100 already exists", "status": 500, "url": "https://pve.example.com:8006/api2/json/nodes/pve/qemu"}
near_misses:
  - like: http-service-unavailable
  - source: librepo 1.14.5, around the words of curl 7.61.1, lib/http.c
    log: |
      Curl error (22): HTTP response code said error for https://repo.example.com/repodata/repomd.xml [The requested URL returned error: 500 Internal Server Error]
