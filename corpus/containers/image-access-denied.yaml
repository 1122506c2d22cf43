schema: 1
id: image-access-denied
title: 'The registry refused the image: wrong name, or no login'
confidence: medium
modules: [docker_container, docker_image, docker_compose_v2, podman_image]
match:
  pattern:
    - 'pull access denied(?: for (?P<image>[^\s,]+))?'
    - 'requested access to the resource is denied'
    - 'no basic auth credentials'
    - 'unauthorized: (?:authentication required|access to the requested resource is not authorized)'
    - 'repository does not exist or may require'
    - '/v2/(?P<image>\S+)/manifests/\S+ (?:denied|unauthorized)\b'
    - 'repository (?P<image>\S+) not found: does not exist or no pull access'
    - 'unexpected status(?: code)? (?:from \w+ request to |\[manifests |https://)\S+:? 40[13] '
    - 'failed to authorize: failed to fetch (?:anonymous|oauth) token: unexpected status.{0,300}40[13] '
unless:
  # The login itself failed.
  - pattern: 'Logging into \S+ for user|incorrect username or password'
values:
  forbidden: {pattern: '(403 Forbidden)'}
cause: >-
  The registry gave no access to %{image|the image}, and it answers the same way for a private repository and
  for one that does not exist. Most often no image has that name there: it is misspelt, lacks its registry
  prefix or is meant to be built locally; if it is private, the task's user on %{host} is not logged
  in.%{?forbidden: A 403 for a public image means that a proxy or the registry blocks this network, so use a
  mirror.}
fix:
  - do: >-
      Check the full name; without a registry prefix it is looked up on Docker Hub. Build a local
      image first and do not pull it.
  - do: 'For a private image, log in on the same host with the same `become` as the pull:'
    yaml: |
      - community.docker.docker_login:
          registry_url: registry.example.com
          username: "{{ registry_user }}"
          password: "{{ registry_token }}"
causes:
  - when: [{pattern: 'Error pushing|Failed to push'}, {command: '\b(?:docker|podman)\W+(?:image\W+)?push\b'}]
    confidence: medium
    cause: >-
      The registry refused the push. The task's user on %{host} is not logged in to it, or the image's name is not
      under an account that this login may write to.
    fix:
      - do: >-
          Log in with docker_login on the same host and with the same `become`, and tag the image as
          `REGISTRY/ACCOUNT/NAME`.
  - when: {pattern: 'no basic auth credentials'}
    confidence: medium
    cause: >-
      The registry wants a login for %{image|the image}, and the task's user on %{host} has none saved for it.
      Root and each user keep separate logins.
    fix:
      - do: 'Log in on the same host, with the same `become` as this task:'
        yaml: |
          - community.docker.docker_login:
              registry_url: registry.example.com
              username: "{{ registry_user }}"
              password: "{{ registry_token }}"
      - do: If the image is public, check its full name.
  - when: {value: {image: '^(?:docker\.io/)?(?:molecule_local|localhost|local)/'}}
    confidence: medium
    cause: '`%{image}` is meant to be built on %{host}. It is not there, so Docker looked for it on Docker Hub.'
    fix:
      - do: >-
          Make the build step run and pass first, and do not force a pull. In Molecule, set `pre_build_image:
          true` for a ready-made image.
references:
  - https://github.com/ansible/ansible/issues/68379
  - https://github.com/AndreCox/PIBaker/issues/4
examples:
  - reported: https://github.com/ansible/ansible/issues/68379
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error pulling image ubunutu:latest - 404 Client Error: Not Found (\"pull access denied for ubunutu, repository does not exist or may require 'docker login': denied: requested access to the resource is denied\")"}
  - reported: https://github.com/aws/amazon-vpc-cni-k8s/issues/1117
    log: |
      Error response from daemon: Get https://registry.example.com/v2/amazon-k8s-cni/manifests/v1.6.3: no basic auth credentials
  - reported: https://github.com/moby/moby/commit/37e2103e640861b02a1ea0253df749a527a87e1b
    log: |
      unauthorized: authentication required
  - reported: https://github.com/ceph/ceph-ansible/commit/3f344fdefe02c3b597b886cbef8b7456a7db28eb
    log: |
      /usr/bin/docker-current: Get https://registry.example.com/v2/foo/bar/manifests/latest: unauthorized
  - source: moby 1.13.1, distribution/errors.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker pull acme/app", "rc": 1, "stderr": "Error response from daemon: repository acme/app not found: does not exist or no pull access", "msg": "non-zero return code"}
  - reported: https://github.com/helm/helm/commit/fe4c01f6241a8de566a6fc94cb6d1e5b5eb273d6
    log: |
      failed to authorize: failed to fetch anonymous token: unexpected status from GET request to https://auth.docker.io/token?scope=repository%3AXXX%2FYYY%3Apull&service=registry.docker.io: 401 Unauthorized
  - source: community.docker 5.0.6, plugins/modules/docker_image_push.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error pushing image docker.io/acme/app:1.0 - unauthorized: authentication required. Try logging into docker.io first."}
  - source: moby at cdcea6f492, whose commit message quotes the answer
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker push acme/app", "rc": 1, "stderr": "denied: requested access to the resource is denied", "msg": "non-zero return code"}
  - source: moby 20.10.24, distribution/errors.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker run molecule_local/debian", "rc": 1, "stderr": "Error response from daemon: pull access denied for molecule_local/debian, repository does not exist or may require 'docker login'", "msg": "non-zero return code"}
near_misses:
  - like: image-tag-not-found
  - like: registry-login-failed
