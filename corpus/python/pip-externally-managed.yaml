schema: 1
id: pip-externally-managed
title: pip may not install into the system's Python
confidence: high
match:
  text: [externally-managed-environment, This environment is externally managed]
cause: >-
  The system Python on %{host} is marked as managed by the operating system (PEP 668), as on Debian
  12, Ubuntu 23.04 and later, and Homebrew. pip refuses to change it, even with `--user`.
fix:
  - do: >-
      Install into a virtualenv (Debian needs python3-venv). If modules need the library, set
      `ansible_python_interpreter` to its bin/python:
    yaml: |
      - ansible.builtin.pip:
          name: PACKAGE
          virtualenv: /opt/venv
          virtualenv_command: python3 -m venv
  - do: Or install the distribution's `python3-PACKAGE` with apt, or a command-line tool with pipx.
  - do: >-
      If the task is in someone else's role, upgrade the role. `PIP_BREAK_SYSTEM_PACKAGES: "1"` in the play's
      `environment` overrides the check, at the risk of breaking the system's own tools.
causes:
  - when: {command: '(?P<environment>[^\s;&]+)/bin/activate\b'}
    confidence: medium
    title: The virtualenv did not take effect
    cause: >-
      The command activates %{environment}, yet the system's pip ran. Most likely the virtualenv was moved or is half-made, so its
      `activate` adds a folder without pip; `sudo` drops it too.
    fix:
      - do: Create the virtualenv again at this path, and install with the pip module's `virtualenv` option or its own `bin/pip`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/pip.py
  - https://github.com/pypa/pip/blob/23.0.1/src/pip/_internal/exceptions.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ". /srv/venv/bin/activate && python3 -m pip install --no-index gunicorn", "msg": "non-zero return code", "rc": 1, "stderr": "error: externally-managed-environment\n\n× This environment is externally managed"}
near_misses:
  - like: python-home-wrong
proof:
  setup: make-wheel app 1.0
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.pip: {name: app, executable: /usr/bin/pip3}
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.pip:
              name: app
              virtualenv: /opt/venv
              virtualenv_command: python3 -m venv
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.pip] *****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["/usr/bin/pip3", "install", "app"], "msg": "\n:stderr: error: externally-managed-environment\n\n× This environment is externally managed\n╰─> To install Python packages system-wide, try apt install\n    python3-xyz, where xyz is the package you are trying to\n    install.\n    \n    If you wish to install a non-Debian-packaged Python package,\n    create a virtual environment using python3 -m venv path/to/venv.\n    Then use path/to/venv/bin/python and path/to/venv/bin/pip. Make\n    sure you have python3-full installed.\n    \n    If you wish to install a non-Debian packaged Python application,\n    it may be easiest to use pipx install xyz, which will manage a\n    virtual environment for you. Make sure you have pipx installed.\n    \n    See /usr/share/doc/python3.11/README.venv for more information.\n\nnote: If you believe this is a mistake, please contact your Python installation or OS distribution provider. You can override this, at the risk of breaking your Python installation or OS, by passing --break-system-packages.\nhint: See PEP 668 for the detailed specification.\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.pip] *****************************************************
      [ERROR]: Task failed: Module failed:
      :stderr: error: externally-managed-environment

      × This environment is externally managed
      ╰─> To install Python packages system-wide, try apt install
          python3-xyz, where xyz is the package you are trying to
          install.

          If you wish to install a non-Debian-packaged Python package,
          create a virtual environment using python3 -m venv path/to/venv.
          Then use path/to/venv/bin/python and path/to/venv/bin/pip. Make
          sure you have python3-full installed.

          If you wish to install a non-Debian packaged Python application,
          it may be easiest to use pipx install xyz, which will manage a
          virtual environment for you. Make sure you have pipx installed.

          See /usr/share/doc/python3.11/README.venv for more information.

      note: If you believe this is a mistake, please contact your Python installation or OS distribution provider. You can override this, at the risk of breaking your Python installation or OS, by passing --break-system-packages.
      hint: See PEP 668 for the detailed specification.

      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.pip: {name: app, executable: /usr/bin/pip3}
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["/usr/bin/pip3", "install", "app"], "msg": "\n:stderr: error: externally-managed-environment\n\n× This environment is externally managed\n╰─> To install Python packages system-wide, try apt install\n    python3-xyz, where xyz is the package you are trying to\n    install.\n    \n    If you wish to install a non-Debian-packaged Python package,\n    create a virtual environment using python3 -m venv path/to/venv.\n    Then use path/to/venv/bin/python and path/to/venv/bin/pip. Make\n    sure you have python3-full installed.\n    \n    If you wish to install a non-Debian packaged Python application,\n    it may be easiest to use pipx install xyz, which will manage a\n    virtual environment for you. Make sure you have pipx installed.\n    \n    See /usr/share/doc/python3.11/README.venv for more information.\n\nnote: If you believe this is a mistake, please contact your Python installation or OS distribution provider. You can override this, at the risk of breaking your Python installation or OS, by passing --break-system-packages.\nhint: See PEP 668 for the detailed specification.\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
