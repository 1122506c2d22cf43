schema: 1
id: container-env-file-invalid
title: A container's environment file is not KEY=VALUE lines
confidence: high
modules: [docker_container, docker_compose_v2]
match:
  pattern:
    - 'Invalid line in environment file (?P<file>[^\s:]+)'
    - 'failed to read (?P<file>\S+): line \d+: unexpected character .{1,8} in variable name'
cause: >-
  `%{file}` is read as an environment file, and has a line that is not `NAME=value`. It is YAML or a script, or a
  value runs over several lines.
fix:
  - do: Write one `NAME=value` on each line, with only letters, digits and `_` in the name.
  - do: If it is the application's own settings file, mount it under `volumes`, or pass a dictionary as `env`.
causes:
  - when: {pattern: 'unexpected character \\*"\\+ufeff'}
    cause: '`%{file}` starts with a byte order mark, which Compose reads as part of the first name.'
    fix:
      - do: Save it as UTF-8 without that mark.
  - when: {pattern: 'ANSIBLE_VAULT'}
    cause: >-
      `%{file}` is still encrypted with Ansible Vault, as when it reaches the host through git or `synchronize`.
    fix:
      - do: Put it there with `copy`, which decrypts it.
references:
  - https://docs.docker.com/compose/how-tos/environment-variables/variable-interpolation/
examples:
  - source: community.docker 5.0.6, plugins/module_utils/_api/utils/utils.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "An unexpected Docker error occurred: Invalid line in environment file /srv/app/application.yml:\nspring:"}
  - source: compose-go at e70e961c3a, dotenv/parser.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker compose up -d", "msg": "non-zero return code", "rc": 1, "stderr": "failed to read /srv/app/.env: line 3: unexpected character \"/\" in variable name \"a/b\""}
  - source: compose-go at e70e961c3a, dotenv/parser.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker compose up -d", "rc": 1, "stderr": "failed to read /srv/app/.env: line 1: unexpected character \"\\ufeff\" in variable name", "msg": "non-zero return code"}
  - source: compose-go at e70e961c3a, dotenv/parser.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker compose up -d", "rc": 1, "stderr": "failed to read /srv/app/.env: line 1: unexpected character \"$\" in variable name \"$ANSIBLE_VAULT;1.1;AES256\"", "msg": "non-zero return code"}
near_misses:
  - like: compose-file-invalid
