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
near_misses:
  - like: iptables-unavailable
  - source: nfs-utils 2.6.2, mount.nfs
    log: |
      fatal: [web1]: FAILED! => {"msg": "Error mounting /mnt/data: mount.nfs: Connection timed out"}
