schema: 1
id: swarm-node-still-active
title: A swarm node cannot be removed while it is up
modules: [docker_swarm]
match:
  pattern: 'Can not remove the node\. The status node is ready and not down'
cause: The manager removes only a node that is down, and this one is still in the swarm.
fix:
  - do: >-
      Run `docker_swarm` with `state: absent` on that node first, and retry this task until the manager sees it as down.
references:
  - https://github.com/ansible-collections/community.docker/blob/5.0.6/plugins/modules/docker_swarm.py
examples:
  - source: community.docker 5.0.6, plugins/modules/docker_swarm.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Can not remove the node. The status node is ready and not down."}
near_misses:
  - like: swarm-not-manager
