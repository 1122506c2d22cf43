schema: 1
id: http-no-answer
title: The request ended without any HTTP answer
level: wrapper
confidence: low
modules: [uri, get_url]
match:
  pattern:
    - 'Request failed: <urlopen error (?P<reason>.{1,160})>'
    - 'Status code was (?:-1 and )?not \[[^\]]*\]: (?P<reason>Request failed):\s*$' # a web page took the rest for a tag
    - 'Status code was (?:-1 and )?not \[[^\]]*\]: (?:Connection failure|An unknown error occurred): (?P<reason>.{1,160})'
values:
  url: {default: '%{command_url|}', pattern: ['^url: (\S+)', '(?:error for|url for|certificate for|connecting to|downloading|key at|unable to access|Get|\d--) [''"]?(https?://[^\s''"<>,]*[^\s''"<>,.:])']}
cause: >-
  No HTTP status came back from %{?url:`%{url}`}%{!url:the server}, so `status_code` makes no
  difference. The request failed on %{host} itself, in the network or in TLS:
  "%{reason}".
fix:
  - do: >-
      Try the same address from that machine:
    run: curl -v -o /dev/null %{url|URL}
  - do: >-
      If curl fails too, check the address, the proxy and the firewall. If it works, check the
      task's `url`, `headers` and `body` for empty variables, and the age of that machine's Python.
causes:
  - when: {value: {reason: '^unknown url type: https$'}}
    title: Python has no TLS support
    cause: The Python that ran the task on %{host} cannot import `ssl`, so it knows no `https`. It was built without OpenSSL's headers, or its library is gone.
    fix:
      - do: Point `ansible_python_interpreter` at the system's Python, or install OpenSSL's development package and build this one again.
  - when: {value: {url: '://(?:localhost|127\.0\.0\.1):(?P<port>\d+)', reason: '^Request failed$'}}
    confidence: low
    cause: No HTTP status came back from `%{url}`. Most often the service on port %{port} is not listening yet, or has stopped.
    fix:
      - do: 'Start it before this task, and wait for it:'
        yaml: |
          - ansible.builtin.wait_for:
              port: %{port}
      - do: If the wait times out, read the service's own log.
  - when: {pattern: 'ftp error: .{0,20}\b550\b'}
    confidence: medium
    cause: 'The FTP server has no such file or folder%{?url: as `%{url}`}, or this account may not read it.'
    fix:
      - do: Correct the path, which starts from the account's own folder, or use the publisher's HTTPS address.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/urls.py
  - https://github.com/ansible/ansible/issues/26352
examples:
  - reported: https://github.com/ansible/ansible/issues/26352
    log: |
      localhost | FAILED! => {"changed": false, "content": "", "failed": true, "msg": "Status code was not [200]: An unknown error occurred: 'NoneType' object has no attribute 'find'", "redirected": false, "status": -1, "url": null}
  - reported: https://github.com/sadsfae/ansible-elk/issues/26
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Status code was not [200]: Request failed: ", "status": -1, "url": "http://localhost:9200/_cat/indices"}
  - source: ansible-core 2.14.18, module_utils/urls.py and modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "dest": "/tmp/download", "msg": "Request failed: <urlopen error [Errno 22] Invalid argument>", "url": "http://[fe80::1]/app.tgz"}
  - source: Python 3.11, its ssl and urllib modules, in the message of ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Request failed: <urlopen error unknown url type: https>", "url": "https://example.com/app.zip", "dest": "/tmp/app.zip"}
  - source: Python 3.11, urllib/request.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Request failed: <urlopen error ftp error: error_perm('550 Failed to change directory.')>", "url": "ftp://example.com/pub/a.tgz"}
near_misses:
  - like: http-not-found
