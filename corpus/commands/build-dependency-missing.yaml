schema: 1
id: build-dependency-missing
title: A build lacks a compiler, header or library
level: family
confidence: medium
modules: [make, command, shell]
match:
  pattern:
    - 'fatal error: ''?(?P<missing>[\w./+-]+\.h(?:pp)?)(?:: No such file or directory|'' file not found)'
    - 'configure: error: (?P<missing>no acceptable C compiler) found'
    - 'configure: error: .{0,120}(?:not found|cannot create executables|is required|requires the|Cannot find|missing)'
    - '\bld: cannot find (?P<missing>-l[\w.+-]+)'
    - 'make(?:\[\d+\])?: (?P<missing>cc|gcc|g\+\+): (?:Command not found|No such file)'
    - 'No (?P<missing>CMAKE_\w+_COMPILER) could be found'
    - 'CMake Error.{0,200}\s(?:.{0,20})Could NOT find (?P<missing>\w\w+)'
    - 'Could not find a package configuration file provided by "(?P<missing>[^"]+)"'
    - 'possibly undefined macro: (?P<missing>\w+)'
    - 'CMake was unable to find a build program corresponding to "(?P<missing>[^"]+)"'
    - '(?:error trying to exec|cannot execute) [''‘](?P<missing>cc1plus)'
    - 'The Python (?P<missing>\w+) extension was not compiled'
    - 'No package ''(?P<missing>[^'']+)'' found'
    - 'Package ''?(?P<missing>[\w.+-]+)''?,? (?:required by ''[^'']*'', not found|was not found in the pkg-config search path)'
    - 'configure: error: .{0,120}(?:requires? the|Please (?:re)?install|Unable to (?:find|locate)|could not find)'
    - 'Cannot find (?:appropriate|a) (?P<missing>C(?:\+\+)? compiler)'
    - 'linker `(?P<missing>cc)` not found'
values:
  packages:
    of: missing
    table:
      Python.h: python3-dev, or python3-devel on Red Hat
      openssl/ssl.h: &ssl libssl-dev, or openssl-devel on Red Hat
      openssl/opensslv.h: *ssl
      OpenSSL: *ssl
      -lssl: *ssl
      zlib.h: &zlib zlib1g-dev, or zlib-devel on Red Hat
      ZLIB: *zlib
      -lz: *zlib
      ffi.h: libffi-dev, or libffi-devel on Red Hat
      yaml.h: libyaml-dev, or libyaml-devel on Red Hat
      libpq-fe.h: libpq-dev, or libpq-devel on Red Hat
      sqlite3.h: libsqlite3-dev, or sqlite-devel on Red Hat
      curl/curl.h: libcurl4-openssl-dev, or libcurl-devel on Red Hat
      libxml-2.0: libxml2-dev, or libxml2-devel on Red Hat
      readline/readline.h: libreadline-dev, or readline-devel on Red Hat
      curses.h: libncurses-dev, or ncurses-devel on Red Hat
      bzlib.h: libbz2-dev, or bzip2-devel on Red Hat
      security/pam_appl.h: libpam0g-dev, or pam-devel on Red Hat
      oniguruma: libonig-dev, or oniguruma-devel on Red Hat
      AC_PROG_LIBTOOL: libtool
      LT_INIT: libtool
      AC_MSG_ERROR: &macros pkg-config and autoconf-archive
      AC_DEFINE: *macros
      PKG_CHECK_MODULES: pkg-config
      AM_INIT_AUTOMAKE: automake
      Unix Makefiles: make
      Ninja: ninja-build
      cc1plus: g++, or gcc-c++ on Red Hat
      stdio.h: libc6-dev, or glibc-devel on Red Hat
      ssl: *ssl
      zlib: *zlib
      Boost: libboost-all-dev, or boost-devel on Red Hat
      PkgConfig: pkg-config
      CURL: libcurl4-openssl-dev, or libcurl-devel on Red Hat
      pcre.h: libpcre3-dev, or pcre-devel on Red Hat
      pcap.h: libpcap-dev, or libpcap-devel on Red Hat
      lber.h: &ldap libldap2-dev, or openldap-devel on Red Hat
      ldap.h: *ldap
      sasl/sasl.h: libsasl2-dev, or cyrus-sasl-devel on Red Hat
      mysql.h: default-libmysqlclient-dev, or mariadb-devel on Red Hat
      sql.h: unixodbc-dev, or unixODBC-devel on Red Hat
      gmp.h: libgmp-dev, or gmp-devel on Red Hat
      lzma.h: liblzma-dev, or xz-devel on Red Hat
      ncurses.h: libncurses-dev, or ncurses-devel on Red Hat
      X11/Xlib.h: libx11-dev, or libX11-devel on Red Hat
      uuid/uuid.h: uuid-dev, or libuuid-devel on Red Hat
      gelf.h: libelf-dev, or elfutils-libelf-devel on Red Hat
      glib-2.0: libglib2.0-dev, or glib2-devel on Red Hat
      libsystemd: libsystemd-dev, or systemd-devel on Red Hat
  complaint: {pattern: 'configure: error: (.{1,160}?)\.?$'}
cause: >-
  The build stopped because %{host} lacks a tool or a library's development files%{?missing: (`%{missing}`)}%{!missing:%{?complaint::
  "%{complaint}"}}. Headers come in separate `-dev` or `-devel` packages.
