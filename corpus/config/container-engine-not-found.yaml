schema: 1
id: container-engine-not-found
title: No container engine can start the execution environment
confidence: medium
match:
  pattern:
    - '(?:The specified container engine could not|No container engine could) be found'
    - 'Unable to find process isolation executable: \w+'
cause: >-
  ansible-navigator and ansible-runner start Ansible in a container, and the engine that they are set to use, podman or
  docker, is not on the PATH.
fix:
  - do: Install podman or docker, and name the one that you have with `--container-engine`.
  - do: Or use the Ansible of this machine, with `--execution-environment false`.
references:
  - https://github.com/ansible/ansible-navigator
examples:
  - source: ansible-navigator 26.6.0, src/ansible_navigator/configuration_subsystem/navigator_post_processor.py
    log: |
      Error: The specified container engine could not be found: 'podman', set by 'Settings file'
  - source: ansible-runner 764790f, src/ansible_runner/interface.py
    log: |
      Unable to find process isolation executable: podman
near_misses:
  - like: container-client-missing
