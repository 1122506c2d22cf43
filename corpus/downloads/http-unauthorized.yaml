schema: 1
id: http-unauthorized
title: The server wants valid credentials
level: family
confidence: medium
modules: [get_url, uri]
match:
  pattern: '(?:Status code was |HTTP Error |requested URL returned error: |awaiting response\.\.\. |:\d\d ERROR )401(?:: | and not|$| [a-z])'
unless:
  # The package managers' entries know more about repositories.
  - pattern: '\[Errno 14\]|Curl error \(|Failed to fetch http'
values:
  url: {default: '%{command_url|}', pattern: ['^url: (\S+)', '(?:error for|url for|certificate for|connecting to|downloading|key at|unable to access|Get|\d--) [''"]?(https?://[^\s''"<>,]*[^\s''"<>,.:])']}
  own: {in: url, pattern: '://(localhost|(?:127|10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+|[^./:]+|[^/:]+\.(?:local|lan|internal|test)|[^/]+:\d{4,5})(?::\d+)?(?:/|$)'}
  said: {jq: '.json | objects | (.message, .error, .detail, .result) | strings | .[:200]'}
cause: >-
  %{?url:`%{url}`}%{!url:The server} answered 401%{?said: ("%{said}")}: the request's password or token is wrong, expired or
  was not sent.
fix:
  - do: 'Give the current credentials, and send them with the first request, since many APIs never ask for them:'
    yaml: |
      url_username: USER
      url_password: "{{ password }}"
      force_basic_auth: true
  - do: >-
      For a token, check that it is not empty or expired, and send it in the form that the API asks
      for:
    yaml: |
      headers:
        Authorization: Bearer {{ token }}
  - do: 'A stale entry in the host''s `~/.netrc` can replace your header; set `use_netrc: false`.'
causes:
  - when: {pattern: 'connection\.ConnectionError: HTTP Error 401'}
    confidence: medium
    cause: >-
      The device or service refused the login of the `httpapi` connection. That takes the host's connection variables,
      and no option of the task.
    fix:
      - do: >-
          Set `ansible_user` and `ansible_password` (or `ansible_httpapi_pass`) for this host to an account that may
          use the API.
  - when: {pattern: '^www_authenticate: (?P<scheme>Negotiate|NTLM)'}
    unless: {pattern: '^www_authenticate: .*(?:Basic|Bearer|Digest)'}
    confidence: medium
    title: The server wants Windows authentication
    cause: The server takes only Kerberos or NTLM (it asks for %{scheme}), and `url_username` alone sends Basic or Digest. Even the right password is refused that way.
    fix:
      - do: 'For Kerberos, install the `gssapi` Python package on %{host} and set `use_gssapi: true`. For NTLM, use `curl --ntlm`, or `win_uri` from a Windows host.'
  - when: {pattern: '^www_authenticate: Bearer .*error="invalid_token"(?:.*error_description="(?P<why>[^"]+)")?'}
    title: The bearer token is not valid
    cause: 'The server got the request''s token and rejected it%{?why:: "%{why}"}. It has expired, was revoked or is for another service.'
    fix:
      - do: Get a fresh token just before this task, and send only the token's own text after `Bearer`.
  - when: {speaker: galaxy}
    confidence: medium
    cause: >-
      The server refused ansible-galaxy's download with 401. A public archive needs no login, so most likely
      stale credentials for that server were sent from `~/.netrc`.
    fix:
      - do: Remove or correct the server's entry (github.com for a Galaxy role) in `~/.netrc`.
      - do: If the role is private, put a valid token there, or install it with `scm` set to `git` over SSH.
  - when: {speaker: program}
    confidence: medium
    cause: >-
      %{?url:`%{url}`}%{!url:The server} answered the program with 401: it sent no credentials, or wrong
      or expired ones.
    fix:
      - do: >-
          Check the token or password that the command passes or reads from its own settings, and that
          its variable is not empty.
  - when: {value: {url: '^http://169\.254\.169\.254/latest/'}}
    confidence: medium
    title: The EC2 instance requires IMDSv2
    cause: This EC2 instance's metadata service answers only requests with a session token (IMDSv2), and the task sent none.
    fix:
      - do: Use `amazon.aws.ec2_metadata_facts`, or upgrade the role.
      - do: Or PUT to `/latest/api/token` with `X-aws-ec2-metadata-token-ttl-seconds`, and send the answer as `X-aws-ec2-metadata-token`.
  - when: {value: {url: '/api2/json/'}}
    confidence: medium
    title: Proxmox refused the login
    cause: Proxmox refused the login for `%{url}`. Its user names end in a realm, as in `root@pam`, and it takes no Basic login.
    fix:
      - do: 'Send `Authorization: PVEAPIToken=USER@REALM!TOKENID=SECRET`, with the token''s current secret.'
        unless: {value: {url: /access/ticket}}
      - do: For a ticket, POST `username` with its realm and the right `password`. Send the ticket as the cookie `PVEAuthCookie`, with its `CSRFPreventionToken` header.
  - when: {value: {url: ':6443/'}}
    confidence: medium
    title: The Kubernetes API server wants a login
    cause: The Kubernetes API server at `%{url}` is up, and refuses requests without a valid token or client certificate. k3s and RKE2 do so even for their health checks.
    fix:
      - do: If the task only waits for the server, add 401 to `status_code`. Otherwise use `kubernetes.core.k8s_info` or `kubectl` with the cluster's kubeconfig.
  - when: {value: {url: '/v2/(?:_catalog)?$'}, jq: '.docker_distribution_api_version != null'}
    confidence: medium
    title: The registry wants a login
    cause: The container registry at `%{url}` is up, and answers 401 until a client logs in.
    fix:
      - do: 'If the task only waits for it, set `status_code: [200, 401]`. Otherwise give its user and password, or a token from the address in `www_authenticate`.'
  - when: {value: {own: ., task: '\b(?:admin|password|script|data ?source|dashboard|plugin)'}}
    confidence: medium
    cause: >-
      The service at `%{url}` refused the role's login. Most often the admin password in the role's variables is not the one
      that the service has: it keeps the one from its first start, or from an earlier run.
    fix:
      - do: Set the role's password variable to the service's current password, or reset the service's to match.
      - do: 'If the password is right, send it with the first request, with `force_basic_auth: true`.'
  - when: [{value: {said: 'token|api[ _-]?key|\bjwt\b'}}, {value: {url: '://api\.', own: '^$'}}, {jq: '.json | objects | tostring | test("invalid_(auth|token|api)")'}]
    confidence: medium
    title: The API refused the token
    cause: '%{?url:`%{url}`}%{!url:The API} answered 401%{?said: ("%{said}")}. Most likely the token or API key is wrong, empty or expired.'
    fix:
      - do: Set the token's variable to a current one, whole and with no line break, and send it in the header that this API asks for.
      - do: 'A stale entry in the host''s `~/.netrc` can replace your header; set `use_netrc: false`.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/urls.py
