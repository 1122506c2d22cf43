schema: 1
id: cloud-init-ended-in-error
title: cloud-init failed while the host booted
confidence: high
match:
  pattern: '^(?:stdout: )?\.*\s?status: error$'
  command: 'cloud-init status'
cause: The task only reports that a step of cloud-init failed when %{host} booted. Most often it is a command or package in the user data.
fix:
  - do: 'See which step it was, and correct the user data:'
    run: cloud-init status --long; sudo tail -n 50 /var/log/cloud-init-output.log
references:
  - https://docs.cloud-init.io/en/latest/howto/debugging.html
examples:
  - source: cloud-init 22.4.2, cloudinit/cmd/status.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "cloud-init status --wait", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "status: error"}
near_misses:
  - source: cloud-init 22.4.2, cloudinit/cmd/status.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "cloud-init status --wait && test -f /srv/ready", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "status: done"}
