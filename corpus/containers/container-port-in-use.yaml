schema: 1
id: container-port-in-use
title: The container's published port is already taken on the host
confidence: high
modules: [docker_container, docker_compose_v2, podman_container]
match:
  pattern:
    - 'Bind for \S*:(?P<port>\d+) failed: port is already allocated'
    - '(?:userland proxy|rootlessport|Ports are not available|cannot listen on the \w+ port).{0,90}listen \w+ \S*:(?P<port>\d+): bind: address already in use'
    - 'failed to bind (?:host )?port (?:for )?(?:[\d.]+|\[[\w:]*\]):(?P<port>\d+).{0,60}address already in use'
    - 'external connectivity on endpoint.{0,200}listen \w+ \S*:(?P<port>\d+): (?:bind: )?address already in use'
values:
  usual:
    of: port
    table:
      '53': 'On port 53 that is usually systemd-resolved: set `DNSStubListener=no` in resolved.conf, and link /etc/resolv.conf to /run/systemd/resolve/resolv.conf so that the host keeps its DNS.'
      '80': On port 80 that is usually nginx or Apache.
      '443': On port 443 that is usually nginx or Apache.
cause: >-
  Port %{port} on %{host} is held by another container or service, so this container cannot publish
  it.%{?usual: %{usual}}
fix:
  - do: 'See what holds it:'
    run: docker ps --filter publish=%{port}; sudo ss -lntup sport = :%{port}
  - do: Stop that, or publish on a different host port (the left side of `8080:80`).
causes:
  - when: {pattern: 'port is already allocated'}
    cause: >-
      Another container on %{host} already publishes port %{port}. Often it is this same application, from an earlier
      run under another container or project name.
    fix:
      - do: 'See which it is:'
        run: docker ps --filter publish=%{port}
      - do: Remove that container, or publish this one on another host port.
      - do: If none is listed, Docker has kept a stale reservation; restart it.
references:
  - https://github.com/moby/moby/blob/v28.5.2/libnetwork/portallocator/portallocator.go
  - https://github.com/moby/moby/blob/v28.5.2/libnetwork/drivers/bridge/port_mapping_linux.go
examples:
  - source: moby 28.5.2, libnetwork/portallocator/portallocator.go
    log: |
      driver failed programming external connectivity on endpoint web (3f1c9a7be2d4): Bind for 0.0.0.0:80 failed: port is already allocated
  - source: moby 28.5.2, libnetwork/drivers/bridge/port_mapping_linux.go
    log: |
      failed to bind host port for 0.0.0.0:53:172.18.0.2:53/tcp: address already in use
  - source: moby at b985e2313a, daemon/libnetwork/endpoint.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error response from daemon: driver failed programming external connectivity on endpoint web (4f53cda18c2b): listen tcp 0.0.0.0:80: bind: address already in use"}
  - source: moby 20.10.24, libnetwork/portmapper/proxy.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "docker start web", "msg": "non-zero return code", "rc": 1, "stderr": "Error starting userland proxy: listen tcp4 0.0.0.0:80: bind: address already in use"}
  - source: moby at b985e2313a, daemon/libnetwork/portallocator/portallocator.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker start web", "rc": 1, "stderr": "Error response from daemon: Bind for 0.0.0.0:8081 failed: port is already allocated", "msg": "non-zero return code"}
near_misses:
  - like: docker-iptables-chain-missing
