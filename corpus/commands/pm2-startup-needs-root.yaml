schema: 1
id: pm2-startup-needs-root
title: pm2 startup ran as an ordinary user
confidence: high
match:
  text: To setup the Startup Script, copy/paste the following command
cause: For an ordinary user, `pm2 startup` only prints the command that root has to run, and exits with 1.
fix:
  - do: >-
      Run `pm2 startup systemd -u USER --hp /home/USER` with `become: true`, with Node's folder in the task's `PATH`.
references:
  - https://pm2.keymetrics.io/docs/usage/startup/
examples:
  - source: pm2 31adee80, lib/API/Startup.js
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pm2 startup", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "[PM2] To setup the Startup Script, copy/paste the following command:"}
near_misses:
  - like: command-not-found
