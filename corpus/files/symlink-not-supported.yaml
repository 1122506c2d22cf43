schema: 1
id: symlink-not-supported
title: The filesystem has no symbolic links
confidence: medium
match:
  pattern:
    - 'failed to create symbolic link .{1,300}: (?:Operation not supported|Protocol error)'
cause: The link's folder on %{host} is on a filesystem that does not allow symbolic links, most likely a VM's shared folder or an SMB mount.
fix:
  - do: Work on the host's own disk, or copy the file in place of linking it.
  - do: For SMB, mount with `mfsymlinks`. For a VirtualBox folder on Windows, start the VM as an administrator.
references:
  - https://man7.org/linux/man-pages/man2/symlink.2.html
examples:
  - source: coreutils 9.1, bin/ln
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "ln -s /srv/app /vagrant/app", "msg": "non-zero return code", "rc": 1, "stderr": "ln: failed to create symbolic link '/vagrant/app': Protocol error"}
near_misses:
  - like: link-crosses-filesystems
