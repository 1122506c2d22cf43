schema: 1
id: reboot-timed-out
title: The host did not come back from its reboot in time
confidence: medium
retryable: true
modules: [reboot, win_reboot]
match:
  pattern: 'Timed out waiting for (?:last boot time check|boot_time check|post-reboot test command)(?: \(timeout=(?P<seconds>\d+))?'
values:
  test: {pattern: '(post-reboot test command)'}
  longer: {jq: '[($seconds | tonumber? // 0) * 2, 1800] | max | tostring'}
cause: >-
  %{?test:%{host} rebooted, but did not pass the test for being ready%{?seconds: within %{seconds} seconds}. Most likely it
  was still starting, as Windows is for long after updates or a domain promotion; otherwise a `test_command` of the task's
  own keeps failing.}%{!test:Ansible could not log in to %{host} and see a new boot%{?seconds: within %{seconds}
  seconds}. Most often it boots more slowly than that or is stuck; otherwise it came back with another IP address, SSH port,
  host key or login. A Docker container keeps its boot id, so it never seems to have rebooted.}
fix:
  - do: 'If you can log in now, allow more time:'
    yaml: |
      reboot_timeout: %{longer}
  - do: If the task sets a `test_command`, run it on the host, and repair what it checks; it must exit with 0.
    if: test
  - do: >-
      If you cannot log in, look at its console, and at what the play changed in the network, firewall, sshd or
      fstab.
  - do: >-
      If its address changes, reboot with `async`, update `ansible_host`, then use
      `wait_for_connection`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/reboot.py
  - https://github.com/ansible/ansible/issues/77353
examples:
  - reported: https://github.com/ansible/awx/issues/5016
    log: |
      Timed out waiting for last boot time check (timeout=600)
  - source: ansible-core 2.20.3, plugins/action/reboot.py
    log: |
      Timed out waiting for post-reboot test command (timeout=600)
  - reported: https://github.com/R3dy/capsulecorp-pentest/issues/15
    log: |
      fatal: [dc1]: FAILED! => {"changed": false, "elapsed": 1206, "msg": "Timed out waiting for post-reboot test command (timeout=600)", "rebooted": true}
near_misses:
  - like: reboot-command-failed
  - like: wait-for-connection-timed-out
