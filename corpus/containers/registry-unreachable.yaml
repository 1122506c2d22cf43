schema: 1
id: registry-unreachable
title: The container engine cannot reach the registry
confidence: medium
retryable: true
modules: [docker_container, docker_image, docker_compose_v2, podman_image]
match:
  # Only a registry's own paths: Vault, Consul and Kubernetes also have /v1/ in theirs.
  pattern:
    - '(?:Get|Head) [\\"'']*https?://(?P<registry>[^/\s"\\]+)/(?:v1/(?:_ping|users/|repositories/\S+/images)|v2/(?:\S+/(?:manifests|blobs)/[^\\"''\s]*)?|token\?[^\\"''\s]*)[\\"'']*: (?:net/http|dial tcp|context deadline|proxyconnect|read tcp|EOF|unexpected EOF|Service Unavailable|Bad Gateway|Gateway Time)'
    - 'Network timed out while trying to connect to https://(?P<registry>[^/\s]+)/v1/'
    - '(?:error pulling image configuration|httpReadSeeker: failed open|failed to fetch (?:anonymous|oauth) token): .{0,600}(?:dial tcp|net/http|read tcp|unexpected EOF)'
    - 'Error pulling \S+ - code: \S+ message: (?:unexpected EOF|read tcp|net/http|dial tcp)'
    - 'received unexpected HTTP status: 50[234]'
unless:
  # kubeadm's images have an entry of their own.
  - pattern: '\[ERROR ImagePull\]'
values:
  dns: {pattern: '(dial tcp: lookup )'}
cause: >-
  The engine on %{host} got no answer from %{registry|the registry}. %{?dns:The name did not resolve, so the
  host's DNS is not working or the name is wrong.}%{!dns:If a second run fails too, most often the host needs a
  proxy or a firewall blocks it.} Docker's daemon pulls images itself and, unlike Podman, ignores the task's
  `environment`.
fix:
  - do: Correct the registry's name, or the nameserver in the host's `/etc/resolv.conf`.
    if: dns
  - do: 'Run again, and test from the host; a 401 means that it is reachable:'
    run: curl -sSI https://%{registry|REGISTRY}/v2/
  - do: >-
      Behind a proxy, put this in `/etc/systemd/system/docker.service.d/proxy.conf`, then reload
      systemd and restart Docker:
    code: |
      [Service]
      Environment=HTTPS_PROXY=http://proxy.example.com:3128
  - do: Otherwise open the firewall, or use a registry mirror.
causes:
  - when: {text: proxyconnect}
    confidence: medium
    cause: The engine on %{host} is set to use a proxy, and cannot connect to that proxy.
    fix:
      - do: >-
          Correct or remove the proxy in daemon.json or in the drop-in that `systemctl cat docker` shows, and
          restart Docker; for Podman, in the task's environment.
  - when: {pattern: '/v[12]/\S*: dial tcp \S+ (?:connect|getsockopt): connection refused', value: {registry: ':\d+$'}}
    confidence: medium
    cause: >-
      Nothing listens at %{registry}, as seen from %{host}. Most often that private registry is not running, or is
      on another machine or port.
    fix:
      - do: 'Start the registry before this task, or correct its address. Check from that host:'
        run: curl -sS http://%{registry}/v2/
  - when: {pattern: 'unexpected HTTP status: 50[234]'}
    confidence: medium
    cause: >-
      The registry, or a proxy or mirror in front of it, answered with a server error. That usually passes.
    fix:
      - do: Run again, or repeat the task with `until` and `retries`.
      - do: If it persists, check the registry's status, or the log of your own registry or mirror.
  - when: {pattern: 'dial tcp \[[0-9a-f:]+\]:443: connect: (?:network is unreachable|cannot assign requested address)'}
    confidence: medium
    cause: >-
      The engine on %{host} tried %{registry|the registry} over IPv6, for which the host has no route. It reports that
      attempt when IPv4 fails as well, or when DNS gave it no IPv4 address.
    fix:
      - do: 'Test IPv4; if that fails too, the host needs a route or a proxy for the daemon:'
        run: curl -4 -sSI https://%{registry|REGISTRY}/v2/
      - do: If it works, use another DNS server or turn IPv6 off, and restart Docker.
references:
  - https://github.com/geerlingguy/internet-pi/issues/345
examples:
  - reported: https://github.com/geerlingguy/internet-pi/issues/345
    log: |
      fatal: [127.0.0.1]: FAILED! => {"changed": false, "errors": [], "module_stderr": "", "module_stdout": "", "msg": "Error starting project 500 Server Error for http+docker://localhost/v1.41/images/create?tag=latest&fromImage=prom%2Fblackbox-exporter: Internal Server Error (\"Get \"https://registry-1.docker.io/v2/\": net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)\")"}
  - reported: https://github.com/ansible/awx/issues/6755
    log: |
      fatal: [node1]: FAILED! => {"changed": false, "msg": "Error starting project 500 Server Error: Internal Server Error (\"Get https://registry-1.docker.io/v2/library/memcached/manifests/alpine: Get https://auth.docker.io/token?scope=repository%3Alibrary%2Fmemcached%3Apull&service=registry.docker.io: net/http: TLS handshake timeout\")"}
  - source: community.docker 5.0.6, plugins/module_utils/_common_api.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error pulling nginx - code: None message: unexpected EOF"}
  - source: moby 1.13.1, registry/session.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker pull nginx", "rc": 1, "stderr": "Network timed out while trying to connect to https://index.docker.io/v1/repositories/library/nginx/images. You may want to check your internet connection or if you are behind a proxy.", "msg": "non-zero return code"}
  - source: moby 24.0.0, distribution/pull_v2.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker pull nginx", "rc": 1, "stderr": "error pulling image configuration: unexpected EOF", "msg": "non-zero return code"}
  - reported: https://github.com/openshift/openshift-ansible/commit/ee838df787620d96be0efae5df1d8d02f2c5a0ab
    log: |
      received unexpected HTTP status: 504 Gateway Time-out
  - source: Go's net/http, through the Docker daemon
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker pull nginx", "rc": 1, "stderr": "Error response from daemon: Get \"https://registry-1.docker.io/v2/\": proxyconnect tcp: dial tcp 192.0.2.8:3128: connect: connection refused", "msg": "non-zero return code"}
  - source: Go's net/http, through the Docker daemon
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker pull registry.example.com:5000/app", "rc": 1, "stderr": "Error response from daemon: Get \"https://registry.example.com:5000/v2/\": dial tcp 192.0.2.9:5000: connect: connection refused", "msg": "non-zero return code"}
  - source: Go 1.26.8, net/net.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker pull nginx", "msg": "non-zero return code", "rc": 1, "stderr": "Error response from daemon: Get \"https://registry-1.docker.io/v2/\": dial tcp [2001:db8::1]:443: connect: network is unreachable"}
near_misses:
  - like: registry-tls-untrusted
  - source: kubeadm 1.34.3, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm init", "rc": 1, "stderr": "[ERROR ImagePull]: failed to pull image registry.k8s.io/pause:3.10: Head \"https://registry.k8s.io/v2/pause/manifests/3.10\": dial tcp 192.0.2.9:443: i/o timeout", "msg": "non-zero return code"}
