schema: 1
id: noexec-mount-blocks-library
title: A program cannot load a library from a noexec mount
confidence: medium
match:
  text: failed to map segment from shared object
unless:
  # The loader ran out of address space.
  - text: Cannot allocate memory
values:
  library: {pattern: '([^\s:]+): failed to map segment'}
cause: >-
  The program on %{host} may not load %{?library:`%{library}`}%{!library:a library}. Most likely that lies on a `noexec` mount, such as
  a hardened /tmp that the program unpacks itself into.
fix:
  - do: 'Create a folder on a mount that allows programs, and have the task use it (for Java, with `-Djava.io.tmpdir`):'
    yaml: |
      environment:
        TMPDIR: /opt/tmp
  - do: 'If the library''s own mount is not listed here, look for an SELinux denial or a memory limit:'
    run: findmnt -O noexec
references:
  - https://man7.org/linux/man-pages/man8/mount.8.html
examples:
  - source: libc6 2.36, ld-linux-x86-64.so.2
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "docker-compose up -d", "msg": "non-zero return code", "rc": 127, "stderr": "docker-compose: error while loading shared libraries: libz.so.1: failed to map segment from shared object: Operation not permitted"}
near_misses:
  - like: shared-library-missing
