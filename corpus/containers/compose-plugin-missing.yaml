schema: 1
id: compose-plugin-missing
title: The Docker CLI lacks the Compose or Buildx plugin, or has an old one
confidence: high
modules: [docker_compose_v2, docker_image_build]
match:
  pattern:
    - 'does not have the (?P<plugin>compose|buildx) plugin installed'
    - 'has the (?P<plugin>compose) plugin with version \S+ need version'
    - '[\\"'']*(?P<plugin>compose|buildx)[\\"'']* is not a docker command'
    - 'unknown command: docker (?P<plugin>compose|buildx)'
    - 'docker-(?P<plugin>compose): (?:command )?not found'
    - 'No such file or directory: b?[\\"'']*(?:/\S+/)?docker-(?P<plugin>compose)[\\''"]'
    - 'unknown shorthand flag: [\\"'']*[dfp][\\"'']* in -[dfp]\s+(?:See [\\"'']*docker --help|Usage: docker \[)'
    - 'compose build requires (?P<plugin>buildx) \S+ or later'
cause: >-
  The `%{plugin|compose}` command that the task wants is missing or too old on %{host}. It is a
  separate package from the engine. `docker compose` (the plugin) and `docker-compose` (the old
  standalone program) are different things, and a host may have only one.
fix:
  - do: >-
      Install it from Docker's repository (Ubuntu's own packages are `docker-compose-v2` and
      `docker-buildx`):
    yaml: |
      - ansible.builtin.package:
          name: [docker-compose-plugin, docker-buildx-plugin]
        become: true
  - do: >-
      In commands, write `docker compose` with a space. A plugin under `~/.docker/cli-plugins` is
      not seen with `become`.
causes:
  - when: [{pattern: 'docker-compose: (?:command )?not found', earlier: '(?:download|install).*docker.compose(?: binary)?$'}, {pattern: 'docker-compose: (?:command )?not found', command: 'docker-compose\W+(?:--version|-v|version)\b'}]
    confidence: medium
    cause: >-
      `docker-compose` is not on the task's PATH on %{host}. If the play has just put it in /usr/local/bin, sudo's
      PATH leaves that folder out, as it does on Red Hat; current Docker packages bring only `docker compose`.
    fix:
      - do: Call it as `/usr/local/bin/docker-compose`, or link it into /usr/bin.
      - do: Or install `docker-compose-plugin`, and write `docker compose` with a space.
  - when: {pattern: 'docker-compose: (?:command )?not found|No such file or directory: \S*docker-compose'}
    confidence: medium
    cause: >-
      The task runs `docker-compose`, the old standalone program, and it is not on the task's PATH on %{host}.
      Current Docker packages bring only the `docker compose` plugin.
    fix:
      - do: >-
          Install `docker-compose-plugin` (Ubuntu's own is `docker-compose-v2`) and write `docker compose`, with a
          space, or update the role.
      - do: >-
          If the command cannot be changed, install the standalone program in /usr/bin; sudo's PATH may leave out
          /usr/local/bin.
references:
  - https://github.com/ansible-collections/community.docker/blob/5.0.6/plugins/module_utils/_compose_v2.py
  - https://github.com/ansible-collections/community.docker/blob/5.0.6/plugins/modules/docker_image_build.py
examples:
  - source: community.docker 5.0.6, plugins/module_utils/_compose_v2.py
    log: |
      Docker CLI /usr/bin/docker does not have the compose plugin installed
  - source: Docker CLI 28.2.2, strings of the binary
    log: |
      docker: unknown command: docker compose
  - source: community.docker 5.0.6, plugins/module_utils/_compose_v2.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Docker CLI /usr/bin/docker has the compose plugin with version 2.6.0; need version 2.18.0 or later"}
  - source: Docker Compose 5.5.0, pkg/compose/build_bake.go
    log: |
      compose build requires buildx 0.17.0 or later
  - source: Docker CLI 24.0.7, cmd/docker/docker.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "docker compose up", "msg": "non-zero return code", "rc": 1, "stderr": "docker: 'compose' is not a docker command.\nSee 'docker --help'"}
  - source: Docker CLI 24.0.7, cli/cobra.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "docker compose up -d", "msg": "non-zero return code", "rc": 125, "stderr": "unknown shorthand flag: 'd' in -d\nSee 'docker --help'."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "docker-compose up -d", "delta": "0:00:00.025160", "end": "2026-12-31 00:35:14.553651", "msg": "non-zero return code", "rc": 127, "start": "2026-12-31 00:35:14.528491", "stderr": "/bin/sh: 1: docker-compose: not found", "stderr_lines": ["/bin/sh: 1: docker-compose: not found"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "docker-compose up -d", "msg": "[Errno 2] No such file or directory: b'docker-compose'", "rc": 2, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
  - source: bash 5.2.15, /bin/bash
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker-compose --version", "msg": "non-zero return code", "rc": 1, "stderr": "/bin/sh: docker-compose: command not found"}
  - source: bash 5.2.15, /bin/bash
    log: |
      TASK [Download docker-compose] ***
      changed: [host1]

      TASK [Start the project] ***
      fatal: [host1]: FAILED! => {"cmd": "docker-compose up -d", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: docker-compose: command not found"}
near_misses:
  - like: compose-v1-library-missing
  - like: pip-needs-git
