schema: 1
id: compose-file-invalid
title: Compose rejected the Compose file
confidence: medium
modules: [docker_compose, docker_compose_v2]
match:
  pattern:
    - 'The Compose file.{0,200} is invalid because'
    - 'Version in [\\"'']*\S+\.ya?ml[\\"'']* is unsupported'
    - 'validating \S+\.ya?ml: (?:services|volumes|networks|\(root\)|additional propert)'
    - 'invalid compose project'
    - 'Invalid interpolation format for'
    - 'error while interpolating services\.'
    - 'Configuration error - (?:yaml\.|Couldn.t find env file|Service |Named volume|Top level object|In file )'
    - 'env file \S+ not found: stat'
    - 'required variable \w+ is missing a value'
    - 'invalid project name \\*"[^"]*": must consist only of lowercase'
    - 'empty section between colons'
    - '(?:^|: |":")empty compose file'
values:
  problem: {pattern: '(?:is invalid because:\s|validating \S+ )(.{1,160})'}
cause: >-
  The Compose file does not pass this Compose version's checks%{?problem:: %{problem}}. Most often it uses
  options that are newer than the Compose 1 behind `docker-compose` and the `docker_compose` module. Otherwise a
  template left a key misindented or a value empty, or a `$` is not doubled.
fix:
  - do: >-
      Use `docker compose` or community.docker.docker_compose_v2 in the task, if this passes on %{host} in the
      project's folder:
    run: docker compose config --quiet
  - do: >-
      Otherwise correct the key that it names; quote ports and booleans, and write a literal `$` as
      `$$`. Put any `.env` or `env_file` on the host before this task.
causes:
  - when: {pattern: 'Configuration error - yaml\.[\w.]+: [\s\S]*in "(?P<file>[^"]+)", line (?P<line>\d+)'}
    title: The Compose file is not valid YAML
    cause: >-
      `%{file}` on %{host} is not valid YAML at line %{line}. If a template writes it, a value lacks quotes, or a `{% %}` line left
      its indentation in front of the next one.
    fix:
      - do: Read the lines around %{line} in the rendered file, and correct their indentation or quoting in its source.
      - do: 'For indented `{% %}` lines, set this on the `template` task:'
        yaml: |
          lstrip_blocks: true
  - when: {pattern: 'env file (?P<absent>\S+) not found|Couldn.t find env file'}
    confidence: medium
    cause: 'The Compose file names an `env_file`%{?absent: (%{absent})} that does not exist on %{host}.'
    fix:
      - do: Copy or template it there before this task; a relative path counts from the Compose file's folder.
  - when: {pattern: 'required variable (?P<variable>\w+) is missing a value'}
    cause: The Compose file requires `%{variable}`, and it has no value in the task's environment or in `.env`.
    fix:
      - do: Set it under the task's `environment`, or put `.env` beside the Compose file first.
  - when: {pattern: 'Version in \S+ is unsupported'}
    confidence: medium
    cause: The Compose 1 on %{host} is too old for the `version` at the top of the Compose file.
    fix:
      - do: >-
          Install `docker-compose-plugin` and use `docker compose` or docker_compose_v2, or upgrade the
          `docker-compose` that the task uses.
  - when: {pattern: 'refers to undefined (?P<what>network|volume) (?P<name>[\w.-]+)'}
    cause: A service uses the %{what} `%{name}`, which the Compose file does not declare.
    fix:
      - do: >-
          Declare it under the file's top-level `%{what}s` key. A host path in `volumes` must start with `/` or
          `./`.
  - when: {pattern: 'Invalid interpolation format'}
    confidence: medium
    cause: >-
      A value in the Compose file has a `$` that Compose cannot read as a variable, as in a password or a hash.
      Old Compose versions also lack forms such as `${NAME:-default}`.
    fix:
      - do: >-
          Write a literal `$` as `$$`; in a template, add `| replace('$', '$$')`. If it is a variable, upgrade
          Compose.
  - when: {pattern: 'validating \S+\.ya?ml: |contains an invalid type|has non-unique elements'}
    confidence: medium
    cause: >-
      Compose rejects a key in the Compose file%{?problem:: %{problem}}. Most often a template left it empty,
      misindented or of the wrong type; an unknown key may also be newer than this Compose.
    fix:
      - do: >-
          Correct that key in the file or its template, until this passes on %{host}:
        run: docker compose config --quiet
      - do: If the key is right, upgrade Compose.
  - when: {pattern: 'invalid project name \\*"[^"]*": must consist only of lowercase'}
    confidence: medium
    cause: >-
      The Compose project's name may hold only lower-case letters, digits, `-` and `_`, and this one has something
      else, such as a dot or a capital.
    fix:
      - do: Give `project_name` (`-p`, or `name` in the file) such a name.
  - when: {pattern: 'empty section between colons'}
    confidence: medium
    cause: >-
      One side of an entry under `volumes` is empty, because a `${VARIABLE}` in it is not set. The task does not read
      shell profiles, and `become` drops the user's environment.
    fix:
      - do: Set it in a `.env` beside the Compose file, or under the task's `environment`.
  - when: {pattern: '(?:^|: |":")empty compose file'}
    confidence: medium
    cause: The Compose file on %{host} is empty. The template rendered to nothing, or a task only touched the file.
    fix:
      - do: Correct the task that writes it, and run that first.
  - when: {pattern: 'service \\*"(?P<user>[\w.-]+)\\*" depends on undefined service \\*"?(?P<needed>[\w.-]+)'}
    confidence: medium
    cause: >-
      The service `%{user}` depends on `%{needed}`, which is not in the files that were read, or is behind a profile
      that is off.
    fix:
      - do: Correct the name under `depends_on`, or give the task the file or profile that has it.
  - when: {pattern: 'service \\*"(?P<user>[\w.-]+)\\*" has neither an image nor a build'}
    confidence: medium
    cause: >-
      The service `%{user}` has no `image` or `build`. Most often an override file names a service that the main file
      lacks, or a key is indented as if it were a service.
    fix:
      - do: Give it an image, correct its name or indentation, or list the main file first under `files`.
  - when: {pattern: 'service (?P<user>[\w.-]+) declares mutually exclusive'}
    cause: The service `%{user}` has both `network_mode` and `networks`, which exclude each other.
    fix:
      - do: Remove one of them; the other may come from an override file or a YAML anchor.
