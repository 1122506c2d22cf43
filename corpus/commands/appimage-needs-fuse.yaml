schema: 1
id: appimage-needs-fuse
title: An AppImage could not mount itself
confidence: medium
match:
  text: Cannot mount AppImage, please check your FUSE setup
cause: An AppImage mounts itself with FUSE, and %{host} lacks `fusermount` or /dev/fuse, as containers and minimal images do.
fix:
  - do: Install `fuse3` first. In a container, run it with `--appimage-extract-and-run`, or unpack it once with `--appimage-extract`.
references:
  - https://docs.appimage.org/user-guide/troubleshooting/fuse.html
examples:
  - source: AppImage type2-runtime caf24f9, src/runtime/runtime.c
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "./nvim.appimage --version", "msg": "non-zero return code", "rc": 127, "stderr": "", "stdout": "Cannot mount AppImage, please check your FUSE setup."}
near_misses:
  - like: shared-library-missing
