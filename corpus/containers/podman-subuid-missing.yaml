schema: 1
id: podman-subuid-missing
title: Rootless Podman has too few subordinate user ids
confidence: high
modules: [podman_container, podman_image]
match:
  pattern:
    - 'insufficient UIDs or GIDs available in (?:the )?user namespace'
    - 'there might not be enough IDs available in the namespace'
    - 'no subuid ranges found for '
cause: >-
  Rootless Podman maps the image's users onto the account's ranges in `/etc/subuid` and `/etc/subgid`. Most
  often this account has none, like many system and LDAP users. Otherwise it has too few, or got them after
  Podman first ran.
fix:
  - do: 'Give it a range that no other account has:'
    run: sudo usermod --add-subuids 200000-265535 --add-subgids 200000-265535 USER
  - do: 'Install `uidmap` on Debian, then as that user:'
    run: podman system migrate
references:
  - https://github.com/podman-container-tools/podman/issues/7749
  - https://github.com/pulp/pulp-oci-images/issues/304
examples:
  - reported: https://github.com/ansible/ansible-navigator/issues/1448
    log: |
      Error processing tar file(exit status 1): potentially insufficient UIDs or GIDs available in user namespace (requested 0:5 for /usr/bin/write): Check /etc/subuid and /etc/subgid: lchown /usr/bin/write: invalid argument
  - source: podman at c6580b4a52, vendor/go.podman.io/storage/pkg/idtools/idtools.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "no subuid ranges found for user \"app\" in /etc/subuid"}
  - source: Podman 1.9.3, containers/storage/pkg/idtools/idtools.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "podman pull alpine", "msg": "non-zero return code", "rc": 125, "stderr": "there might not be enough IDs available in the namespace (requested 0:42 for /etc/shadow): lchown /etc/shadow: invalid argument"}
near_misses:
  - like: podman-no-user-session
