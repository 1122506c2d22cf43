schema: 1
id: pip-not-found
title: pip is not installed for the Python that Ansible uses
confidence: high
match:
  pattern:
    - 'Unable to find any of (?:(?P<names>[\w., /-]+?) )?to use\. pip needs'
    - 'Failed to find required executable \\?"?(?P<names>pip[\d.]*)\b[^x]'
    - 'No module named ''?pip(?:''|$)'
    - 'Unable to find any of (?P<names>pip[\w., ]*?) to use'
values:
  empty: {pattern: '(any of to use)'}
  python2: {pattern: '(pip2), pip', in: names}
missing: {program: names}
cause: >-
  %{?empty:The task's `executable` is an empty string, usually from an unset variable, so no pip was
  looked for.}%{!empty:%{host} has no %{names|pip} on the PATH of the task; pip is a separate package
  on most systems.}
fix:
  - do: Set `executable`, or the role's variable for it, to `pip3`.
    if: empty
  - do: "Install it in an earlier task:"
    yaml: |
      - ansible.builtin.package:
          name: python3-pip
        become: true
  - do: >-
      If it is installed, set `executable: pip3` on the task (or its full path: sudo often drops
      /usr/local/bin), or set `ansible_python_interpreter: /usr/bin/python3`.
causes:
  - when: {pattern: 'File "(?P<prefix>/[^"]*)/bin/pip[\d.]*", line'}
    confidence: medium
    title: A pip script has outlived its Python
    cause: >-
      The environment in %{prefix} is broken: it has a pip script, but its Python no longer finds pip. Most likely it was made with an older
      Python, which an upgrade has since replaced.
    fix:
      - do: Delete the virtualenv %{prefix}, and let the play create it again.
        when: {value: {prefix: 'env[^/]*(?:/[^/]+)?$'}}
        unless: {value: {prefix: pyenv}}
      - do: Outside a virtualenv, remove the stale script, and reinstall pip for that Python (`python3-pip`). A virtualenv has to be made again.
  - when: {value: {python2: .}}
    cause: >-
      Ansible runs modules with Python 2 on %{host}, so the pip module looks for `pip2` or `pip`, and finds neither. `pip3` does not
      count unless the task names it.
    fix:
      - do: 'Install the `python3-pip` package in an earlier task, and set `executable: pip3` on the task, or for the whole host:'
        yaml: |
          ansible_python_interpreter: /usr/bin/python3
      - do: To stay on Python 2, install `python-pip` (`python2-pip` from EPEL on CentOS 7).
  - when: {value: {names: '^pip-(?P<series>\d[\d.]*)$'}}
    confidence: medium
    cause: The task's `executable` is `%{names}`, and %{host} has no such program. pip's own name for it has no hyphen.
    fix:
      - do: Set `executable` to `pip%{series}`, and install pip for that Python if it is missing too.
  - when: {pattern: '^(?P<interpreter>/\S*env[^/\s]*(?:/[^/\s]+)?/bin/python[\d.]*): No module named pip'}
    title: The virtualenv has no pip
    cause: The environment of %{interpreter} on %{host} has no pip, and does not see the system's. It was made without one, as by `uv` or a failed `venv`.
    fix:
      - do: 'Add pip to it, or delete it and create it again; Debian and Ubuntu need python3-venv for either:'
        run: '%{interpreter} -m ensurepip --upgrade'
  - when: {value: {names: '^pip(?P<series>2|[23]\.\d+)$'}}
    confidence: medium
    title: The task asks for the pip of one Python version
    cause: The task asks for `%{names}`, the pip of Python %{series} alone, and %{host} does not have it on the task's PATH.
    fix:
      - do: 'Install pip for that very Python first, or install `python3-pip` and set `executable: pip3` to use the system''s.'
      - do: If it is installed, give its full path, since sudo often drops /usr/local/bin.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/modules/pip.py
  - https://github.com/ansible/ansible/issues/19525
examples:
  - reported: https://github.com/geerlingguy/ansible-role-ansible/issues/26
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to find any of  to use.  pip needs to be installed."}
  - source: ansible-core 2.14.18, lib/ansible/module_utils/common/process.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Failed to find required executable \"pip3\" in paths: /usr/bin:/bin"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["/srv/venv/bin/python", "-m", "pip", "install", "app"], "delta": "0:00:00.164426", "end": "2026-12-31 00:36:59.814147", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:36:59.649721", "stderr": "/srv/venv/bin/python: No module named pip", "stderr_lines": ["/srv/venv/bin/python: No module named pip"], "stdout": "", "stdout_lines": []}
  - reported: https://github.com/kultsinuppeli/riotchat/issues/2
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to find any of pip2, pip to use.  pip needs to be installed."}
  - reported: https://github.com/ansible/ansible/commit/4197351ad026e4561da17713a13044dedb00ee19
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to find any of pip-3.7 to use.  pip needs to be installed."}
  - reported: https://github.com/nickjj/ansible-docker/issues/126
    log: |
      TASK [nickjj.docker : Install Python packages] ***
      failed: [myserver] (item={'name': 'docker', 'state': 'present'}) => {"ansible_loop_var": "item", "changed": false, "cmd": ["/usr/local/lib/docker/virtualenv/bin/pip3", "install", "docker"], "item": {"name": "docker", "state": "present"}, "msg": "\n:stderr: Traceback (most recent call last):\n  File \"/usr/local/lib/docker/virtualenv/bin/pip3\", line 5, in <module>\n    from pip._internal.cli.main import main\nModuleNotFoundError: No module named 'pip'\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["/opt/venv/bin/python", "-m", "pip", "install", "flask"], "msg": "non-zero return code", "rc": 1, "stderr": "/opt/venv/bin/python: No module named pip", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to find any of pip3.6 to use.  pip needs to be installed."}
near_misses:
  - like: virtualenv-broken
  - like: virtualenv-tool-missing
proof:
  setup: make-wheel app 1.0
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.pip: {name: app, executable: pip2, extra_args: --target /opt/app}
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.pip: {name: app, executable: pip3, extra_args: --target /opt/app}
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.pip] *****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unable to find any of pip2 to use.  pip needs to be installed."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.pip] *****************************************************
      [ERROR]: Task failed: Module failed: Unable to find any of pip2 to use.  pip needs to be installed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.pip: {name: app, executable: pip2, extra_args: --target /opt/app}
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unable to find any of pip2 to use.  pip needs to be installed."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
