schema: 1
id: proxmox-cluster-service-down
title: Proxmox's tools cannot use the cluster file system
confidence: medium
match:
  pattern:
    - 'ipcc_send_rec\[\d+\] failed: '
    - 'cluster not ready - no quorum\?'
cause: >-
  Proxmox's tools on %{host} get no answer from pve-cluster, the service behind /etc/pve. Most often it did not
  start because the host's name does not resolve to an address of its own other than loopback.
fix:
  - do: 'Map the host''s name to its real address in /etc/hosts, then:'
    run: sudo systemctl restart pve-cluster
  - do: 'If it still fails, read why:'
    run: sudo journalctl -u pve-cluster -n 30 --no-pager
causes:
  - when: {pattern: 'no quorum'}
    cause: '%{host} does not see a majority of its Proxmox cluster, so it refuses every change.'
    fix:
      - do: 'Start the missing nodes, or mend corosync''s network between them:'
        run: sudo pvecm status
      - do: Just after a join or reboot, repeat the task with `until`.
  - when: {pattern: 'failed: (?:Unknown error -1|Is a directory|Permission denied)'}
    confidence: medium
    cause: Proxmox's tools could not talk to pve-cluster, most likely because the task does not run as root.
    fix:
      - do: 'Run it as root:'
        yaml: |
          become: true
references:
  - https://github.com/proxmox/pve-cluster/blob/7091d92e594952dba65c1e57568b3d7cc244e960/src/PVE/Cluster.pm
  - https://github.com/proxmox/pve-cluster/blob/7091d92e594952dba65c1e57568b3d7cc244e960/src/pmxcfs/pmxcfs.c
  - https://github.com/jiangcuo/Proxmox-Arm64/issues/8
  - https://github.com/tteck/Proxmox/issues/1815
examples:
  - reported: https://github.com/jiangcuo/Proxmox-Arm64/issues/8
    log: |
      ipcc_send_rec[1] failed: Connection refused
  - reported: https://github.com/tteck/Proxmox/issues/1815
    log: |
      ipcc_send_rec[1] failed: Unknown error -1
      ipcc_send_rec[2] failed: Unknown error -1
      ipcc_send_rec[3] failed: Unknown error -1
      Unable to load access control list: Unknown error -1
  - source: pve-cluster at 7091d92e59, src/PVE/Cluster.pm
    log: |
      fatal: [host1]: FAILED! => {"cmd": "qm start 100", "rc": 255, "stderr": "cluster not ready - no quorum?", "msg": "non-zero return code"}
near_misses:
  - like: proxmox-permission-denied
