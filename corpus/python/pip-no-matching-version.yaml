schema: 1
id: pip-no-matching-version
title: pip finds no release that fits the requirement and this Python
match:
  pattern:
    - 'Could not find a version that satisfies the requirement (?P<requirement>\S+)'
    - 'No matching distribution found for (?P<requirement>\S+)'
    - 'Could not find any downloads that satisfy the requirement (?P<requirement>\S+)'
    - 'Because (?P<requirement>\S+) was not found in the (?:package registry|provided package locations)'
    - 'Because there is no version of (?P<requirement>\S+)'
unless:
  # pip ends with the same words when it could not read the index at all.
  - text: [after connection broken by, Could not fetch URL, ssl module in Python is not available, Command errored out]
  # Here the release exists, and pip refused to read it.
  - text: since it has invalid metadata
  # The index refused the login, so it listed nothing.
  - text: Credentials not correct for
values:
  package: {pattern: '^([\w.-]+)', in: requirement}
  project:
    of: package
    table: {yaml: PyYAML, cv2: opencv-python, PIL: Pillow, MySQLdb: mysqlclient, winrm: pywinrm, OpenSSL: pyOpenSSL, dateutil: python-dateutil,
      ldap: python-ldap, libvirt: libvirt-python, gi: PyGObject, git: GitPython, skimage: scikit-image}
  ignored: {pattern: '(Ignored the following versions that require a different python version)'}
  none: {pattern: '(\(from versions: (?:none)?\)|was not found in the)'}
  newest: {pattern: '\(from versions: (?:[^()]*, )?(\d[^\s,()]*)\)'}
  series: {in: requirement, pattern: '^(ansible-core[=>~]=2\.\d+|ansible[=>~]=\d+)'}
  number: {in: series, pattern: '=([\d.]+)$'}
  needs:
    of: number
    table: {'5': '3.8', '6': '3.8', '7': '3.9', '8': '3.9', '9': '3.10', '10': '3.10', '11': '3.11', '12': '3.11', '13': '3.12',
      '2.12': '3.8', '2.13': '3.8', '2.14': '3.9', '2.15': '3.9', '2.16': '3.10', '2.17': '3.10', '2.18': '3.11', '2.19': '3.11', '2.20': '3.12'}
cause: >-
  The index offers nothing for `%{requirement}` that this pip can use%{?newest:; the newest that it sees is %{newest}}. pip hides
  releases that need a newer Python, so most often the Python on %{host} is too old; otherwise that version does not exist.
fix:
  - do: >-
      Use a Python that the release supports, through `executable` or `virtualenv`, or pin a version that this one can
      install%{?newest:, such as %{newest}}.
  - do: "`pip --version` names the Python, and this lists the versions on offer:"
    run: python3 -m pip index versions %{package|PACKAGE}
  - do: Upgrade an old pip, and check `pip config list` for a private index.
