schema: 1
id: http-request-rejected
title: The server rejected the request's content
level: family
confidence: medium
modules: [get_url, uri]
match:
  pattern: '(?:Status code was |HTTP Error |requested URL returned error: |awaiting response\.\.\. |:\d\d ERROR )(?P<code>400|406|411|415|422)(?:: | and not|$| [a-z])'
unless:
  # The package managers' entries know more about repositories.
  - pattern: '\[Errno 14\]|Curl error \(|Failed to fetch http'
  # That is nginx asking for a client certificate.
  - text: No required SSL certificate was sent
values:
  url: {default: '%{command_url|}', pattern: ['^url: (\S+)', '(?:error for|url for|certificate for|connecting to|downloading|key at|unable to access|Get|\d--) [''"]?(https?://[^\s''"<>,]*[^\s''"<>,.:])']}
  summary: {pattern: '^json\.(?:message|error|detail|errors?\.\w+): (.{1,200})'}
  # The sentence that gives the reason, wherever this API puts it.
  said:
    default: '%{summary|}'
    jq: >-
      .json | first(
      (arrays | .[0] | objects | .errorMessage, .message),
      (objects | .error_description, (.errors | arrays | .[0] | strings, (objects | .message, .detail)), (.error | objects | .reason, .description, .message),
      (.errors | objects | to_entries[0] | select(.value | strings) | "\(.key): \(.value)"), .message, .description,
      (to_entries[] | select(.value | arrays | .[0] | strings) | "\(.key): \(.value[0])"))
      | strings) | .[:200] | rtrimstr(".")
  own: {in: url, pattern: '://(localhost|(?:127|10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+|[^./:]+|[^/:]+\.(?:local|lan|internal|test)|[^/]+:\d{4,5})(?::\d+)?(?:/|$)'}
  download: {pattern: '^(dest): |(key at) http|(https?://\S+\.(?:tar\.\w+|tgz|zip|gz|deb|rpm|gpg|asc|key|sh|jar|war|iso|txt))\b'}
cause: >-
  %{?url:`%{url}`}%{!url:The server} answered %{code}%{?said: ("%{said}")}: the request lacks a field, or has a value or content type
  that this version of the service does not accept.
fix:
  - do: >-
      Read the server's reason in the result's `json` or `content` (`return_content: true`), and
      correct the field that it names.
  - do: 'If it wants JSON, say so; `uri` otherwise sends the body as it is:'
    yaml: |
      body_format: json
      body:
        name: value
