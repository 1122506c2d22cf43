schema: 1
id: url-malformed
title: The URL is empty or malformed
confidence: medium
modules: [get_url, uri]
match:
  pattern:
    - 'curl: \(3\) '
    - 'unknown url type:? (?:%s|(?P<given>[^\s>]*))' # a traceback quotes the format string
    - 'URL can''t contain control characters\. (?P<given>''[^'']*'')'
    - 'urlopen error no host given'
    - 'invalid literal for int\(\) with base 10: (?P<given>''[^'']*'')\n(?:.*\n)*?url: http'
    - 'nonnumeric port: (?P<given>''[^'']*'')'
unless:
  # Python itself lacks TLS.
  - pattern: 'unknown url type: https>'
values:
  glob: {pattern: 'curl: \(3\) .*(globbing|in (?:URL )?position \d+)'}
cause: >-
  The task's URL is not valid%{?given: at %{given}}. Most often a variable in it is empty; otherwise it holds a
  space or a line break.
fix:
  - do: Print the URL with `debug`, and correct the variable that it is built from.
  - do: >-
      Apply `| urlencode` to the part with spaces, not to the whole URL, and strip a final newline
      with `| trim` or YAML's `>-`.
causes:
  - when: {pattern: 'control characters\. ''[^'']*(?P<shell>\$\([^)]*\)|`[^`]+`)'}
    cause: The URL holds `%{shell}` as text. That is shell syntax, and no shell reads a module's options.
    fix:
      - do: >-
          Use facts in its place: `{{ ansible_facts.system }}` for `uname -s`, `{{ ansible_facts.architecture }}` for
          `uname -m`, `{{ ansible_facts.distribution_release }}` for `lsb_release -cs`.
  - when: {value: {glob: .}, command: '\s(?:-d|--data[\w-]*|--json)[ =]\W?[{\[]'}
    # curl quotes the text that it took for a URL.
    unless: {pattern: 'position \d+:\n\S*\w/'}
    title: curl took part of the request's body for a URL
    cause: The JSON body is not quoted as one argument, so it was split at a space and curl took a piece of it for a URL.
    fix:
      - do: 'Pass the body through `| quote`, or use `ansible.builtin.uri` with `body_format: json`.'
  - when: {value: {glob: .}}
    cause: curl reads `[ ]` and `{ }` in a URL as a range or list of addresses, and these do not form one.
    fix:
      - do: If the brackets belong in the URL, pass `-g` to curl.
      - do: Print the URL with `debug`, and correct the variable that it is built from.
  - when: {pattern: 'unknown url type:? \W?\[u?\W+http'}
    title: The URL is a list
    cause: The task's `url` is a list, and the module takes one address.
    fix:
      - do: 'Loop over the list with `url: "{{ item }}"`, or take one element with `| first`.'
  - when: {pattern: 'unknown url type: ["'']https?>'}
    title: The URL has quotes inside its value
    cause: The task's URL begins with a quotation mark that is part of the value.
    fix:
      - do: Remove the inner quotes. In a `>` or `|` block, and around a second pair, YAML keeps them as text.
  - when: {pattern: 'unknown url type: (?P<scheme>s3|gs|sftp|scp|ssh|smb|git|rsync)>'}
    title: The module does not speak the URL's protocol
    cause: The module fetches only over HTTP, HTTPS and FTP, and this URL starts with `%{scheme}://`.
    fix:
      - do: Use the file's `https://` address, or the module or program for that protocol, such as `amazon.aws.s3_object` for S3.
  - when: {pattern: 'unknown url type: ''?(?P<local>/[^\s'']+)'}
    confidence: medium
    title: The URL is only a path
    cause: The task's URL is only the path `%{local}`. Either the variable for the server's address before it is empty, or a local file is meant.
    fix:
      - do: Set that variable, with its `https://`. For a local file, use `ansible.builtin.copy` or put `file://` in front.
  - when: {value: {given: '^''?(?P<variable>[a-z]\w*_\w+(?:\.\w+)*|item(?:\.\w+)*)''?$'}}
    confidence: medium
    title: A variable's name was taken for the URL
    cause: The task's URL is the literal text `%{variable}`, the name of a variable. Without `{{ }}` it is not replaced by its value.
    fix:
      - do: 'Write `"{{ %{variable} }}"`.'
  - when: {pattern: 'unknown url type'}
    confidence: medium
    cause: >-
      The task's URL%{?given: (%{given})} does not start with `http://` or `https://`. Most often the variable
      that should begin it is empty or holds only a host name or path.
    fix:
      - do: Print the URL with `debug`, and correct the variable that it is built from.
  - when: {value: {given: '\\n[^'']'}}
    cause: The task's URL has a line break inside it, at %{given}. A value in it, such as a command's output or a downloaded text, has more than the one line that was expected.
    fix:
      - do: Use only the line that you need, with `stdout_lines[0]` or `.splitlines()[0]`. For a break at the value's end, `| trim` is enough.
  - when: {pattern: 'can''t contain control characters'}
    cause: The task's URL holds a space or a line break, at %{given}.
    fix:
      - do: >-
          Apply `| urlencode` to the part with spaces, not to the whole URL, and strip a final newline
          with `| trim` or YAML's `>-`.
  - when: {pattern: 'no host given'}
    cause: 'The task''s URL has nothing after `://`: the variable for the host is empty.'
    fix:
      - do: Print the URL with `debug`, and correct the variable that it is built from.
  - when: {pattern: 'nonnumeric port|invalid literal for int'}
    cause: The task's URL has %{given} after a colon, where the port's number belongs.
    fix:
      - do: Print the URL with `debug`, and correct the variable that it is built from.
      - do: Write an IPv6 address in square brackets, and pass a login in `url_username` and `url_password`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/urls.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "unknown url type: '/app.tgz'", "status": -1, "url": "/app.tgz"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/tmp/app.tgz", "elapsed": 0, "msg": "An unknown error occurred: URL can't contain control characters. '/my app.tgz' (found at least ' ')", "url": "http://127.0.0.1:8080/my app.tgz"}
  - recorded: curl 7.88.1
    log: |
      curl: (3) URL using bad/illegal format or missing URL
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/tmp/x", "elapsed": 0, "msg": "Request failed: <urlopen error no host given>", "url": "http:///app.tgz"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "invalid literal for int() with base 10: 'port'", "status": -1, "url": "http://localhost:port/app.tgz"}
  - recorded: curl 7.88.1
    log: |
      curl: (3) bad range in URL position 28:
      http://127.0.0.1:18741/a?f[name]=b
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["python3", "-c", "import urllib.request as r; r.urlopen('http://localhost:port/')"], "delta": "0:00:00.515919", "end": "2026-12-31 00:35:44.942042", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:35:44.426123", "stderr": "Traceback (most recent call last):\n  File \"/usr/lib/python3.11/http/client.py\", line 889, in _get_hostport\n    port = int(host[i+1:])\n           ^^^^^^^^^^^^^^^\nValueError: invalid literal for int() with base 10: 'port'\n\nDuring handling of the above exception, another exception occurred:\n\nTraceback (most recent call last):\n  File \"<string>\", line 1, in <module>\n  File \"/usr/lib/python3.11/urllib/request.py\", line 216, in urlopen\n    return opener.open(url, data, timeout)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 519, in open\n    response = self._open(req, data)\n               ^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 536, in _open\n    result = self._call_chain(self.handle_open, protocol, protocol +\n             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 496, in _call_chain\n    result = func(*args)\n             ^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 1377, in http_open\n    return self.do_open(http.client.HTTPConnection, req)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 1317, in do_open\n    h = http_class(host, timeout=req.timeout, **http_conn_args)\n        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/http/client.py\", line 851, in __init__\n    (self.host, self.port) = self._get_hostport(host, port)\n                             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/http/client.py\", line 894, in _get_hostport\n    raise InvalidURL(\"nonnumeric port: '%s'\" % host[i+1:])\nhttp.client.InvalidURL: nonnumeric port: 'port'", "stderr_lines": ["Traceback (most recent call last):", "  File \"/usr/lib/python3.11/http/client.py\", line 889, in _get_hostport", "    port = int(host[i+1:])", "           ^^^^^^^^^^^^^^^", "ValueError: invalid literal for int() with base 10: 'port'", "", "During handling of the above exception, another exception occurred:", "", "Traceback (most recent call last):", "  File \"<string>\", line 1, in <module>", "  File \"/usr/lib/python3.11/urllib/request.py\", line 216, in urlopen", "    return opener.open(url, data, timeout)", "           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^", "  File \"/usr/lib/python3.11/urllib/request.py\", line 519, in open", "    response = self._open(req, data)", "               ^^^^^^^^^^^^^^^^^^^^^", "  File \"/usr/lib/python3.11/urllib/request.py\", line 536, in _open", "    result = self._call_chain(self.handle_open, protocol, protocol +", "             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^", "  File \"/usr/lib/python3.11/urllib/request.py\", line 496, in _call_chain", "    result = func(*args)", "             ^^^^^^^^^^^", "  File \"/usr/lib/python3.11/urllib/request.py\", line 1377, in http_open", "    return self.do_open(http.client.HTTPConnection, req)", "           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^", "  File \"/usr/lib/python3.11/urllib/request.py\", line 1317, in do_open", "    h = http_class(host, timeout=req.timeout, **http_conn_args)", "        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^", "  File \"/usr/lib/python3.11/http/client.py\", line 851, in __init__", "    (self.host, self.port) = self._get_hostport(host, port)", "                             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^", "  File \"/usr/lib/python3.11/http/client.py\", line 894, in _get_hostport", "    raise InvalidURL(\"nonnumeric port: '%s'\" % host[i+1:])", "http.client.InvalidURL: nonnumeric port: 'port'"], "stdout": "", "stdout_lines": []}
  - reported: https://github.com/vitabaks/postgresql_cluster/commit/a42046cf3923578df132f103280da6896e6afa27
    log: |
      fatal: [host1]: FAILED! => {"msg": "An unknown error occurred: URL can't contain control characters. '/dl/go1.21.0\\ntime 2023-08-04T20:14:06Z.linux-amd64.tar.gz' (found at least '\\n')"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "curl -sS --fail-early -d {\"ports\": [80]} http://127.0.0.1:8080/hook", "msg": "non-zero return code", "rc": 3, "stderr": "curl: (3) bad range in URL position 2:\n[80]}\n ^"}", " ^"], "stdout": ""}
  - source: curl 7.88.1, src/tool_urlglob.c
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "curl -d '{\"a\": 1}' http://localhost/items?filter[name]=a", "msg": "non-zero return code", "rc": 3, "stderr": "curl: (3) bad range in URL position 31:\nhttp://localhost/items?filter[name]=a"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/home/", "gid": 0, "group": "root", "mode": "0755", "msg": "Request failed: <urlopen error unknown url type: ['http>", "owner": "root", "size": 480, "state": "directory", "uid": 0, "url": "['http://localhost:8080/a', 'http://localhost:8080/b']"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/home/", "gid": 0, "group": "root", "mode": "0755", "msg": "Request failed: <urlopen error unknown url type: \"http>", "owner": "root", "size": 480, "state": "directory", "uid": 0, "url": "\"http://localhost:8080/a\""}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/home/z", "msg": "Request failed: <urlopen error unknown url type: s3>", "url": "s3://bucket/a.zip"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "unknown url type: '/home/c.pem'", "status": -1, "url": "/home/c.pem"}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Status code was -1 and not [200]: An unknown error occurred: URL can't contain control characters. '/tool-$(uname -s)' (found at least ' ')", "status": -1, "url": "https://example.com/tool-$(uname -s)"}
near_misses:
  - like: http-not-found
  - like: config-value-invalid
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["python3", "-c", "import urllib.request as r; r.urlopen('https://localhost:8443/')"], "delta": "0:00:00.681110", "end": "2026-12-31 00:54:32.614032", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:54:31.932922", "stderr": "Traceback (most recent call last):\n  File \"<string>\", line 1, in <module>\n  File \"/usr/lib/python3.11/urllib/request.py\", line 216, in urlopen\n    return opener.open(url, data, timeout)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 519, in open\n    response = self._open(req, data)\n               ^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 541, in _open\n    return self._call_chain(self.handle_open, 'unknown',\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 496, in _call_chain\n    result = func(*args)\n             ^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 1419, in unknown_open\n    raise URLError('unknown url type: %s' % type)\nurllib.error.URLError: <urlopen error unknown url type: https>", "stderr_lines": ["Traceback (most recent call last):", "  File \"<string>\", line 1, in <module>", "  File \"/usr/lib/python3.11/urllib/request.py\", line 216, in urlopen", "    return opener.open(url, data, timeout)", "           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^", "  File \"/usr/lib/python3.11/urllib/request.py\", line 519, in open", "    response = self._open(req, data)", "               ^^^^^^^^^^^^^^^^^^^^^", "  File \"/usr/lib/python3.11/urllib/request.py\", line 541, in _open", "    return self._call_chain(self.handle_open, 'unknown',", "           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^", "  File \"/usr/lib/python3.11/urllib/request.py\", line 496, in _call_chain", "    result = func(*args)", "             ^^^^^^^^^^^", "  File \"/usr/lib/python3.11/urllib/request.py\", line 1419, in unknown_open", "    raise URLError('unknown url type: %s' % type)", "urllib.error.URLError: <urlopen error unknown url type: https>"], "stdout": "", "stdout_lines": []}
proof:
  setup: |
    start-http
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.uri:
              url: 127.0.0.1:8080/
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.uri:
              url: http://127.0.0.1:8080/
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.uri] *****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was -1 and not [200]: Request failed: <urlopen error unknown url type: 127.0.0.1>", "redirected": false, "status": -1, "url": "127.0.0.1:8080/"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.uri] *****************************************************
      [ERROR]: Task failed: Module failed: Status code was -1 and not [200]: Request failed: <urlopen error unknown url type: 127.0.0.1>
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.uri:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was -1 and not [200]: Request failed: <urlopen error unknown url type: 127.0.0.1>", "redirected": false, "status": -1, "url": "127.0.0.1:8080/"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
