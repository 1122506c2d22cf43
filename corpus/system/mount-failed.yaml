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
    - 'mount: \S+ (?:can''t read superblock|can''t find in /etc/fstab|failed to setup loop device|no medium found)'
    - 'fuse: device not found, try'
    - 'fusermount3?: (?:mount failed|option allow_other only)'
    - 'mount\.nfs4?: mount point \S+ does not exist'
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
  - when: {value: {point: '^(?:swap|none)$'}}
    confidence: medium
    title: Swap space was mounted like a filesystem
    cause: The task mounts on `%{point}`, which stands for swap space in /etc/fstab. That is no filesystem; `swapon` turns it on.
    fix:
      - do: 'Use `state: present`, which only writes the line, and run `swapon -a` after it.'
  - when: {pattern: 'mount: (?:mount point (?P<absent>\S+) does not exist|(?P<named>[^\s:]+): mount point does not exist)', value: {point: .}, jq: '$absent + $named | (startswith("/") or . == $point) | not'}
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
  - when: {pattern: '(?P<table>/etc/fstab): parse error at line (?P<line>\d+)'}
    unless: {pattern: 'mount\.\w+: |mount error'} # the line was skipped, and the mount failed for that other reason
    confidence: medium
    title: A line of /etc/fstab is broken
    cause: Line %{line} of %{table} on %{host} cannot be read. Most often a value in it is empty or has a space, as after a comma in the options.
    fix:
      - do: Correct that line, and the `src` or `opts` behind it, before the next boot. `findmnt --verify` checks the file.
  - when: {text: "can't find in /etc/fstab"}
    confidence: medium
    title: The mount is not in /etc/fstab
    cause: '`mount` got only one path, and /etc/fstab on %{host} has no line for it. The entry is not written yet, or the variable for the device is empty.'
    fix:
      - do: 'Use `ansible.posix.mount` with `src`, `fstype` and `state: mounted`, and check that `src` has a value.'
  - when: {pattern: 'can''t read superblock(?: on /dev/|$)|Structure needs cleaning'}
    confidence: medium
    title: The filesystem is damaged
    cause: >-
      The kernel on %{host} cannot read the filesystem%{?point: for `%{point}`}. It is damaged, or the disk under it is failing or detached.
    fix:
      - do: Read `sudo dmesg | tail`. Take a copy of the device, then repair it with `fsck` or `xfs_repair`; formatting it would lose the data.
  - when: {pattern: '(?P<source>\S+) is not a block device'}
    confidence: medium
    title: The source is not a disk
    cause: '`%{source}` is a folder or file on %{host}, and was mounted as if it were a disk.'
    fix:
      - do: 'For a folder, set `opts: bind` and `fstype: none`; for an image, `opts: loop`. Otherwise check that `src` and `path` are not swapped.'
  - when: {text: failed to setup loop device}
    confidence: medium
    title: The image cannot be attached
    cause: '%{host} could not attach the image to a loop device. The file is not at that path, or the host is a container, which has no loop devices.'
    fix:
      - do: Check that `src` exists on the host and that the task has `become`. In a container, unpack the image with `bsdtar` or `7z` instead.
  - when: {text: no medium found on}
    title: The drive is empty
    cause: The drive on %{host} holds no disc or image.
    fix:
      - do: Attach the ISO to the machine and connect the drive, or mount an ISO file with `opts` set to `loop`.
  - when: {pattern: 'fuse: device not found|fusermount3?: mount failed: Operation not permitted'}
    confidence: medium
    title: FUSE is not available
    cause: '%{host} may not use FUSE. Most likely it is a container without /dev/fuse and the right to mount.'
    fix:
      - do: Start the container with `--device /dev/fuse --cap-add SYS_ADMIN`, or skip the mount there. On a real machine, load the `fuse` module.
  - when: {text: "only allowed if 'user_allow_other'"}
    title: FUSE does not let users share a mount
    cause: The mount has `allow_other`, which /etc/fuse.conf on %{host} does not allow an ordinary user.
    fix:
      - do: Add the line `user_allow_other` to /etc/fuse.conf first, or mount as root.
  - when: {text: mountpoint is not empty}
    title: FUSE will not mount over files
    cause: >-
      The folder%{?point: `%{point}`} on %{host} is not empty. It is mounted already, or files were written there while it was not.
    fix:
      - do: Skip the task if `findmnt` lists it. Otherwise move those files away first.
  - when: {pattern: 'mount\.nfs4?: Operation not permitted'}
    confidence: medium
    title: The NFS mount is not allowed
    cause: '%{host} may not mount the share. It is an unprivileged container, or the server does not export the path to its address or, behind NAT, to its source port.'
    fix:
      - do: On the server, export the path to this host, with `insecure` if NAT lies between. For a container, mount it on the container's host and pass it in.
  - when: {pattern: 'opening credential file (?P<login_file>\S+)'}
    title: The SMB credentials file cannot be read
    cause: '`opts` names the credentials file `%{login_file}`, and %{host} cannot open it.'
    fix:
      - do: Write that file, with mode 0600, before this task, and give its absolute path; `~` is not expanded there.
  - when: {pattern: 'could not resolve address for (?P<server>[^\s:]+)'}
    title: The file server's name does not resolve
    cause: '%{host} cannot resolve `%{server}`, the server in `src`.'
    fix:
      - do: Use its full DNS name or its address, or add it to DNS or /etc/hosts first.
  - when: {pattern: 'mount error\(22\)'}
    confidence: medium
    title: An SMB mount option was refused
    cause: The kernel on %{host} refused the SMB mount's arguments. Most often `opts` has an unknown option, a `vers=` or `sec=` that is not supported, or a comma in the password.
    fix:
      - do: Correct the option that `sudo dmesg | tail` names, keep the login in a `credentials=` file, and write `src` as `//SERVER/SHARE`.
  - when: {pattern: 'mount error\(126\)'}
    confidence: medium
    title: The SMB mount has no Kerberos ticket
    cause: The mount uses `sec=krb5`, and %{host} found no ticket for it.
    fix:
      - do: Install `keyutils`, run `kinit` first, set `cruid=` to the ticket's owner, and name the server by its full DNS name.
  - when: {pattern: 'mount error\(79\)'}
    confidence: medium
    title: The kernel lacks the SMB mount's character set
    cause: The kernel on %{host} most likely lacks `nls_utf8`, which `iocharset=utf8` needs and cloud kernels leave out.
    fix:
      - do: Install `linux-modules-extra` for the running kernel, or drop `iocharset` from `opts`.
  - when: {pattern: 'cannot mount (?P<share>//\S+) read-only'}
    confidence: medium
    title: The SMB client is missing
    cause: '%{host} most likely lacks `cifs-utils`, so the login for `%{share}` was never read and the server refused the mount.'
    fix:
      - do: Install `cifs-utils` before this task. If it is there, check the user and password.
  - when: {pattern: 'Mounting glusterfs on \S+ failed'}
    confidence: medium
    title: The Gluster volume could not be mounted
    cause: '%{host} could not mount the Gluster volume. Most often it is not started or has another name; otherwise the servers'' names do not resolve here, or their ports are closed.'
    fix:
      - do: Start the volume first, and allow port 24007 and the bricks' ports. The mount's log in /var/log/glusterfs has the reason.
  - when: {pattern: 'mount\.nfs4?: Stale (?:NFS )?file handle'}
    confidence: medium
    title: An old mount of the share has gone stale
    cause: '%{host} still holds an earlier mount of this share, whose folder the NFS server has since recreated or exported anew.'
    fix:
      - do: Unmount the old one (`umount -l`), run `exportfs -ra` on the server, and mount again.
  - when: {pattern: 'mount error\(113\)'}
    confidence: medium
    title: The SMB server cannot be reached
    cause: '%{host} cannot reach the file server. It is off or has another address, or its firewall rejects port 445.'
    fix:
      - do: Ping the address in `src` from this host. If it answers, allow the `samba` service in its firewall.
  - when: {pattern: 'mount error\(1\): '}
    confidence: medium
    title: The host may not mount an SMB share
    cause: '%{host} may not mount the share. Most likely it is an unprivileged container, where even root cannot.'
    fix:
      - do: Mount the share on the container's host, and pass the folder in as a bind mount.
  - when: {text: mount point is not a directory}
    title: The mount point is a file
    cause: >-
      The mount point%{?point: `%{point}`} on %{host} is a file, and what is mounted on it is a folder or filesystem.
    fix:
      - do: Correct `path`, or move that file away and create a folder in its place.
  - when: {text: cifs filesystem not supported by the system}
    confidence: medium
    title: The kernel lacks the SMB client
    cause: The kernel on %{host} cannot load its `cifs` module. Most often it was upgraded without a reboot; otherwise it is a cloud or container kernel without it.
    fix:
      - do: Reboot, or install `linux-modules-extra` for the running kernel. For a container, load the module on its host.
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
  - source: cifs-utils 7.0, sbin/mount.cifs
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /data: error 2 (No such file or directory) opening credential file /root/.smb"}
  - source: cifs-utils 7.0, sbin/mount.cifs
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /data: mount error: could not resolve address for nas: Unknown error"}
  - source: cifs-utils 7.0, sbin/mount.cifs
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /data: mount error(22): Invalid argument"}
  - source: cifs-utils 7.0, sbin/mount.cifs
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /data: mount error(126): Required key not available"}
  - source: cifs-utils 7.0, sbin/mount.cifs
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /data: mount error(79): Can not access a needed shared library"}
  - source: libmount1 2.38.1, libmount.so.1.1.0
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /data: mount: /data: cannot mount //nas/share read-only."}
  - source: libmount1 2.38.1, libmount.so.1.1.0
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /data: mount: /data: /srv/data is not a block device."}
  - source: libmount1 2.38.1, libmount.so.1.1.0
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /data: mount: /data: no medium found on /dev/sr0."}
  - source: libmount1 2.38.1, libmount.so.1.1.0
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /data: mount: /data: failed to setup loop device for /srv/dvd.iso."}
  - source: libmount1 2.38.1, libmount.so.1.1.0
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /data: mount: /data: can't find in /etc/fstab."}
  - source: mount 2.38.1, bin/mount
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /data: mount: /etc/fstab: parse error at line 12 -- ignored\nmount: /data: can't find in /etc/fstab."}
  - source: libfuse2 2.9.9, libfuse.so.2.9.9
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /data: fuse: mountpoint is not empty"}
  - source: glusterfs-client 10.3, sbin/mount.glusterfs
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /data: Mounting glusterfs on /data failed."}
  - source: libmount1 2.38.1, libmount.so.1.1.0
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "mount /dev/sdb1 /data", "msg": "non-zero return code", "rc": 32, "stderr": "mount: /data: can't read superblock on /dev/sdb1."}
  - source: libfuse3-3 3.14.0, libfuse3.so.3.14.0
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "sshfs nas:/srv /data", "msg": "non-zero return code", "rc": 1, "stderr": "fuse: device not found, try 'modprobe fuse' first"}
  - source: fuse3 3.14.0, bin/fusermount3
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "sshfs -o allow_other nas:/srv /data", "msg": "non-zero return code", "rc": 1, "stderr": "fusermount3: option allow_other only allowed if 'user_allow_other' is set in /etc/fuse.conf"}
  - source: nfs-common 2.6.2, sbin/mount.nfs
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /data: mount.nfs: Operation not permitted"}
  - source: nfs-common 2.6.2, sbin/mount.nfs
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /data: mount.nfs: Stale file handle"}
  - source: cifs-utils 7.0, sbin/mount.cifs
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /data: mount error(113): could not connect to 192.0.2.9Unable to find suitable address."}
  - source: cifs-utils 7.0, sbin/mount.cifs
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /data: mount error(1): Operation not permitted"}
  - source: libmount1 2.38.1, libmount.so.1.1.0
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /data: mount: /data: mount point is not a directory."}
  - source: libmount1 2.38.1, libmount.so.1.1.0
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting swap: mount: swap: mount point does not exist."}
  - source: cifs-utils 7.0, sbin/mount.cifs
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error mounting /data: mount error: cifs filesystem not supported by the system\nmount error(19): No such device"}
  - source: nfs-utils 2.6.2, mount.nfs's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "mount -t nfs nas:/data /mnt/data", "msg": "non-zero return code", "rc": 32, "stderr": "mount.nfs: mount point /mnt/data does not exist", "stdout": ""}
near_misses:
  - like: iptables-unavailable
  - source: nfs-utils 2.6.2, mount.nfs
    log: |
      fatal: [web1]: FAILED! => {"msg": "Error mounting /mnt/data: mount.nfs: Connection timed out"}
