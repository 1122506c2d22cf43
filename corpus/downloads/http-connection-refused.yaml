schema: 1
id: http-connection-refused
title: Nothing listens at the URL's address and port
level: family
confidence: medium
retryable: true
modules: [get_url, uri]
match:
  pattern:
    - '(?:urlopen error|at port \d+:) \[Errno (?:111|61)\]'
    - 'urlopen error \[Errno 99\]'
    - 'curl: \(7\) Failed (?:to )?connect to .*(?:refused|Could(?:n''t| not) connect)'
values:
  url: {default: '%{command_url|}', pattern: ['^url: (\S+)', '(?:error for|url for|certificate for|connecting to|downloading|key at|unable to access|Get|\d--) [''"]?(https?://[^\s''"<>,]*[^\s''"<>,.:])']}
  own: {in: url, pattern: '://(localhost|(?:127|10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+|[^./:]+|[^/:]+\.(?:local|lan|internal|test)|[^/]+:\d{4,5})(?::\d+)?(?:/|$)'}
  download: {pattern: '^(dest): |(key at) http|(https?://\S+\.(?:tar\.\w+|tgz|zip|gz|deb|rpm|gpg|asc|key|sh|jar|war|iso|txt))\b'}
cause: >-
  Nothing listens at %{?url:`%{url}`}%{!url:the URL}. Most often the service has not finished starting, or has exited.
fix:
  - do: 'Read its log (`journalctl -u`, `docker logs`) and mend what stops it. If it is only slow, wait for it, after `meta: flush_handlers` if a handler starts it:'
    yaml: |
      register: answer
      until: answer is succeeded
      retries: 30
      delay: 5
  - do: 'If it runs, match the URL to the address and port that it listens on; `localhost` is the machine that runs the task:'
    run: sudo ss -tlnp
  - do: If it listens there, check what the name resolves to on that machine, and that `http_proxy` does not point at a dead proxy.
causes:
  - when: {value: {own: '^$', download: ., url: .}}
    confidence: medium
    cause: >-
      The connection to `%{url}` was refused. For a public download site that is most often the local network's doing: a firewall,
      a DNS filter that answers with a local address, or a proxy setting that points nowhere.
    fix:
      - do: Set a working `https_proxy` under the task's `environment`, or point the role's URL variable at a mirror that the host can reach.
      - do: 'See which address and proxy the host uses:'
        run: curl -v -o /dev/null %{url}
  - when: {jq: '(.attempts // 0) > 3'}
    confidence: medium
    retryable: false
    cause: >-
      Nothing listened at %{?url:`%{url}`}%{!url:the URL} through all the retries. Most likely the service exits as it starts, and only
      its own log says why.
    fix:
      - do: Read its log (`journalctl -u`, `docker logs`), mend what stops it, and start it.
      - do: 'If it runs, match the URL to the address and port that it listens on:'
        run: sudo ss -tlnp
  - when: {earlier: '(?P<start_task>.*\b(?:re)?start(?:s|ed|ing)?\b.*)'}
    confidence: medium
    title: The service was not listening yet
    cause: >-
      Nothing listened at %{?url:`%{url}`}%{!url:the URL} after "%{start_task}". A start returns before the service listens, so most likely it was
      not ready yet; otherwise it exited.
    fix:
      - do: Run `ansible.builtin.wait_for` on its port before this task, or repeat this one with `until` and `retries`.
      - do: 'If it never listens there, read its log, and compare its address and port with the task''s:'
        run: sudo ss -tlnp; systemctl --failed
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/urls.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was -1 and not [200]: Request failed: <urlopen error [Errno 111] Connection refused>", "redirected": false, "status": -1, "url": "http://127.0.0.1:2222/health"}
  - recorded: curl 7.88.1
    log: |
      curl: (7) Failed to connect to localhost port 9001 after 4 ms: Couldn't connect to server
  - source: ansible-core 2.14.18, module_utils/urls.py and modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "dest": "/tmp/download", "msg": "Request failed: <urlopen error [Errno 111] Connection refused>", "url": "https://downloads.example.com/app.tgz"}
  - source: ansible-core 2.14.18, modules/uri.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "attempts": 10, "msg": "Status code was -1 and not [200]: Request failed: <urlopen error [Errno 99] Cannot assign requested address>", "status": -1, "url": "http://localhost:8080/health"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Restart the API] ***
      changed: [localhost]

      TASK [Create the first account] ***
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was -1 and not [200]: Request failed: <urlopen error [Errno 111] Connection refused>", "redirected": false, "status": -1, "url": "http://127.0.0.1:18473/users"}
near_misses:
  - like: connection-refused
