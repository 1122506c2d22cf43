schema: 1
id: selinux-rule-absent
title: The SELinux rule or module to change is not there
confidence: medium
match:
  pattern:
    - 'Unable to remove module (?P<name>\S+) at priority \d+\. \(No such file'
    - 'ValueError: (?P<rule>Port \w+/[\d-]+|File context for \S+) is not defined(?:$|[^ ])'
cause: '%{rule} has no SELinux rule on %{host}, so `semanage` cannot modify or delete one.'
fix:
  - do: Use `community.general.seport` or `sefcontext`, which add, change or remove a rule as needed.
causes:
  - when: {value: {name: .}}
    confidence: medium
    cause: The command removes the SELinux module `%{name}`, which %{host} does not have at that priority, as on a first run.
    fix:
      - do: Run it only when `semodule -lfull` lists the module, and give the priority that it shows with `-X`.
references:
  - https://man7.org/linux/man-pages/man8/semanage.8.html
examples:
  - source: libsemanage2 3.4, libsemanage.so.2
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "semodule -r app", "msg": "non-zero return code", "rc": 1, "stderr": "libsemanage.semanage_direct_remove_key: Unable to remove module app at priority 400. (No such file or directory)."}
  - source: policycoreutils-python-utils 3.4, seobject.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "semanage port -m -t ssh_port_t -p tcp 2222", "msg": "non-zero return code", "rc": 1, "stderr": "ValueError: Port tcp/2222 is not defined"}
near_misses:
  - like: selinux-rule-exists
