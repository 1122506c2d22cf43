schema: 1
id: nfs-export-refused
title: The NFS server cannot export a folder
confidence: high
match:
  pattern:
    - 'exportfs: (?P<folder>\S+) (?:does not support NFS export|requires fsid= for NFS export)'
    - 'exportfs: Failed to stat (?P<folder>\S+): No such file'
cause: The filesystem under `%{folder}` on %{host} cannot be exported as it is. It has no id of its own (tmpfs, FUSE), or NFS cannot serve its type, as with a container's overlay.
fix:
  - do: Add a unique `fsid=NUMBER` to its line in /etc/exports.
    when: {text: requires fsid=}
  - do: Export a folder on a disk's own filesystem; in a container, that is a volume.
causes:
  - when: {text: Failed to stat}
    title: An exported folder does not exist
    cause: The exports of %{host} list `%{folder}`, which does not exist.
    fix:
      - do: Create the folder before `exportfs` runs, or remove its line from /etc/exports.
references:
  - https://man7.org/linux/man-pages/man5/exports.5.html
examples:
  - source: nfs-kernel-server 2.6.2, sbin/exportfs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "exportfs -ra", "msg": "non-zero return code", "rc": 1, "stderr": "exportfs: /srv/nfs does not support NFS export"}
  - source: nfs-kernel-server 2.6.2, sbin/exportfs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "exportfs -ra", "msg": "non-zero return code", "rc": 1, "stderr": "exportfs: /srv/nfs requires fsid= for NFS export"}
  - source: nfs-kernel-server 2.6.2, sbin/exportfs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "exportfs -ra", "msg": "non-zero return code", "rc": 1, "stderr": "exportfs: Failed to stat /srv/nfs: No such file or directory"}
near_misses:
  - source: nfs-kernel-server 2.6.2, sbin/exportfs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "exportfs -ra", "msg": "non-zero return code", "rc": 1, "stderr": "exportfs: could not open /var/lib/nfs/.etab.lock for locking: errno 13 (Permission denied)"}