references:
  - https://github.com/ansible-collections/community.docker/issues/676
examples:
  - reported: https://github.com/bitovi/github-actions-deploy-docker-to-ec2/issues/135
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Configuration error - The Compose file '/home/ubuntu/project/docker-compose.yaml' is invalid because:\nservices.service1.depends_on contains unsupported option: 'required'"}
  - source: compose-go at e70e961, template/template.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "required variable DB_PASSWORD is missing a value: set it in .env"}
  - source: compose-go at e70e961, loader/validate.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "service \"web\" refers to undefined network backend: invalid compose project"}
  - source: compose-go at e70e961, types/project.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "env file /srv/app/.env not found: stat /srv/app/.env: no such file or directory"}
  - reported: https://github.com/ansible/awx/pull/856
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Configuration error - yaml.scanner.ScannerError: mapping values are not allowed here\n  in \"/tmp/docker-compose.yml\", line 10, column 16"}
  - source: docker-compose 1.29.2, compose/config/validation.py
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker-compose up -d", "rc": 1, "stderr": "Version in \"./docker-compose.yml\" is unsupported.", "msg": "non-zero return code"}
  - source: docker-compose 1.29.2, compose/config/interpolation.py
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker-compose up -d", "rc": 1, "stderr": "Invalid interpolation format for \"environment\" option in service \"web\": \"PASSWORD=pa$\"", "msg": "non-zero return code"}
  - source: compose-go at e70e961c3a, loader/loader.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker compose up -d", "rc": 1, "stderr": "validating /srv/app/compose.yml: services.web.ports must be a list", "msg": "non-zero return code"}
  - source: compose-go at e70e961c3a, interpolation/interpolation.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker compose up -d", "rc": 1, "stderr": "error while interpolating services.web.image: required variable TAG is missing a value", "msg": "non-zero return code"}
  - source: compose-go at e70e961c3a, loader/loader.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker compose up -d", "msg": "non-zero return code", "rc": 1, "stderr": "invalid project name \"My.App\": must consist only of lowercase alphanumeric characters, hyphens, and underscores"}
  - source: compose-go at e70e961c3a, format/volume.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker compose up -d", "msg": "non-zero return code", "rc": 1, "stderr": "invalid spec: :/data: empty section between colons"}
  - source: compose-go at e70e961c3a, loader/loader.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker compose up -d", "msg": "non-zero return code", "rc": 1, "stderr": "empty compose file"}
  - source: compose-go at e70e961c3a, loader/validate.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker compose up -d", "msg": "non-zero return code", "rc": 1, "stderr": "service \"web\" depends on undefined service \"db\": invalid compose project"}
  - source: compose-go at e70e961c3a, loader/validate.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker compose up -d", "msg": "non-zero return code", "rc": 1, "stderr": "service \"web\" has neither an image nor a build context specified: invalid compose project"}
  - source: compose-go at e70e961c3a, loader/validate.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker compose up -d", "rc": 1, "stderr": "service web declares mutually exclusive `network_mode` and `networks`: invalid compose project", "msg": "non-zero return code"}
near_misses:
  - like: compose-v1-with-sdk-7
