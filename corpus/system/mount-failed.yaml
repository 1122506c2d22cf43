schema: 1
id: mount-failed
title: A filesystem could not be mounted or unmounted
level: family
confidence: medium
modules: [mount]
match:
  pattern:
    - 'Error (?P<action>mounting|unmounting|remounting) (?P<point>[^\s:]+):'
    - 'mount: \S+ (?:permission denied|.{0,60}already mounted|mount point does not exist)'
    - 'mount error\((?:2|95|112|115)\): '
    - 'mount error: Server abruptly closed'
    - 'mount\.nfs4?: (?:mounting \S+ failed, reason given|Protocol not supported|requested NFS version|remote share not in|rpc\.statd is not running)'
unless:
  # That error says more.
  - pattern: 'resolve (?:server|host)|Connection (?:refused|timed out)|No route to host|Network is unreachable|(?:target|device) is busy|must be superuser|only root can'
values:
  reason: {pattern: '\bu?mount(?:\.\w+| error\(\d+\))?: (?:/\S*: )?(.{1,160}?)\.?$'}
cause: '`mount` or `umount` failed%{?point: for `%{point}`}%{?reason:: "%{reason}"}.'
fix:
  - do: 'Try the mount by hand in full, since the module takes a failed entry out of `/etc/fstab`:'
    run: sudo mount -v -t FSTYPE -o OPTS SRC %{point|MOUNTPOINT}
  - do: 'Read the kernel''s reason, and see what is mounted:'
    run: sudo dmesg | tail; findmnt
  - do: For NFS, check with `showmount -e SERVER` that the server offers this path, and try another `vers=`.
    unless: {text: already mounted}
causes:
  - when: {pattern: 'mount: (?:mount point (?P<absent>\S+) does not exist|(?P<named>[^\s:]+): mount point does not exist)', value: {point: .}, jq: '$absent + $named | startswith("/") | not'}
    title: An argument of mount has slipped
    confidence: medium
    cause: >-
      `mount` took `%{absent|}%{named|}` for the mount point, in place of `%{point}`. Most likely `src`, `fstype` or `opts` is
      empty or holds a space, which shifts the fields.
    fix:
      - do: Print those three values, fill in the empty one, and join options with commas alone.
  - when: {pattern: 'mount point (?:\S+ )?does not exist'}
    title: The mount point does not exist
    cause: The folder to mount on%{?point:, `%{point}`,} does not exist on %{host}.
    fix:
      - do: 'Create it first with `ansible.builtin.file`, or use the mount module''s `state: mounted`, which does.'
  - when: {pattern: 'mount: \S+ permission denied'}
    confidence: medium
    cause: >-
      %{host} may not mount%{?point: `%{point}`}. Most often it is a container without that privilege; otherwise
      the task is not root.
    fix:
      - do: 'In a container, use `state: present`, which only writes `/etc/fstab`. Elsewhere add `become: true`.'
  - when: {pattern: 'mounting (?P<share>\S+) failed, reason given by server: No such file'}
    confidence: medium
    title: The NFS server has no such export
    cause: >-
      The NFS server offers %{host} nothing at `%{share}`. Most often the path is wrong or not exported yet; under NFSv4 it also counts from the
      export that has `fsid=0`, not from `/`.
    fix:
      - do: 'Create and export the folder (`exportfs -ra`) before this task, and give `src` the path that the server lists, less that root:'
        run: showmount -e SERVER
  - when: {pattern: 'mount\.nfs4?: (?:Protocol not supported|requested NFS version or transport)'}
    confidence: medium
    title: The server does not offer this NFS version
    cause: '%{host} asked for an NFS version or transport that the server does not offer. Either `opts` or `fstype` names another, or the NFS service is not running there.'
    fix:
      - do: 'Start the NFS server, and set `vers=` in `opts` to a version that it lists, without `udp`:'
        run: rpcinfo -p SERVER
  - when: {text: "remote share not in 'host:dir' format"}
    title: The NFS source is not written as server and path
    cause: An NFS `src` must be `SERVER:/PATH`, and this one is not. Its colon is missing, a variable in it is empty, or `src` and `path` are swapped.
    fix:
      - do: Write `src` as `SERVER:/PATH`, and the local folder as `path`.
  - when: {text: rpc.statd is not running}
    title: NFSv3 needs rpc.statd for locking
    cause: NFSv3 locks files through `rpc.statd`, which is not running on %{host}.
    fix:
      - do: Start the `rpcbind` and `rpc-statd` services first. Or add `vers=4` to `opts`, or `nolock` if no other client uses the same files.
  - when: {pattern: 'mount error\((?:112|95)\)|mount error: Server abruptly closed'}
    confidence: medium
    title: The SMB versions do not match
    cause: '%{host} and the file server most likely found no SMB version in common. Despite the words, that is seldom a server that is down.'
    fix:
      - do: Set `vers=` in `opts` to one that the server speaks; try `3.0`, then `2.1`. Only old servers need `1.0`, which is unsafe.
      - do: '`sudo dmesg | tail` has the kernel''s own reason.'
  - when: {pattern: 'mount error\(115\)'}
    confidence: medium
    title: The SMB server did not answer
    cause: '%{host} got no answer from the file server on port 445. Most often a firewall or the provider blocks that port; otherwise the address in `src` is wrong.'
    fix:
      - do: 'Allow TCP port 445 from this host, and test it from there:'
        run: nc -vz -w 5 SERVER 445
  - when: {pattern: 'mount error\(2\)'}
    confidence: medium
    title: The SMB share was not found
    cause: Most likely the file server has no share or folder by the name in `src`. A DFS path gives the same error while %{host} lacks `keyutils`.
    fix:
      - do: 'Write `src` as `//SERVER/SHARE` with a name that this lists, and install `keyutils` for DFS:'
        run: smbclient -L SERVER -U USER
  - when: {pattern: 'already mounted(?: on (?P<elsewhere>/\S*[^\s.]))?'}
    confidence: medium
    title: The filesystem is already mounted
    cause: >-
      The device is already mounted on %{host}%{?elsewhere:, at `%{elsewhere}`}, or something else holds it. Most often an earlier run or the image
      mounted it, or the device's name now belongs to another disk.
    fix:
      - do: 'See where it is. Use `ansible.posix.mount` with that `path` and a `UUID=` as `src`, or unmount it first:'
        run: lsblk -f
  - when: {pattern: 'mount point not mounted or bad option|not mount point or bad option'}
    confidence: medium
    title: A remount was asked of a folder that is not mounted
    cause: The task remounts %{?point:`%{point}`}%{!point:a folder}, which most likely is no filesystem of its own on %{host}. Otherwise `opts` has an option that it does not take.
    fix:
      - do: 'Mount it first (`state: mounted`, with `src` and `fstype`), or skip the task where `ansible_facts.mounts` does not list it.'
