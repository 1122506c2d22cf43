schema: 1
id: systemd-could-not-run-program
title: systemd could not start the program of a unit
confidence: medium
match:
  pattern: 'code=exited, status=2\d\d/(?P<step>EXEC|USER|GROUP|CHDIR|NAMESPACE|STDOUT)\b'
values:
  meaning:
    of: step
    table:
      EXEC: The program in `ExecStart=` is not at that path, is not executable or has no `#!` line; SELinux also forbids one in a home or /tmp
      USER: The account in `User=` does not exist
      GROUP: The group in `Group=` does not exist
      CHDIR: The folder in `WorkingDirectory=` does not exist, or the unit's user may not enter it
      NAMESPACE: A folder in `ReadWritePaths=` does not exist, or the host is a container that does not allow the unit's sandbox
      STDOUT: The folder of the file in `StandardOutput=` does not exist
cause: The service on %{host} failed before its own program ran, at the step `%{step}`. %{meaning}.
fix:
  - do: 'Create what the unit names in an earlier task, or correct that line and set `daemon_reload: true`. To read the unit:'
    run: systemctl cat SERVICE
references:
  - https://www.freedesktop.org/software/systemd/man/latest/systemd.exec.html
examples:
  - source: systemd 252.39, bin/systemctl
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "systemctl status app", "msg": "non-zero return code", "rc": 3, "stderr": "", "stdout": "x app.service - App\n     Active: failed (Result: exit-code)\n    Process: 812 ExecStart=/opt/app/run (code=exited, status=203/EXEC)"}
near_misses:
  - like: service-status-not-active
