schema: 1
id: http-timed-out
title: The server did not answer in time
level: family
confidence: medium
retryable: true
modules: [get_url, uri]
match:
  pattern:
    - '(?:urlopen error(?: ftp error:)?|at port \d+:) (?:\[Errno (?:110|60)\] \w+ )?timed out'
    - 'Connection failure: (?:\('')?(?:The read operation )?timed out'
    - '_ssl\.c:\d+: The handshake operation timed out'
    - 'failed to create temporary content file: .*timed out'
    - 'curl: \((?:28\)|7\) .*timed out)'
values:
  url: {default: '%{command_url|}', pattern: ['^url: (\S+)', '(?:error for|url for|certificate for|connecting to|downloading|key at|unable to access|Get|\d--) [''"]?(https?://[^\s''"<>,]*[^\s''"<>,.:])']}
  lookup: {pattern: '(lookup plugin|Failed lookup url)'}
  own: {in: url, pattern: '://(localhost|(?:127|10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+|[^./:]+|[^/:]+\.(?:local|lan|internal|test)|[^/]+:\d{4,5})(?::\d+)?(?:/|$)'}
  download: {pattern: '^(dest): |(key at) http|(https?://\S+\.(?:tar\.\w+|tgz|zip|gz|deb|rpm|gpg|asc|key|sh|jar|war|iso|txt))\b'}
  longer: {jq: '[(.elapsed // 0) * 2, 120] | max', default: '120'}
cause: >-
  No answer came in time from %{?url:`%{url}`}%{!url:the URL}. Most often a firewall drops the traffic, or the name leads to an address
  that cannot be reached from there.
fix:
  - do: Open the port, correct the address or its DNS record, or set `https_proxy` under `environment`.
  - do: 'Try it with curl from %{?lookup:the controller}%{!lookup:%{host}}%{?url::}%{!url:.}'
    run: '%{?url:curl -sS -m 30 -o /dev/null %{url}}'
  - do: 'If it is only slow, set `timeout: %{longer}` beside `url`.'
causes:
  - when: {value: {url: '://(?:localhost|127\.)'}}
    confidence: medium
    cause: The service at `%{url}` took too long to answer. Most often it is still starting, or is busy with this request.
    fix:
      - do: 'Set `timeout: %{longer}` beside `url` (the task keyword of that name does not lengthen the wait), and retry with `until`.'
      - do: If it never answers, read its log, and check that `no_proxy` lists this address.
  - when: {text: read operation timed out, value: {download: '^$', url: .}}
    confidence: medium
    cause: >-
      `%{url}` took the request and sent no answer in time. Most often the operation takes longer than the 30 seconds
      that `uri` waits; a server also waits for ever when a hand-written `Content-Length` is larger than the body.
    fix:
      - do: 'Set `timeout: %{longer}` beside `url`, and remove any `Content-Length` from `headers`.'
      - do: If it never answers, read the service's log, and check that no proxy is in the way.
  - when: {pattern: 'read operation timed out|temporary content file'}
    confidence: medium
    cause: >-
      The connection to %{?url:`%{url}`}%{!url:the URL} opened and then stalled, so the server or the link is slow. `get_url` waits
      only 10 seconds by default, and `uri` 30.
    fix:
      - do: 'Set `timeout: %{longer}` beside `url` (the task keyword of that name does not lengthen the wait), and retry with `until`.'
      - do: If it always stalls, use another mirror.
  - when: {value: {own: '^$', download: .}}
    confidence: medium
    cause: >-
      %{?lookup:The controller}%{!lookup:%{host}} got no answer from the download site%{?url: for `%{url}`}. The site is slow
      or down for the moment, or this network does not let the host reach it.
    fix:
      - do: Try `https://` in the URL, for some sites and networks no longer answer on port 80.
        when: {value: {url: '^http://[^/:]+/'}}
      - do: Run again, with `until` and `retries` on the task. If it always fails, point the role's URL at a mirror or set `https_proxy` under `environment`.
      - do: 'Try it from the same machine; if only `-4` works, its IPv6 route is broken:'
        run: curl -sS -m 30 -o /dev/null %{url|URL}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/urls.py
  - https://github.com/geerlingguy/ansible-role-node_exporter/issues/26
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/tmp/app.tgz", "elapsed": 1, "msg": "Connection failure: timed out", "url": "http://127.0.0.1:8080/app.tgz"}
  - reported: https://github.com/geerlingguy/ansible-role-node_exporter/issues/26
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "content": "", "elapsed": 30, "failed_when_result": true, "msg": "Status code was -1 and not [200]: Connection failure: timed out", "redirected": false, "status": -1, "url": "http://localhost:9100/"}
  - recorded: curl 7.88.1
    log: |
      curl: (28) Operation timed out after 1001 milliseconds with 0 bytes received
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/tmp/x", "elapsed": 1, "msg": "Request failed: <urlopen error _ssl.c:975: The handshake operation timed out>", "url": "https://localhost:9003/app.tgz"}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to create temporary content file: The read operation timed out"}
  - reported: https://github.com/redhat-openstack/infrared/commit/942c3b2a3fa93c1b6d5b88e23bb357dba4e0337a
    log: |
      fatal: [host1]: FAILED! => {"dest": "/var/tmp/cirros-0.3.4-x86_64-disk", "msg": "Connection failure: timed out", "url": "http://download.cirros-cloud.net/0.3.4/cirros-0.3.4-x86_64-disk.img"}
  - reported: https://github.com/ansible/ansible/issues/82501
    log: |
      fatal: [host.example.com]: FAILED! => {"changed": false, "elapsed": 30, "msg": "Status code was -1 and not [200]: Connection failure: The read operation timed out", "redirected": false, "status": -1, "url": "https://emea.api.hvca.globalsign.com:8443/v2/login"}
  - reported: https://github.com/spantaleev/matrix-docker-ansible-deploy/issues/2780
    log: |
      fatal: [matrix.example.org]: FAILED! => {"changed": false, "msg": "Status code was -1 and not [200]: Request failed: <urlopen error timed out>", "status": -1, "url": "https://matrix.example.org/_matrix/client/versions"}
near_misses:
  - like: http-connection-refused
proof:
  setup: |
    start-http
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.uri:
              url: http://127.0.0.1:8080/slow
              timeout: 1
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.uri:
              url: http://127.0.0.1:8080/slow
              timeout: 120
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.uri] *****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 1, "msg": "Status code was -1 and not [200]: Connection failure: timed out", "redirected": false, "status": -1, "url": "http://127.0.0.1:8080/slow"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.uri] *****************************************************
      [ERROR]: Task failed: Module failed: Status code was -1 and not [200]: Connection failure: timed out
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.uri:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 1, "msg": "Status code was -1 and not [200]: Connection failure: timed out", "redirected": false, "status": -1, "url": "http://127.0.0.1:8080/slow"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
