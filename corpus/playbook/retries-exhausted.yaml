schema: 1
id: retries-exhausted
title: A task's until condition never became true
level: wrapper
confidence: medium
retryable: true
match:
  jq: '(.attempts // 0) > 0 and (.rc // 0) == 0'
values:
  attempts: {jq: .attempts}
  error: {jq: '.msg // empty | tostring | select(test("^(OK|$)|Unknown error") | not) | gsub("\\s+"; " ") | .[:200]'}
cause: >-
  The task was retried %{attempts} times and its `until` condition never held. Usually what it waits
  for never became ready, because of an earlier problem on the host.
fix:
  - do: Check the service, pod or job that it waits for, and read that one's own logs.
  - do: Compare the `until` expression with the result shown; the output may have changed its form.
  - do: If it was only slow, raise `retries` or `delay`.
causes:
  - when: {jq: '.rc == 0 and (.results | type) == "array" and .cmd == null'}
    confidence: medium
    retryable: false
    title: The task succeeded, but its until condition does not see that
    cause: The package task succeeded, yet its `until` condition was false %{attempts} times, so the condition is at fault.
    fix:
      - do: 'Test the result itself, not one of its fields or its text:'
        yaml: |
          register: result
          until: result is succeeded
  - when: {jq: '.ansible_job_id != null and (.finished == 0 or .finished == false)'}
    confidence: medium
    title: A background job was still running when the polling ended
    cause: The `async` job had not finished after %{attempts} checks. It needs longer than `retries` times `delay`, or it hangs.
    fix:
      - do: Raise `retries` or `delay` on this task until they cover the `async` limit of the task that started the job.
      - do: If it never ends, run that task without `async` to see what it waits for, such as a lock or a prompt.
  - when: {pattern: '(?P<state>activating \(auto-restart\)|Active: failed|CrashLoopBackOff)'}
    confidence: medium
    retryable: false
    title: What the task waits for keeps crashing
    cause: >-
      What the task waits for exits each time that it starts: its state is "%{state}". More retries will not help, and
      the reason is in its own log.
    fix:
      - do: Read that log, with `journalctl -u UNIT` for a service or `kubectl logs --previous POD` for a pod, and mend what it names.
  - when: {value: {error: .}}
    confidence: low
    title: The task's last attempt ended with an error
    cause: 'The task used up its retries, and the last attempt said "%{error}".'
    fix:
      - do: Deal with what that message names, in the task's options or on the system that it talks to. More retries help only if that is still starting.
      - do: If the message tells of no fault, compare the `until` expression with the result shown.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/executor/task_executor.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"attempts": 1, "changed": false, "ping": "pong"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"attempts": 1, "changed": false, "msg": "Task failed: Action failed: Unknown error.", "ping": "pong"}
  - reported: https://github.com/elastic/ansible-elasticsearch/pull/422
    log: |
      fatal: [web1]: FAILED! => {"attempts": 5, "changed": false, "msg": "", "rc": 0, "results": ["elasticsearch-6.2.1-1.noarch providing elasticsearch is already installed"]}
  - reported: https://github.com/openstack/openstack-ansible-lxc_hosts/commit/efd03ccda7f64a507d2a84c259439956ac2737b4
    log: |
      fatal: [web1]: FAILED! => {"ansible_job_id": "350629830198.20986", "attempts": 30, "changed": false, "finished": 0, "started": 1}
  - reported: https://github.com/easzlab/kubeasz/issues/698
    log: |
      TASK [kube-node : 轮询等待kubelet启动] ***
      FAILED - RETRYING: 轮询等待kubelet启动 (1 retries left).
      fatal: [10.86.2.129]: FAILED! => {"attempts": 8, "changed": true, "cmd": "systemctl status kubelet.service|grep Active", "delta": "0:00:00.012235", "end": "2019-09-18 14:18:17.479973", "rc": 0, "start": "2019-09-18 14:18:17.467738", "stderr": "", "stderr_lines": [], "stdout": "   Active: activating (auto-restart) (Result: exit-code) since Wed 2019-09-18 14:18:14 CST; 2s ago", "stdout_lines": ["..."]}
near_misses:
  - like: failed-when-true
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: echo Ready
            register: result
            until: result.stdout == 'ready'
            retries: 1
            delay: 0
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: echo Ready
            register: result
            until: result.stdout == 'Ready'
            retries: 1
            delay: 0
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      FAILED - RETRYING: [localhost]: ansible.builtin.command (1 retries left).
      fatal: [localhost]: FAILED! => {"attempts": 1, "changed": true, "cmd": ["echo", "Ready"], "delta": "0:00:00.024360", "end": "2026-12-29 04:23:04.263906", "msg": "", "rc": 0, "start": "2026-12-29 04:23:04.239546", "stderr": "", "stderr_lines": [], "stdout": "Ready", "stdout_lines": ["Ready"]}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      FAILED - RETRYING: [localhost]: ansible.builtin.command (1 retries left).
      [ERROR]: Task failed: Action failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.command: echo Ready
              ^ column 7

      fatal: [localhost]: FAILED! => {"attempts": 1, "changed": true, "cmd": ["echo", "Ready"], "delta": "0:00:00.038621", "end": "2026-12-29 04:23:23.022772", "msg": "", "rc": 0, "start": "2026-12-29 04:23:22.984151", "stderr": "", "stderr_lines": [], "stdout": "Ready", "stdout_lines": ["Ready"]}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
