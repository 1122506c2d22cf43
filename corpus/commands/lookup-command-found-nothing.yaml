schema: 1
id: lookup-command-found-nothing
title: getent or which found nothing
confidence: medium
match:
  pattern:
    - 'non-zero return code'
    - '\bwhich: no \S+ in \('
  command:
    - '\A(?:\S*/)?getent (?:-s \w+ )?(?P<database>a?hosts\w*|passwd|group|shadow) (?P<name>[\w.@-]+)\s*\z'
    - '\A(?:\S*/)?(?:which|command -v|type -p) (?P<program>[\w.+-]+)(?: ?[12&]?> ?\S+)*\s*\z'
  jq: '(.rc | IN(1, 2, 127)) and (.stdout // "") == ""'
cause: >-
  The task looks for `%{program|}`, and there is none on its `PATH` on %{host}. It is not installed yet, or is in a folder that
  only a login profile adds.
fix:
  - do: 'If the task only checks, accept that answer and test `result.rc` later:'
    yaml: |
      register: result
      failed_when: false
      changed_when: false
  - do: If it should be there, install it first, or add its folder to `PATH` under the task's `environment`.
causes:
  - when: {value: {database: hosts}}
    confidence: medium
    title: A host name does not resolve
    cause: '`%{name}` does not resolve on %{host}: it is in neither /etc/hosts nor the DNS that this host uses.'
    fix:
      - do: Add a line for `%{name}` to /etc/hosts on %{host}, or a record to DNS.
  - when: {value: {database: .}}
    confidence: medium
    cause: >-
      %{host} has no `%{name}` in its %{database} database. The account has not been created yet, or the directory that holds it
      is not connected.
    fix:
      - do: >-
          If the task only checks, give it `failed_when: false`. Otherwise create the account first, or for a directory's account
          check that SSSD runs.
references:
  - https://man7.org/linux/man-pages/man1/getent.1.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "which rustscan", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "getent passwd deploy", "msg": "non-zero return code", "rc": 2, "stderr": "", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "getent -s files hosts db1", "msg": "non-zero return code", "rc": 2, "stderr": "", "stdout": ""}
  - source: GNU which 2.21, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "which java", "msg": "non-zero return code", "rc": 1, "stderr": "which: no java in (/sbin:/bin:/usr/sbin:/usr/bin)", "stdout": ""}
near_misses:
  - like: exit-code-is-an-answer
