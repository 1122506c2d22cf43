schema: 1
id: http-forbidden
title: The server refuses the request
level: family
confidence: medium
modules: [get_url, uri]
match:
  pattern: '(?:Status code was |HTTP Error |requested URL returned error: |awaiting response\.\.\. |:\d\d ERROR )403(?:: | and not|$| [a-z])'
unless:
  # The package managers' entries know more about repositories.
  - pattern: '\[Errno 14\]|Curl error \(|Failed to fetch http'
  # That is a rate limit.
  - pattern: 'rate limit'
values:
  url: {default: '%{command_url|}', pattern: ['^url: (\S+)', '(?:error for|url for|certificate for|connecting to|downloading|key at|unable to access|Get|\d--) [''"]?(https?://[^\s''"<>,]*[^\s''"<>,.:])']}
  lookup: {pattern: '(lookup plugin|Failed lookup url)'}
  own: {in: url, pattern: '://(localhost|(?:127|10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+|[^./:]+|[^/:]+\.(?:local|lan|internal|test)|[^/]+:\d{4,5})(?::\d+)?(?:/|$)'}
  download: {pattern: '^(dest): |(key at) http|(https?://\S+\.(?:tar\.\w+|tgz|zip|gz|deb|rpm|gpg|asc|key|sh|jar|war|iso|txt))\b'}
  said: {jq: '.json | objects | (.message, .error, .detail, .result) | strings | .[:200]'}
cause: >-
  %{?url:`%{url}`}%{!url:The server} answered 403%{?said: ("%{said}")}. Most often the request's credentials are missing or lack
  the right to do this; a public site says the same when it blocks an address or client.
fix:
  - do: 'Send a token or account that may do this. A server that does not ask for the login needs `force_basic_auth: true`.'
  - do: 'Fetch it from %{?lookup:the controller}%{!lookup:%{host}} and read the answer''s body:'
    run: curl -sSL -D - %{url|URL} | head -40
