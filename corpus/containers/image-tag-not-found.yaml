schema: 1
id: image-tag-not-found
title: The image or its tag does not exist
confidence: medium
modules: [docker_container, docker_image, docker_compose_v2, podman_image]
match:
  pattern:
    - 'manifest for (?P<image>\S+) not found'
    - 'manifest unknown'
    - '404 Client Error: Not Found for url: http\+docker://\S+/images/create\?'
    - 'failed to resolve (?:reference|source metadata for) [\\"'']*(?P<image>[^\\"''\s]+?)[\\"'']*: (?:\S+ )?not found'
    - 'No such image: (?P<image>[^\s"\\)]+)'
    - 'Cannot find (?:the image|image with name) (?P<image>[^\s,]+)'
    - 'Error: image (?P<image>\S+) not found'
    - '(?P<image>[\w./:-]+): image not known'
    - 'An image does not exist locally with the tag: (?P<image>[^\s"\\]+)'
    - 'Tag \S+ not found in repository (?P<image>[\w./:-]*\w)'
    - 'Cannot find image with ID (?P<image>\S+)'
unless:
  # The pull before it failed for another reason.
  - pattern: 'pull access denied|toomanyrequests'
values:
  retired: {pattern: '^(?:docker\.io/)?(?:library/)?(bitnami/|centos:|java:|openjdk:|jenkins:|k8s\.gcr\.io/)', in: image}
  successor:
    of: retired
    table:
      'bitnami/': 'Bitnami moved its versioned tags to `bitnamilegacy/` in 2025, where they get no updates'
      'centos:': 'The CentOS image is retired; Stream is `quay.io/centos/centos:stream9`'
      'java:': 'The `java` image is retired; `eclipse-temurin` replaces it'
      'openjdk:': 'The `openjdk` image is retired; `eclipse-temurin` replaces it'
      'jenkins:': 'The `jenkins` image is retired; `jenkins/jenkins` replaces it'
      'k8s.gcr.io/': 'k8s.gcr.io is frozen; `registry.k8s.io` replaces it'
cause: >-
  There is no image%{?image: `%{image}`} under that name and tag.
fix:
  - do: Compare the exact reference with the registry's list of tags.
causes:
  - when: {pattern: 'manifest (?:for \S+ not found|unknown)|failed to resolve', value: {successor: .}}
    confidence: medium
    cause: The registry has no `%{image}`. %{successor}.
    fix:
      - do: Change the image's name accordingly, or update the role that names it.
  - when: {pattern: 'Error pulling image (?P<tagged>[\w./-]+:[\w.-]+):(?P<tag>[\w.-]+) '}
    confidence: medium
    cause: The image's name, `%{tagged}`, has a tag already, and a second one, `%{tag}`, was added to it. The registry does not have that one.
    fix:
      - do: Give the name without a tag, and set the tag's own option or variable to one that the registry lists.
  - when: {pattern: 'manifest (?:for \S+ not found|unknown)|not found in repository', value: {image: ':latest$'}}
    cause: The registry has no `latest` tag for `%{image}`, which is what a name without a tag means.
    fix:
      - do: Name a tag that the registry lists.
  - when: {pattern: 'manifest (?:for \S+ not found|unknown)|not found in repository|failed to resolve'}
    cause: >-
      The registry has no image%{?image: `%{image}`} with that tag. It is misspelt, not published yet or withdrawn.
    fix:
      - do: >-
          Set the version variable to a tag that the registry lists, quoted so that YAML does not turn
          `1.20` into `1.2`. Update the role if it pins an old image.
  - when: {pattern: '/images/create\?tag=(?P<tag>[\w.-]+)&'}
    confidence: medium
    cause: The pull failed with 404, so the registry has no image of that name with the tag `%{tag}`. It was never pushed there, or is named differently in this release.
    fix:
      - do: Compare the name after `fromImage=` and the tag with what the registry holds, and push the image or correct the variables.
  - when: {command: '\b(?:docker|podman)\W+(?:image\W+)?pull\b', pattern: 'Error: image \S+ not found'}
    confidence: medium
    cause: >-
      The registry that the task pulls from has no `%{image}`. A private registry or mirror holds only what was pushed
      to it.
    fix:
      - do: Push the image there, or correct its name and tag.
  - cause: It has not been built, pulled or loaded on %{host}, as this user.
    fix:
      - do: Build, pull or load it there before this task, under exactly this name and tag.
