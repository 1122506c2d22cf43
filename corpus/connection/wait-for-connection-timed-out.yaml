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
causes:
  - when: {pattern: 'ping module test: (?:''ping''|ping test failed)'}
    confidence: medium
    retryable: false
    title: The host answers, but modules cannot run on it
    cause: >-
      The connection to %{host} works, but the `ping` module gave no result there, so waiting longer will not help. Most likely
      the machine or image has no Python that this Ansible can use; otherwise `become` fails.
    fix:
      - do: 'Use an image that has Python 3, or install it with `raw` before the wait. This shows the module''s own error:'
        run: ansible %{host} -i INVENTORY -m ping
      - do: 'If that passes, set `become: false` on the wait.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/wait_for_connection.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "elapsed": 2, "msg": "timed out waiting for ping module test: 'ping'"}
  - source: ansible-core 2.20.3, plugins/action/wait_for_connection.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "timed out waiting for ping module test: 'ping'", "elapsed": 32}
near_misses:
  - like: reboot-timed-out
