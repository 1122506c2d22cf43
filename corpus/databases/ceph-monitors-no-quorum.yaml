schema: 1
id: ceph-monitors-no-quorum
title: The Ceph monitors are down or have no quorum
confidence: medium
match:
  pattern:
    - 'monclient\(hunting\): authenticate timed out'
    - 'RADOS timed out \(error connecting to the cluster\)'
    - 'ceph-mon (?:is not in|was not able to join) quorum'
    - '"state": ?"(?:probing|electing)", ?"election_epoch"'
    - 'Timeout when waiting for file /etc/ceph/\S+\.client\.admin\.keyring'
    - 'Error with quorum\.'
cause: >-
  A majority of the Ceph monitors is not up and in touch, so nothing answers. Most often they cannot reach each
  other on ports 3300 and 6789, because of a wrong `public_network` or a firewall. Otherwise the clocks differ,
  or monitor data is left from an earlier cluster.
fix:
  - do: >-
      Make `public_network` (and `monitor_interface`, up to `stable-7.0`) match the hosts, open TCP
      3300 and 6789, and sync the clocks.
  - do: 'On each monitor, see its state and the addresses that it expects:'
    run: sudo ceph daemon mon.$(hostname -s) mon_status; sudo journalctl -u 'ceph-mon@*' -n 30
  - do: >-
      If a new install was retried with other addresses or another fsid, purge it first; that
      destroys its data.
references:
  - https://github.com/ceph/ceph-ansible/issues/1380
  - https://github.com/lxc/incus-deploy/issues/11
  - https://github.com/ceph/ceph-ansible/issues/2411
  - https://github.com/ceph/ceph-ansible/issues/7319
examples:
  - reported: https://github.com/lxc/incus-deploy/issues/11
    log: |
      fatal: [node1]: FAILED! => {"changed": false, "cmd": "ceph mon enable-msgr2", "msg": "non-zero return code", "rc": 1, "stderr": "2024-07-11T13:43:18.279+0000 7ff21f567640  0 monclient(hunting): authenticate timed out after 300\n[errno 110] RADOS timed out (error connecting to the cluster)"}
  - reported: https://github.com/ceph/ceph-ansible/issues/2411
    log: |
      INFO:ceph-create-keys:ceph-mon is not in quorum: u'probing'
      ceph-mon was not able to join quorum within 0 seconds
  - reported: https://github.com/ceph/ceph-ansible/issues/7319
    log: |
      fatal: [node1]: FAILED! => {"attempts": 10, "changed": false, "msg": "", "rc": 0, "stdout": "{\"name\":\"mon1\",\"rank\":0,\"state\":\"probing\",\"election_epoch\":0,\"quorum\":[]}"}
  - source: ansible-core 2.20.3, lib/ansible/modules/wait_for.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Timeout when waiting for file /etc/ceph/ceph.client.admin.keyring"}
  - source: ceph-ansible at 8599b192d, roles/ceph-handler/templates/restart_mon_daemon.sh.j2
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error with quorum."}
near_misses:
  - like: etcd-unhealthy
