schema: 1
id: apt-command-line-invalid
title: apt does not understand the command line
confidence: medium
modules: [command, shell]
match:
  pattern:
    - '(?:E|Error): The update command takes no arguments'
    - '(?:E|Error): Invalid operation (?P<operation>\S+)'
also:
  - command: '\bapt(?:-get)? '
cause: '`apt-get update` got further words on %{host}. Most often `&&` or `;` was meant for a shell, which `command` does not use, or `upgrade` was meant.'
fix:
  - do: 'Use `ansible.builtin.apt` with `update_cache: true`, or run a line of several commands with `shell`.'
causes:
  - when: {value: {operation: .}}
    confidence: medium
    cause: apt has no operation `%{operation}`. It is misspelt, belongs to `apt` and not `apt-get`, or `install` is missing before a package's name.
    fix:
      - do: Correct that word, or use `ansible.builtin.apt`.
references:
  - https://manpages.debian.org/stable/apt/apt-get.8.en.html
examples:
  - source: apt 3.1.12, apt-private/private-update.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apt-get update shop", "msg": "non-zero return code", "rc": 1, "stderr": "E: The update command takes no arguments"}
  - source: apt 3.1.12, apt-pkg/contrib/cmndline.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apt-get instal shop", "msg": "non-zero return code", "rc": 1, "stderr": "E: Invalid operation instal"}
near_misses:
  - like: apt-source-not-configured
