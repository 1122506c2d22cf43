schema: 1
id: ceph-key-rejected
title: Ceph has no keyring for this client, or rejects its key
confidence: medium
match:
  pattern:
    - 'RADOS permission (?:denied|error) \(error connecting to the cluster\)'
    - 'Error connecting to cluster: Permission(?:Denied)?Error'
    - 'librados: \S+ authentication error \((?:1|13)\)'
    - 'auth: unable to find a keyring on'
unless:
  # The monitors never answered; the keyring line is only a warning.
  - pattern: 'authenticate timed out|RADOS timed out'
values:
  absent: {pattern: '(unable to find a keyring)'}
cause: >-
  The Ceph client on %{host} has no key that the monitors accept. %{?absent:It found no keyring that it can
  read.}%{!absent:Most often its keyring is left from an earlier cluster, on the host or in ceph-ansible's
  `fetch` folder.}
fix:
  - do: >-
      Copy the current keyring to `/etc/ceph` on that host (`copy_admin_key: true` in ceph-ansible),
      and run the task with `become: true`.
  - do: 'On a monitor, compare the cluster''s key with the one in the host''s keyring:'
    run: sudo ceph auth get client.admin
  - do: When rebuilding a cluster, remove the old `fetch` folder and the hosts' old keyrings first.
references:
  - https://github.com/ceph/ceph-ansible/issues/1525
examples:
  - reported: https://github.com/ceph/ceph-ansible/issues/1525
    log: |
      client.admin authentication error (1) Operation not permitted
      Error connecting to cluster: PermissionError
  - source: Ceph 16.2.15, the messages in its rados Python module
    log: |
      fatal: [host1]: FAILED! => {"cmd": "ceph -s", "rc": 1, "stderr": "[errno 13] RADOS permission denied (error connecting to the cluster)", "msg": "non-zero return code"}
  - source: Ceph 16.2.15, the messages in librados
    log: |
      fatal: [host1]: FAILED! => {"cmd": "ceph -s", "rc": 1, "stderr": "librados: client.admin authentication error (13) Permission denied", "msg": "non-zero return code"}
  - reported: https://github.com/ceph/ceph-ansible/commit/144c92b21ff151cd490fc9f47f7d90a19021e4c6
    log: |
      auth: unable to find a keyring on /etc/ceph/test.client.admin.keyring,/etc/ceph/test.keyring,/etc/ceph/keyring,/etc/ceph/keyring.bin,:(2) No such file or directory
near_misses:
  - like: ceph-monitors-no-quorum
  - source: Ceph 16.2.15, the messages in librados and its Python module
    log: |
      fatal: [host1]: FAILED! => {"cmd": "ceph -s", "rc": 1, "stderr": "auth: unable to find a keyring on /etc/ceph/keyring: (2) No such file or directory\n[errno 110] RADOS timed out (error connecting to the cluster)", "msg": "non-zero return code"}
