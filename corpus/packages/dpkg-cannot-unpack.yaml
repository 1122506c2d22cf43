schema: 1
id: dpkg-cannot-unpack
title: dpkg could not put a package's files in place
confidence: medium
modules: [apt]
match:
  pattern:
    - 'unable to (?:make backup link of|install new version of|create|securely remove) [''`]+\.?(?P<file>/[^'']+?)(?:\.dpkg-\w+)?''+[^:\n]{0,200}: (?P<reason>Invalid cross-device link|Device or resource busy|Operation not permitted)'
    - '(?P<damaged>compressed data is corrupt|unexpected end of file or stream)(?s:.{0,300})dpkg: error processing archive'
cause: dpkg cannot replace %{file} on %{host} ("%{reason}"). Most likely that file is a mount point, as files that are shared into a container are; otherwise it is a folder in the image, which overlayfs cannot rename.
fix:
  - do: 'Start the container without that mount, or from a newer image, or leave the package out there. To see the mount:'
    run: findmnt -T %{file}
causes:
  - when: {value: {reason: not permitted, file: ^/boot/}, text: backup link}
    confidence: medium
    cause: dpkg keeps a hard link to %{file} while it replaces it, and /boot on %{host} most likely is a FAT file system, which has none.
    fix:
      - do: If `findmnt /boot` shows vfat, move the package's files from /boot to a safe place, and install it again before any reboot.
  - when: {value: {reason: not permitted}}
    confidence: medium
    cause: dpkg may not replace %{file} on %{host}, even as root. Most likely the file or its folder is marked immutable, or a security agent guards it.
    fix:
      - do: 'If this shows `i` or `a` for the file, or for its folder, find out who set it, then lift it with `chattr -ia` and install again:'
        run: lsattr -d %{file}
  - when: {value: {damaged: .}}
    confidence: medium
    title: A downloaded package is damaged
    cause: The .deb on %{host} is damaged or cut short ("%{damaged}").
    fix:
      - do: 'Download it again; for apt''s own copies, first run:'
        run: sudo apt-get clean
      - do: If it comes back, check the disk, the memory and any caching proxy.
references:
  - https://manpages.debian.org/stable/dpkg/dpkg.1.en.html
examples:
  - source: dpkg 1.21.23
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apt-get install -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "dpkg: error processing archive shop.deb (--unpack):\n unable to make backup link of './usr/bin/shop' before installing new version: Invalid cross-device link"}
  - source: dpkg 1.21.23
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apt-get install -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "dpkg: error processing archive shop.deb (--unpack):\n unable to make backup link of './usr/bin/shop' before installing new version: Operation not permitted"}
  - source: dpkg 1.21.23
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apt-get install -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "dpkg-deb (subprocess): decompressing archive member: lzma error: compressed data is corrupt\ndpkg: error processing archive shop.deb (--unpack):"}
  - source: dpkg 1.21.23
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apt-get upgrade -y", "msg": "non-zero return code", "rc": 1, "stderr": "dpkg: error processing archive linux-image.deb (--unpack):\n unable to make backup link of './boot/vmlinuz-6.1.0-9-arm64' before installing new version: Operation not permitted"}
near_misses:
  - like: dpkg-file-conflict
