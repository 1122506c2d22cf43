schema: 1
id: compose-file-not-found
title: There is no Compose file in the project folder on the host
confidence: high
modules: [docker_compose, docker_compose_v2]
match:
  pattern:
    - 'Can.{1,3}t find a suitable configuration file in this directory'
    - 'no configuration file provided: not found'
    - 'does not contain compose\.yaml'
    - 'Cannot find Compose file'
    - '^(?:.*failed: )?"/[^"\n]*" is not a directory$'
    - '(?:^(?:stderr: )?|"message":")(?:open|stat) \S*compose[\w.-]*\.ya?ml: no such file or directory'
cause: >-
  Compose found no file in the folder that it was given. `project_src` and `chdir` are paths on
  %{host}, not on the controller, and a file with another name must be listed.
fix:
  - do: 'Copy or template the file to the host first, then name its folder:'
    yaml: |
      - community.docker.docker_compose_v2:
          project_src: /srv/app
          files: [docker-compose.yml]
  - do: For a `command` or `shell` task, set `chdir` to that folder.
causes:
  - when: {command: '/snap/bin/docker'}
    unless: {command: 'project-directory /(?:home|root)/'}
    confidence: medium
    cause: >-
      Docker on %{host} is a snap, which sees little outside home folders, so most likely the Compose file is there
      and hidden from it.
    fix:
      - do: Replace the snap with Docker's own packages, or keep the project under a home folder.
  - when: {task: '(?:^|: )(?:stop|remove|tear ?down|take down|bring down|shut ?down|wipe|clean)\b'}
    unless: {task: '\b(?:(?:re)?start|(?:re)?deploy|(?:re)?create)\b'}
    confidence: medium
    cause: >-
      The task takes a Compose project down, and its folder or file is not on %{host}: it was never deployed there, or
      is already gone.
    fix:
      - do: >-
          Check for the Compose file with `stat`, and run this task only `when` it exists; delete the folder
          afterwards, not before.
references:
  - https://github.com/ansible-collections/community.docker/blob/5.0.6/plugins/module_utils/_compose_v2.py
examples:
  - source: community.docker 5.0.6, plugins/module_utils/_compose_v2.py
    log: |
      Cannot find Compose file "compose.prod.yml" relative to project directory "/srv/app"
  - source: community.docker 5.0.6, plugins/module_utils/_compose_v2.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "\"/srv/app\" is not a directory"}
  - source: community.docker 5.0.6, plugins/module_utils/_compose_v2.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "\"/srv/app\" does not contain compose.yaml, compose.yml, docker-compose.yaml, or docker-compose.yml"}
  - source: compose-go at e70e961, loader/loader.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "no configuration file provided: not found"}
  - source: Compose 1.29.2, compose/config/errors.py
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "docker-compose up -d", "msg": "non-zero return code", "rc": 1, "stderr": "Can't find a suitable configuration file in this directory or any\n        parent. Are you in the right directory?"}
  - source: community.docker 5.0.6, plugins/module_utils/_compose_v2.py
    log: |
      TASK [Stop the containers] ***
      fatal: [host1]: FAILED! => {"msg": "\"/opt/app\" is not a directory"}
  - source: compose-go at e70e961c3a, loader/loader.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "/snap/bin/docker compose --project-directory /docker/app ps", "msg": "non-zero return code", "rc": 1, "stderr": "no configuration file provided: not found"}
  - source: compose-go at e70e961c3a, loader/loader.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "/snap/bin/docker compose --project-directory /home/dev/app ps", "msg": "non-zero return code", "rc": 1, "stderr": "no configuration file provided: not found"}
  - source: Go 1.26.8, io/fs/fs.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker compose -f /srv/app/docker-compose.yml up -d", "msg": "non-zero return code", "rc": 1, "stderr": "open /srv/app/docker-compose.yml: no such file or directory"}
near_misses:
  - like: compose-file-invalid
