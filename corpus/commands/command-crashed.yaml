schema: 1
id: command-crashed
title: The program crashed
level: family
confidence: medium
modules: [command, shell]
match:
  pattern:
    - 'non-zero return code'
    - 'Segmentation fault'
    - 'Illegal instruction'
    - 'CPU ISA level is lower than required'
    - '^rc: (?:139|-11|132|-4)$'
  jq: '(.rc | IN(139, -11, 132, -4)) or (.stderr // "" | tostring | contains("CPU ISA level"))'
values:
  illegal: {pattern: '(Illegal instruction|^rc: (?:132|-4)$)'}
cause: >-
  %{?illegal:The program died of an illegal instruction: most likely it was built for a newer CPU than %{host}
  has (AVX, x86-64-v2, ARMv7).}%{!illegal:The program died of a segmentation fault. Most often that is a bug in
  this build, or libraries that do not match it; emulation of another CPU also causes it.}
fix:
  - do: >-
      Install a build for this CPU and OS release, or another version. In a VM, pass the host's CPU
      type through.
  - do: 'Run it by hand on %{host}, then read the kernel''s note and the CPU''s flags:'
    run: sudo dmesg | tail; lscpu
causes:
  - when: {text: CPU ISA level}
    title: The program needs a newer CPU
    cause: >-
      The program was built for a newer level of x86-64 than the CPU of %{host} offers. A virtual machine's default CPU type often
      hides those features.
    fix:
      - do: Set the virtual machine's CPU type to `host`, or use a build for older CPUs.
references:
  - https://manpages.debian.org/bookworm/bash/bash.1.en.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["python3", "-c", "import ctypes; ctypes.string_at(0)"], "delta": "0:00:00.016700", "end": "2026-12-25 19:05:02.129427", "msg": "non-zero return code", "rc": -11, "start": "2026-12-25 19:05:02.112727", "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "./crash; exit $?", "msg": "non-zero return code", "rc": 139, "stderr": "Segmentation fault"}
  - source: glibc 2.36, the name of SIGILL, as a shell prints it
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "./shop --version", "msg": "non-zero return code", "rc": 132, "stderr": "Illegal instruction", "stdout": ""}
  - source: glibc 2.36, the loader's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "./app", "msg": "non-zero return code", "rc": 127, "stderr": "./app: CPU ISA level is lower than required", "stdout": ""}
near_misses:
  - like: command-killed
