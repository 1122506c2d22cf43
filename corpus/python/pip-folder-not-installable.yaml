schema: 1
id: pip-folder-not-installable
title: The folder given to pip is not a Python project
confidence: high
match:
  pattern:
    - 'Directory ''(?P<folder>[^'']+)'' is not installable'
    - '(?P<folder>\S+) does not appear to be a Python project'
    - 'Poetry could not find a pyproject\.toml file in (?P<poetry>\S+) or its parents'
    - 'No `pyproject\.toml` found in (?P<uv>current directory) or any parent'
    - 'Error: The (?P<own>current project) could not be installed: '
cause: >-
  pip was told to install %{folder}, which has no pyproject.toml or setup.py on %{host}. Most often the path is
  not the project's own folder on that host; otherwise the checkout or submodule is empty.
fix:
  - do: Point `name` at the folder on the target that holds that file; a relative one needs `chdir`.
  - do: For a folder with only a requirements.txt, pass that file as `requirements` instead.
causes:
  - when: {value: {own: .}}
    confidence: medium
    title: Poetry cannot install the project itself
    cause: Poetry installed the dependencies on %{host}, and failed on the project itself. Most often that is no package, or its folder or README is missing there.
    fix:
      - do: If you need only the dependencies, pass `--no-root`, or set `package-mode = false` in pyproject.toml. Otherwise supply what the message names.
  - when: {value: {uv: .}}
    title: uv ran outside its project
    cause: uv ran in a folder on %{host} that has no pyproject.toml. A task starts in the user's home.
    fix:
      - do: Set `chdir` to the project's folder, and check the project out first.
  - when: {value: {poetry: .}}
    title: Poetry ran outside its project
    cause: Poetry ran in %{poetry} on %{host}, which has no pyproject.toml.
    fix:
      - do: Set `chdir` to the project's folder, and check the project out first.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/modules/pip.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["/usr/bin/pip3", "install", "--target", "/opt/app", "/home/ci/project/app"], "msg": "\n:stderr: ERROR: Directory '/home/ci/project/app' is not installable. Neither 'setup.py' nor 'pyproject.toml' found.\n"}
  - source: pip 23.2.1, src/pip/_internal/pyproject.py
    log: |
      fatal: [web1]: FAILED! => {"msg": ":stderr: ERROR: file:///srv/app does not appear to be a Python project: neither 'setup.py' nor 'pyproject.toml' found."}
  - source: poetry-core 1.4.0, poetry/core/factory.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "poetry install", "msg": "non-zero return code", "rc": 1, "stderr": "Poetry could not find a pyproject.toml file in /root or its parents"}
  - source: uv 0.12.5, crates/uv-workspace/src/workspace.rs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "uv sync", "msg": "non-zero return code", "rc": 1, "stderr": "error: No `pyproject.toml` found in current directory or any parent directory"}
  - source: Poetry 2.4.1, src/poetry/console/commands/install.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "poetry install", "msg": "non-zero return code", "rc": 1, "stderr": "Error: The current project could not be installed: No file/folder found for package shop"}
near_misses:
  - like: pip-requirements-not-found
