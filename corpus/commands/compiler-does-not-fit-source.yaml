schema: 1
id: compiler-does-not-fit-source
title: The compiler and the source are of different ages
level: family
confidence: medium
match:
  pattern:
    - '(?:cc|g\+\+|c\+\+|cc1\w*): error: unrecognized command.line option [''‘"](?P<option>[^''’"]+)'
    - 'configure: error: (?P<guess>cannot guess build type)'
    - '(?P<makefile>\S+:\d+): \*\*\* missing separator'
    - 'undefined reference to [`''‘](?P<symbol>[^''’]+)'
unless:
  # configure tries these options on every compiler, and a missing `main` is no library's fault.
  - pattern: 'option [''‘"]-(?:V|qversion)[''’"]|undefined reference to .main[''’]'
cause: >-
  The linker found no library that has `%{symbol|}`. Most often the library on %{host} is of another version than this source
  expects; otherwise it is left out of the link, or objects from an older build remain.
fix:
  - do: Run `make clean`, and build a release of the source that supports this OS's libraries, or install the version that it needs.
causes:
  - when: {value: {option: .}}
    confidence: medium
    cause: >-
      The compiler on %{host} does not know `%{option}`. Most often it is older than this source needs; otherwise the option is
      for another CPU or compiler.
    fix:
      - do: >-
          Install a newer compiler (`gcc-toolset` on Red Hat) and name it in `CC` and `CXX` under `environment`, or build an older
          release of the source.
  - when: {value: {guess: .}}
    confidence: medium
    title: The source's config.guess does not know this machine
    cause: The `config.guess` in this source is older than the kind of machine that %{host} is, as is usual with old sources on 64-bit ARM.
    fix:
      - do: >-
          Replace `config.guess` and `config.sub` with those of the automake package, or pass `--build=`, as in
          `--build=aarch64-unknown-linux-gnu`.
  - when: {value: {makefile: .}}
    confidence: medium
    title: A Makefile's recipe is not indented with a tab
    cause: make cannot read %{makefile}. Most often the recipe there starts with spaces and not a tab, as after a YAML block or a template.
    fix:
      - do: Start each line of a recipe with a tab.
references:
  - https://gcc.gnu.org/onlinedocs/gcc/Option-Summary.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "gcc -std=c2y app.c", "msg": "non-zero return code", "rc": 1, "stderr": "gcc: error: unrecognized command-line option ‘-std=c2y’; did you mean ‘-std=c2x’?", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "gcc app.c", "msg": "non-zero return code", "rc": 1, "stderr": "/usr/bin/ld: /tmp/ccAeC3DB.o: in function `main':\napp.c:(.text+0xa): undefined reference to `SSL_library_init'\ncollect2: error: ld returned 1 exit status", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "make", "msg": "non-zero return code", "rc": 2, "stderr": "Makefile:2: *** missing separator.  Stop.", "stdout": ""}
  - source: Autoconf 2.71, autoconf/general.m4
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "./configure", "msg": "non-zero return code", "rc": 1, "stderr": "configure: error: cannot guess build type; you must specify one", "stdout": ""}
near_misses:
  - like: make-target-missing
