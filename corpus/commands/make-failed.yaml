schema: 1
id: make-failed
title: A step of a make build failed
level: family
confidence: low
modules: [make, command, shell]
match:
  pattern: 'make(?:\[\d+\])?: \*\*\* \[(?P<target>[^\]]+)\] Error \d+'
unless:
  # That error says more than make's summary.
  - pattern: 'No space left on device|Permission denied|Cannot allocate memory|virtual memory exhausted|Killed|command not found|: not found|resolve host'
values:
  first_error: {pattern: '^(.{0,160}\berror: .{1,160})'}
cause: >-
  The recipe `%{target}` failed; make's own lines only pass that on.%{?first_error: The first error is
  `%{first_error}`.} Most often this version of the source does not build with the host's compiler or libraries,
  or a development package is missing.
fix:
  - do: Run `make -j1` in that folder on %{host}, and read the first error, not the last.
  - do: >-
      Install the project's build dependencies, or choose a release that supports this OS, and run
      `make clean`.
causes:
  - when: {pattern: '^make(?:\[\d+\])?: (?P<tool>\w[\w.+-]*): No such file or directory\s(?:.*\n)?make.*\] Error 127'}
    title: A recipe runs a program that is not installed
    cause: The Makefile runs `%{tool}`, which is not installed on %{host} or not on the task's `PATH`.
    fix:
      - do: Install `%{tool}` before this task, or add its folder to `PATH` under the task's `environment`.
  - when: {pattern: '/lib/modules/(?P<kernel>[^/\s]+)/build/?: No such file'}
    title: The running kernel's headers are not installed
    cause: The build makes a kernel module, and %{host} has no headers for its running kernel, %{kernel}.
    fix:
      - do: Install `linux-headers-%{kernel}`, or `kernel-devel-%{kernel}` on Red Hat, before this task.
      - do: If that version is no longer offered, upgrade the kernel and reboot first.
  - when: {pattern: 'all warnings being treated as errors|multiple definition of .{1,300}first defined here'}
    confidence: medium
    title: The source is older than the compiler
    cause: The compiler on %{host} is stricter than the one that this version of the source was written for.
    fix:
      - do: Build a newer release of the source.
      - do: Or add `-Wno-error`, and for "multiple definition" `-fcommon`, to `CFLAGS` under the task's `environment`.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/make.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "/usr/bin/gmake", "msg": "gmake: *** [Makefile:2: all] Error 1", "rc": 2, "stderr": "gmake: *** [Makefile:2: all] Error 1\n", "stderr_lines": ["gmake: *** [Makefile:2: all] Error 1"], "stdout": "test -f config.h\n", "stdout_lines": ["test -f config.h"]}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["make", "-f", "k.mk"], "msg": "non-zero return code", "rc": 2, "stderr": "make[1]: *** /lib/modules/6.1.0-18-amd64/build: No such file or directory.  Stop.\nmake: *** [k.mk:2: all] Error 2", "stdout": "make -C /lib/modules/6.1.0-18-amd64/build M=/home/ci/project modules"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["make", "-f", "w.mk"], "msg": "non-zero return code", "rc": 2, "stderr": "m.c: In function ‘main’:\nm.c:1:16: error: unused variable ‘x’ [-Werror=unused-variable]\n    1 | int main(){int x;return 0;}\n      |                ^\ncc1: all warnings being treated as errors\nmake: *** [w.mk:2: all] Error 1", "stdout": "gcc -Wall -Werror -c m.c"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "make", "msg": "non-zero return code", "rc": 2, "stderr": "make: protoc-gen-app: No such file or directory\nmake: *** [Makefile:2: all] Error 127", "stdout": "protoc-gen-app api.proto"}
near_misses:
  - like: make-target-missing
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["make", "-f", "n.mk"], "msg": "non-zero return code", "rc": 2, "stderr": "/bin/sh: 1: protoc: not found\nmake: *** [n.mk:2: all] Error 127", "stdout": "cd . && protoc a.proto"}