causes:
  - when: {pattern: 'plain HTTP request was sent to HTTPS|HTTP request to an HTTPS server'}
    cause: The task sent plain HTTP to a port that speaks HTTPS.
    fix:
      - do: Write `https://` in the URL, or switch on the role's TLS setting.
  - when: {value: {said: 'already (?:exists?|in use|been taken|registered|initiali[sz]ed|configured)|must make a unique set'}}
    title: The object exists already
    cause: 'The server answered %{code}: "%{said}". Most likely an earlier run created it, and `uri` sends its request again regardless.'
    fix:
      - do: Look the object up first and create it only when it is missing, or accept this message with `failed_when`.
  - when: [{value: {code: '415'}}, {value: {said: 'pars\w+ (?:\w+ )?JSON|JSON pars|(?:invalid|malformed) JSON'}}, {value: {code: '406', said: Content-Type}}]
    confidence: medium
    title: The body was not sent in the format that the server reads
    cause: >-
      The server could not read the request's body (%{code}%{?said:, "%{said}"}). Most likely it wants JSON, and without `body_format` the task
      sends the text as it stands, with no JSON content type.
    fix:
      - do: 'Write the body as a mapping, not as quoted text, and let `uri` encode it. For another format, set `Content-Type` in `headers`:'
        yaml: |
          body_format: json
          body:
            name: value
  - when: {value: {said: '^(?P<field>\w+): This field is required'}}
    confidence: medium
    title: The request lacks a field
    cause: 'The API%{?url: at `%{url}`} got no `%{field}`. The body lacks it, or was not sent as JSON.'
    fix:
      - do: 'Add `%{field}` to `body`, and set `body_format: json`.'
  - when: {jq: '.json | objects | .error | IN("invalid_grant", "invalid_client", "unauthorized_client")'}
    confidence: medium
    title: The login server refused the credentials
    cause: 'The OAuth server refused the login ("%{said}"). The password, client secret or refresh token is wrong or expired, or this client may not use that grant.'
    fix:
      - do: Correct or renew that credential, and check the client's id, the realm or tenant in the URL, and the grants that the client is allowed.
  - when: {jq: '.state == "file" and .status_code == 400', value: {url: 'googleapis'}}
    confidence: medium
    cause: >-
      The destination file exists, so `get_url` asked only for a newer copy, and most likely the server refused that
      `If-Modified-Since` header. Old Ansible versions write its date in a form that Google's storage rejects.
    fix:
      - do: 'Add `force: true` or a `checksum`, or upgrade Ansible.'
      - do: If it still fails, check the version in the URL.
  - when: {value: {download: ., own: '^$'}}
    confidence: medium
    cause: >-
      The download site answered %{code}%{?url: for `%{url}`}. Either a value in the URL is empty or malformed, or a redirect to
      its storage carried along an `Authorization` header that is refused there.
    fix:
      - do: 'Check the version in the URL. If the task or `~/.netrc` has a login, add `unredirected_headers: [Authorization]`.'
  - when: {value: {said: '\S+ \S+ \S+ \S+'}}
    confidence: medium
    cause: 'The server%{?url: at `%{url}`} read the request, and refused it with %{code}: "%{said}".'
    fix:
      - do: Correct the value or header that this names, in the task or the variable behind it. The result's `json` has the whole answer.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/uri.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "content_length": "0", "date": "Fri, 25 Dec 2026 20:32:14 GMT", "elapsed": 0, "msg": "Status code was 415 and not [201]: HTTP Error 415: Unsupported Media Type", "redirected": false, "server": "SimpleHTTP/0.6 Python/3.11.2", "status": 415, "url": "http://127.0.0.1:8080/api/items"}
  - source: ansible-core 2.14.18, modules/uri.py, around the page of nginx 1.22.1
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "content": "<center>The plain HTTP request was sent to HTTPS port</center>", "msg": "Status code was 400 and not [200]: HTTP Error 400: Bad Request", "status": 400, "url": "http://localhost:8443/"}
  - source: ansible-core 2.14.18, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "dest": "/tmp/download", "msg": "Request failed", "response": "HTTP Error 400: Bad Request", "status_code": 400, "url": "https://downloads.example.com/app.tgz"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "content_type": "application/json", "json": {"message": "User already exists"}, "msg": "Status code was 400 and not [200]: HTTP Error 400: Bad Request", "redirected": false, "status": 400, "url": "http://localhost:8080/api/exists"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Status code was 415 and not [200]: HTTP Error 415: Unsupported Media Type", "redirected": false, "status": 415, "url": "http://localhost:8080/api/s415"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "content_type": "application/json", "json": {"message": "Problems parsing JSON"}, "msg": "Status code was 400 and not [200]: HTTP Error 400: Bad Request", "redirected": false, "status": 400, "url": "http://localhost:8080/api/badjson"}
  - source: ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Request failed", "dest": "/tmp/file", "response": "HTTP Error 400: Bad Request", "status_code": 400, "url": "https://storage.googleapis.com/acme/tool", "state": "file"}
  - source: Django REST framework 3.18.0, rest_framework/fields.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 400 and not [200]: HTTP Error 400: Bad Request", "status": 400, "url": "http://localhost/api/sites/", "json": {"slug": ["This field is required."]}}
  - source: Django REST framework 3.18.0, rest_framework/relations.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 400 and not [200]: HTTP Error 400: Bad Request", "status": 400, "url": "http://localhost/api/sites/", "json": {"region": ["Invalid pk \"7\" - object does not exist."]}}
  - source: RFC 6749, section 5.2, in the message of ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 400 and not [200]: HTTP Error 400: Bad Request", "status": 400, "url": "https://sso.example.com/token", "json": {"error": "invalid_grant"}}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 406 and not [200]: HTTP Error 406: Not Acceptable", "status": 406, "url": "http://localhost:9200/logs", "json": {"error": "Content-Type is not supported"}}
near_misses:
  - like: http-method-not-allowed
  - source: librepo 1.14.5, around the words of curl 7.61.1, lib/http.c
    log: |
      Curl error (22): HTTP response code said error for https://repo.example.com/repodata/repomd.xml [The requested URL returned error: 400 Bad Request]
  - source: ansible-core 2.14.18, modules/uri.py, around the page of nginx 1.22.1
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "content": "<center>No required SSL certificate was sent</center>", "msg": "Status code was 400 and not [200]: HTTP Error 400: Bad Request", "status": 400, "url": "https://api.example.com/"}
proof:
  setup: |
    start-http
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.uri:
              url: http://127.0.0.1:8080/api/items
              method: POST
              status_code: 201
              body: name=value
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.uri:
              url: http://127.0.0.1:8080/api/items
              method: POST
              status_code: 201
              body_format: json
              body:
                name: value
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.uri] *****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "content_length": "0", "date": "Tue, 29 Dec 2026 04:26:57 GMT", "elapsed": 0, "msg": "Status code was 415 and not [201]: HTTP Error 415: Unsupported Media Type", "redirected": false, "server": "SimpleHTTP/0.6 Python/3.11.2", "status": 415, "url": "http://127.0.0.1:8080/api/items"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.uri] *****************************************************
      [ERROR]: Task failed: Module failed: Status code was 415 and not [201]: HTTP Error 415: Unsupported Media Type
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.uri:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "content_length": "0", "date": "Tue, 29 Dec 2026 04:27:10 GMT", "elapsed": 0, "msg": "Status code was 415 and not [201]: HTTP Error 415: Unsupported Media Type", "redirected": false, "server": "SimpleHTTP/0.6 Python/3.11.2", "status": 415, "url": "http://127.0.0.1:8080/api/items"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
