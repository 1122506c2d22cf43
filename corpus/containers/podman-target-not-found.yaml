schema: 1
id: podman-target-not-found
title: The container that Ansible should manage does not exist
match:
  pattern: 'Command execution failed: Container ''(?P<name>[^'']+)'' not found'
cause: >-
  podman has no container `%{name}` for the user who runs Ansible. It was never created, or belongs to another user,
  since root and each user have containers of their own.
fix:
  - do: >-
      Create it before this play. With Molecule, run `molecule destroy`, and see that the scenario's create.yml really
      starts it: a stub hides the driver's own.
  - do: 'See who has it:'
    run: podman ps -a; sudo podman ps -a
references:
  - https://github.com/containers/ansible-podman-collections/blob/1.19.0/plugins/connection/podman.py
examples:
  - source: containers.podman 1.19.0, plugins/connection/podman.py
    log: |
      [ERROR]: Task failed: Command execution failed: Container 'instance' not found
near_misses:
  - like: container-not-found
