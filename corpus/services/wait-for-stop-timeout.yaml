schema: 1
id: wait-for-stop-timeout
title: The port or file was still there when wait_for gave up
confidence: medium
retryable: true
modules: [wait_for]
match:
  pattern: 'Timeout when waiting for (?P<target>\S+) to (?:stop|drain|be absent)'
cause: >-
  %{target} was still in use on %{host} when the wait ended. Most often the service was not stopped,
  or came straight back. Otherwise another process has it, or clients keep their connections open.
fix:
  - do: >-
      See what holds it (`sudo ss -tanp` for a port, `sudo fuser -v FILE` for a file) and stop that,
      or raise `timeout`.
  - do: >-
      If this waits for a reboot, use `ansible.builtin.reboot`, which cannot miss a fast restart.
causes:
  - when: {value: {target: '^/var/(?:lib/(?:dpkg|apt/lists)|cache/apt/archives)/lock'}}
    title: apt's lock file never goes away
    cause: The task waits for `%{target}` to disappear. apt and dpkg lock that file and leave it in place, so it exists even when nothing holds it.
    fix:
      - do: Remove this task, and give the `apt` task a `lock_timeout`, in seconds, instead.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/wait_for.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 1, "msg": "Timeout when waiting for 127.0.0.1:8080 to stop."}
  - source: ansible-core 2.14.18, lib/ansible/modules/wait_for.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Timeout when waiting for /var/lib/dpkg/lock-frontend to be absent."}
near_misses:
  - like: wait-for-port-timeout
