schema: 1
id: rpm-scriptlet-failed
title: An RPM's own install or removal script failed
confidence: medium
modules: [dnf, yum]
match:
  pattern:
    - 'error: %(?:pre|post)\w*\((?P<pkg>[^)]+)\) scriptlet failed'
    - 'Error in \w+ scriptlet in rpm package (?P<pkg>\S+)'
    - 'lua script failed: \[string "%\w+\((?P<pkg>[^)]+)\)'
unless:
  # The system entries advise better on a full or read-only disk.
  - pattern: 'No space left on device|Read-only file system'
values:
  reason: {pattern: '^(.{1,200}?)\.?\n(?:error|warning): %(?:pre|post)\w*\('}
cause: >-
  A script inside `%{pkg}` failed on %{host}%{?reason:, after printing "%{reason}"}. Most often it lacks a file
  or command that it expects, such as systemctl in a container.
fix:
  - do: >-
      Read the line just before the scriptlet error, supply what it lacks in an earlier task, and
      run again.
  - do: 'To see what the script does:'
    run: rpm -qp --scripts FILE.rpm
references:
  - https://github.com/pgsty/pigsty/issues/203
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "failures": [["error: lua script failed: [string \"%prein(bad-1.0-1.noarch)\"]:1: no user"]], "msg": "Failed to install some of the specified packages", "rc": 1, "results": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["dnf", "-y", "--releasever", "9", "install", "bad"], "msg": "non-zero return code", "rc": 1, "stderr": "Error in PREIN scriptlet in rpm package bad\nError: Transaction failed", "stdout": "Last metadata expiration check: 0:00:04 ago on Fri Dec 25 19:04:20 2026.\nDependencies resolved.\n================================================================================\n Package        Architecture      Version             Repository           Size\n================================================================================\nInstalling:\n bad            noarch            1.0-1               internal            5.9 k\n\nTransaction Summary\n================================================================================\nInstall  1 Package\n\nTotal size: 5.9 k\nInstalled size: 4  \nDownloading Packages:\n[SKIPPED] bad-1.0-1.noarch.rpm: Already downloaded                             \nRunning transaction check\nTransaction check succeeded.\nRunning transaction test\nTransaction test succeeded.\nRunning transaction\n  Preparing        :                                                        1/1 \n  Running scriptlet: bad-1.0-1.noarch                                       1/1 \nerror: lua script failed: [string \"%prein(bad-1.0-1.noarch)\"]:1: no user\n\n  Verifying        : bad-1.0-1.noarch                                       1/1 \n\nFailed:\n  bad-1.0-1.noarch                                                              "}
  - source: rpm at a8f0192ae, lib/rpmscript.cc
    log: |
      error: %prein(agent-1.0-1.x86_64) scriptlet failed, exit status 1
near_misses:
  - like: rpm-package-conflict
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "cp: error writing /boot/initramfs.img: No space left on device\nError in POSTTRANS scriptlet in rpm package kernel-core"}
