schema: 1
id: program-crashed-on-null
title: A program crashed on a value that was missing
level: wrapper
confidence: medium
match:
  speaker: program
  pattern:
    - '(?P<error>panic: runtime error: (?:invalid memory address or nil pointer dereference|index out of range))'
    - 'Exception in thread "main" (?P<error>java\.lang\.NullPointerException)'
    - 'TypeError: (?P<error>Cannot read propert.{1,60} of (?:undefined|null).{0,60})'
    - '(?P<error>undefined method \S+ for nil)'
unless:
  # The program succeeded, and failed_when overruled it.
  - value: {rc: '^0$'}
cause: >-
  The program that the task ran crashed on a missing value (`%{error}`). That is a bug in it, usually set off by a
  setting that is absent or by a server's answer that it did not expect.
fix:
  - do: Use another release of the program; search its issues for the first function in the stack trace.
  - do: Check that the configuration which that function reads is complete, and that the service it calls is up.
references:
  - https://github.com/contiv-experimental/volplugin/pull/405
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "node nil.js", "msg": "non-zero return code", "rc": 1, "stderr": "/home/ci/project/nil.js:2\nconsole.log(config.db.host);\n\nTypeError: Cannot read properties of undefined (reading 'host')\n    at Object.<anonymous> (/home/ci/project/nil.js:2:23)\n    at Module._compile (node:internal/modules/cjs/loader:1521:14)\n    at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)\n    at Module.load (node:internal/modules/cjs/loader:1266:32)\n    at Module._load (node:internal/modules/cjs/loader:1091:12)\n    at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)\n    at node:internal/main/run_main_module:28:49\n\nNode.js v20.20.2", "stdout": ""}
  - reported: https://github.com/contiv-experimental/volplugin/pull/405
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "netctl global set --fwd-mode \"bridge\"", "msg": "non-zero return code", "rc": 2, "stderr": "panic: runtime error: invalid memory address or nil pointer dereference\n[signal 0xb code=0x1 addr=0x38 pc=0x47eb60]\n\ngoroutine 1 [running]:", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["java", "N.java"], "msg": "non-zero return code", "rc": 1, "stderr": "Exception in thread \"main\" java.lang.NullPointerException: Cannot invoke \"String.length()\" because the return value of \"java.lang.System.getenv(String)\" is null\n\tat N.main(N.java:1)", "stdout": ""}
  - reported: https://github.com/Homebrew/brew/commit/d73e581bc3a35767159a4198658fb695fa931876
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "brew audit", "msg": "non-zero return code", "rc": 1, "stderr": "undefined method '<' for nil", "stdout": ""}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo \"Last logged: undefined method name for nil\"", "failed_when_result": true, "msg": "", "rc": 0, "stderr": "", "stdout": "Last logged: undefined method name for nil"}
