schema: 1
id: shared-library-missing
title: A program cannot load a shared library
level: family
confidence: medium
modules: [command, shell]
match:
  pattern:
    - '(?P<library>lib[\w.+-]+): cannot open shared object file'
    - 'version [`''](?P<symbol>(?:GLIBC|GLIBCXX|CXXABI|OPENSSL)_[\d.]+)'' not found'
    - 'Library not loaded: (?P<library>\S+)'
    - 'Error loading shared library (?P<library>[\w.+-]+): No such file'
    - 'symbol lookup error: \S+ undefined symbol: (?P<undefined>\w+)'
    - 'Error relocating \S+ (?P<relocated>\w+): symbol not found'
    - '(?P<library>lib[\w.+-]+): wrong ELF class'
unless:
  # PHP warns about a missing extension, and carries on.
  - jq: '[(.msg, .stderr, .stdout, .module_stderr, .module_stdout) | strings | split("\n")[] | select(test("cannot open shared object"; "i"))] | length > 0 and all(test("PHP Startup: Unable to load"))'
values:
  program: {pattern: '^(?:stderr: )?([\w./+-]+): (?:error while loading|/\S+: version)'}
  remedy:
    of: library
    table:
      libssl.so.1.1: &openssl It belongs to OpenSSL 1.1, which Ubuntu 22.04, Debian 12 and EL9 replaced with OpenSSL 3; EL9 has it in compat-openssl11
      libcrypto.so.1.1: *openssl
      libssl.so.1.0.0: &older It belongs to OpenSSL 1.0, which current releases have dropped
      libcrypto.so.1.0.0: *older
      libssl.so.10: *older
      libcrypto.so.10: *older
      libssl.so.3: &newer It belongs to OpenSSL 3, which came with Ubuntu 22.04, Debian 12 and EL9
      libcrypto.so.3: *newer
      libtinfo.so.5: &curses It is in ncurses-compat-libs on Red Hat, and in libtinfo5 and libncurses5 up to Debian 12 and Ubuntu 22.04
      libncurses.so.5: *curses
      libaio.so.1: It is in libaio1 (libaio on Red Hat), and Ubuntu 24.04's libaio1t64 names the file libaio.so.1t64
      libnsl.so.1: EL8 and later have it in the package libnsl
      libcrypt.so.1: EL9, Fedora and Amazon Linux 2023 have it in libxcrypt-compat
      libGL.so.1: It is in libgl1 (mesa-libGL on Red Hat)
      libfuse.so.2: AppImages need it, and it is in libfuse2 (libfuse2t64 on Ubuntu 24.04, fuse-libs on Red Hat)
      libnuma.so.1: It is in libnuma1 (numactl-libs on Red Hat)
      libgomp.so.1: It is in libgomp1 (libgomp on Red Hat)
      libnss3.so: It is in libnss3 (nss on Red Hat)
      libltdl.so.7: It is in libltdl7 (libtool-ltdl on Red Hat)
      libpq.so.5: It is in libpq5 (libpq on Red Hat)
      libseccomp.so.2: It is in libseccomp2 (libseccomp on Red Hat)
      libfontconfig.so.1: It is in libfontconfig1 (fontconfig on Red Hat)
      libXrender.so.1: It is in libxrender1 (libXrender on Red Hat)
      libglib-2.0.so.0: It is in libglib2.0-0 (glib2 on Red Hat)
      libcuda.so.1: It comes with NVIDIA's driver, not with the CUDA toolkit
      libatomic.so.1: It is in libatomic1 (libatomic on Red Hat)
cause: >-
  The program needs `%{library|a library}`, which is not installed or not on the loader's path. A binary built for
  another OS release often asks for a version that this one does not ship.
fix:
  - do: 'List what it lacks:'
    run: command -v %{program|PROGRAM} | xargs ldd | grep 'not found'
  - do: >-
      Install the package that has the library (`apt-file search` or `dnf provides` names it), or
      run `ldconfig` if you built it from source.
    if: library
  - do: Otherwise use a build or an older version made for this OS release, or upgrade the OS.
