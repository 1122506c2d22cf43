schema: 1
id: http-service-unavailable
title: The service behind the URL is down or still starting
level: family
confidence: medium
retryable: true
modules: [get_url, uri]
match:
  pattern: '(?:Status code was |HTTP Error |requested URL returned error: |awaiting response\.\.\. |:\d\d ERROR )(?P<code>50[234]|52\d)(?:: | and not|$| [a-z])'
unless:
  # The package managers' entries know more about repositories.
  - pattern: '\[Errno 14\]|Curl error \(|Failed to fetch http'
values:
  url: {default: '%{command_url|}', pattern: ['^url: (\S+)', '(?:error for|url for|certificate for|connecting to|downloading|key at|unable to access|Get|\d--) [''"]?(https?://[^\s''"<>,]*[^\s''"<>,.:])']}
  own: {in: url, pattern: '://(localhost|(?:127|10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+|[^./:]+|[^/:]+\.(?:local|lan|internal|test)|[^/]+:\d{4,5})(?::\d+)?(?:/|$)'}
  download: {pattern: '^(dest): |(key at) http|(https?://\S+\.(?:tar\.\w+|tgz|zip|gz|deb|rpm|gpg|asc|key|sh|jar|war|iso|txt))\b'}
cause: >-
  %{?url:`%{url}`}%{!url:The server} answered %{code}: a web server is there, but the application behind it is still starting
  or has stopped.
fix:
  - do: 'If the play has just started the service, wait for it:'
    yaml: |
      register: answer
      until: answer is succeeded
      retries: 30
      delay: 10
  - do: >-
      If it never recovers, read the application's own log. For an internal address, check that
      `no_proxy` keeps the request away from your proxy.
causes:
  - when: {jq: '.json | objects | .sealed == true'}
    retryable: false
    title: Vault is sealed
    cause: >-
      Vault runs%{?url: at `%{url}`} but is sealed, as it is after every restart, and answers %{code} until it is unsealed.
    fix:
      - do: Unseal it with `vault operator unseal` before this task. If the task only waits for it to start, add %{code} to `status_code`.
  - when: {value: {own: '^$', download: .}}
    confidence: medium
    cause: >-
      The download site answered %{code}%{?url: for `%{url}`}. That is an outage or overload on its side, which usually passes.
    fix:
      - do: 'Run again later, or have the task retry:'
        yaml: |
          register: answer
          until: answer is succeeded
          retries: 5
          delay: 30
      - do: If it lasts, point the role's URL variable at a mirror.
  - when: {jq: '(.attempts // 0) > 3'}
    confidence: medium
    retryable: false
    cause: >-
      %{?url:`%{url}`}%{!url:The server} still answered %{code} after all the retries. The web server is up, but the application behind it
      never became ready, most often because it fails as it starts.
    fix:
      - do: Read the application's own log (`journalctl -u`, `docker logs`), and mend what stops it. If it is only slow, raise `retries`.
      - do: If it runs, check the address and port that the web server or proxy forwards to.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/urls.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/tmp/app.tgz", "elapsed": 0, "msg": "Request failed", "response": "HTTP Error 503: Service Unavailable", "status_code": 503, "url": "http://127.0.0.1:8080/status/503"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"attempts": 5, "changed": false, "content_length": "0", "elapsed": 0, "msg": "Status code was 503 and not [200]: HTTP Error 503: Service Unavailable", "redirected": false, "status": 503, "url": "http://127.0.0.1:18473/503"}
  - reported: https://github.com/ceph/ceph-ansible/commit/97028d90046ec7e08caacc9c7bc49c3203e8304f
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "dest": "/etc/yum.repos.d/nfs-ganesha-dev.repo", "msg": "Request failed", "response": "HTTP Error 504: Gateway Timeout", "status_code": 504, "url": "https://shaman.ceph.com/api/repos/nfs-ganesha/next/latest/centos/8/flavors/ceph_master/repo"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "content_type": "application/json", "json": {"initialized": true, "sealed": true, "standby": true}, "msg": "Status code was 503 and not [200]: HTTP Error 503: Service Unavailable", "redirected": false, "status": 503, "url": "http://localhost:8080/sealed/v1/sys/health"}
near_misses:
  - like: http-server-error
  - source: librepo 1.14.5, around the words of curl 7.61.1, lib/http.c
    log: |
      Curl error (22): HTTP response code said error for https://repo.example.com/repodata/repomd.xml [The requested URL returned error: 503 Service Unavailable]
