schema: 1
id: execution-environment-not-pulled
title: The execution environment's image is not available
level: wrapper
confidence: medium
match:
  pattern:
    - 'Execution environment pull failed'
    - 'execution environment image was not found locally'
cause: >-
  ansible-navigator has no copy of the execution environment's image, and did not get one. The registry wants a login,
  as Red Hat's does, or the name is wrong, or pulling is turned off.
fix:
  - do: Log in with `podman login REGISTRY` as the same user, and pull the image by its whole name.
  - do: For an image that you built or loaded here, pass its name with `--eei` and add `--pull-policy missing`.
references:
  - https://github.com/ansible/ansible-navigator
examples:
  - source: ansible-navigator 26.6.0, src/ansible_navigator/image_manager/puller.py
    log: |
      Error: Execution environment pull failed
  - source: ansible-navigator 26.6.0, src/ansible_navigator/image_manager/puller.py
    log: |
      Error: Pull policy is set to 'never' and execution environment image was not found locally
near_misses:
  - like: tool-runs-other-ansible
