schema: 1
id: grub-file-unreadable
title: GRUB cannot read its own settings
confidence: high
match:
  pattern:
    - '(?P<file>/etc/default/grub\S*?): (?:line \d+: )?(?:Syntax error|unexpected EOF)'
    - 'grub2?-editenv: error: invalid environment block'
    - '(?P<file>/etc/default/grub\S*?): (?:line \d+: )?[a-z][\w.=,-]*: (?:command )?not found'
cause: >-
  %{?file:`%{file}` on %{host} is read as a shell script, and a line of it is broken. Most often a task that added a kernel option broke the quotes of its
  line.}%{!file:GRUB's `grubenv` on %{host} is damaged. It has a fixed header and size, so it must not be edited as text.}
fix:
  - do: 'Put that line''s whole value in one pair of double quotes, and correct the task that edits it. To test:'
    if: file
    run: sh -e %{file}
  - do: Keep a copy, make it anew with `grub2-editenv create` (`grub-editenv` on Debian), and run `grub2-mkconfig` before the next boot.
    unless: {value: {file: .}}
references:
  - https://www.gnu.org/software/grub/manual/grub/grub.html
examples:
  - source: grub-common 2.06, bin/grub-editenv
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "grub-editenv list", "msg": "non-zero return code", "rc": 1, "stderr": "grub-editenv: error: invalid environment block."}
  - source: bash 5.2.15, bin/bash
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "grub2-mkconfig -o /boot/grub2/grub.cfg", "msg": "non-zero return code", "rc": 2, "stderr": "/etc/default/grub: line 6: unexpected EOF while looking for matching `\"'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "sh -ec \". $PWD/etc/default/grub\"", "msg": "non-zero return code", "rc": 127, "stderr": "sh: 1: /srv/app/etc/default/grub: quiet: not found", "stdout": ""}
near_misses:
  - like: grub-cannot-find-disk
