schema: 1
id: galaxy-unreachable
title: The controller cannot connect to the Galaxy server
retryable: true
match:
  pattern:
    - '(?:error when attempting to call Galaxy at|download collection tar|get data from the API server|failed to download the file)[\s\S]{0,300}?(?P<reason>Name or service not known|Temporary failure in name resolution|nodename nor servname|Try again|Network is unreachable|No route to host|Connection refused|Connection timed out|error timed out|handshake operation timed out|Tunnel connection failed|Cannot assign requested address)'
    - 'the API server \(\S+\) is not responding'
values:
  dns: {pattern: '(Name or service|name resolution|nodename|Try again)', in: reason}
cause: >-
  ansible-galaxy could not open a connection%{?reason: (%{reason})}. %{?dns:The controller or its container
  cannot resolve the server's name: it has no working DNS, or must go through a proxy.}%{!dns:Most likely a
  firewall blocks the controller or its container, which must go through a proxy.} Downloads are redirected
  to other hosts, which a firewall must allow too.
fix:
  - do: >-
      Test from the same shell or container, and export `https_proxy` if you need a proxy (sudo
      drops it):
    run: curl -IL https://galaxy.ansible.com/api/
  - do: >-
      For an offline controller, run this elsewhere, copy the folder over and install the
      requirements.yml in it:
    run: ansible-galaxy collection download -r requirements.yml -p collections
causes:
  - when: {pattern: '(?:role from|Downloading|Galaxy at) ''?https?://(?P<address>(?:127\.0\.0\.1|localhost|0\.0\.0\.0)(?::\d+)?)/', value: {reason: refused}}
    confidence: medium
    retryable: false
    title: ansible-galaxy was sent to a loopback address
    cause: >-
      ansible-galaxy was sent to %{address}, which is the controller itself, and nothing listens there. Most likely a private Galaxy
      server or proxy puts its internal address in the links that it hands out.
    fix:
      - do: Set that server's base URL to the address that clients use, and have any reverse proxy pass on the `Host` header.
      - do: If ansible.cfg or requirements.yml names %{address}, correct it or start that server.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/galaxy/api.py
  - https://github.com/ansible/ansible-documentation/blob/devel/docs/docsite/rst/collections_guide/collections_downloading.rst
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Unknown error when attempting to call Galaxy at 'http://127.0.0.1:9/api': <urlopen error [Errno 111] Connection refused>. <urlopen error [Errno 111] Connection refused>
  - source: Ansible 1.9.6, bin/ansible-galaxy
    log: |
      - the API server (galaxy.ansible.com) is not responding, please try again later.
  - reported: https://github.com/l3ender/nexus-repository-ansiblegalaxy/issues/21
    log: |
      Starting galaxy role install process
      - downloading role 'nginx', owned by geerlingguy
      - downloading role from http://127.0.0.1:8081/repository/ansiblegalaxy-proxy/download/role/geerlingguy/ansible-role-nginx/archive/3.1.0.tar.gz?module=nginx
       [ERROR]: failed to download the file: <urlopen error [Errno 61] Connection refused>
      [WARNING]: - nginx was NOT installed successfully.
      ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list.
near_misses:
  - like: galaxy-certificate-not-trusted
  - like: galaxy-server-error
