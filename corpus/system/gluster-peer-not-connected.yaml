schema: 1
id: gluster-peer-not-connected
title: A Gluster node is not a connected peer
confidence: medium
retryable: true
match:
  pattern:
    - 'Host (?P<peer>\S+) is not in ''Peer in Cluster'' state'
    - 'failed to probe peer (?P<peer>[\w.-]+)'
    - 'peer probe: failed'
cause: >-
  %{?peer:`%{peer}`}%{!peer:A node} has not joined the Gluster pool. Most often the probe had not finished yet.
  If it stays so, glusterd there is stopped, its port 24007 is closed, or the nodes know it by another name.
fix:
  - do: 'See the pool; if every peer is connected now, run again or give the task `retries`:'
    run: sudo gluster peer status
  - do: >-
      Start glusterd on all nodes, open TCP 24007, use names that every node resolves alike, and
      create the volume with `run_once: true`.
causes:
  - when: {text: failed to probe peer, jq: '$peer == $host'}
    confidence: medium
    retryable: false
    cause: '%{host} was told to probe itself, and a node never shows among its own peers.'
    fix:
      - do: Leave this node out of the peers to probe, or upgrade the module, and run the task on one node only.
references:
  - https://github.com/ansible/ansible-modules-extras/issues/3169
  - https://github.com/geerlingguy/ansible-role-glusterfs/issues/15
examples:
  - reported: https://github.com/geerlingguy/ansible-role-glusterfs/issues/15
    log: |
      fatal: [manager0]: FAILED! => {"changed": false, "failed": true, "msg": "error running gluster (/sbin/gluster volume create gluster replica 2 transport tcp manager0:/srv/gluster/brick manager1:/srv/gluster/brick manager2:/srv/gluster/brick worker0:/srv/gluster/brick force) command (rc=1): volume create: gluster: failed: Host worker0 is not in 'Peer in Cluster' state\n"}
  - source: gluster.gluster 1.0.2, plugins/modules/gluster_volume.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed to probe peer web2 on web1"}
  - reported: https://github.com/ansible/ansible-modules-extras/issues/774
    log: |
      TASK: [create gluster volume] ************************************************* 
      failed: [gluster-node01] => {"failed": true}
      msg: failed to probe peer gluster-node01
  - source: GlusterFS 10.3, gluster
    log: |
      peer probe: failed: Probe returned with Transport endpoint is not connected
near_misses:
  - source: GlusterFS 10.3, gluster
    log: |
      peer detach: failed
