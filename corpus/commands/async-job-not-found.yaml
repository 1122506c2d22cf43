schema: 1
id: async-job-not-found
title: async_status cannot find the job's result file
confidence: medium
modules: [async_status]
match:
  pattern: 'could not find job'
also:
  - {jq: '.ansible_job_id != null or .msg == "could not find job"'}
values:
  file: {jq: .results_file}
cause: >-
  The job's result file%{?file: `%{file}`} is not there. It is kept in `~/.ansible_async` of the
  user who started the job, so `async_status` misses it under another `become` user or host, and
  after a cleanup.
fix:
  - do: >-
      Give `async_status` the same `become`, `become_user` and `delegate_to` as the task that
      started the job.
  - do: >-
      If the home folder changes or is wiped, set `ansible_async_dir` to one fixed path for both
      tasks.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/async_status.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"ansible_job_id": "123.456", "changed": false, "finished": 1, "msg": "could not find job", "results_file": "/root/.ansible_async/123.456", "started": 1, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
near_misses:
  - like: src-is-not-a-path
proof:
  setup: |
    useradd -m deploy
    echo 'deploy ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/deploy
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: "true"
            async: 30
            poll: 0
            register: job
            become: true
          - ansible.builtin.async_status:
              jid: "{{ job.ansible_job_id }}"
    command: runuser -u deploy -- ansible-playbook site.yml
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: "true"
            async: 30
            poll: 0
            register: job
            become: true
          - ansible.builtin.async_status:
              jid: "{{ job.ansible_job_id }}"
            become: true
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      changed: [localhost]

      TASK [ansible.builtin.async_status] ********************************************
      fatal: [localhost]: FAILED! => {"ansible_job_id": "j704163603936.78", "changed": false, "finished": 1, "msg": "could not find job", "results_file": "/home/deploy/.ansible_async/j704163603936.78", "started": 1, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=1    changed=1    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      changed: [localhost]

      TASK [ansible.builtin.async_status] ********************************************
      [ERROR]: Task failed: Module failed: could not find job
      Origin: /home/ci/project/site.yml:9:7

      7       register: job
      8       become: true
      9     - ansible.builtin.async_status:
              ^ column 7

      fatal: [localhost]: FAILED! => {"ansible_job_id": "j180449073086.105", "changed": false, "finished": true, "msg": "could not find job", "results_file": "/home/deploy/.ansible_async/j180449073086.105", "started": true, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=1    changed=1    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
