schema: 1
id: script-starts-with-bom
title: A script starts with a byte order mark
confidence: high
match:
  pattern: '1: (?:\S+: )?[^\s:#]{1,8}#!/\S+: (?:No such file|not found)'
cause: An invisible byte order mark stands before the script's `#!`, so that line was run as a command. Some Windows editors add one.
fix:
  - do: Save the script as UTF-8 without BOM, with Unix line endings.
references:
  - https://man7.org/linux/man-pages/man2/execve.2.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "bash deploy.sh", "msg": "non-zero return code", "rc": 1, "stderr": "deploy.sh: line 1: \ufeff#!/bin/bash: No such file or directory", "stdout": ""}
near_misses:
  - like: script-has-crlf
