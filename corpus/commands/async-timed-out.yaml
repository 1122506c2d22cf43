schema: 1
id: async-timed-out
title: An async task outlasted its time limit
confidence: medium
retryable: true
modules: [command, shell, async_status]
match:
  pattern:
    - 'async task did not complete within the requested time(?: - (?P<seconds>\d+)s)?'
values:
  longer: {jq: '[($seconds | tonumber? // 0) * 2, 3600] | max'}
cause: >-
  The task was still running when its `async` limit%{?seconds: of %{seconds} s} ran out. Most often it only
  needs longer; if it never ends, it hangs on a prompt, a lock or the network.
fix:
  - do: 'Raise the limit:'
    yaml: |
      async: %{longer}
      poll: 15
  - do: >-
      If it never ends, run it by hand to see what it waits for. Start a long-lived process as a
      service.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/executor/task_executor.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"async_result": {"ansible_job_id": "j672385826651.1563", "finished": 0, "invocation": {"module_args": {"_async_dir": "/root/.ansible_async", "jid": "j672385826651.1563", "mode": "status"}}, "results_file": "/root/.ansible_async/j672385826651.1563", "started": 1, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}, "changed": false, "msg": "async task did not complete within the requested time - 1s"}
near_misses:
  - like: task-timed-out
