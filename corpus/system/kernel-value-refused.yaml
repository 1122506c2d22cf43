schema: 1
id: kernel-value-refused
title: The kernel refused the value written to one of its files
level: family
confidence: medium
match:
  pattern: 'echo: (?:write error: Invalid argument|I/O error)'
  command: '> ?(?P<file>/(?:sys|proc)/[^\s;&|''"]+)'
cause: The kernel on %{host} refused the value for `%{file}`. It is empty, out of range, or not one that this kernel or device offers.
fix:
  - do: 'Write a value that it takes; many such files list theirs. Current kernels call the `noop` and `deadline` schedulers `none` and `mq-deadline`:'
    when: {value: {file: 'scheduler$'}}
    run: cat %{file}
  - do: 'Compare the value in the result''s `cmd` with what the file holds or offers, and correct its variable:'
    unless: {value: {file: 'scheduler$'}}
    run: cat %{file}
references:
  - https://docs.kernel.org/filesystems/sysfs.html
examples:
  - source: bash 5.2.15, bin/bash
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "echo noop > /sys/block/sda/queue/scheduler", "msg": "non-zero return code", "rc": 1, "stderr": "/bin/bash: line 1: echo: write error: Invalid argument"}
near_misses:
  - like: sysctl-failed
