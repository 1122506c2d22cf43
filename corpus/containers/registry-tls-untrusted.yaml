schema: 1
id: registry-tls-untrusted
title: The container engine does not trust the registry's TLS
confidence: high
modules: [docker_container, docker_image, docker_login, podman_image]
match:
  # Only a registry's own paths: Vault, Consul and Kubernetes also have /v1/ in theirs.
  pattern:
    - '/(?:v1/(?:_ping|users/|repositories/\S+/images)|v2/(?:\S+/(?:manifests|blobs)/[^\\"''\s]*)?|token\?[^\\"''\s]*)[\\"'']*: (?:tls: failed to verify certificate: )?x509: certificate (?:signed by unknown authority|is valid for|relies on legacy)'
    - '/(?:v1/(?:_ping|users/|repositories/\S+/images)|v2/(?:\S+/(?:manifests|blobs)/[^\\"''\s]*)?|token\?[^\\"''\s]*)[\\"'']*: http: server gave HTTP response to HTTPS client'
values:
  registry: {pattern: 'https://([^/\s"\\]+)/v[12]/', default: 'REGISTRY'}
cause: >-
  The engine cannot verify the registry's certificate. Most often it comes from a private CA or an intercepting
  proxy; "is valid for" means that it is for another name. The engine makes this connection itself, so a Docker
  module's `validate_certs` has no effect on it.
fix:
  - do: >-
      Give the registry a certificate for its name, and put the CA on every host that pulls (Podman
      reads `/etc/containers/certs.d`):
    code: /etc/docker/certs.d/%{registry}/ca.crt
  - do: For a proxy's CA, add it to the system's trust store and restart Docker.
  - do: >-
      Only on a trusted network, list the registry under `insecure-registries` in
      `/etc/docker/daemon.json` and restart Docker.
causes:
  - when: {pattern: 'gave HTTP response'}
    cause: The registry speaks plain HTTP, and the engine on %{host} insists on HTTPS.
    fix:
      - do: >-
          On a trusted network, list %{registry} under `insecure-registries` in /etc/docker/daemon.json and
          restart Docker (for Podman, `insecure = true` in registries.conf).
      - do: Otherwise give the registry a certificate.
  - when: {pattern: 'x509: certificate (?:is valid for|relies on legacy)'}
    confidence: medium
    cause: >-
      The certificate that the engine got does not list the registry's name. It was issued without it, or DNS or a
      proxy leads to another server.
    fix:
      - do: >-
          For your own registry, use a name that the certificate lists, or issue it again with this one as a subject
          alternative name.
      - do: For a public one, check the DNS and proxy on %{host}.
references:
  - https://github.com/docker-library/hello-world/issues/86
  - https://github.com/docker-archive/docker-registry/issues/1039
examples:
  - reported: https://github.com/docker-library/hello-world/issues/86
    log: |
      Error response from daemon: Get https://registry-1.docker.io/v2/: x509: certificate signed by unknown authority
  - reported: https://github.com/docker-archive-public/docker.community/issues/97
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Error response from daemon: Get https://registry.example.com:5000/v1/_ping: http: server gave HTTP response to HTTPS client"}
  - source: Go's crypto/x509, in the message of the first example
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker pull registry.example.com/app", "rc": 1, "stderr": "Error response from daemon: Get https://registry.example.com/v2/: x509: certificate is valid for ingress.local, not registry.example.com", "msg": "non-zero return code"}
near_misses:
  - like: registry-unreachable
  - like: kubernetes-certificate-rejected