causes:
  - when: {pattern: 'The repository located at (?P<index>\S+) is not a trusted or secure host'}
    unless: {value: {newest: .}} # another index answered
    title: pip ignores an index that has no HTTPS
    cause: pip on %{host} ignores %{index}, because its address is plain HTTP, and so finds no `%{package}`.
    fix:
      - do: 'Use the index''s `https://` address. On a network that you trust, `extra_args: --trusted-host %{index}` allows it as it is.'
  - when: {value: {package: '^(?:pywin32|pypiwin32|pywinpty|windows-curses|pyobjc[\w-]*)$', none: .}}
    title: The package is for another operating system
    cause: '`%{package}` exists only for Windows or macOS. Most likely `pip freeze` on such a machine wrote it into the requirements.'
    fix:
      - do: 'Remove the line, or give it a marker such as `; sys_platform == "win32"`.'
  - when: {value: {package: '^(?:json|os|sys|re|time|math|random|subprocess|sqlite3|tkinter|urllib2?|venv|shutil|socket|smtplib|base64|csv|pickle|zlib)$', none: .}}
    title: The name is a part of Python itself
    cause: '`%{package}` belongs to Python''s own library, so pip has nothing to install.'
    fix:
      - do: Take it out of the list. If it cannot be imported, install the distribution's package, such as `python3-venv` or `python3-tk`.
  - when: {value: {package: '^(?:python-apt|cloud-init|command-not-found|ubuntu-[\w-]+|ufw|unattended-upgrades|distro-info|language-selector)$', requirement: ==}}
    confidence: medium
    title: The requirements list the system's own packages
    cause: '`%{requirement}` comes with Debian or Ubuntu, not from the index. Most likely `pip freeze` outside a virtualenv wrote it into the requirements.'
    fix:
      - do: Keep only what the project needs in that file; write it again from a clean virtualenv.
  - when: {value: {requirement: '==[\d.]+\+(?P<build>cu\d+|cpu|rocm[\d.]+)$'}}
    title: That build is on its project's own index
    cause: '`%{requirement}` asks for the `+%{build}` build. The public index holds no such builds, and the one that does was not named or has none for this Python.'
    fix:
      - do: Add the project's index for `%{build}` with `--extra-index-url`, or drop `+%{build}` from the version.
  - when: {value: {package: '\.txt$'}}
    title: A requirements file was given as a package
    cause: pip looked for a package called `%{package}`, which is a file's name.
    fix:
      - do: Pass it as `requirements`, or after `-r` in a command.
  - when: {value: {package: '^(?:ansible\.(?:posix|utils|netcommon|windows)|community\.\w+|amazon\.aws|kubernetes\.core|containers\.podman)$'}}
    title: A collection was given to pip
    cause: '`%{package}` is an Ansible collection, which pip does not install.'
    fix:
      - do: 'Install it on the controller, and list it in requirements.yml:'
        run: ansible-galaxy collection install %{package}
  - when: {value: {project: ., none: .}}
    title: The name to import is not the name to install
    cause: '`%{package}` is the name that code imports. On the index the project is called `%{project}`.'
    fix:
      - do: Install `%{project}`.
  - when: {value: {requirement: '^ansible==v?(?P<core>2\.(?:1[1-9]|[2-9]\d)[\d.*]*)$'}}
    cause: "%{core} is a version of `ansible-core`. The `ansible` package went from 2.10 to 3, and is numbered on its own."
    fix:
      - do: Ask for `ansible-core==%{core}`, or for the `ansible` release that contains it.
  - when:
      value: {needs: ., newest: '^[\d.]+$'}
      jq: '($newest | split(".") | map(tonumber)) >= ($number | split(".") | map(tonumber))'
    confidence: medium
    cause: This Python can install releases up to %{newest}, so most likely `%{requirement}` was never published, or has been withdrawn.
    fix:
      - do: Choose one of the versions that the message lists.
  - when: {value: {needs: ., none: '^$'}}
    confidence: medium
    cause: "`%{requirement}` needs Python %{needs} or newer, and most likely this pip runs on an older one, for it does not list that release."
    fix:
      - do: 'Install Python %{needs} or newer, and install into a virtualenv made with it:'
        run: python%{needs} -m venv venv && venv/bin/pip install %{requirement}
  - when: {value: {requirement: '^pkg[-_]resources==0\.0\.0$'}}
    cause: "`%{requirement}` is no real package. `pip freeze` on old Debian and Ubuntu wrote that line by mistake."
    fix:
      - do: Delete the line from the requirements file.
  - when: {value: {package: '^python[23]-|-dev(?:el)?$|^(?:python-apt|apt[-_]pkg|libselinux-python3?|dnf|yum)$', none: .}}
    confidence: medium
    cause: "`%{package}` is the name of a distribution's package, and pip's index has no such project."
    fix:
      - do: Install it with `ansible.builtin.package`, or give pip the project's own name, usually without `python3-`.
  - when: [{value: {ignored: ., none: '^$'}}, {pattern: 'DEPRECATION: Python (?:2\.7|3\.[45]) reached'}, {command: 'pip2'}]
    confidence: medium
    cause: >-
      pip found no `%{requirement}` for the Python that it runs on%{?newest:; the newest is %{newest}}. That Python is most likely too old
      for the release; otherwise the name or version is wrong.
    fix:
      - do: >-
          Install with a newer Python 3, through `executable` or `virtualenv`, or pin a release that supports this
          one%{?newest:, such as %{newest}}.
  - when: {command: '--no-index', value: {none: .}}
    confidence: medium
    cause: pip installs from local files here, and they hold no `%{package}` for this Python and platform.
    fix:
      - do: Add it with `pip download`, run on the same Python version and platform as %{host}, and check the path in `--find-links`.
  - when: {value: {none: .}}
    confidence: medium
    cause: >-
      pip sees no release of `%{package}` at all. Either the index has no project of that name, or it has only wheels for other
      Python versions or processors, or this pip could not read the index.
    fix:
      - do: >-
          Check the name and its files on the index. Correct the name, or use a Python version and platform that it has a wheel for.
      - do: Upgrade an old pip, and check that an index in `pip config list` is up and has the project.