fix:
  - do: 'Install the package that has it before this task, with `pkg-config`. To find the package of a file:'
    run: apt-file search FILE || dnf provides '*/FILE'
  - do: If it is installed, its version does not suit this source; use a release that supports this OS.
causes:
  - when: {value: {packages: .}}
    confidence: medium
    cause: The build cannot find `%{missing}` on %{host}. Most likely its development package is not installed; otherwise that is for another version.
    fix:
      - do: Install %{packages}, before this task.
      - do: If it is installed, the build uses another version or prefix, and needs that one's package, such as `python3.12-dev`.
  - when: [{value: {missing: 'compiler|^(?:cc|gcc|g\+\+)$'}}, {text: cannot create executables}]
    confidence: medium
    cause: The build stopped because %{host} has no working compiler.
    fix:
      - do: 'Install the toolchain before this task: `build-essential` on Debian, `gcc`, `gcc-c++` and `make` on Red Hat.'
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/make.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["gcc", "-c", "/srv/h.c"], "delta": "0:00:00.012010", "end": "2026-12-25 19:05:04.056085", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 19:05:04.044075", "stderr": "/srv/h.c:1:10: fatal error: ykpers.h: No such file or directory\n    1 | #include <ykpers.h>\n      |          ^~~~~~~~~~\ncompilation terminated.", "stderr_lines": ["/srv/h.c:1:10: fatal error: ykpers.h: No such file or directory", "    1 | #include <ykpers.h>", "      |          ^~~~~~~~~~", "compilation terminated."], "stdout": "", "stdout_lines": []}
  - recorded: make 4.3
    log: |
      make: cc: No such file or directory
      make: *** [<builtin>: m] Error 127
  - recorded: binutils 2.40
    log: |
      /usr/bin/ld: cannot find -lmysqlclient: No such file or directory
      collect2: error: ld returned 1 exit status
  - recorded: pkgconf 1.8.1
    log: |
      Package libvirt was not found in the pkg-config search path.
      Perhaps you should add the directory containing `libvirt.pc'
      to the PKG_CONFIG_PATH environment variable
      Package 'libvirt', required by 'virtual:world', not found
  - reported: https://github.com/geerlingguy/JJG-Ansible-Windows/pull/22
    log: |
      configure: error: no acceptable C compiler found in $PATH
  - reported: https://github.com/geerlingguy/beowulf-ai-cluster/issues/1
    log: |
      CMake Error at CMakeLists.txt:2 (project):
        No CMAKE_CXX_COMPILER could be found.
  - reported: https://github.com/ansible/ansible/issues/18148
    log: |
      configure: error: C compiler cannot create executables
  - reported: https://github.com/adoptium/infrastructure/issues/473
    log: |
      configure: error: Could not find a C compiler.
  - reported: https://github.com/osquery/osquery/issues/823
    log: |
      Error when bootstrapping CMake:
      Cannot find appropriate C compiler on this system.
  - reported: https://github.com/ComplianceAsCode/content/commit/e32ad0d1ced31a0e124d32dc7cab4b7c26e839c5
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "cmake ..", "msg": "non-zero return code", "rc": 1, "stderr": "CMake Error at /usr/share/cmake/Modules/FindPackageHandleStandardArgs.cmake:230 (message):\n  Could NOT find PythonInterp (missing: PYTHON_EXECUTABLE)", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["cargo", "build", "--offline", "--manifest-path", "h/Cargo.toml"], "msg": "non-zero return code", "rc": 101, "stderr": "   Compiling shop v0.1.0 (/home/ci/project/h)\nerror: linker `cc` not found\n  |\n  = note: No such file or directory (os error 2)\n\nerror: could not compile `shop` (bin \"shop\") due to 1 previous error", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [debian12]: FAILED! => {"changed": true, "cmd": ["gcc", "-c", "f.c"], "msg": "non-zero return code", "rc": 1, "stderr": "f.c:1:10: fatal error: libpq-fe.h: No such file or directory\n    1 | #include <libpq-fe.h>\n      |          ^~~~~~~~~~~~\ncompilation terminated.", "stdout": ""}
  - source: pkg-config 0.29.2, the last line of its error
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "pkg-config --cflags libvirt", "msg": "non-zero return code", "rc": 1, "stderr": "No package 'libvirt' found", "stdout": ""}
  - source: CMake 3.25.1, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "cmake ..", "msg": "non-zero return code", "rc": 1, "stderr": "CMake Error at CMakeLists.txt:5 (find_package):\n  Could not find a package configuration file provided by \"Qt5\" with any of", "stdout": ""}
  - source: CMake 3.25.1, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "cmake -G Ninja ..", "msg": "non-zero return code", "rc": 1, "stderr": "CMake Error: CMake was unable to find a build program corresponding to \"Ninja\".", "stdout": ""}
  - source: Autoconf 2.71, bin/autom4te
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "autoreconf -i", "msg": "non-zero return code", "rc": 1, "stderr": "configure.ac:5: error: possibly undefined macro: AC_PROG_LIBTOOL", "stdout": ""}
  - source: GCC 12.2.0, the driver's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "gcc -c app.cc", "msg": "non-zero return code", "rc": 1, "stderr": "gcc: fatal error: cannot execute 'cc1plus': execvp: No such file or directory", "stdout": ""}
  - source: pyenv 2.6.30, plugins/python-build/bin/python-build
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pyenv install 3.12.1", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: The Python ssl extension was not compiled. Missing the OpenSSL lib?", "stdout": ""}
near_misses:
  - like: make-failed
  - like: archive-member-missing
