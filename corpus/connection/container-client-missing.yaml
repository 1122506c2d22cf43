schema: 1
id: container-client-missing
title: The container connection needs its command-line client on the controller
confidence: high
match:
  pattern: '^(?:Task failed: )?(?P<program>docker|podman|buildah|kubectl|oc|lxc|incus) command not found in PATH'
cause: >-
  The connection to %{host} runs `%{program}` on the controller, where it is not installed or not on
  the PATH. The Python library or a mounted socket is not enough, and a copy on a managed host does
  not count.
fix:
  - do: Install the `%{program}` client where Ansible runs; in AWX or CI, that is the job's image.
  - do: >-
      For Docker, `ansible_connection: community.docker.docker_api` needs no client. To reach a
      container on another machine, use `community.docker.docker_container_exec` there.
references:
  - https://github.com/ansible/molecule/issues/3215
  - https://github.com/ansible-collections/community.docker/issues/945
examples:
  - reported: https://github.com/ansible-collections/community.docker/issues/945
    log: |
      fatal: [node1 -> sensor]: FAILED! => {
          "msg": "docker command not found in PATH"
      }
near_misses:
  - like: connection-plugin-not-found
