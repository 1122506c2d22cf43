schema: 1
id: pip-requirements-not-found
title: pip cannot find the requirements file on the target
confidence: high
match:
  pattern: 'Could not open requirements file: \[Errno 2\] No such file or directory: u?\\?''(?P<file>[^''\\]+)'
missing: {file: file}
cause: >-
  pip runs on %{host} and finds no %{file} there. `requirements` is a path on the target, not in the
  playbook or role, and a relative one needs `chdir`.
fix:
  - do: "Copy or check out the file first, and give its full path on the target:"
    yaml: |
      - ansible.builtin.copy: {src: requirements.txt, dest: /opt/requirements.txt}
      - ansible.builtin.pip: {requirements: /opt/requirements.txt}
causes:
  - when: {jq: '.cmd | arrays | join(" ") | test(" -r ") and (contains($file | split("/")[-1]) | not)'}
    title: A requirements file includes another that is missing
    cause: The task's requirements file exists, and includes %{file} with `-r` or `-c`. That one is not on %{host}.
    fix:
      - do: Copy it there too. pip looks for it beside the file that names it.
references:
  - https://github.com/pypa/pip/blob/23.0.1/src/pip/_internal/req/req_file.py
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/modules/pip.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["/srv/venv/bin/pip3", "install", "--no-index", "-r", "/srv/prod.txt"], "msg": "\n:stderr: ERROR: Could not open requirements file: [Errno 2] No such file or directory: '/srv/base.txt'\n"}
near_misses:
  - like: pip-option-unknown
proof:
  setup: make-wheel app 1.0
  files:
    requirements.txt: |
      app
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.pip: {requirements: requirements.txt, executable: pip3, extra_args: --target /opt/app}
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.copy: {src: requirements.txt, dest: /opt/requirements.txt}
          - ansible.builtin.pip: {requirements: /opt/requirements.txt, executable: pip3, extra_args: --target /opt/app}
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.pip] *****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["/usr/bin/pip3", "install", "--target", "/opt/app", "-r", "requirements.txt"], "msg": "\n:stderr: ERROR: Could not open requirements file: [Errno 2] No such file or directory: 'requirements.txt'\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.pip] *****************************************************
      [ERROR]: Task failed: Module failed:
      :stderr: ERROR: Could not open requirements file: [Errno 2] No such file or directory: 'requirements.txt'

      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.pip: {requirements: requirements.txt, executable: pip3, extra_args: --target /opt/app}
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["/usr/bin/pip3", "install", "--target", "/opt/app", "-r", "requirements.txt"], "msg": "\n:stderr: ERROR: Could not open requirements file: [Errno 2] No such file or directory: 'requirements.txt'\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