references:
  - https://github.com/pypa/pip/blob/23.0.1/src/pip/_internal/resolution/resolvelib/factory.py
  - https://github.com/ansible/ansible/issues/77432
  - https://github.com/ansible/ansible/issues/86209
examples:
  - reported: https://github.com/diegotoral/generator-django/issues/59
    log: |
      Could not find any downloads that satisfy the requirement django.core.management
  - recorded: ansible-core 2.14.18, uv 0.12.21
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["uv", "pip", "install", "-p", "v", "--index-url", "http://127.0.0.1:18473/simple", "app"], "msg": "non-zero return code", "rc": 1, "stderr": "Using Python 3.11.7 environment at: v\nerror: No solution found when resolving dependencies\n  cause: Because app was not found in the package registry and you require app, we can conclude that your requirements are unsatisfiable.", "stdout": ""}
  - recorded: ansible-core 2.14.18, uv 0.12.21
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["uv", "pip", "install", "-p", "v", "--no-index", "-f", "wheels", "app==2.0"], "msg": "non-zero return code", "rc": 1, "stderr": "Using Python 3.11.7 environment at: v\nerror: No solution found when resolving dependencies\n  cause: Because there is no version of app==2.0 and you require app==2.0, we can conclude that your requirements are unsatisfiable.", "stdout": ""}
  - recorded: ansible-core 2.14.18, pip 23.2.1
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["/home/ci/project/v/bin/pip", "install", "-i", "http://127.0.0.1:18473/simple", "python3-app"], "msg": "stdout: Looking in indexes: http://127.0.0.1:18473/simple\n\n:stderr: ERROR: Could not find a version that satisfies the requirement python3-app (from versions: none)\nERROR: No matching distribution found for python3-app\n"}
  - recorded: ansible-core 2.14.18, pip 23.2.1
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["/home/ci/project/v/bin/pip", "install", "--no-index", "tool"], "msg": "stdout: Looking in links: /home/ci/project/wheels\n\n:stderr: ERROR: Could not find a version that satisfies the requirement tool (from versions: none)\nERROR: No matching distribution found for tool\n"}
  - reported: https://github.com/ansible/ansible/issues/86388
    log: |
      ERROR: Could not find a version that satisfies the requirement ansible==v2.18.9 (from versions: 1.0, 1.1, 1.2)
  - reported: https://github.com/ansible/ansible/issues/77432
    log: |
      Could not find a version that satisfies the requirement ansible==5.4.0 (from -r /home/user/requirements.txt (line 2)) (from versions: 1.0, 1.1, 1.2)
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["/usr/bin/pip3", "install", "--no-index", "--break-system-packages", "pkg-resources==0.0.0"], "msg": "stdout: Looking in links: /opt/wheels\n\n:stderr: ERROR: Could not find a version that satisfies the requirement pkg-resources==0.0.0 (from versions: none)\nERROR: No matching distribution found for pkg-resources==0.0.0\n"}
  - source: pip 23.0.1, pip/_internal/resolution/resolvelib/factory.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/usr/bin/pip3 install yaml", "msg": ":stderr: ERROR: Could not find a version that satisfies the requirement yaml (from versions: none)\nERROR: No matching distribution found for yaml\n"}
  - source: pip 26.2.1, pip/_internal/network/session.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pip install -r requirements.txt", "msg": "non-zero return code", "rc": 1, "stderr": "WARNING: The repository located at index.example.com is not a trusted or secure host and is being ignored.\nERROR: No matching distribution found for shop"}
  - source: pip 26.2.1, pip/_internal/resolution/resolvelib/factory.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pip install -r requirements.txt", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: Could not find a version that satisfies the requirement pywin32==306 (from versions: none)"}
  - source: pip 26.2.1, pip/_internal/resolution/resolvelib/factory.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pip install -r requirements.txt", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: Could not find a version that satisfies the requirement json (from versions: none)"}
  - source: pip 26.2.1, pip/_internal/network/session.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pip install shop==9", "msg": "non-zero return code", "rc": 1, "stderr": "WARNING: The repository located at index.example.com is not a trusted or secure host and is being ignored.\nERROR: Could not find a version that satisfies the requirement shop==9 (from versions: 1.0, 2.0)"}
  - source: pip 26.2.1, pip/_internal/resolution/resolvelib/factory.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pip install cloud-init==23.1", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: Could not find a version that satisfies the requirement cloud-init==23.1 (from versions: none)"}
  - source: pip 26.2.1, pip/_internal/resolution/resolvelib/factory.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pip install torch==2.1.0+cu118", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: Could not find a version that satisfies the requirement torch==2.1.0+cu118 (from versions: 2.0.0, 2.1.0)"}
  - source: pip 26.2.1, pip/_internal/resolution/resolvelib/factory.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pip install requirements.txt", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: Could not find a version that satisfies the requirement requirements.txt (from versions: none)"}
  - source: pip 26.2.1, pip/_internal/resolution/resolvelib/factory.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pip install community.general", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: Could not find a version that satisfies the requirement community.general (from versions: none)"}
