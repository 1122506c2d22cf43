schema: 1
id: container-port-or-volume-malformed
title: A container's port or volume entry is malformed
confidence: high
modules: [docker_container]
match:
  pattern:
    - '^(?:.*failed: )?(?P<problem>Invalid port(?: range| description)?:? "[^"\n]*")'
    - '(?P<problem>Found invalid volumes mode: \S+)'
    - '(?P<problem>Bind addresses for published ports must be IPv4 or IPv6 addresses)'
    - '(?P<problem>The mount point "[^"\n]+" appears (?:twice|both))'
    - '(?P<problem>invalid volume specification: \S+[^\s:])'
    - '(?P<problem>Duplicate mount point:? [^\s")]+)'
    - '(?P<problem>invalid (?:host|container)Port: \S+|no port specified: \S*<empty>)'
cause: >-
  An entry under `ports` or `volumes` cannot be used: %{problem}. Most often a variable in it is empty.
  Otherwise it has a colon too many, a container path is relative, or YAML read an unquoted `22:22` as a number.
fix:
  - do: 'Write each entry as one quoted list item, with an IP address rather than a name:'
    yaml: |
      ports:
        - "127.0.0.1:8080:80"
      volumes:
        - "/srv/data:/data:ro"
  - do: Run with `-vvv` to see the entries as they were rendered.
causes:
  - when: {pattern: 'appears (?:twice|both)|Duplicate mount point'}
    cause: 'Two entries under `volumes` or `mounts` have the same path inside the container: %{problem}.'
    fix:
      - do: Remove one of them, or give it another path.
  - when: {pattern: 'Bind addresses for published ports'}
    cause: An entry under `ports` begins with something that is not an IP address, such as a host name.
    fix:
      - do: 'Write each entry as one quoted list item, with an IP address rather than a name:'
        yaml: |
          ports:
            - "127.0.0.1:8080:80"
          volumes:
            - "/srv/data:/data:ro"
references:
  - https://github.com/ansible-collections/community.docker/blob/5.0.6/plugins/module_utils/_module_container/base.py
examples:
  - source: community.docker 5.0.6, plugins/module_utils/_module_container/base.py
    log: |
      fatal: [node1]: FAILED! => {"changed": false, "msg": "Invalid port: \"\""}
  - source: community.docker 5.0.6, plugins/module_utils/_module_container/base.py
    log: |
      fatal: [node1]: FAILED! => {"changed": false, "msg": "Found invalid volumes mode: /data"}
  - source: moby 28.5.2, daemon/errors.go
    log: |
      Error response from daemon: Duplicate mount point: /data
  - source: moby at b985e2313a, daemon/volume/mounts/mounts.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error response from daemon: invalid volume specification: '/srv/app:'"}
  - source: community.docker 5.0.6, plugins/module_utils/_module_container/base.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "The mount point \"/data\" appears twice in the volumes option"}
  - source: community.docker 5.0.6, plugins/module_utils/_module_container/base.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Bind addresses for published ports must be IPv4 or IPv6 addresses, not hostnames. Use the dig lookup to resolve hostnames. (Found hostname: localhost)"}
  - source: podman at c6580b4a52, vendor/github.com/docker/go-connections/nat/nat.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker compose up -d", "msg": "non-zero return code", "rc": 1, "stderr": "no port specified: :<empty>"}
near_misses:
  - like: container-port-in-use
