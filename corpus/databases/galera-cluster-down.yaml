schema: 1
id: galera-cluster-down
title: The MariaDB Galera cluster is stopped or has no primary
confidence: medium
match:
  pattern:
    - 'MariaDB cluster exists but is stopped'
    - 'Timeout when waiting for search string MariaDB in'
    - 'It may not be safe to bootstrap the cluster from this node'
    - 'WSREP has not yet prepared node for application use'
cause: >-
  Every Galera node has stopped, and none starts by itself: the one with the newest data must be
  bootstrapped first.
fix:
  - do: Make sure that MariaDB runs on no node. If it does on one, just start the others.
  - do: >-
      Back up the data folder. Run `galera_new_cluster` on the node with the highest `seqno` in
      `grastate.dat`, then start the rest; choosing another loses writes.
causes:
  - when: {text: MariaDB cluster exists but is stopped}
    cause: >-
      Kolla found MariaDB's data from an earlier deployment, and no node running. It does not restart a
      stopped Galera cluster by itself.
    fix:
      - do: 'Recover the cluster (`mariadb_recovery` in older releases), then deploy again:'
        run: kolla-ansible mariadb-recovery -i INVENTORY
  - when: {text: Timeout when waiting for search string MariaDB}
    confidence: medium
    title: MariaDB did not answer on its port
    cause: >-
      MariaDB never answered at that address. Most often it fails at start-up; if the address is the
      virtual IP, HAProxy or keepalived may not be serving it.
    fix:
      - do: >-
          Read MariaDB's log on that node (`/var/log/kolla/mariadb/mariadb.log` with Kolla), and mend
          what stops it.
      - do: >-
          Check that the address is up on a node, and that ports 3306, 4444, 4567 and 4568 are open
          between the nodes.
  - when: {text: WSREP has not yet prepared node}
    confidence: medium
    retryable: true
    cause: >-
      MariaDB runs on this node, but is still catching up with the Galera cluster or has lost sight of
      the majority.
    fix:
      - do: Wait until `SHOW STATUS LIKE 'wsrep_ready'` gives ON.
      - do: >-
          If it stays OFF, start the other nodes and open ports 4444, 4567 and 4568 between them. Do not
          bootstrap while any node is primary.
references:
  - https://github.com/openstack/kolla-ansible/blob/1a681814eb19a4840ca307a25f21b2907b432272/ansible/roles/mariadb/tasks/lookup_cluster.yml
examples:
  - source: kolla-ansible 1a68181, ansible/roles/mariadb/tasks/lookup_cluster.yml
    log: |
      fatal: [node1]: FAILED! => {"changed": false, "msg": "MariaDB cluster exists but is stopped. Please start it using kolla-ansible mariadb-recovery"}
  - source: ansible-core 2.20.3, lib/ansible/modules/wait_for.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Timeout when waiting for search string MariaDB in 192.0.2.10:3306"}
  - source: Galera 26.4.23, the messages in libgalera_smm
    log: |
      fatal: [host1]: FAILED! => {"cmd": "galera_new_cluster", "rc": 1, "stderr": "WSREP: It may not be safe to bootstrap the cluster from this node.", "msg": "non-zero return code"}
  - reported: https://github.com/openstack/openstack-ansible-galera_server/commit/8245978ea7acda108b860e8adf64407d0c6e17cf
    log: |
      Got error: 1047: WSREP has not yet prepared node for application use when selecting the database
near_misses:
  - like: wait-for-file-timeout
