schema: 1
id: docker-given-no-containers
title: A docker command was given an empty list
confidence: medium
match:
  pattern: 'docker (?P<action>(?:container |image |volume |network |service )?(?:stop|rm|rmi|kill|restart|start|inspect))\\*["'']? requires at least 1 argument'
cause: >-
  The command got nothing to work on: the `$(docker ps -q)` or variable that supplies the names was empty, as on a
  host with no containers.
fix:
  - do: Pipe the list into `xargs -r docker %{action}`, which does nothing when it is empty.
  - do: Or loop over the result of docker_host_info with the matching module.
references:
  - https://github.com/docker/cli/blob/master/cli/required.go
examples:
  - source: docker cli at 28f756087e, cli/required.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker stop $(docker ps -q)", "msg": "non-zero return code", "rc": 1, "stderr": "docker: 'docker stop' requires at least 1 argument\n\nUsage:  docker stop [OPTIONS] CONTAINER [CONTAINER...]"}
near_misses:
  - like: container-not-found
