schema: 1
id: wait-for-connection-timed-out
title: wait_for_connection never got a working login
level: family
confidence: medium
retryable: true
match:
  pattern: 'timed out waiting for (?:ping module test|connection port up)'
values:
  last: {pattern: 'timed out waiting for [\w ]+: (.+)'}
cause: >-
  %{host} did not run a test module before `wait_for_connection` gave up%{?last:; the last attempt
  said: %{last}}. The test needs a login and a working Python, so it also times out when the host is
  up but the user, key, address or interpreter is wrong.
fix:
  - do: 'See whether it answers now, and with which error:'
    run: ansible %{host} -i INVENTORY -m ping
  - do: >-
      If it does, raise `timeout`. If the address or port changed with the restart, update
      `ansible_host` or `ansible_port` before the wait.
  - do: On an image without Python, install it with `raw` first.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/wait_for_connection.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "elapsed": 2, "msg": "timed out waiting for ping module test: 'ping'"}
near_misses:
  - like: reboot-timed-out
