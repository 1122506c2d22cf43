schema: 1
id: ceph-osds-not-up
title: Not every Ceph OSD came up
confidence: medium
match:
  pattern: '"num_up_osds": ?(?P<up>\d+)'
also:
  - task: 'wait.*osd'
values:
  total: {pattern: '"num_osds": ?(\d+)'}
cause: >-
  %{up} of %{total|the} OSDs are up, and the play waits for all of them. Most often an OSD cannot reach the
  monitors or its peers; otherwise a dead one is still listed.
fix:
  - do: 'See which are down, and on their host why:'
    run: sudo ceph osd tree; sudo ceph-volume inventory; sudo journalctl -u 'ceph-osd@*' -n 40
  - do: >-
      List blank disks in `devices`, check `public_network` and `cluster_network`, and open TCP 6800
      to 7300 between hosts.
  - do: Remove OSDs that are gone for good. If they are only slow, raise `nb_retry_wait_osd_up`.
causes:
  - when: {value: {total: '^0$'}}
    confidence: medium
    cause: >-
      No OSD was created, so the play waits in vain. Most often `devices` or `lvm_volumes` is not set for the
      OSD hosts; otherwise ceph-volume rejected the disks as not blank.
    fix:
      - do: 'List blank disks in `devices`. This shows which ones Ceph can use:'
        run: sudo ceph-volume inventory
references:
  - https://github.com/ceph/ceph-ansible/blob/v6.0.28/roles/ceph-osd/tasks/main.yml
  - https://github.com/ceph/ceph-ansible/issues/6073
examples:
  - source: ceph-ansible 6.0.28, roles/ceph-osd/tasks/main.yml
    log: |
      TASK [ceph-osd : wait for all osd to be up] ***
      fatal: [node1]: FAILED! => {"attempts": 60, "changed": false, "cmd": ["ceph", "--cluster", "ceph", "osd", "stat", "-f", "json"], "rc": 0, "stdout": "{\"num_osds\":0,\"num_up_osds\":0}"}
near_misses:
  - like: ceph-too-many-placement-groups
