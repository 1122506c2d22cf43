schema: 1
id: selinux-module-not-built
title: checkmodule cannot compile the SELinux module
confidence: medium
match:
  pattern:
    - 'checkmodule: error\(s\) encountered while parsing configuration'
    - 'Module name (?P<name>\S+) is different than the output base filename (?P<base>\S+)'
cause: >-
  The module's `.te` source does not compile. Most often it uses a type, class or permission that its `require` block leaves out, or a
  macro such as `policy_module`, which `checkmodule` does not know.
fix:
  - do: Add the name that the error quotes to `require`. Build a source that has macros with `make -f /usr/share/selinux/devel/Makefile`.
causes:
  - when: {value: {name: .}}
    title: The SELinux module's name is not its file's
    cause: The source calls the module `%{name}`, and its output file is called `%{base}`. The two must be the same.
    fix:
      - do: Change the `module` line of the `.te` file to `%{base}`, or name the files after `%{name}`.
references:
  - https://manpages.debian.org/bookworm/checkpolicy/checkmodule.8.en.html
examples:
  - source: checkpolicy 3.4, bin/checkmodule
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "checkmodule -M -m -o app.mod app.te", "msg": "non-zero return code", "rc": 1, "stderr": "checkmodule:  error(s) encountered while parsing configuration"}
  - source: checkpolicy 3.4, bin/checkmodule
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "checkmodule -M -m -o app.mod app.te", "msg": "non-zero return code", "rc": 1, "stderr": "checkmodule:  Module name local is different than the output base filename app"}
near_misses:
  - like: selinux-module-refused
