schema: 1
id: installer-target-not-empty
title: An installer or init command ran a second time
level: wrapper
confidence: medium
match:
  speaker: program
  pattern:
    - '(?P<folder>/[\w./-]+)[''"]? (?:already )?(?:exists (?:and|but) )?is not empty'
    - 'The requested features may already be installed'
unless:
  # There the files are in the way of something else.
  - pattern: '\b(?:mount|rmdir|delet|remov)\w*.{0,200}is not empty'
  - command: '\b(?:rmdir|rm|mount|delete|remove)\b'
cause: >-
  %{?folder:`%{folder}` already has files}%{!folder:The product is already installed} on %{host}, most likely from an earlier run
  of this task. The command works only once, and runs every time.
fix:
  - do: 'Give the task `creates:` with a file that a finished run leaves%{?folder: in `%{folder}`}, so that it is skipped from then on.'
  - do: If the earlier run broke off, make sure that it left no data which you need, then move it aside or uninstall it.
references:
  - https://github.com/Orange-Cyberdefense/GOAD/issues/340
examples:
  - source: PostgreSQL 15, initdb's messages, here from a script
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "./setup.sh", "msg": "non-zero return code", "rc": 1, "stderr": "error: directory \"/srv/data\" exists but is not empty", "stdout": ""}
  - reported: https://github.com/Orange-Cyberdefense/GOAD/issues/340
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "c:\\setup\\mssql\\sql_installer.exe /QUIET", "msg": "non-zero return code", "rc": 2226323458, "stderr": "", "stdout": "Unable to install SQL Server (setup.exe).\nExit message: No features were installed during the setup execution. The requested features may already be installed."}
near_misses:
  - like: command-already-done
