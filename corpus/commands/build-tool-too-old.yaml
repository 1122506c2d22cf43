schema: 1
id: build-tool-too-old
title: The source needs a newer build tool than the host has
confidence: high
match:
  pattern:
    - '(?P<tool>CMake) (?P<version>[\d.]+) or higher is required'
    - 'requires (?P<tool>rustc) (?P<version>[\d.]+) or newer'
    - '(?:go\.mod|module) requires (?P<tool>go) (?:>= )?(?P<version>\d[\d.]*\d)'
    - 'invalid (?P<tool>go) version ''(?P<version>[\d.]+)'': must match format'
    - '(?P<tool>Autoconf) version (?P<version>[\d.]+) or higher is required'
    - '(?P<tool>javac|error): (?:invalid (?:target|source) release: |release version )(?P<version>[\d.]+)'
cause: >-
  This version of the source needs %{tool} %{version} or later, and the one on the task's `PATH` is
  older. Distribution packages often lag behind a project's main branch.
fix:
  - do: >-
      Install a newer %{tool} from backports or its makers, and put it first in `PATH` under the
      task's `environment`.
  - do: Or pin the source to an older release.
causes:
  - when: {value: {tool: '^(?:javac|error)$'}}
    title: The JDK is older than the project's target
    cause: The project is built for Java %{version}, and the JDK that the task uses on %{host} is older.
    fix:
      - do: >-
          Install JDK %{version} or later, and point `JAVA_HOME` at it under the task's `environment`. `mvn -version` shows which
          one Maven uses.
references:
  - https://github.com/jrswab/lsq/issues/53
examples:
  - reported: https://github.com/jrswab/lsq/issues/53
    log: |
      go.mod:3: invalid go version '1.23.1': must match format 1.23
  - recorded: ansible-core 2.14.18, CMake 3.25.1
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "cmake -S /srv/app -B /srv/app/build", "delta": "0:00:03.535330", "end": "2026-12-31 00:34:59.390649", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:34:55.855319", "stderr": "CMake Warning (dev) in CMakeLists.txt:\n  No project() command is present.  The top-level CMakeLists.txt file must\n  contain a literal, direct call to the project() command.  Add a line of\n  code such as\n\n    project(ProjectName)\n\n  near the top of the file, but after cmake_minimum_required().\n\n  CMake is pretending there is a \"project(Project)\" command on the first\n  line.\nThis warning is for project developers.  Use -Wno-dev to suppress it.\n\nCMake Error at CMakeLists.txt:1 (cmake_minimum_required):\n  CMake 4.1 or higher is required.  You are running version 3.25.1", "stderr_lines": ["CMake Warning (dev) in CMakeLists.txt:", "  No project() command is present.  The top-level CMakeLists.txt file must", "  contain a literal, direct call to the project() command.  Add a line of", "  code such as", "", "    project(ProjectName)", "", "  near the top of the file, but after cmake_minimum_required().", "", "  CMake is pretending there is a \"project(Project)\" command on the first", "  line.", "This warning is for project developers.  Use -Wno-dev to suppress it.", "", "CMake Error at CMakeLists.txt:1 (cmake_minimum_required):", "  CMake 4.1 or higher is required.  You are running version 3.25.1"], "stdout": "-- The C compiler identification is GNU 12.2.0\n-- The CXX compiler identification is GNU 12.2.0\n-- Detecting C compiler ABI info\n-- Detecting C compiler ABI info - done\n-- Check for working C compiler: /usr/bin/cc - skipped\n-- Detecting C compile features\n-- Detecting C compile features - done\n-- Detecting CXX compiler ABI info\n-- Detecting CXX compiler ABI info - done\n-- Check for working CXX compiler: /usr/bin/c++ - skipped\n-- Detecting CXX compile features\n-- Detecting CXX compile features - done\n-- Configuring incomplete, errors occurred!\nSee also \"/srv/app/build/CMakeFiles/CMakeOutput.log\".", "stdout_lines": ["-- The C compiler identification is GNU 12.2.0", "-- The CXX compiler identification is GNU 12.2.0", "-- Detecting C compiler ABI info", "-- Detecting C compiler ABI info - done", "-- Check for working C compiler: /usr/bin/cc - skipped", "-- Detecting C compile features", "-- Detecting C compile features - done", "-- Detecting CXX compiler ABI info", "-- Detecting CXX compiler ABI info - done", "-- Check for working CXX compiler: /usr/bin/c++ - skipped", "-- Detecting CXX compile features", "-- Detecting CXX compile features - done", "-- Configuring incomplete, errors occurred!", "See also \"/srv/app/build/CMakeFiles/CMakeOutput.log\"."]}
  - recorded: ansible-core 2.14.18, Autoconf 2.71
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["autoconf"], "delta": "0:00:00.905025", "end": "2026-12-31 00:35:02.168078", "msg": "non-zero return code", "rc": 63, "start": "2026-12-31 00:35:01.263053", "stderr": "configure.ac:1: error: Autoconf version 2.72 or higher is required\nconfigure.ac:1: the top level\nautom4te: error: /usr/bin/m4 failed with exit status: 63", "stderr_lines": ["configure.ac:1: error: Autoconf version 2.72 or higher is required", "configure.ac:1: the top level", "autom4te: error: /usr/bin/m4 failed with exit status: 63"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18, Go 1.26.8
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["go", "build"], "delta": "0:00:00.079185", "end": "2026-12-31 00:35:03.962230", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:35:03.883045", "stderr": "go: go.mod requires go >= 1.30.0 (running go 1.26.8; GOTOOLCHAIN=local)", "stderr_lines": ["go: go.mod requires go >= 1.30.0 (running go 1.26.8; GOTOOLCHAIN=local)"], "stdout": "", "stdout_lines": []}
  - source: Cargo 0.70.0, src/cargo/ops/cargo_compile/mod.rs, in the output of pip
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "pip install app", "msg": "non-zero return code", "rc": 1, "stderr": "Building wheel for app (pyproject.toml) did not run successfully.\nerror: package `app v1.0.0` cannot be built because it requires rustc 1.74 or newer, while the currently active rustc version is 1.69.0"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "javac --release 21 App.java", "msg": "non-zero return code", "rc": 2, "stderr": "error: release version 21 not supported\nUsage: javac <options> <source files>\nuse --help for a list of possible options", "stdout": ""}
near_misses:
  - like: ovirt-sdk-missing