near_misses:
  - like: pip-index-unreachable
  - like: pip-index-certificate-not-trusted
  - like: pip-rejects-old-metadata
  - like: pip-index-needs-login
proof:
  setup: make-wheel app 1.0
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.pip: {name: app==2.0, executable: pip3, extra_args: --target /opt/app}
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.pip: {name: app==1.0, executable: pip3, extra_args: --target /opt/app}
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.pip] *****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["/usr/bin/pip3", "install", "--target", "/opt/app", "app==2.0"], "msg": "stdout: Looking in links: /home/ci/project/wheels\n\n:stderr: ERROR: Could not find a version that satisfies the requirement app==2.0 (from versions: 1.0)\nERROR: No matching distribution found for app==2.0\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.pip] *****************************************************
      [ERROR]: Task failed: Module failed: stdout: Looking in links: /home/ci/project/wheels

      :stderr: ERROR: Could not find a version that satisfies the requirement app==2.0 (from versions: 1.0)
      ERROR: No matching distribution found for app==2.0

      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.pip: {name: app==2.0, executable: pip3, extra_args: --target /opt/app}
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["/usr/bin/pip3", "install", "--target", "/opt/app", "app==2.0"], "msg": "stdout: Looking in links: /home/ci/project/wheels\n\n:stderr: ERROR: Could not find a version that satisfies the requirement app==2.0 (from versions: 1.0)\nERROR: No matching distribution found for app==2.0\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
