schema: 1
id: failed-when-true
title: The task's own failed_when condition marked it as failed
level: wrapper
confidence: medium
match:
  jq: '.failed_when_result == true and (.rc // 0) == 0'
values:
  output: {jq: '(.stdout | strings | select(. != "")) // (.stderr | strings) | gsub("\\s+"; " ") | gsub("\""; "''") | .[:200]'}
cause: >-
  The task ran, and its own `failed_when` rejected the result%{?output:, which was "%{output}"}. That is the
  playbook's check on the host's state, not an error of the module.
fix:
  - do: Compare the task's `failed_when` with the result shown, and fix what it is checking for.
  - do: >-
      If the result is fine, correct the condition. A list of conditions is joined with `and`, and
      many programs write to stderr without failing.
causes:
  - when: {pattern: '''(?P<folder>/[^'']+)'' is not a directory', jq: '.matched == 0'}
    title: The folder that find searches is missing
    cause: >-
      `find` was given `%{folder}`, which does not exist on %{host} or is not a folder. So it found nothing, and the
      task's `failed_when` rejects that.
    fix:
      - do: Create the folder in an earlier task, or correct `paths`.
  - when: {jq: '.matched == 0 and .files == []'}
    confidence: medium
    cause: '`find` matched no file on %{host}, and the task''s `failed_when` rejects that.'
    fix:
      - do: >-
          Put the files there, or correct `paths` and `patterns`. It looks only at the top level unless `recurse: true`,
          and only at plain files unless `file_type` says otherwise.
  - when: {jq: '.stat.exists == true and .stat.issock == true'}
    confidence: medium
    title: A service that the playbook forbids is running
    cause: >-
      The task checks that a service's socket is absent, and it exists: that service runs on %{host}, or has left the
      socket behind.%{?task: The check is "%{task}".}
    fix:
      - do: Stop and disable that service together with its `.socket` units, and remove the socket file if it stays.
  - when: {jq: '.stat.exists == true'}
    confidence: medium
    cause: >-
      The path that the task examines exists on %{host}, and its `failed_when` rejects that, or the path's type, owner
      or mode.%{?task: The check is "%{task}".}
    fix:
      - do: >-
          Compare the result with the `failed_when`, and correct the owner or mode. If the path must not exist, find out
          what it holds before you move it: such a check often guards an earlier installation's data.
  - when: {command: '^(?:\S*/)?ping6? .*?(?P<address>\d+\.\d+\.\d+\.\d+)', task: '\bnot\b|unused|free|in use'}
    confidence: medium
    title: An address that must be free is in use
    cause: >-
      %{address} answers ping, and the playbook needs it to be unused, as for a virtual IP. A host has that address, or
      an earlier deployment still holds it.
    fix:
      - do: Choose a free address in the same subnet. If keepalived from an earlier run holds it, stop that first.
  - when: {task: 'kolla-genpwd'}
    confidence: medium
    title: Kolla's passwords are not generated
    cause: Kolla's passwords.yml has entries without a value, as when it is new or an upgrade added some.
    fix:
      - do: 'Fill in the empty ones; the others are kept:'
        run: 'kolla-genpwd'
  - when: {jq: '.rc == 0 and (.stdout | strings | test("^v?\\d+\\.\\d+[\\w.+-]*$"))', command: 'version| -[vV]\b'}
    confidence: medium
    title: The playbook refuses an installed version
    cause: The command reports version %{output}, and the task's `failed_when` does not accept that version.
    fix:
      - do: Install a version that the `failed_when` accepts, where the command looks for it.
  - when: {jq: '.rc == 0 and .stdout == "" and .stderr == ""', command: '--enabled\b|is-(?:active|enabled)|^(?:\S*/)?(?:test|selinuxenabled|mountpoint|pgrep) |grep -\w*q'}
    confidence: medium
    cause: >-
      The command is a test, and its exit status 0 means that what it tests is true on %{host}. The task's `failed_when`
      forbids that state.%{?task: The check is "%{task}".}
    fix:
      - do: Turn off or remove what the result's `cmd` tests for, or correct the `failed_when` if it is the wrong way round.
  - when: {jq: '.rc == 0 and .stdout == "" and (.stderr | strings | . != "")'}
    unless: {value: {output: 'error|fail|denied|not found|no such|cannot|invalid|version'}}
    confidence: medium
    cause: >-
      The command succeeded, and wrote only to stderr: "%{output}". Most likely the task's `failed_when` takes any such
      output for a failure, though many programs put notices there.
    fix:
      - do: If that text is harmless, test `rc` in the `failed_when`. If it tells of a fault, mend that.
  - when: {jq: '.rc == 0 and .stdout == "" and .stderr == ""'}
    confidence: medium
    cause: >-
      The command succeeded and printed nothing, and the task's own `failed_when` rejects that. Most likely
      what it searches for is not on %{host}, or is there in another form.
    fix:
      - do: Run the result's `cmd` on the host, and provide what it looks for.
      - do: If that is there, correct the command or the `failed_when` for this version.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/executor/task_executor.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      TASK [shell] *******************************************************************
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "ls /etc | grep no-such-app || true", "delta": "0:00:00.008376", "end": "2026-12-31 04:01:00.504034", "failed_when_result": true, "msg": "", "rc": 0, "start": "2026-12-31 04:01:00.495658", "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [find] ***
      [WARNING]: Skipped '/var/log/daily' path due to this access issue:
      '/var/log/daily' is not a directory
      fatal: [localhost]: FAILED! => {"changed": false, "examined": 0, "failed_when_result": true, "files": [], "matched": 0, "msg": "Not all paths examined, check warnings for details", "skipped_paths": {"/var/log/daily": "'/var/log/daily' is not a directory"}}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "examined": 0, "failed_when_result": true, "files": [], "matched": 0, "msg": "All paths examined", "skipped_paths": {}}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo note >&2", "delta": "0:00:00.013698", "end": "2026-12-31 13:13:20.315315", "failed_when_result": true, "msg": "", "rc": 0, "start": "2026-12-31 13:13:20.301617", "stderr": "note", "stderr_lines": ["note"], "stdout": "", "stdout_lines": []}
  - source: kolla-ansible 1a681814e, ansible/roles/loadbalancer/tasks/precheck.yml
    log: |
      TASK [loadbalancer : Checking if kolla_internal_vip_address and kolla_external_vip_address are not pingable from any node] ***
      fatal: [web1]: FAILED! => {"changed": false, "cmd": ["ping", "-c", "3", "192.0.2.250"], "failed_when_result": true, "msg": "", "rc": 0, "stderr": "", "stdout": "3 packets transmitted, 3 received"}
  - source: kolla-ansible 1a681814e, ansible/roles/nova-cell/tasks/precheck.yml
    log: |
      TASK [nova-cell : Checking that host libvirt is not running] ***
      fatal: [web1]: FAILED! => {"changed": false, "failed_when_result": true, "stat": {"exists": true, "issock": true}}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["test", "-d", "/etc"], "delta": "0:00:00.011953", "end": "2026-12-31 14:17:29.169352", "failed_when_result": true, "msg": "", "rc": 0, "start": "2026-12-31 14:17:29.157399", "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo 1.2.3 # version", "delta": "0:00:00.004400", "end": "2026-12-31 14:17:29.665875", "failed_when_result": true, "msg": "", "rc": 0, "start": "2026-12-31 14:17:29.661475", "stderr": "", "stderr_lines": [], "stdout": "1.2.3", "stdout_lines": ["1.2.3"]}
near_misses:
  - like: assertion-failed
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - command: echo 0 errors
            register: result
            failed_when: "'error' in result.stdout"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - command: echo 0 errors
            register: result
            failed_when: result.stdout is not match('0 errors')
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [command] *****************************************************************
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["echo", "0", "errors"], "delta": "0:00:00.014113", "end": "2026-12-25 20:37:24.513521", "failed_when_result": true, "msg": "", "rc": 0, "start": "2026-12-25 20:37:24.499408", "stderr": "", "stderr_lines": [], "stdout": "0 errors", "stdout_lines": ["0 errors"]}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [command] *****************************************************************
      [ERROR]: Task failed: Action failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - command: echo 0 errors
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["echo", "0", "errors"], "delta": "0:00:00.005439", "end": "2026-12-25 20:37:28.936411", "failed_when_result": true, "msg": "", "rc": 0, "start": "2026-12-25 20:37:28.930972", "stderr": "", "stderr_lines": [], "stdout": "0 errors", "stdout_lines": ["0 errors"]}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
