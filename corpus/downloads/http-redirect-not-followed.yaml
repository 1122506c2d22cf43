schema: 1
id: http-redirect-not-followed
title: The server answered with a redirect that was not followed
level: family
confidence: medium
modules: [get_url, uri]
match:
  pattern:
    - 'Status code was (?P<code>30[12378]) and not'
    - 'HTTP Error (?P<code>30[12378]):'
values:
  url: {default: '%{command_url|}', pattern: ['^url: (\S+)', '(?:error for|url for|certificate for|connecting to|downloading|key at|unable to access|Get|\d--) [''"]?(https?://[^\s''"<>,]*[^\s''"<>,.:])']}
  location: {pattern: '^location: (\S+)'}
  loop: {pattern: '(would lead to an infinite loop)'}
cause: >-
  %{?url:`%{url}`}%{!url:The server} redirects (%{code})%{?location: to `%{location}`}%{?loop: in a
  loop, as with a missing login or a proxy that hides HTTPS from the application.}%{!loop:, and the
  task did not follow. By default `uri` follows only for GET and HEAD, and old Ansible versions do
  not follow a 308.}
fix:
  - do: >-
      Use the final address in `url`; often only `https` or a final slash is missing.
  - do: >-
      If the redirect is the expected answer, add %{code} to `status_code`%{?loop: and set
      `follow_redirects: none`}.%{!loop: `follow_redirects: all` follows it, but after a 301, 302 or
      303 it turns a POST into a GET without the body.}
causes:
  - when: {value: {location: 'log-?in|sign.?in|/sso\b|/saml|/oauth|/authorize'}}
    # A login form answers with a redirect when it succeeds too.
    unless: {value: {url: 'log-?in|sign.?in|session'}}
    confidence: medium
    title: The request was sent on to a login page
    cause: '%{?url:`%{url}`}%{!url:The server} redirects to the login page `%{location}`, so the request''s token or password is missing, wrong or expired.'
    fix:
      - do: 'Send a valid token in `headers`, or `url_username` and `url_password` with `force_basic_auth: true`. Following the redirect does not help.'
      - do: If the task only checks that the site is up, add %{code} to `status_code`.
  - when: {value: {loop: '.'}}
    confidence: medium
    cause: >-
      %{?url:`%{url}`}%{!url:The server} redirects in a loop. Most often a proxy or route ends TLS and passes plain
      HTTP on, and the application sends that to HTTPS again; otherwise it wants a login or a cookie.
    fix:
      - do: >-
          Have the proxy pass TLS through or send `X-Forwarded-Proto: https`, or turn off the application's own
          redirect to HTTPS.
      - do: If a browser gets there after logging in, send the credentials with the task.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/uri.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "content_length": "0", "date": "Fri, 25 Dec 2026 20:32:21 GMT", "elapsed": 0, "location": "http://127.0.0.1:8080/api/items", "msg": "Status code was 302 and not [201]: HTTP Error 302: Found", "redirected": false, "server": "SimpleHTTP/0.6 Python/3.11.2", "status": 302, "url": "http://127.0.0.1:8080/moved/api/items"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "./x", "elapsed": 0, "msg": "Request failed", "response": "HTTP Error 302: The HTTP server returned a redirect error that would lead to an infinite loop.\nThe last 30x error message was:\nFound", "status_code": 302, "url": "http://127.0.0.1:18741/loop"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "elapsed": 0, "location": "http://127.0.0.1:8080/users/sign_in", "msg": "Status code was 302 and not [200]: HTTP Error 302: Found", "redirected": false, "status": 302, "url": "http://127.0.0.1:8080/api/projects"}
  - source: ansible-core 2.14.18, modules/uri.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "location": "http://localhost/login/done", "msg": "Status code was 302 and not [200]: HTTP Error 302: Found", "status": 302, "url": "http://localhost/login"}
  - source: ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Request failed", "dest": "/tmp/file", "response": "HTTP Error 307: The HTTP server returned a redirect error that would lead to an infinite loop.", "status_code": 307, "url": "https://app.example.com/download/cli"}
near_misses:
  - like: http-success-not-listed
proof:
  setup: |
    start-http
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.uri:
              url: http://127.0.0.1:8080/moved/api/items
              method: POST
              status_code: 201
              body_format: json
              body:
                name: value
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
      fatal: [localhost]: FAILED! => {"changed": false, "content_length": "0", "date": "Tue, 29 Dec 2026 04:27:27 GMT", "elapsed": 0, "location": "http://127.0.0.1:8080/api/items", "msg": "Status code was 302 and not [201]: HTTP Error 302: Found", "redirected": false, "server": "SimpleHTTP/0.6 Python/3.11.2", "status": 302, "url": "http://127.0.0.1:8080/moved/api/items"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.uri] *****************************************************
      [ERROR]: Task failed: Module failed: Status code was 302 and not [201]: HTTP Error 302: Found
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.uri:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "content_length": "0", "date": "Tue, 29 Dec 2026 04:27:47 GMT", "elapsed": 0, "location": "http://127.0.0.1:8080/api/items", "msg": "Status code was 302 and not [201]: HTTP Error 302: Found", "redirected": false, "server": "SimpleHTTP/0.6 Python/3.11.2", "status": 302, "url": "http://127.0.0.1:8080/moved/api/items"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
