schema: 1
id: registry-login-failed
title: The container registry rejected the credentials
confidence: medium
modules: [docker_login, podman_login]
match:
  pattern:
    - 'Logging into (?P<registry>\S+) for user \S* ?failed.{0,400}(?:\b40[13]\b|unauthorized|denied)'
    - 'login attempt to (?P<registry>\S+) failed with status: 40[13]'
    - 'unauthorized: incorrect username or password'
    - 'logging into [\\"'']*(?P<registry>[^\\"''\s]+)[\\"'']*: invalid username/password'
    - 'Cannot perform an interactive login from a non[ -]TTY device'
    - 'unable to retrieve auth token: invalid username/password'
cause: >-
  %{registry|The registry} did not get a valid user name and password. Most often the password is wrong or
  expired, or the account needs an access token in its place. A stale saved login breaks even public pulls.
fix:
  - do: >-
      Use the account's name, not its e-mail address, and a fresh token, with `reauthorize: true` on
      docker_login.
  - do: Check `registry_url`; without it the login goes to Docker Hub.
  - do: To clear a stale login, run `docker logout` as the task's user on %{host}.
causes:
  - when: {pattern: '(?P<before>An error occurred \(\w+\) when calling the GetAuthorizationToken.{0,160}?|Unable to locate credentials|aws: (?:command )?not found)\.?$'}
    confidence: medium
    cause: '`docker login` got an empty password, because the AWS command before the pipe failed: %{before}.'
    fix:
      - do: 'Install the AWS CLI and give it valid credentials for the task''s user, then test them:'
        run: aws sts get-caller-identity
  - when: {pattern: 'interactive login from a non[ -]TTY'}
    confidence: medium
    cause: >-
      `docker login` got no user name or no password, and tried to ask for it. Most often the variable that
      should hold it is empty.
    fix:
      - do: >-
          Set that variable, and pass the password with `--password-stdin` or use community.docker.docker_login.
  - when: {pattern: 'unable to retrieve auth token'}
    confidence: medium
    cause: >-
      The registry wants a login for this pull, and the task's user on %{host} has none or a wrong one. Podman keeps
      logins for each user, and by default loses them at reboot.
    fix:
      - do: >-
          Run containers.podman.podman_login first, with the same `become` settings, or give the task `username` and
          `password`.
references:
  - https://github.com/ansible-collections/community.docker/blob/5.0.6/plugins/modules/docker_login.py
  - https://github.com/moby/moby/blob/v28.5.2/registry/auth.go
  - https://github.com/docker-archive-public/docker.kitematic/issues/2837
examples:
  - source: moby 28.5.2, registry/auth.go
    log: |
      login attempt to https://registry.example.com/v2/ failed with status: 401 Unauthorized
  - reported: https://github.com/spurin/diveintoansible-lab/issues/19
    log: |
      ERROR: Head https://registry-1.docker.io/v2/example/app/manifests/ansible: unauthorized: incorrect username or password
  - source: podman at c6580b4a52, vendor/go.podman.io/common/pkg/auth/auth.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error: logging into \"quay.io\": invalid username/password"}
  - source: Docker CLI 29.0.0, cli/command/registry/login.go
    log: |
      error: cannot perform an interactive login from a non TTY device
  - source: community.docker 5.0.6, plugins/modules/docker_login.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Logging into registry.example.com for user ci failed - 401 Client Error: Unauthorized"}
  - source: podman at c6580b4a52, vendor/go.podman.io/image/v5/docker/errors.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "podman pull registry.example.com/app", "msg": "non-zero return code", "rc": 1, "stderr": "Error: unable to retrieve auth token: invalid username/password: unauthorized"}
  - source: botocore 1.29.27, exceptions.py
    log: |
      fatal: [host1]: FAILED! => {"cmd": "aws ecr get-login-password | docker login -u AWS --password-stdin registry.example.com", "msg": "non-zero return code", "rc": 1, "stderr": "Unable to locate credentials\nError: Cannot perform an interactive login from a non TTY device"}
near_misses:
  - like: image-access-denied
