schema: 1
id: lxd-image-not-found
title: LXD cannot find the image on that server
confidence: medium
modules: [lxd_container]
match:
  pattern:
    - 'The requested image couldn.{1,3}t be found'
    - 'Failed getting remote image info'
cause: >-
  The image server has no such alias for this client. images.linuxcontainers.org stopped serving LXD
  in 2024 and drops releases at end of life, and it needs the simplestreams protocol.
fix:
  - do: 'Use a server that LXD can read, with an alias that `lxc image list ubuntu:` shows:'
    yaml: |
      source:
        type: image
        mode: pull
        protocol: simplestreams
        server: https://cloud-images.ubuntu.com/releases
        alias: "24.04"
  - do: For other distributions, use `https://images.lxd.canonical.com`.
references:
  - https://github.com/ansible-collections/community.general/issues/8161
  - https://github.com/ansible/ansible/issues/68237
  - https://github.com/fluent/fluent-package-builder/pull/646
examples:
  - reported: https://github.com/ansible-collections/community.general/issues/8161
    log: |
      fatal: [localhost]: FAILED! => {"actions": [], "changed": false, "msg": "Failed getting remote image info: Failed getting image: The requested image couldn't be found for fingerprint \"ubuntu/20.04/cloud\""}
near_misses:
  - like: image-tag-not-found
