schema: 1
id: package-proxy-unusable
title: The proxy that a package manager is set to use does not work
confidence: medium
warns: true
modules: [apt, dnf, yum, pip]
match:
  pattern:
    - 'Curl error \(5\).{0,400}Could not resolve proxy: (?P<proxy>[\w.-]*\w)'
    - 'Failed to fetch \S+ (?P<login>407) Proxy Authentication Required'
    - 'Failed to fetch \S+ (?:Could not resolve|Temporary failure resolving|Could not connect to|Unable to connect to) ''*(?P<proxy>[\w.-]*\bproxy\d*(?:[.-][\w.-]+)?(?::\d+)?|[\w.-]+:(?:8118|1080|7890)|(?:127\.0\.0\.1|localhost):8080)\b'
    - 'Unsupported proxy configured: (?P<odd>\S+)'
    - 'Retry\(total=0.{0,120}after connection broken by ''ProxyError\((?:.{0,120}Tunnel connection failed: (?P<login>407))?'
    - '(?P<socks>Missing dependencies for SOCKS support)'
cause: >-
  The package manager on %{host} is set to use a proxy%{?proxy:, %{proxy},} and cannot get through it. The proxy is down, its address is wrong,
  or the setting is left over from another network.
fix:
  - do: &find 'Correct or remove the proxy, in the task''s `environment` or where this finds it:'
    run: &grep grep -ris proxy /etc/environment /etc/apt/apt.conf.d /etc/yum.conf /etc/dnf/dnf.conf /etc/pip.conf
causes:
  - when: {value: {login: .}}
    title: The proxy wants a login
    cause: The proxy that %{host} fetches packages through answered 407, so it wants a user and password. The repository was never asked.
    fix:
      - do: 'Write the proxy as `http://USER:PASSWORD@PROXY:PORT`, with special characters percent-encoded, in the task''s `environment` or where this finds it:'
        run: *grep
  - when: {text: 'Tunnel connection failed: 403'}
    title: The proxy refuses the index
    cause: The proxy that %{host} fetches packages through answered 403, so its rules do not allow that site.
    fix:
      - do: Have the proxy allow the index and the site that holds its files. For an index of your own, add its name to `no_proxy`.
  - when: {value: {odd: .}}
    cause: apt on %{host} cannot use the proxy `%{odd}`. Most often its address lacks `http://`.
    fix:
      - do: *find
        run: *grep
  - when: {value: {socks: .}}
    cause: '`all_proxy` or `https_proxy` on %{host} names a SOCKS proxy, which this Python cannot use without PySocks.'
    fix:
      - do: Install the distribution's PySocks (`python3-socks` on Debian), or set that variable to an HTTP proxy or to nothing in the task's `environment`.
references:
  - https://docs.ansible.com/ansible/latest/playbook_guide/playbooks_environment.html
examples:
  - source: librepo 1.20.0, librepo/downloader.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download metadata for repo 'shop': Curl error (5): Couldn't resolve proxy name for https://rpm.example.com/repodata/repomd.xml [Could not resolve proxy: proxy.example.com]"}
  - source: apt 3.1.12, apt-pkg/update.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:Failed to fetch http://apt.example.com/dists/noble/InRelease  407  Proxy Authentication Required [IP: 192.0.2.1 3128]"}
  - source: apt 3.1.12, methods/connect.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: W:Failed to fetch http://apt.example.com/dists/noble/InRelease  Could not resolve 'proxy.example.com'"}
  - source: apt 3.1.12, methods/http.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: W:Failed to fetch http://apt.example.com/dists/noble/InRelease  Unsupported proxy configured: 192.0.2.1://3128"}
  - source: pip 26.2.1, pip/_vendor/urllib3/connectionpool.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pip install shop", "msg": "non-zero return code", "rc": 1, "stderr": "WARNING: Retrying (Retry(total=0, connect=None, read=None, redirect=None, status=None)) after connection broken by 'ProxyError('Cannot connect to proxy.', OSError('Tunnel connection failed: 407 Proxy Authentication Required'))': /simple/shop/\nERROR: No matching distribution found for shop"}
  - source: pip 26.2.1, pip/_vendor/requests/adapters.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pip install shop", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: Could not install packages due to an OSError: Missing dependencies for SOCKS support."}
  - source: pip 26.2.1, pip/_vendor/urllib3/connectionpool.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pip install shop", "msg": "non-zero return code", "rc": 1, "stderr": "WARNING: Retrying (Retry(total=0, connect=None, read=None, redirect=None, status=None)) after connection broken by 'ProxyError('Cannot connect to proxy.', OSError('Tunnel connection failed: 403 Forbidden'))': /simple/shop/\nERROR: No matching distribution found for shop"}
near_misses:
  - source: apt 3.1.12, methods/connect.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: W:Failed to fetch https://repo.proxysql.com/dists/noble/InRelease  Could not resolve 'repo.proxysql.com'"}
  - like: apt-index-stale