causes:
  - when: {pattern: 'Error relocating /(?:usr/)?(?:s?bin|lib)/'}
    unless: {text: Error loading shared library}
    confidence: medium
    title: Alpine's packages are of different ages
    cause: A packaged program on %{host} is newer than a library that it loads. Most often it was added to an old image without an upgrade.
    fix:
      - do: Run `apk upgrade` first, with repositories of one Alpine release only.
  - when: [{value: {library: '^ld-linux'}}, {value: {relocated: ., library: '^$'}}]
    confidence: medium
    title: A program for glibc runs on musl
    cause: >-
      %{host} uses musl, as Alpine does, and the program was most likely built for glibc. Otherwise its packages come from
      different Alpine releases.
    fix:
      - do: >-
          Use the program's musl build or Alpine's package of it, from this release's repositories. For simple programs, `gcompat`
          is enough.
  - when: {value: {undefined: .}}
    confidence: medium
    title: A program loaded a library of another version
    cause: >-
      A library that the program loaded on %{host} lacks `%{undefined}`. Most often a private copy, such as a self-built OpenSSL,
      hides the system's; otherwise only some packages were upgraded.
    fix:
      - do: >-
          Run `ldd` on the program, and take any folder outside /lib and /usr/lib out of `LD_LIBRARY_PATH` and ld.so.conf. If
          there is none, upgrade all packages.
  - when: {text: wrong ELF class}
    cause: 'The program and the `%{library}` that it found on %{host} differ in word size: one is 32-bit and the other 64-bit.'
    fix:
      - do: >-
          Use the program's build for this machine, or install the library for the program's architecture (`:i386`, or `.i686` on
          Red Hat).
  - when: {value: {symbol: '^(?:GLIBCXX|CXXABI|OPENSSL)_'}}
    confidence: medium
    cause: >-
      The library that %{?program:`%{program}`}%{!program:the program} loaded lacks `%{symbol}`. Most often the program was built for
      another OS release; otherwise a private copy of the library hides the system's.
    fix:
      - do: Use a build or version made for this release, or upgrade the OS.
      - do: If the message names a library outside /lib and /usr/lib, take its folder out of `LD_LIBRARY_PATH` or ld.so.conf.
  - when: {value: {symbol: .}}
    title: The program was built for a newer OS release
    cause: '%{?program:`%{program}`}%{!program:The program} needs `%{symbol}`, which the libraries on %{host} are too old to have. It was built for a newer OS release.'
    fix:
      - do: Use an older version or a static build that supports this release, or upgrade the OS.
  - when: {value: {remedy: .}}
    confidence: medium
    cause: '%{?program:`%{program}`}%{!program:The program} needs `%{library}`, which %{host} does not have. %{remedy}.'
    fix:
      - do: Install the library's package before this task if this release has one; otherwise use a build of the program made for this release.
references:
  - https://manpages.debian.org/bookworm/manpages/ld.so.8.en.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["/srv/linked"], "delta": "0:00:00.004704", "end": "2026-12-25 19:05:03.299650", "msg": "non-zero return code", "rc": 127, "start": "2026-12-25 19:05:03.294946", "stderr": "/srv/linked: error while loading shared libraries: libapp.so: cannot open shared object file: No such file or directory", "stderr_lines": ["/srv/linked: error while loading shared libraries: libapp.so: cannot open shared object file: No such file or directory"], "stdout": "", "stdout_lines": []}
  - reported: https://github.com/redhat-cop/agnosticd/commit/113341d29e620ef9bcc611b0cc21bc83f9f004b7
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "oc completion bash", "msg": "non-zero return code", "rc": 1, "stderr": "oc: /lib64/libc.so.6: version `GLIBC_2.33' not found (required by oc)", "stdout": ""}
  - reported: https://github.com/google/oracle-toolkit/pull/126
    log: |
      TASK [rac-gi-setup : rac-gi-install | Run installer] ****
      fatal: [at-00010-svr002]: FAILED! => {"changed": true, "cmd": ["/u01/app/19.3.0/grid/gridSetup.sh", "-silent", "-responseFile", "/u01/app/19.3.0/grid/gridsetup.rsp", "-applyRU", "/u01/oracle_install/34160854/34130714", "-J-Doracle.install.mgmtDB=false", "-J-Doracle.install.mgmtDB.CDB=false", "-J-Doracle.install.crs.enableRemoteGIMR=false", "-ignorePrereqFailure"], "delta": "0:00:00.015317", "end": "2022-08-18 15:58:29.236122", "failed_when_result": true, "msg": "non-zero return code", "rc": 127, "start": "2022-08-18 15:58:29.220805", "stderr": "/u01/app/19.3.0/grid/perl/bin/perl: error while loading shared libraries: libnsl.so.1: cannot open shared object file: No such file or directory", "stderr_lines": ["/u01/app/19.3.0/grid/perl/bi...
  - source: Apple dyld fd8d0c4, dyld/JustInTimeLoader.cpp
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "php -v", "msg": "non-zero return code", "rc": 134, "stderr": "dyld[812]: Library not loaded: /opt/homebrew/opt/icu4c/lib/libicuio.73.dylib", "stdout": ""}
  - source: musl 1.2.3, the loader's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "./app", "msg": "non-zero return code", "rc": 127, "stderr": "Error loading shared library ld-linux-x86-64.so.2: No such file or directory (needed by ./app)", "stdout": ""}
  - source: musl 1.2.3, the loader's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "./app", "msg": "non-zero return code", "rc": 127, "stderr": "Error relocating ./app: __strdup: symbol not found", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "LD_LIBRARY_PATH=. ./app", "msg": "non-zero return code", "rc": 127, "stderr": "./app: symbol lookup error: ./app: undefined symbol: f", "stdout": ""}
  - source: glibc 2.36, the loader's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "./app", "msg": "non-zero return code", "rc": 127, "stderr": "./app: error while loading shared libraries: libz.so.1: wrong ELF class: ELFCLASS32", "stdout": ""}
  - source: musl 1.2.3, the loader's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "curl --version", "msg": "non-zero return code", "rc": 127, "stderr": "Error relocating /usr/bin/curl: curl_easy_header: symbol not found", "stdout": ""}
near_misses:
  - like: file-not-found
  - like: mysql-driver-lacks-sha2
