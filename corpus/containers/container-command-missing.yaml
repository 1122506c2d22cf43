schema: 1
id: container-command-missing
title: The container's command is not in the image, or is not executable
confidence: medium
modules: [docker_container, docker_container_exec, podman_container]
match:
  pattern:
    - 'exec: [\\"'']*(?P<program>[^"\\]+)[\\"'']*: (?:executable file not found in \$PATH|stat \S+ no such file or directory|permission denied)'
    - 'crun: executable file .(?P<program>[^`'']+). not found'
also:
  - pattern: 'OCI runtime|crun|container process'
unless:
  # The host's own runtime is missing, not the image's program.
  - pattern: 'exec: [\\"'']*(?:\S*/)?(?:runc|docker-runc|docker-init|crun|nvidia-container-runtime)[\\"'']*:'
values:
  successor: {of: program, table: {mongo: mongosh, mysql: mariadb, mysqldump: mariadb-dump, mysqladmin: mariadb-admin, python: python3, bash: sh, /bin/bash: /bin/sh}}
cause: >-
  The runtime could not run `%{program}` inside the container. Most often the image does not have it: slim
  images lack bash, sudo and systemd. Otherwise it is not executable, a volume hides it, or a whole command line
  was passed as one list item.
fix:
  - do: >-
      Correct `command` or `entrypoint`, one word to a list item, or use an image that has the
      program.
  - do: 'Check in the image:'
    run: docker run --rm --entrypoint sh IMAGE -c 'command -v "$0"' %{program}
causes:
  - when: {pattern: 'exec: [\\"'''']*[^"\\]+[\\"'''']*: permission denied'}
    confidence: medium
    cause: '`%{program}` is in the container, but is not executable or is a folder.'
    fix:
      - do: >-
          Give it mode 0755 before it is copied into the image or mounted, then build or create the container
          again.
  - when: {value: {program: '(?:sbin/init|systemd)$'}}
    confidence: medium
    cause: The image has no `%{program}`, because plain distribution images leave systemd out.
    fix:
      - do: >-
          Use an image that is made to boot systemd, or install it in the Dockerfile. If no service is needed,
          drop the `command`.
  - when: {value: {successor: '.'}}
    confidence: medium
    cause: The container has no `%{program}`. If it is the right one, its image most likely has `%{successor}` instead.
    fix:
      - do: Run `%{successor}`, or use an image that has `%{program}`.
  - when: {value: {program: '^\S+ \S'}}
    confidence: medium
    cause: >-
      The runtime looked for one program called `%{program}`: the whole command line arrived as a single argument.
    fix:
      - do: Pass the program and each argument as separate list items, or put `sh -c` in front.
  - when: {value: {program: '^-'}}
    confidence: medium
    cause: >-
      The runtime took the option `%{program}` for the program. In `docker run`, all that follows the image replaces
      its command.
    fix:
      - do: Put Docker's options before the image name; in `command`, name the program before its options.
references:
  - https://github.com/moby/moby/issues/37713
  - https://github.com/Starbix/dockerimages/issues/8
examples:
  - reported: https://github.com/Starbix/dockerimages/issues/8
    log: |
      /usr/bin/docker: Error response from daemon: OCI runtime create failed: container_linux.go:346: starting container process caused "exec: "root": executable file not found in $PATH": unknown.
  - source: crun at ba38286f7d, src/libcrun/utils.c
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "podman run alpine bash", "msg": "non-zero return code", "rc": 127, "stderr": "Error: crun: executable file `bash` not found in $PATH: No such file or directory"}
  - source: Go's os/exec, in the message of the first example
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker run app", "rc": 1, "stderr": "Error response from daemon: OCI runtime create failed: container_linux.go:346: starting container process caused \"exec: \"/entrypoint.sh\": permission denied\": unknown.", "msg": "non-zero return code"}
  - source: Go's os/exec, in the message of the first example
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker run debian /sbin/init", "rc": 1, "stderr": "Error response from daemon: OCI runtime create failed: container_linux.go:346: starting container process caused \"exec: \"/sbin/init\": stat /sbin/init: no such file or directory\": unknown.", "msg": "non-zero return code"}
  - source: Go 1.26.8, os/exec/lp_unix.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker exec db mongo", "msg": "non-zero return code", "rc": 1, "stderr": "OCI runtime exec failed: exec failed: unable to start container process: exec: \"mongo\": executable file not found in $PATH: unknown"}
  - source: Go 1.26.8, os/exec/lp_unix.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker exec db ls -l", "msg": "non-zero return code", "rc": 1, "stderr": "OCI runtime exec failed: exec failed: unable to start container process: exec: \"ls -l\": executable file not found in $PATH: unknown"}
  - source: Go 1.26.8, os/exec/lp_unix.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker exec db -d", "msg": "non-zero return code", "rc": 1, "stderr": "OCI runtime exec failed: exec failed: unable to start container process: exec: \"-d\": executable file not found in $PATH: unknown"}
near_misses:
  - like: container-runtime-restricted
  - source: moby 20.10.24, containerd/pkg/process/init.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "docker start web", "msg": "non-zero return code", "rc": 1, "stderr": "Error response from daemon: OCI runtime create failed: unable to retrieve OCI runtime error (open /run/containerd/log.json: no such file or directory): exec: \"runc\": executable file not found in $PATH"}
