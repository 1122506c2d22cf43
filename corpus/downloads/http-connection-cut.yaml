schema: 1
id: http-connection-cut
title: The connection was cut before the answer was complete
level: family
confidence: medium
retryable: true
modules: [get_url, uri]
match:
  pattern:
    - '(?:urlopen error|Connection failure:|temporary content file:) \[Errno (?:104|54|32)\]'
    - 'Connection failure: (?:Remote end closed connection|connection was closed before a valid response)'
    - 'Incomplete read, .*failed to read remaining'
    - '(?:An unknown error occurred|temporary content file): IncompleteRead'
    - 'curl: \((?:18|52|56)\) (?:transfer closed|end of response with|Empty reply|Recv failure)'
values:
  url: {default: '%{command_url|}', pattern: ['^url: (\S+)', '(?:error for|url for|certificate for|connecting to|downloading|key at|unable to access|Get|\d--) [''"]?(https?://[^\s''"<>,]*[^\s''"<>,.:])']}
  own: {in: url, pattern: '://(localhost|(?:127|10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+|[^./:]+|[^/:]+\.(?:local|lan|internal|test)|[^/]+:\d{4,5})(?::\d+)?(?:/|$)'}
  download: {pattern: '^(dest): |(key at) http|(https?://\S+\.(?:tar\.\w+|tgz|zip|gz|deb|rpm|gpg|asc|key|sh|jar|war|iso|txt))\b'}
cause: >-
  The connection to %{?url:`%{url}`}%{!url:the URL} opened and was then closed early. Most often that passes:
  the server is unsteady or still starting. If it always happens, an HTTPS port is addressed with `http://`, or
  a firewall cuts it.
fix:
  - do: 'Retry the task:'
    yaml: |
      register: answer
      until: answer is succeeded
      retries: 10
      delay: 10
  - do: If it always fails, check the scheme, the port and any proxy, and read the service's log or use another mirror.
causes:
  - when: {pattern: 'valid response was received: (?P<greeting>SSH-\S+|220 .{1,60})'}
    retryable: false
    title: The port does not speak HTTP
    cause: The port in %{?url:`%{url}`}%{!url:the URL} answered "%{greeting}", so it belongs to an SSH, FTP or mail server.
    fix:
      - do: Put the web service's port in the URL. To test only that a port is open, use `ansible.builtin.wait_for`.
  - when: {value: {url: '^http://[^/]+:(?P<tls_port>\d?443|5986|8006)(?:/|$)'}}
    confidence: medium
    retryable: false
    title: Plain HTTP was sent to an HTTPS port
    cause: '`%{url}` speaks plain HTTP to port %{tls_port}, which normally serves HTTPS, and the server hung up.'
    fix:
      - do: Write `https://` in the URL.
  - when: {value: {url: '^http://[^/]+:9200(?:/|$)'}, pattern: 'Remote end closed'}
    confidence: medium
    cause: >-
      `%{url}` speaks plain HTTP, and the server hung up. Elasticsearch from 8.0 and OpenSearch serve only HTTPS by
      default; a container that is still starting does the same.
    fix:
      - do: Use `https://`, with the cluster's CA in `ca_path` and a user and password.
  - when: {pattern: 'Incomplete ?read|curl: \(18\)'}
    confidence: medium
    cause: >-
      The download%{?url: of `%{url}`} began and was cut off before its end, most often by an unsteady mirror or
      network.
    fix:
      - do: 'Retry the task:'
        yaml: |
          register: answer
          until: answer is succeeded
          retries: 10
          delay: 10
      - do: If it always stops at the same point, use another mirror or bypass the proxy.
  - when: {value: {url: '^https?://(?:localhost|127\.0\.0\.1)\b'}}
    confidence: medium
    cause: >-
      `%{url}` took the connection and closed it without an answer. Most often the service is still starting
      behind a published container port.
    fix:
      - do: 'Wait until it answers:'
        yaml: |
          register: answer
          until: answer is succeeded
          retries: 10
          delay: 10
      - do: >-
          If it never does, read the service's log, and check that it listens on 0.0.0.0 and that the port is
          not an HTTPS one.
  - when: {value: {own: '^$', download: .}}
    confidence: medium
    cause: >-
      The connection to the download site%{?url: for `%{url}`} was cut. That is a passing fault of the site or network, unless a
      firewall on the way blocks that site.
    fix:
      - do: Run again, with `until` and `retries` on the task. If it always fails, point the role's URL at a mirror or set `https_proxy` under `environment`.
  - when: {value: {url: '://(?P<server>[\d.]+|[^./:]+|[^/:]+\.(?:local|lan|internal))(?::\d+)?(?:/|$)', download: '^$'}}
    confidence: medium
    cause: >-
      `%{url}` took the connection and closed it without an answer. If that always happens, a proxy from `http_proxy` is in the
      way, or the service does not speak that scheme on that port; otherwise it is starting or restarting.
    fix:
      - do: >-
          Add %{server} to `no_proxy` in the task's `environment`, and check that the service's API is switched on for this scheme
          and port.
      - do: If it works at times, repeat the task with `until` and `retries`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/urls.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was -1 and not [200]: Connection failure: Remote end closed connection without response", "redirected": false, "status": -1, "url": "http://127.0.0.1:8080/"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Incomplete read, (rsp.length=97, cl=99, st.st_size=2) failed to read remaining 97 bytes"}
  - recorded: curl 7.88.1
    log: |
      curl: (52) Empty reply from server
  - recorded: curl 7.88.1
    log: |
      curl: (56) Recv failure: Connection reset by peer
  - recorded: curl 7.88.1
    log: |
      curl: (18) transfer closed with 897 bytes remaining to read
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/tmp/x", "elapsed": 0, "msg": "Connection failure: [Errno 104] Connection reset by peer", "url": "http://localhost:9002/app.tgz"}
  - source: curl 8.22.0-DEV, lib/sendf.c
    log: |
      curl: (18) end of response with 897 bytes missing
  - reported: https://github.com/redpanda-data/openmessaging-benchmark/issues/72
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failure downloading https://github.com/prometheus/node_exporter/releases/download/v1.6.0/node_exporter-1.6.0.linux-amd64.tar.gz, Request failed: <urlopen error [Errno 104] Connection reset by peer>"}
  - reported: https://github.com/aruba/aos-switch-ansible-collection/issues/6
    log: |
      fatal: [SW100]: FAILED! => {"changed": false, "msg": "Connection failure: Remote end closed connection without response", "status": -1, "url": "http://192.0.2.100:80/rest/v6.0/login-sessions"}
  - source: ansible-core 2.14.18, modules/get_url.py, around Python 3.11's http/client.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed to create temporary content file: IncompleteRead(4096 bytes read)"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Status code was -1 and not [200]: Connection failure: connection was closed before a valid response was received: SSH-2.0-OpenSSH_9.2p1 Debian-2+deb12u10\r\n", "redirected": false, "status": -1, "url": "http://localhost:2222/"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Status code was -1 and not [200]: Connection failure: [Errno 104] Connection reset by peer", "redirected": false, "status": -1, "url": "http://localhost:8443/"}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Status code was -1 and not [200]: Connection failure: Remote end closed connection without response", "status": -1, "url": "http://localhost:9200/"}
near_misses:
  - like: http-connection-refused