examples:
  - reported: https://github.com/robertdebock/ansible-role-postfix/issues/20
    log: |
      Starting galaxy role install process
      - downloading role 'postfix', owned by robertdebock
      - downloading role from https://github.com/robertdebock/ansible-role-postfix/archive/5.1.1.tar.gz
       [ERROR]: failed to download the file: HTTP Error 401: Unauthorized
      [WARNING]: - robertdebock.postfix was NOT installed successfully.
      ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list.
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["curl", "-fsS", "http://127.0.0.1:8080/private/app.tgz"], "msg": "non-zero return code", "rc": 22, "stderr": "curl: (22) The requested URL returned error: 401", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Create the dashboard] ***
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was 401 and not [200]: HTTP Error 401: Unauthorized", "redirected": false, "status": 401, "url": "http://127.0.0.1:8080/private/api", "www_authenticate": "Basic realm=\"private\""}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Status code was 401 and not [200]: HTTP Error 401: Unauthorized", "redirected": false, "status": 401, "url": "http://localhost:8080/negotiate", "www_authenticate": "Negotiate, NTLM"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Status code was 401 and not [200]: HTTP Error 401: Unauthorized", "redirected": false, "status": 401, "url": "http://localhost:8080/api/bearer", "www_authenticate": "Bearer error=\"invalid_token\", error_description=\"The access token expired\""}
  - reported: https://github.com/trailofbits/algo/issues/1122
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "json": {"message": "Authentication error", "type": "invalid_auth"}, "msg": "Status code was 401 and not [200]: HTTP Error 401: UNAUTHORIZED", "status": 401, "url": "https://cp-par1.scaleway.com/servers"}
  - source: ansible-core 2.20.3, module_utils/connection.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "MODULE FAILURE", "module_stderr": "ansible.module_utils.connection.ConnectionError: HTTP Error 401: Unauthorized"}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 401 and not [200]: HTTP Error 401: Unauthorized", "status": 401, "url": "http://169.254.169.254/latest/meta-data/instance-id"}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 401 and not [200]: HTTP Error 401: Unauthorized", "status": 401, "url": "https://pve.example.com:8006/api2/json/nodes"}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 401 and not [200]: HTTP Error 401: Unauthorized", "status": 401, "url": "https://localhost:6443/healthz"}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 401 and not [200]: HTTP Error 401: Unauthorized", "status": 401, "url": "https://registry.example.com/v2/", "docker_distribution_api_version": "registry/2.0"}
near_misses:
  - like: http-forbidden
  - source: librepo 1.14.5, around the words of curl 7.61.1, lib/http.c
    log: |
      Curl error (22): HTTP response code said error for https://repo.example.com/repodata/repomd.xml [The requested URL returned error: 401 Unauthorized]
proof:
  setup: |
    start-http
    echo release >www/app.tgz
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.get_url:
              url: http://127.0.0.1:8080/private/app.tgz
              dest: /tmp/app.tgz
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.get_url:
              url: http://127.0.0.1:8080/private/app.tgz
              dest: /tmp/app.tgz
              url_username: deploy
              url_password: deploy-password
              force_basic_auth: true
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.get_url] *************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/tmp/app.tgz", "elapsed": 0, "msg": "Request failed", "response": "HTTP Error 401: Unauthorized", "status_code": 401, "url": "http://127.0.0.1:8080/private/app.tgz"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.get_url] *************************************************
      [ERROR]: Task failed: Module failed: Request failed
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.get_url:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/tmp/app.tgz", "elapsed": 0, "msg": "Request failed", "response": "HTTP Error 401: Unauthorized", "status_code": 401, "url": "http://127.0.0.1:8080/private/app.tgz"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
