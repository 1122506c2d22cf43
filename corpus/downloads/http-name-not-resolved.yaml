schema: 1
id: http-name-not-resolved
title: The URL's host name does not resolve
level: family
confidence: medium
modules: [get_url, uri]
match:
  pattern:
    - 'urlopen error \[Errno -\d\] (?:Name or service not known|Temporary failure in name resolution)'
    - '(?:urlopen error|at port \d+:) \[Errno (?:-[235]|8)\]'
    - 'curl: \([56]\) Could(?: not|n''t) resolve'
    - 'wget: unable to resolve host address'
values:
  url: {default: '%{command_url|}', pattern: ['^url: (\S+)', '(?:error for|url for|certificate for|connecting to|downloading|key at|unable to access|Get|\d--) [''"]?(https?://[^\s''"<>,]*[^\s''"<>,.:])']}
  server: {pattern: '://(?:[^/@]*@)?([^/:]+)', in: url}
  lookup: {pattern: '(lookup plugin|Failed lookup url)'}
  own: {in: url, pattern: '://(localhost|(?:127|10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+|[^./:]+|[^/:]+\.(?:local|lan|internal|test)|[^/]+:\d{4,5})(?::\d+)?(?:/|$)'}
missing: {url: url}
cause: >-
  DNS on the machine that ran the task gave no address for %{?server:`%{server}`}%{!server:the URL's
  host}, or for its proxy. Most often that machine has no working DNS; if other names resolve there, this one is wrong or retired.
fix:
  - do: >-
      Try this name and a well-known one on %{?lookup:the controller}%{!lookup:%{host}}.
      If all fail, repair its nameserver; if only this one does, correct the URL or upgrade the role:
    run: getent hosts %{server|NAME}; cat /etc/resolv.conf
  - do: 'Behind a proxy, pass it to the task, for Ansible does not read shell profiles:'
    yaml: |
      environment:
        https_proxy: http://PROXY:3128
causes:
  - when: {value: {server: '^None$'}}
    confidence: medium
    cause: 'The URL is `%{url}`, and `None` is how Python writes no value: the module was given no server to talk to.'
    fix:
      - do: >-
          Set the module's host option, or `ansible_host` with the connection that the module needs, and check that
          its variable is not empty.
  - when: {value: {server: '\.svc(?:\.cluster\.local)?$'}}
    confidence: medium
    cause: >-
      `%{server}` is a Kubernetes Service's name, which only the cluster's DNS knows, and %{host} does not ask that.
    fix:
      - do: >-
          Use the Service's IP address, an Ingress or a port-forward; or send `cluster.local` to the cluster's DNS and
          add it to the host's search list.
  - when: {value: {server: '(?:10|127|192[.-]168|172[.-]\d+)[.-][\d.-]+\.(?:nip|sslip|xip)\.io$'}}
    confidence: medium
    cause: >-
      `%{server}` stands for a private address, and the resolver on the way drops such answers as DNS rebinding.
      (xip.io has closed altogether.)
    fix:
      - do: >-
          Use a public resolver such as 1.1.1.1, exempt that domain in the router, or put the name in `/etc/hosts`.
  - when: {pattern: 'curl: \(6\) Could(?: not|n''t) resolve host:? ''?(?P<word>application|text|Bearer|Basic|POST|PUT|GET|DELETE)(?:[;'']|$)'}
    title: curl took part of an argument for a URL
    cause: curl took `%{word}` for a server's name. An argument with a space in it, such as a header, lost its quotes and was split.
    fix:
      - do: Put each `-H` and `-d` value in plain quotes, or use `ansible.builtin.uri` with `headers` and `body`.
  - when: {value: {server: '(?:^|\.)(?:github(?:usercontent)?\.com|google(?:apis)?\.com|docker\.com|hashicorp\.com|microsoft\.com|k8s\.io|ubuntu\.com|debian\.org|fedoraproject\.org|opensuse\.org|postgresql\.org|python\.org|elastic\.co)$'}}
    confidence: medium
    retryable: true
    cause: >-
      DNS is not working on %{?lookup:the controller}%{!lookup:%{host}}: it could not resolve `%{server}`, a well-known name.
    fix:
      - do: 'Give it a nameserver that answers; an earlier task may have changed it. If this happens only now and then, retry the task:'
        run: getent hosts %{server}; cat /etc/resolv.conf
      - do: 'If it reaches outside only through a proxy, pass that to the task, for Ansible does not read shell profiles:'
        yaml: |
          environment:
            https_proxy: http://PROXY:3128
  - when: {value: {own: .}}
    confidence: medium
    cause: >-
      `%{server}` is an internal name that %{?lookup:the controller}%{!lookup:%{host}} cannot resolve. Inventory names and
      SSH aliases mean nothing to DNS.
    fix:
      - do: Add the name to DNS or to `/etc/hosts` on that machine, or set the role's host variable to an address that it can reach.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/urls.py
  - https://github.com/kubernetes-sigs/kubespray/issues/6638
  - https://github.com/geerlingguy/ansible-role-composer/issues/50
examples:
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/6638
    log: |
      fatal: [node1 -> 10.20.10.251]: FAILED! => {"attempts": 4, "changed": false, "dest": "/tmp/releases/kubeadm-v1.18.8-amd64", "elapsed": 20, "msg": "Request failed: <urlopen error [Errno -3] Temporary failure in name resolution>", "url": "https://storage.googleapis.com/kubernetes-release/release/v1.18.8/bin/linux/amd64/kubeadm"}
  - reported: https://github.com/geerlingguy/ansible-role-composer/issues/50
    log: |
      fatal: [web1]: FAILED! => {"msg": "An unhandled exception occurred while running the lookup plugin 'url'. Error was a <class 'ansible.errors.AnsibleError'>, original message: Error connecting to https://composer.github.io/installer.sig: Failed to connect to composer.github.io at port 443: [Errno -2] Name or service not known"}
  - source: ansible-core 2.20.3, lib/ansible/module_utils/urls.py, with the error of glibc 2.36
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Request failed: <urlopen error [Errno -2] Name or service not known>", "url": "https://files.example.com/app.tgz"}
  - reported: https://github.com/kubernetes-sigs/kubespray/commit/c1ebf5f76885d4b53eb35ad1812564d324fbfbbd
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download key at https://download.opensuse.org/repositories/devel:kubic:libcontainers:stable/xUbuntu_18.04/Release.key: Request failed: <urlopen error [Errno -3] Temporary failure in name resolution>"}
  - source: curl 7.88.1, lib/hostip.c
    log: |
      curl: (6) Could not resolve host: application
  - source: GNU Wget 1.21.3
    log: |
      wget: unable to resolve host address ‘mirror.internal’
  - source: ansible-core 2.14.18, modules/uri.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Status code was -1 and not [200]: Request failed: <urlopen error [Errno -2] Name or service not known>", "status": -1, "url": "http://db1:9200/"}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Status code was -1 and not [200]: Request failed: <urlopen error [Errno -5] No address associated with hostname>", "status": -1, "url": "http://app.192.168.50.10.nip.io/"}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Status code was -1 and not [200]: Request failed: <urlopen error [Errno -2] Name or service not known>", "status": -1, "url": "http://web.default.svc/"}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Status code was -1 and not [200]: Request failed: <urlopen error [Errno -2] Name or service not known>", "status": -1, "url": "http://None:80/rest/version"}
near_misses:
  - like: name-not-resolved
