schema: 1
id: ownership-change-refused
title: The task may not change a file's owner, group or mode
confidence: medium
modules: [file, copy, template, unarchive]
match:
  pattern:
    - '\b(?P<action>chown|chgrp|chmod) failed(?:$|: \[Errno (?:1|13|22)\])'
    - 'Cannot change (?:group )?ownership of \S+ to \S+ as user'
    - '(?:chown|chgrp|chmod): changing (?:ownership|group|permissions) of .{1,300}: Operation not permitted'
unless:
  # Those have their own causes.
  - pattern: 'failed to look up|Read-only file system'
values:
  result_path: {jq: .path}
  file: {pattern: 'not permitted: [bu]?''([^'']+)''', default: '%{result_path|}'}
cause: >-
  Changing the ownership or mode of %{?file:`%{file}`}%{!file:the file} was refused. Only root may
  give a file to another user or change someone else's file. Root is refused too on NFS with
  `root_squash`, on CIFS, FAT and VM shared folders, on immutable files, and for an id that a rootless
  container does not map.
fix:
  - do: 'Run the task as root, without a `become_user`:'
    yaml: |
      become: true
  - do: 'If it already does, check the mount and the `i` attribute:'
    run: findmnt -T %{file|PATH}; lsattr -d %{file|PATH}
  - do: >-
      On such a mount, drop `owner`, `group` and `mode`, and set them in the mount options or on the
      server.
causes:
  - when: {value: {file: '^/etc/pve/'}}
    title: Proxmox's cluster filesystem has fixed owners and modes
    cause: '`%{file}` is on Proxmox''s cluster filesystem, which sets owners and modes by the path and lets not even root change them.'
    fix:
      - do: Drop `owner`, `group` and `mode` for this path. /root/.ssh/authorized_keys is a link into it.
  - when: {value: {file: '/\.local/share/containers/'}}
    confidence: medium
    title: The file belongs to a rootless container's user
    cause: '`%{file}` is in rootless Podman''s storage, where files have subordinate ids. Their user may change them only inside `podman unshare`, and this task runs outside it.'
    fix:
      - do: 'Run the task there, as the user who owns the containers, with the ids that the container sees:'
        yaml: |
          become: true
          become_method: containers.podman.podman_unshare
      - do: If it has that already, look for an `ansible_become` or `ansible_become_method` variable, which overrides the task's.
  - when: {value: {file: '^/(?:vagrant|mnt|media|nfs|boot/(?:efi|firmware))(?:/|$)'}}
    confidence: medium
    cause: >-
      %{?file:`%{file}`}%{!file:The file} is most likely on a shared or mounted folder (NFS, CIFS, FAT or a VM's synced folder), where
      even root may not change the owner or mode. On a local disk, the task only lacks `become`.
    fix:
      - do: Drop `owner`, `group` and `mode` for this path, and set them in the mount's options or on the server.
      - do: 'If this shows a local file system, the task only needs `become: true`:'
        run: findmnt -T %{file|PATH}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/basic.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "gid": 1001, "group": "deploy", "mode": "0644", "msg": "chown failed: [Errno 1] Operation not permitted: b'/home/deploy/f'", "owner": "deploy", "path": "/home/deploy/f", "size": 0, "state": "file", "uid": 1001}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "gid": 1001, "group": "deploy", "mode": "0644", "msg": "chgrp failed", "owner": "deploy", "path": "/home/deploy/f", "size": 0, "state": "file", "uid": 1001}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "gid": 1001, "group": "deploy", "mode": "0644", "msg": "chown failed", "owner": "deploy", "path": "/home/deploy/f", "size": 0, "state": "file", "uid": 1001}
  - recorded: coreutils 9.1
    log: |
      chown: changing ownership of '/srv/w/f': Operation not permitted
  - source: ansible-core 2.20.3, lib/ansible/modules/unarchive.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Cannot change ownership of app/run.sh to root, as user deploy"}
  - source: ansible-core 2.14.18, lib/ansible/module_utils/basic.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "chgrp failed", "path": "/vagrant/app"}
  - reported: https://github.com/containers/ansible-podman-collections/issues/545
    log: |
      fatal: [web1]: FAILED! => {"path": "/home/deploy/.local/share/containers/storage/volumes/shaarli-cache", "msg": "chown failed: [Errno 1] Operation not permitted: b'/home/deploy/.local/share/containers/storage/volumes/shaarli-cache'", "uid": 100099, "gid": 100100}
  - source: ansible-core 2.14.18, lib/ansible/module_utils/basic.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "chgrp failed", "path": "/etc/pve/priv/authorized_keys"}
near_misses:
  - like: owner-does-not-exist
