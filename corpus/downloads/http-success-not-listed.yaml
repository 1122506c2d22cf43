schema: 1
id: http-success-not-listed
title: The request succeeded with a status that the task does not list
confidence: high
modules: [get_url, uri]
match:
  pattern: 'Status code was (?P<code>2\d\d) and not \[(?P<wanted>[^\]]*)\]'
values:
  refusal: {pattern: '^([345]\d\d(?:, [345]\d\d)*)$', in: wanted}
cause: >-
  The server accepted the request and answered %{code}, but the task counts only %{wanted} as
  success. Whatever the request changes has probably been changed.
fix:
  - do: >-
      The task expects a redirect or refusal, so first find out why the server allowed the request:
      authentication may be off, the object may exist, or a redirect was followed
      (`follow_redirects: none` stops that).
    if: refusal
  - do: 'If %{code} is a good answer, add it to the statuses that the task accepts:'
    yaml: 'status_code: [%{wanted}, %{code}]'
causes:
  - when: {jq: '.redirected == true', value: {wanted: '^30\d(?:, 30\d)*$'}}
    title: The task followed the redirect that it expects
    cause: The task expects a redirect (%{wanted}), but `uri` followed it and reports the %{code} of the page where it ended.
    fix:
      - do: 'Stop at the first answer:'
        yaml: |
          follow_redirects: none
  - when: {jq: '.redirected == true', pattern: '^url: (?P<page>\S*(?:log-?in|sign.?in|/sso\b|/auth|/saml|/oauth)\S*)'}
    title: The request was redirected to a login page
    cause: >-
      The request was redirected to the login page `%{page}`, and the %{code} is that page's. The server
      did not accept the credentials, and changed nothing.
    fix:
      - do: >-
          Send a valid token in `headers`, or `url_username` and `url_password` with `force_basic_auth:
          true`.
  - when: {jq: '.redirected == true'}
    confidence: medium
    title: The request was redirected
    cause: >-
      The request was redirected, and the %{code} comes from the page where it ended. A redirect turns a
      POST into a GET, so probably nothing was changed.
    fix:
      - do: 'Request the final address directly, or set `follow_redirects: none` to see the first answer.'
  - when: {value: {wanted: '^40[13](?:, 40[13])?$'}}
    title: The server allows a request that the task expects it to refuse
    cause: The task checks that this request is refused with %{wanted}, and the server served it (%{code}). Its authentication or access rule is not in force there.
    fix:
      - do: Turn on the login or rule for that path, and reload the service before this check (`flush_handlers`). Do not add %{code} to `status_code`.
      - do: 'If the rule is on, the task may be sending a login from `~/.netrc`; set `use_netrc: false`.'
  - when: {value: {wanted: '^(?:404|410)$'}}
    confidence: medium
    title: Something exists that the task expects to be absent
    cause: The task expects %{wanted}, and the server answered %{code}, so the object or page exists, as after an earlier run.
    fix:
      - do: 'If the task only asks whether it exists, accept both with `status_code: [%{wanted}, %{code}]`, and let later tasks test the status. Otherwise remove the object first.'
  - when: {value: {code: '^200$', wanted: '^201$'}, jq: '(.json | type) == "array"'}
    confidence: medium
    title: The request listed objects instead of creating one
    cause: The task expects 201 (created), and got 200 with a list. Most likely it sent a GET, which is the default, and created nothing.
    fix:
      - do: 'Give the task `method: POST`. Accept 200 in `status_code` only if it has that already.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/uri.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "content_length": "187", "content_type": "text/html; charset=utf-8", "cookies": {}, "cookies_string": "", "date": "Fri, 25 Dec 2026 21:11:17 GMT", "elapsed": 0, "msg": "Status code was 200 and not [401]: OK (187 bytes)", "redirected": false, "server": "SimpleHTTP/0.6 Python/3.11.2", "status": 200, "url": "http://127.0.0.1:8080/"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "content_length": "3", "content_type": "text/html", "cookies": {}, "cookies_string": "", "date": "Thu, 31 Dec 2026 00:38:58 GMT", "elapsed": 0, "last_modified": "Thu, 31 Dec 2026 00:38:55 GMT", "msg": "Status code was 200 and not [204]: OK (3 bytes)", "redirected": true, "server": "SimpleHTTP/0.6 Python/3.11.2", "status": 200, "url": "http://127.0.0.1:8080/login.html"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "content_length": "3", "content_type": "text/html", "cookies": {}, "cookies_string": "", "date": "Thu, 31 Dec 2026 00:39:03 GMT", "elapsed": 0, "last_modified": "Thu, 31 Dec 2026 00:38:55 GMT", "msg": "Status code was 200 and not [302]: OK (3 bytes)", "redirected": true, "server": "SimpleHTTP/0.6 Python/3.11.2", "status": 200, "url": "http://127.0.0.1:8080/index.html"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cookies": {}, "elapsed": 0, "msg": "Status code was 200 and not [401]: OK (199 bytes)", "redirected": false, "status": 200, "url": "http://127.0.0.1:8080/admin/"}
  - source: ansible-core 2.14.18, modules/uri.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Status code was 200 and not [404]: OK (52 bytes)", "redirected": false, "status": 200, "url": "http://localhost:9200/logs"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "content_type": "text/html", "cookies": {}, "cookies_string": "", "msg": "Status code was 200 and not [302]: OK (35 bytes)", "redirected": true, "status": 200, "url": "http://localhost:8080/"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "content_type": "text/html", "cookies": {}, "cookies_string": "", "msg": "Status code was 200 and not [201]: OK (35 bytes)", "redirected": true, "status": 200, "url": "http://localhost:8080/"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "content_length": "25", "content_type": "application/json", "elapsed": 0, "json": [{"id": 1, "name": "admin"}], "msg": "Status code was 200 and not [201]: OK (25 bytes)", "redirected": false, "status": 200, "url": "http://127.0.0.1:8080/api/users"}
near_misses:
  - like: http-redirect-not-followed
proof:
  setup: |
    start-http
    echo release >www/app.tgz
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.uri:
              url: http://127.0.0.1:8080/status/201
              method: POST
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.uri:
              url: http://127.0.0.1:8080/status/201
              method: POST
              status_code: [200, 201]
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.uri] *****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "content_length": "0", "cookies": {}, "cookies_string": "", "date": "Fri, 25 Dec 2026 21:19:13 GMT", "elapsed": 0, "msg": "Status code was 201 and not [200]: OK (0 bytes)", "redirected": false, "server": "SimpleHTTP/0.6 Python/3.11.2", "status": 201, "url": "http://127.0.0.1:8080/status/201"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.uri] *****************************************************
      [ERROR]: Task failed: Module failed: Status code was 201 and not [200]: OK (0 bytes)
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.uri:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "content_length": "0", "cookies": {}, "cookies_string": "", "date": "Fri, 25 Dec 2026 21:19:17 GMT", "elapsed": 0, "msg": "Status code was 201 and not [200]: OK (0 bytes)", "redirected": false, "server": "SimpleHTTP/0.6 Python/3.11.2", "status": 201, "url": "http://127.0.0.1:8080/status/201"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