causes:
  - when: {pattern: 'Server failed to authenticate the request'}
    confidence: medium
    cause: >-
      Azure's storage refused the request's credentials. Most often the site redirected there, and the task's
      `Authorization` header went along; otherwise the link's signature has expired.
    fix:
      - do: 'Keep the header from following the redirect:'
        yaml: |
          unredirected_headers: [Authorization]
  - when: {value: {url: '://pkgs\.k8s\.io/core:/stable:/(?P<given>v?\d+\.\d+\.\d[^/]*|\d[^/]*|v?)/'}}
    confidence: medium
    cause: >-
      pkgs.k8s.io has a repository for each minor version, named like `v1.31`, and answers 403 for any other path,
      such as `%{url}`.
    fix:
      - do: Put only `v` and the first two numbers of the version after `stable:/`.
  - when: {value: {url: '://(?P<vendor>artifacts\.elastic\.co|(?:[\w.]+\.)?releases\.hashicorp\.com)/'}}
    confidence: medium
    cause: >-
      %{vendor} refused `%{url}` with 403. Most likely it blocks this country or address range, as that
      vendor does; otherwise the version does not exist.
    fix:
      - do: Download from a mirror, or through a proxy in another region (`https_proxy` under `environment`).
      - do: Or fetch the file elsewhere, and `copy` it to the host.
  - when: {value: {url: '^https://api\.github\.com/', said: .}}
    confidence: medium
    title: The GitHub token lacks a permission
    cause: 'GitHub''s API refused `%{url}` with "%{said}". Most likely the token lacks a permission or scope for it.'
    fix:
      - do: Give the token access to that repository or organization, with the permission that GitHub's page for this endpoint lists. Runners need `Administration`.
  - when: {value: {url: '^https://api\.github\.com/'}}
    confidence: medium
    cause: >-
      GitHub's API answered 403 for `%{url}`. Most often this address has used up its 60 requests an hour without a token.
    retryable: true
    fix:
      - do: Pin the role's version instead of `latest`, so that it need not ask, or send a token in an `Authorization` header.
  - when: {text: No valid crumb}
    title: Jenkins wants a CSRF crumb
    cause: Jenkins refused the POST for lack of a valid CSRF crumb. A crumb counts only in the session that fetched it.
    fix:
      - do: Log in with an API token in place of the password, which needs no crumb, or send the crumb request's `cookies_string` as the `Cookie` header.
  - when: {pattern: '^x_jenkins: ', jq: '(.x_you_are_authenticated_as // "anonymous") == "anonymous"'}
    confidence: medium
    cause: >-
      Jenkins is up, and answers 403 to a request that is not logged in. It never asks for a password, so `uri` sends
      none unless it is forced to.
    fix:
      - do: 'Add `force_basic_auth: true`, with a user and an API token.'
      - do: 'If the task only waits for Jenkins, accept it: `status_code: [200, 403]`.'
  - when: {value: {said: '\b[CX]SRF'}}
    title: The server wants a CSRF token
    cause: 'The server refused the request with "%{said}". A login by session cookie needs that session''s CSRF token with every change.'
    fix:
      - do: Log in with an API token instead, or send the login's `cookies_string` as `Cookie` together with its CSRF token in the header that the API names.
  - when: {value: {said: 'credentials were not provided|^Invalid token'}}
    confidence: medium
    title: The API got no valid token
    cause: '`%{url|The API}` answered "%{said}". Most often the token is wrong or empty, or its header starts with another word than this API reads.'
    fix:
      - do: 'Send a current token as `Authorization: Token ...` or `Bearer ...`, as the API''s documentation says. For a password, add `force_basic_auth: true`.'
  - when: {jq: '.cf_mitigated == "challenge"'}
    title: Cloudflare asks for a browser
    cause: Cloudflare answered `%{url|the request}` with a challenge that only a browser can pass. The site's own server never saw the request.
    fix:
      - do: For your own site, exempt that path or address in Cloudflare's security rules. Otherwise use a mirror, or fetch the file by hand and `copy` it.
  - when: {value: {own: ., download: '^$', said: '^$', url: '^https?://[^/]+/?$'}, pattern: '^server: (?:Apache|nginx)'}
    confidence: medium
    title: The web server has no page to show
    cause: >-
      The web server at `%{url}` is up, and answers 403 for its front page. Most often its document root has no index file yet (Red Hat's
      test page comes with this status); otherwise its user or SELinux keeps it from reading the folder.
    fix:
      - do: Deploy an index file before this task. If the task only checks that the server is up, add 403 to `status_code`.
      - do: If the file is there, the server's error log names the permission; under SELinux, run `restorecon -R` on the folder.
  - when: {value: {url: '^https://(?:(?:codeload\.)?github\.com|\w+\.githubusercontent\.com)/'}}
    confidence: medium
    cause: >-
      `%{url}` was refused with 403, and GitHub answers 404 for a file that is missing. Most likely a proxy or filter on the way blocks
      it or the storage host that it redirects to; otherwise GitHub is limiting this address, or refuses a login that was sent along.
    fix:
      - do: 'See who answers, and allow github.com and githubusercontent.com through the proxy or firewall, or use a mirror:'
        run: curl -sSIL %{url}
      - do: 'If curl gets it, run again, and set `use_netrc: false` or drop the task''s login.'
  - when: {value: {own: '^$', download: ., url: '://[^/]*(?:amazonaws\.com|cloudfront\.net|storage\.googleapis\.com)/'}}
    confidence: medium
    cause: >-
      `%{url}` answered 403. Most likely the file does not exist, for a storage bucket answers so when a version has been
      moved or was never published; otherwise the file is private, or its signed link has expired.
    fix:
      - do: Set the role's version or URL variable to a file that the publisher offers today, or upgrade the role.
      - do: For a bucket of your own, use a fresh signed link or the cloud's own module.
  - when: {value: {own: '^$', download: ., url: '://[^/]+/.*\d+\.\d+'}}
    confidence: medium
    cause: >-
      The download site refused `%{url}` with 403. Many answer so for a version that they no longer or never had; if its other
      files are refused too, it or a proxy on the way blocks this address, region or client.
    fix:
      - do: Set the role's version or URL variable to a file that the publisher offers today, or to a mirror.
      - do: 'Try it from the same machine; if curl gets it, set `http_agent` on the task:'
        run: curl -sSIL %{url}
  - when: {value: {own: '^$', download: ., url: .}}
    confidence: medium
    cause: >-
      The download site refused `%{url}` with 403. Most often its CDN blocks Ansible's user agent, or this address or region;
      otherwise a proxy on the way blocks it, or the file has moved.
    fix:
      - do: Fetch it with `get_url` and another `http_agent` (the key modules have no such option), or from a mirror.
      - do: 'If curl is refused too, look for the present address in the publisher''s install guide, or go through a proxy:'
        run: curl -sSIL %{url}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/urls.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/tmp/app.tgz", "elapsed": 0, "msg": "Request failed", "response": "HTTP Error 403: Forbidden", "status_code": 403, "url": "http://127.0.0.1:8080/status/403"}
  - reported: https://github.com/geerlingguy/ansible-role-docker/issues/201
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/usr/local/bin/docker-compose", "msg": "Request failed", "response": "HTTP Error 403: Forbidden", "state": "absent", "status_code": 403, "url": "https://github.com/docker/compose/releases/download/1.25.4/docker-compose-Linux-x86_64"}
  - source: ansible-core 2.14.18, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "dest": "/tmp/download", "msg": "Request failed", "response": "HTTP Error 403: Forbidden", "status_code": 403, "url": "https://api.github.com/repos/example/app/releases/latest"}
  - source: ansible-core 2.14.18, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "dest": "/tmp/download", "msg": "Request failed", "response": "HTTP Error 403: Forbidden", "status_code": 403, "url": "https://example.s3.amazonaws.com/app.tgz"}
  - source: ansible-core 2.14.18, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "dest": "/tmp/download", "msg": "Request failed", "response": "HTTP Error 403: Forbidden", "status_code": 403, "url": "https://downloads.example.com/app-1.2.3.tgz"}
  - source: ansible-core 2.14.18, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "dest": "/tmp/download", "msg": "Request failed", "response": "HTTP Error 403: Forbidden", "status_code": 403, "url": "https://downloads.example.com/signing.key"}
  - source: ansible-core 2.14.18, modules/uri.py, with the reason that Jenkins gave in https://github.com/geerlingguy/ansible-role-jenkins/issues/269
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Status code was 403 and not [200]: HTTP Error 403: No valid crumb was included in the request", "status": 403, "url": "http://localhost:8080/scriptText"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "content_type": "application/json", "json": {"detail": "CSRF Failed: CSRF token missing or incorrect."}, "msg": "Status code was 403 and not [200]: HTTP Error 403: Forbidden", "redirected": false, "status": 403, "url": "http://localhost:8080/api/csrf"}
  - source: ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Request failed", "dest": "/tmp/file", "response": "HTTP Error 403: Forbidden", "status_code": 403, "url": "https://artifacts.elastic.co/downloads/elasticsearch/elasticsearch-7.10.1-linux-x86_64.tar.gz"}
  - source: ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Request failed", "dest": "/tmp/file", "response": "HTTP Error 403: Forbidden", "status_code": 403, "url": "https://pkgs.k8s.io/core:/stable:/v1.29.1/deb/Release.key"}
  - source: ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Request failed", "dest": "/tmp/file", "response": "HTTP Error 403: Server failed to authenticate the request.", "status_code": 403, "url": "https://api.github.com/repos/acme/tool/releases/assets/1"}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Status code was 403 and not [200]: HTTP Error 403: Forbidden", "status": 403, "url": "http://localhost:8080/", "x_jenkins": "2.440"}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 403 and not [200]: HTTP Error 403: Forbidden", "status": 403, "url": "https://api.github.com/repos/acme/app/actions/runners/registration-token", "json": {"message": "Must have admin rights to Repository."}}
  - source: Django REST framework 3.18.0, rest_framework/exceptions.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 403 and not [200]: HTTP Error 403: Forbidden", "status": 403, "url": "http://localhost/api/sites/", "json": {"detail": "Authentication credentials were not provided."}}
  - source: the header as yt-dlp 2026.08.19 reads it, in yt_dlp/extractor/generic.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 403 and not [200]: HTTP Error 403: Forbidden", "status": 403, "url": "https://example.com/", "cf_mitigated": "challenge", "server": "cloudflare"}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 403 and not [200]: HTTP Error 403: Forbidden", "status": 403, "url": "http://localhost/", "server": "Apache/2.4.57"}
near_misses:
  - like: http-rate-limited
  - source: librepo 1.14.5, around the words of curl 7.61.1, lib/http.c
    log: |
      Curl error (22): HTTP response code said error for https://repo.example.com/repodata/repomd.xml [The requested URL returned error: 403 Forbidden]