references:
  - https://github.com/docker/hub-feedback/issues/1460
  - https://github.com/moby/moby/blob/v28.5.2/daemon/images/image.go
  - https://github.com/ansible-collections/community.docker/blob/5.0.6/plugins/modules/docker_image.py
examples:
  - reported: https://github.com/docker/hub-feedback/issues/1460
    log: |
      Error response from daemon: manifest for kindest/node:latest not found: manifest unknown: manifest unknown
  - source: community.docker 5.0.6, plugins/modules/docker_image.py
    log: |
      Cannot find the image app:1.0 locally.
  - source: moby at b985e2313a, daemon/internal/distribution/push.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "An image does not exist locally with the tag: registry.example.com/app"}
  - source: community.docker 5.0.6, plugins/module_utils/_module_container/module.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Cannot find image with ID sha256:4f53cda18c2baa0c0354bb5f9a3ecbe5ed12ab4d8e11ba873c2f11161202b945"}
  - source: moby 24.0.0, vendor/github.com/containerd/containerd/pull.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker pull nginx:9", "rc": 1, "stderr": "Error response from daemon: failed to resolve reference \"docker.io/library/nginx:9\": docker.io/library/nginx:9: not found", "msg": "non-zero return code"}
  - reported: https://github.com/moby/moby/commit/0dae0f2b5ed872c4d5677957d21b9fde30cc4036
    log: |
      Error response from daemon: No such image: foobar-save-multi-images-test:latest
  - reported: https://github.com/moby/moby/commit/86061441593f8c768781681db2268bc1ab6d043e
    log: |
      Error: image foo:latest not found
  - source: Podman at c6580b4a52, test/system/010-images.bats
    log: |
      fatal: [host1]: FAILED! => {"cmd": "podman rmi app", "rc": 1, "stderr": "Error: app: image not known", "msg": "non-zero return code"}
  - source: moby 1.13.1, distribution/pull_v1.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker pull nginx:9", "rc": 1, "stderr": "Tag 9 not found in repository docker.io/library/nginx", "msg": "non-zero return code"}
  - source: moby 20.10.24, distribution/errors.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker pull bitnami/redis:7.2", "rc": 1, "stderr": "Error response from daemon: manifest for bitnami/redis:7.2 not found: manifest unknown", "msg": "non-zero return code"}
  - reported: https://github.com/stackhpc/a-universe-from-nothing/issues/126
    log: |
      TASK [bifrost : Starting bifrost deploy container] ***
      fatal: [seed]: FAILED! => {"changed": true, "msg": "'Traceback (most recent call last):\\n ... raise HTTPError(http_error_msg, response=self)\\nrequests.exceptions.HTTPError: 404 Client Error: Not Found for url: http+docker://localhost/v1.41/images/create?tag=master-centos-stream8&fromImage=192.168.33.5%3A4000%2Fopenstack.kolla%2Fbifrost-deploy\\n\\nDuring handling of the above exception, another exception occurred:..."}
  - reported: https://github.com/saltyorg/Sandbox/issues/239
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Error pulling image example/radarr:latest:release - 404 Client Error for http+docker://localhost/v1.42/images/create?tag=release&fromImage=example%2Fradarr: Not Found (\"manifest for example/radarr:release not found: manifest unknown: manifest unknown\")"}
near_misses:
  - like: image-access-denied
  - like: image-wrong-platform
