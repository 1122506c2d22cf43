schema: 1
id: http-status-unexpected
title: The server answered with a status that the task does not accept
level: family
confidence: medium
modules: [uri, get_url]
match:
  pattern:
    - '(?:Status code was |HTTP Error )(?P<answer>402|408|41[2346]|42[1346]|431|451)(?::| and not)'
    - 'Status code was not \[[^\]]*\](?:$|: OK \()'
values:
  url: {default: '%{command_url|}', pattern: ['^url: (\S+)', '(?:error for|url for|certificate for|connecting to|downloading|key at|unable to access|Get|\d--) [''"]?(https?://[^\s''"<>,]*[^\s''"<>,.:])']}
  code: {jq: '.status | numbers', default: '%{answer|}'}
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
      '201': the object was created, so only `status_code` needs to change
      '204': the request succeeded, so only `status_code` needs to change
      '402': the account's plan or quota does not cover this
      '408': the request took too long to arrive
      '412': a precondition failed, such as a stale `If-Match` or a missing CSRF header
      '413': the body is larger than the server or its proxy allows (`client_max_body_size` in nginx)
      '414': the URL is too long
      '423': the object is locked
      '426': the server wants another protocol or HTTP version
      '431': the headers or cookies are too large
      '451': the content is blocked for this region or was taken down
cause: >-
  %{?url:`%{url}`}%{!url:The server} answered %{code|with another status than the task
  lists}%{?meaning:: %{meaning}}.
fix:
  - do: >-
      Read the server's own reason in the result's `json` or `content` (`return_content: true`), and
      correct the request or the server's setting.
  - do: >-
      If that answer is acceptable, add it to `status_code`.
causes:
  - when: {value: {url: '/_cluster/health\?.*wait_for_(?P<wanted>status=\w+|nodes)', code: '408'}}
    confidence: medium
    cause: >-
      Elasticsearch answers, but the cluster did not reach `%{wanted}` in time. A single node stays yellow for ever,
      as it has nowhere to put replicas; otherwise a node has not joined, or shards are still moving.
    fix:
      - do: 'On one node, wait for `yellow`, or set `number_of_replicas: 0`.'
      - do: Otherwise ask `_cluster/allocation/explain` why a shard is unassigned.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/uri.py
  - https://github.com/ansible/ansible/issues/29806
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "content_length": "0", "date": "Fri, 25 Dec 2026 21:11:14 GMT", "elapsed": 0, "msg": "Status code was 413 and not [200]: HTTP Error 413: Request Entity Too Large", "redirected": false, "server": "SimpleHTTP/0.6 Python/3.11.2", "status": 413, "url": "http://127.0.0.1:8080/status/413"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "content_length": "0", "date": "Fri, 25 Dec 2026 21:11:15 GMT", "elapsed": 0, "msg": "Status code was 412 and not [200]: HTTP Error 412: Precondition Failed", "redirected": false, "server": "SimpleHTTP/0.6 Python/3.11.2", "status": 412, "url": "http://127.0.0.1:8080/status/412"}
  - source: ansible 1.7.2, library/network/uri
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was not [200]", "status": 413}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Status code was 408 and not [200]: HTTP Error 408: Request Timeout", "status": 408, "url": "http://localhost:9200/_cluster/health?wait_for_status=green"}
near_misses:
  - like: http-not-found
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
              url: http://127.0.0.1:8080/status/412
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.uri:
              url: http://127.0.0.1:8080/status/412
              status_code: [200, 412]
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.uri] *****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "content_length": "0", "date": "Tue, 29 Dec 2026 04:26:56 GMT", "elapsed": 0, "msg": "Status code was 412 and not [200]: HTTP Error 412: Precondition Failed", "redirected": false, "server": "SimpleHTTP/0.6 Python/3.11.2", "status": 412, "url": "http://127.0.0.1:8080/status/412"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.uri] *****************************************************
      [ERROR]: Task failed: Module failed: Status code was 412 and not [200]: HTTP Error 412: Precondition Failed
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.uri:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "content_length": "0", "date": "Tue, 29 Dec 2026 04:27:09 GMT", "elapsed": 0, "msg": "Status code was 412 and not [200]: HTTP Error 412: Precondition Failed", "redirected": false, "server": "SimpleHTTP/0.6 Python/3.11.2", "status": 412, "url": "http://127.0.0.1:8080/status/412"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
