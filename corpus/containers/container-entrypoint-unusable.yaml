schema: 1
id: container-entrypoint-unusable
title: The container's entrypoint names an interpreter that is not there
confidence: medium
modules: [docker_container]
match:
  pattern:
    - 'exec user process caused:? [\\"'']*no such file or directory'
    - '^exec /\S+: no such file or directory'
cause: >-
  The entrypoint is in the image, but what runs it is not. Most often the script has Windows line endings.
  Otherwise its `#!` line names a shell that the image lacks (Alpine has no bash), or the program was built for
  another C library.
fix:
  - do: >-
      Save the script with LF line endings, and keep Git from changing them with `*.sh text eol=lf`
      in `.gitattributes`. Then rebuild the image.
  - do: >-
      Make the `#!` line name a shell that the image has, or build the program for that base image.
references:
  - https://github.com/elastic/elasticsearch-docker/issues/191
examples:
  - reported: https://github.com/elastic/elasticsearch-docker/issues/191
    log: |
      standard_init_linux.go:178: exec user process caused "no such file or directory"
  - source: runc at 76d9cf5da, tests/integration/run.bats
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker run app", "rc": 1, "stderr": "exec /run.sh: no such file or directory", "msg": "non-zero return code"}
near_misses:
  - like: container-command-missing
  - like: archive-member-missing
