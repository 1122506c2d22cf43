schema: 1
id: tls-name-mismatch
title: The server's certificate is for another name
level: family
confidence: medium
modules: [get_url, uri]
match:
  pattern:
    - '(?:Hostname|IP address) mismatch, certificate is not valid for ''(?P<name>[^'']+)'''
    - 'hostname u?''(?P<name>[^'']+)'' doesn''t match'
    - 'no alternative certificate subject name matches target (?:host ?name|ipv4 address) ''(?P<name>[^'']+)'''
    - 'certificate subject name .{1,200} does not match target host ?name ''(?P<name>[^'']+)'''
    - 'x509: certificate is valid for .*, not (?P<name>[\w.:-]+)'
    - 'x509: cannot validate certificate for (?P<name>\S+) because it doesn''t contain any IP SANs'
unless:
  # Without SNI, an old Python is simply shown the wrong certificate.
  - pattern: 'uses SNI you need python'
cause: >-
  The server's certificate does not list `%{name}`. Most often the server has no site of that name and showed
  its default certificate; otherwise the name is an alias.
fix:
  - do: 'See which names it covers (on the port that the task uses), and use one of them:'
    run: openssl s_client -connect %{name}:443 </dev/null | openssl x509 -noout -ext subjectAltName
  - do: >-
      If the server is yours, reissue the certificate with this name among its subject alternative
      names.
