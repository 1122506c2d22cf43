schema: 1
id: supervisor-is-restarting
title: supervisord was shutting down or reloading
confidence: medium
retryable: true
match:
  pattern: 'Fault 6: ''SHUTDOWN_STATE'''
cause: supervisord on %{host} is still stopping its programs after a reload or restart, and takes no commands until it is back.
fix:
  - do: Retry the task with `until`, or use `supervisorctl update` in place of the earlier `reload`.
references:
  - https://github.com/Supervisor/supervisor
examples:
  - source: Supervisor 4.2.5, supervisor/rpcinterface.py and xmlrpc.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "supervisorctl restart app", "msg": "non-zero return code", "rc": 2, "stderr": "", "stdout": "error: <class 'xmlrpc.client.Fault'>, <Fault 6: 'SHUTDOWN_STATE'>"}
near_misses:
  - like: supervisor-program-unknown
