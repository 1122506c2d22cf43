schema: 1
id: ceph-daemon-not-running
title: A Ceph daemon is not running
confidence: medium
match:
  pattern:
    - 'admin_socket: exception getting command descriptions'
    - 'Socket file \S* ?could not be found, which means (?P<daemon>.{3,30}?) is not running'
    - 'ceph-mon admin socket not ready yet'
unless:
  # The monitor started later and then found no quorum.
  - pattern: 'is not in quorum'
cause: >-
  On %{host}, %{daemon|the Ceph daemon} has no admin socket, so it is still starting, or is not running. If it stays
  down, most often it has no address in `public_network`. Otherwise its name differs from the short host name, or its data
  folder has the wrong owner or is from an earlier cluster.
fix:
  - do: 'If it has just been started or restarted, retry the task. Otherwise read why it stopped:'
    run: sudo journalctl -u 'ceph-*' -n 60 --no-pager; ls /var/run/ceph
  - do: >-
      Match `public_network` and the monitor or gateway interface to the host, and give
      `/var/lib/ceph` to the `ceph` user.
  - do: Use the ceph-ansible `stable-*` branch that is made for this Ceph release.
references:
  - https://github.com/ceph/ceph-ansible/blob/v6.0.28/roles/ceph-handler/templates/restart_mon_daemon.sh.j2
  - https://github.com/ceph/ceph-ansible/issues/480
examples:
  - reported: https://github.com/ceph/ceph-ansible/issues/480
    log: |
      admin_socket: exception getting command descriptions: [Errno 2] No such file or directory
      INFO:ceph-create-keys:ceph-mon admin socket not ready yet.
  - source: ceph-ansible at 8599b192d, roles/ceph-handler/templates/restart_mon_daemon.sh.j2
    log: |
      fatal: [host1]: FAILED! => {"msg": "Socket file /var/run/ceph/ceph-mon.host1.asok could not be found, which means the monitor is not running. Showing ceph-mon unit logs now:"}
near_misses:
  - like: ceph-monitors-no-quorum