causes:
  - when: {value: {name: '^[\d.]+$'}}
    cause: The task addresses the server as %{name}, and its certificate does not list that IP address.
    fix:
      - do: 'Use a host name that the certificate covers; this lists them (on the port that the task uses):'
        run: openssl s_client -connect %{name}:443 </dev/null | openssl x509 -noout -ext subjectAltName
      - do: >-
          If the server is yours, reissue the certificate with this address among its subject alternative names.
  - when: {value: {name: '^(?:[\w-]+\.)?(?:github(?:usercontent)?\.com|google(?:apis)?\.com|docker\.com|hashicorp\.com|microsoft\.com|k8s\.io)$'}}
    confidence: medium
    title: Something else answers in place of a public site
    cause: >-
      The real certificate of %{name} does list that name, so the answer came from something else: a filtering proxy or firewall, or a
      DNS or `/etc/hosts` entry that leads to another server.
    fix:
      - do: 'Compare the address with a public resolver''s, and correct the DNS, or set `https_proxy: http://PROXY:3128` and have the site allowed:'
        run: getent hosts %{name}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/urls.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was -1 and not [200]: Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: IP address mismatch, certificate is not valid for '127.0.0.1'. (_ssl.c:992)>", "redirected": false, "status": -1, "url": "https://127.0.0.1:8443/app.tgz"}
  - recorded: curl 7.88.1
    log: |
      curl: (60) SSL: no alternative certificate subject name matches target host name '127.0.0.1'
  - source: curl 8.22.0-DEV, lib/vtls/openssl.c
    log: |
      curl: (60) SSL: certificate subject name 'web1' does not match target hostname 'app.example.com'
  - recorded: ansible-core 2.14.18, Docker 28.2.2
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["docker", "--tlsverify", "--tlscacert", "tls/ca.crt", "-H", "tcp://runner:8443", "ps"], "delta": "0:00:00.387266", "end": "2026-12-31 00:35:38.057499", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:35:37.670233", "stderr": "error during connect: Get \"https://runner:8443/v1.50/containers/json\": tls: failed to verify certificate: x509: certificate is valid for localhost, not runner", "stderr_lines": ["error during connect: Get \"https://runner:8443/v1.50/containers/json\": tls: failed to verify certificate: x509: certificate is valid for localhost, not runner"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18, Docker 28.2.2
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["docker", "--tlsverify", "--tlscacert", "tls/ca.crt", "-H", "tcp://127.0.0.1:8443", "ps"], "delta": "0:00:00.277093", "end": "2026-12-31 00:35:40.225290", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:35:39.948197", "stderr": "error during connect: Get \"https://127.0.0.1:8443/v1.50/containers/json\": tls: failed to verify certificate: x509: cannot validate certificate for 127.0.0.1 because it doesn't contain any IP SANs", "stderr_lines": ["error during connect: Get \"https://127.0.0.1:8443/v1.50/containers/json\": tls: failed to verify certificate: x509: cannot validate certificate for 127.0.0.1 because it doesn't contain any IP SANs"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18, Python 3.6.15
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["/opt/python/3.6.15/bin/python", "-c", "import urllib.request as r; r.urlopen('https://runner:8443/', cafile='tls/ca.crt')"], "delta": "0:00:01.099037", "end": "2026-12-31 00:59:05.341538", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:59:04.242501", "stderr": "Traceback (most recent call last):\n  File \"<string>\", line 1, in <module>\n  File \"/opt/python/3.6.15/lib/python3.6/urllib/request.py\", line 223, in urlopen\n    return opener.open(url, data, timeout)\n  File \"/opt/python/3.6.15/lib/python3.6/urllib/request.py\", line 526, in open\n    response = self._open(req, data)\n  File \"/opt/python/3.6.15/lib/python3.6/urllib/request.py\", line 544, in _open\n    '_open', req)\n  File \"/opt/python/3.6.15/lib/python3.6/urllib/request.py\", line 504, in _call_chain\n    result = func(*args)\n  File \"/opt/python/3.6.15/lib/python3.6/urllib/request.py\", line 1392, in https_open\n    context=self._context, check_hostname=self._check_hostname)\n  File \"/opt/python/3.6.15/lib/python3.6/urllib/request.py\", line 1349, in do_open\n    encode_chunked=req.has_header('Transfer-encoding'))\n  File \"/opt/python/3.6.15/lib/python3.6/http/client.py\", line 1291, in request\n    self._send_request(method, url, body, headers, encode_chunked)\n  File \"/opt/python/3.6.15/lib/python3.6/http/client.py\", line 1337, in _send_request\n    self.endheaders(body, encode_chunked=encode_chunked)\n  File \"/opt/python/3.6.15/lib/python3.6/http/client.py\", line 1286, in endheaders\n    self._send_output(message_body, encode_chunked=encode_chunked)\n  File \"/opt/python/3.6.15/lib/python3.6/http/client.py\", line 1046, in _send_output\n    self.send(msg)\n  File \"/opt/python/3.6.15/lib/python3.6/http/client.py\", line 984, in send\n    self.connect()\n  File \"/opt/python/3.6.15/lib/python3.6/http/client.py\", line 1452, in connect\n    server_hostname=server_hostname)\n  File \"/opt/python/3.6.15/lib/python3.6/ssl.py\", line 407, in wrap_socket\n    _context=self, _session=session)\n  File \"/opt/python/3.6.15/lib/python3.6/ssl.py\", line 817, in __init__\n    self.do_handshake()\n  File \"/opt/python/3.6.15/lib/python3.6/ssl.py\", line 1077, in do_handshake\n    self._sslobj.do_handshake()\n  File \"/opt/python/3.6.15/lib/python3.6/ssl.py\", line 694, in do_handshake\n    match_hostname(self.getpeercert(), self.server_hostname)\n  File \"/opt/python/3.6.15/lib/python3.6/ssl.py\", line 331, in match_hostname\n    % (hostname, dnsnames[0]))\nssl.CertificateError: hostname 'runner' doesn't match 'localhost'", "stderr_lines": ["Traceback (most recent call last):", "  File \"<string>\", line 1, in <module>", "  File \"/opt/python/3.6.15/lib/python3.6/urllib/request.py\", line 223, in urlopen", "    return opener.open(url, data, timeout)", "  File \"/opt/python/3.6.15/lib/python3.6/urllib/request.py\", line 526, in open", "    response = self._open(req, data)", "  File \"/opt/python/3.6.15/lib/python3.6/urllib/request.py\", line 544, in _open", "    '_open', req)", "  File \"/opt/python/3.6.15/lib/python3.6/urllib/request.py\", line 504, in _call_chain", "    result = func(*args)", "  File \"/opt/python/3.6.15/lib/python3.6/urllib/request.py\", line 1392, in https_open", "    context=self._context, check_hostname=self._check_hostname)", "  File \"/opt/python/3.6.15/lib/python3.6/urllib/request.py\", line 1349, in do_open", "    encode_chunked=req.has_header('Transfer-encoding'))", "  File \"/opt/python/3.6.15/lib/python3.6/http/client.py\", line 1291, in request", "    self._send_request(method, url, body, headers, encode_chunked)", "  File \"/opt/python/3.6.15/lib/python3.6/http/client.py\", line 1337, in _send_request", "    self.endheaders(body, encode_chunked=encode_chunked)", "  File \"/opt/python/3.6.15/lib/python3.6/http/client.py\", line 1286, in endheaders", "    self._send_output(message_body, encode_chunked=encode_chunked)", "  File \"/opt/python/3.6.15/lib/python3.6/http/client.py\", line 1046, in _send_output", "    self.send(msg)", "  File \"/opt/python/3.6.15/lib/python3.6/http/client.py\", line 984, in send", "    self.connect()", "  File \"/opt/python/3.6.15/lib/python3.6/http/client.py\", line 1452, in connect", "    server_hostname=server_hostname)", "  File \"/opt/python/3.6.15/lib/python3.6/ssl.py\", line 407, in wrap_socket", "    _context=self, _session=session)", "  File \"/opt/python/3.6.15/lib/python3.6/ssl.py\", line 817, in __init__", "    self.do_handshake()", "  File \"/opt/python/3.6.15/lib/python3.6/ssl.py\", line 1077, in do_handshake", "    self._sslobj.do_handshake()", "  File \"/opt/python/3.6.15/lib/python3.6/ssl.py\", line 694, in do_handshake", "    match_hostname(self.getpeercert(), self.server_hostname)", "  File \"/opt/python/3.6.15/lib/python3.6/ssl.py\", line 331, in match_hostname", "    % (hostname, dnsnames[0]))", "ssl.CertificateError: hostname 'runner' doesn't match 'localhost'"], "stdout": "", "stdout_lines": []}
  - source: Python 3.11, its ssl and urllib modules, in the message of ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: Hostname mismatch, certificate is not valid for 'github.com'. (_ssl.c:992)>", "url": "https://github.com/example/app/archive/v1.zip", "dest": "/tmp/app.zip"}
near_misses:
  - like: tls-python-lacks-sni
  - source: ansible 2.4.6, lib/ansible/module_utils/urls.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed to validate the SSL certificate for example.com:443. Make sure your managed systems have a valid CA certificate installed. If the website serving the url uses SNI you need python >= 2.7.9 on your managed machine. The exception msg was: hostname 'example.com' doesn't match 'example.org'."}
proof:
  setup: |
    start-https
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.uri:
              url: https://127.0.0.1:8443/
              ca_path: tls/ca.crt
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.uri:
              url: https://localhost:8443/
              ca_path: tls/ca.crt
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.uri] *****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was -1 and not [200]: Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: IP address mismatch, certificate is not valid for '127.0.0.1'. (_ssl.c:992)>", "redirected": false, "status": -1, "url": "https://127.0.0.1:8443/"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.uri] *****************************************************
      [ERROR]: Task failed: Module failed: Status code was -1 and not [200]: Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: IP address mismatch, certificate is not valid for '127.0.0.1'. (_ssl.c:1082)>
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.uri:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was -1 and not [200]: Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: IP address mismatch, certificate is not valid for '127.0.0.1'. (_ssl.c:1082)>", "redirected": false, "status": -1, "url": "https://127.0.0.1:8443/"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
