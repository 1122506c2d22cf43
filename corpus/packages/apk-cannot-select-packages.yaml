schema: 1
id: apk-cannot-select-packages
title: apk cannot find the package or its pinned version
confidence: medium
modules: [apk]
match:
  pattern:
    - 'ERROR: (?:unable to select packages|unsatisfiable constraints)'
    - 'required by: world\['
values:
  pkg: {pattern: 'world\[([\w.+-]+)'}
  alpine_name:
    of: pkg
    table: {python: python3, python2: python3, python-dev: python3-dev, py-pip: py3-pip, python3-pip: py3-pip, build-essential: build-base, libssl-dev: openssl-dev,
      zlib1g-dev: zlib-dev, dnsutils: bind-tools, bind-utils: bind-tools, httpd: apache2, cron: cronie, xz-utils: xz, nfs-common: nfs-utils, nodejs-npm: npm}
cause: >-
  apk on %{host} cannot satisfy %{?pkg:`%{pkg}`}%{!pkg:the request}. Most often this Alpine release has it under
  another name (`py3-*`, `*-dev`) or only in a newer build than the pin. If it is a common package, the index is
  empty, as in a new container.
fix:
  - do: 'Use the name that this release has, drop any pin, and enable community in /etc/apk/repositories:'
    run: apk update && apk search %{pkg|PACKAGE}
  - do: 'Refresh the index in the task:'
    yaml: |
      update_cache: true
causes:
  - when: {pattern: '(?P<fault>certificate verify failed|temporary error \(try again later\)|DNS lookup error)'}
    confidence: medium
    title: apk could not fetch its index
    cause: apk on %{host} could not fetch its index ("%{fault}"), and so knows no package at all.
    fix:
      - do: Add the CA of the proxy that inspects TLS to /etc/ssl/certs/ca-certificates.crt, and check the clock.
        when: {value: {fault: certificate}}
      - do: Repair the host's or container's DNS, or set `https_proxy` under `environment`.
        unless: {value: {fault: certificate}}
  - when: {pattern: 'breaks: world\[(?P<pin>[\w.+-]+[=~][^\]]+)\]'}
    cause: The repositories of %{host} have `%{pkg}`, but not as `%{pin}`. Alpine keeps only the newest build of each package.
    fix:
      - do: Drop the pin, or raise it to the version that the message lists.
  - when: {value: {alpine_name: .}}
    confidence: medium
    cause: apk on %{host} has no `%{pkg}`. Current Alpine releases have `%{alpine_name}` in its place.
    fix:
      - do: Ask for `%{alpine_name}` on Alpine, in the task or the role's package list.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/apk.py
  - https://github.com/ansible-collections/ansible-consul/issues/189
examples:
  - reported: https://github.com/ansible-collections/ansible-consul/issues/189
    log: |
      ERROR: unsatisfiable constraints:
        unzip (missing):
          required by: world[unzip]
  - source: apk-tools 2.14.4, src/commit.c
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apk add python", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: unable to select packages:\n  python (no such package):\n    required by: world[python]"}
  - source: apk-tools 2.14.4, src/commit.c
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apk add shop", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: unable to select packages:\n  curl-8.5.0-r0:\n    breaks: world[curl=8.1.0-r0]"}
  - source: apk-tools 2.14.4, src/commit.c
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apk add git", "msg": "non-zero return code", "rc": 1, "stderr": "error:0A000086:SSL routines:tls_post_process_server_certificate:certificate verify failed\nERROR: unable to select packages:\n  git (no such package):\n    required by: world[git]"}
near_misses:
  - like: apt-package-not-found