references:
  - https://github.com/ansible-collections/ansible.posix/blob/2.1.0/plugins/modules/mount.py
examples:
  - source: ansible.posix 2.1.0, plugins/modules/mount.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /mnt/data: mount: /mnt/data: permission denied.\n"}
  - reported: https://github.com/sap-linuxlab/community.sap_install/issues/1051
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /mnt/share: mount: nfs4: mount point does not exist.\n"}
  - source: util-linux 2.38.1, libmount/src/context_mount.c
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["mount", "/dev/sdb1", "/data"], "msg": "non-zero return code", "rc": 32, "stderr": "mount: /data: mount point does not exist."}
  - source: nfs-utils 2.6.2, mount.nfs
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /mnt/data: mount.nfs: mounting 192.0.2.5:/export failed, reason given by server: No such file or directory\n"}
  - source: nfs-utils 2.6.2, mount.nfs
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /mnt/data: mount.nfs: requested NFS version or transport protocol is not supported\n"}
  - source: nfs-utils 2.6.2, mount.nfs
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /mnt/data: mount.nfs: remote share not in 'host:dir' format\n"}
  - source: nfs-utils 2.6.2, mount.nfs
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /mnt/data: mount.nfs: rpc.statd is not running but is required for remote locking.\n"}
  - source: cifs-utils 7.0, mount.cifs
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /mnt/data: mount error(2): No such file or directory\n"}
  - source: util-linux 2.38.1, libmount
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /mnt/data: mount: /mnt/data: /dev/sdb1 already mounted on /data.\n"}
  - source: util-linux 2.38.1, libmount
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /mnt/data: mount: /mnt/data: mount point not mounted or bad option.\n"}
  - source: cifs-utils 7.0, mount.cifs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["mount", "/mnt/share"], "msg": "non-zero return code", "rc": 32, "stderr": "mount error(112): Host is down", "stdout": ""}
  - source: cifs-utils 7.0, mount.cifs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["mount", "/mnt/share"], "msg": "non-zero return code", "rc": 32, "stderr": "mount error: Server abruptly closed the connection.", "stdout": ""}
  - source: nfs-utils 2.6.2, mount.nfs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["mount", "/mnt/data"], "msg": "non-zero return code", "rc": 32, "stderr": "mount.nfs: Protocol not supported", "stdout": ""}
  - source: cifs-utils 7.0, mount.cifs
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /mnt/share: mount error(115): Operation now in progress\n"}
near_misses:
  - like: iptables-unavailable
  - source: nfs-utils 2.6.2, mount.nfs
    log: |
      fatal: [web1]: FAILED! => {"msg": "Error mounting /mnt/data: mount.nfs: Connection timed out"}
