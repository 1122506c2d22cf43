schema: 1
id: chroot-cannot-start-program
title: chroot cannot start the program inside the folder
confidence: medium
match:
  pattern: 'chroot: failed to run command [''‘](?P<program>[^''’]+)[''’]: (?:No such file or directory|Exec format error)'
cause: The folder that `chroot` enters on %{host} lacks `%{program}`, or the libraries that it needs. Most often the system is not mounted or unpacked there yet.
fix:
  - do: Mount or unpack the system in that folder before this task, and check that the folder's variable is right.
causes:
  - when: {text: Exec format error}
    confidence: medium
    title: The chroot holds a system for another CPU
    cause: '`%{program}` in the chroot is built for another CPU than that of %{host}, which has no emulator registered for it.'
    fix:
      - do: Install `qemu-user-static` and `binfmt-support` first; for a container, on its host.
references:
  - https://man7.org/linux/man-pages/man1/chroot.1.html
examples:
  - source: coreutils 9.1, sbin/chroot
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "chroot /mnt /bin/bash -c true", "msg": "non-zero return code", "rc": 127, "stderr": "chroot: failed to run command '/bin/bash': No such file or directory"}
  - source: coreutils 9.1, sbin/chroot
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "chroot /mnt /bin/bash -c true", "msg": "non-zero return code", "rc": 127, "stderr": "chroot: failed to run command '/bin/bash': Exec format error"}
near_misses:
  - like: file-not-found
