schema: 1
id: pip-dependency-conflict
title: The requested Python packages need conflicting versions
confidence: high
match:
  pattern:
    - because these package versions have conflicting dependencies
    - 'ResolutionImpossible: for help visit'
    - Double requirement given
    - 'Because \S+ depends on \S+ and you require \S+, we can conclude'
    - 'Dependency resolution exceeded maximum depth'
values:
  packages: {pattern: 'Cannot install (.{1,200}?) because these'}
  first: {pattern: ['conflict is caused by:\n(.+)', 'Because (\S+ depends on \S+)']}
  second: {pattern: ['conflict is caused by:\n.+\n(.+)', 'And because (you require \S+),']}
cause: >-
  No set of versions satisfies %{packages|all the requirements} at once%{?second: (%{first};
  %{second})}.
fix:
  - do: Loosen or drop one of those pins in the task, requirements file or constraints file.
  - do: If both are needed as they are, give each its own `virtualenv`.
causes:
  - when: {text: resolution exceeded maximum depth}
    title: pip gave up searching for versions that fit
    cause: pip on %{host} tried too many old releases without finding a set that fits, and gave up.
    fix:
      - do: Give the requirements lower bounds, or install from a lock or constraints file.
  # A name without a version cannot conflict with one pin.
  - when: {pattern: 'caused by:\nThe user requested [\w.-]+\nThe user requested \(constraint\) (?P<pin>\S+)\n(?:To fix|Additionally)'}
    confidence: medium
    title: The version that a constraint pins is not available
    cause: pip finds no `%{pin}` for this Python in its index or `--find-links` folder. It calls that a conflict because a constraints file asks for it.
    fix:
      - do: Add that version to the index or folder, or pin one that it has for this Python.
references:
  - https://github.com/pypa/pip/blob/23.0.1/src/pip/_internal/resolution/resolvelib/factory.py
examples:
  - recorded: pip 19.2.3
    log: |
      ERROR: Double requirement given: six==1.1 (already in six==1.0, name='six')
  - recorded: ansible-core 2.14.18, uv 0.12.21
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["uv", "pip", "install", "-p", "v", "--no-index", "-f", "wheels", "app==1.0", "lib==2.0"], "msg": "non-zero return code", "rc": 1, "stderr": "Using Python 3.11.7 environment at: v\nerror: No solution found when resolving dependencies\n  cause: Because app<=1.0 depends on lib<2 and you require app==1.0, we can conclude that you require lib<2.\n         And because you require lib==2.0, we can conclude that your requirements are unsatisfiable.", "stdout": ""}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": ["/opt/venv/bin/pip3", "install", "--no-index", "-f", "/srv/wheels", "-c", "/srv/app/constraints.txt", "flask"], "msg": "stdout: Looking in links: /srv/wheels\n\nThe conflict is caused by:\n    The user requested flask\n    The user requested (constraint) flask==3.0.0\n\nTo fix this you could try to:\n1. loosen the range of package versions you've specified\n2. remove package versions to allow pip attempt to solve the dependency conflict\n\n\n:stderr: ERROR: Cannot install flask because these package versions have conflicting dependencies.\nERROR: ResolutionImpossible: for help visit https://pip.pypa.io/en/latest/topics/dependency-resolution/#dealing-with-dependency-conflicts\n"}
  - source: pip 26.2.1, pip/_internal/exceptions/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pip install -r requirements.txt", "msg": "non-zero return code", "rc": 1, "stderr": "error: resolution-too-deep\n\nDependency resolution exceeded maximum depth"}
near_misses:
  - like: pip-no-matching-version
proof:
  setup: |
    make-wheel app 1.0 'Requires-Dist: lib<2'
    make-wheel lib 1.0
    make-wheel lib 2.0
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.pip: {name: [app, lib==2.0], executable: pip3, extra_args: --target /opt/app}
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.pip: {name: [app, lib], executable: pip3, extra_args: --target /opt/app}
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.pip] *****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["/usr/bin/pip3", "install", "--target", "/opt/app", "app", "lib==2.0"], "msg": "stdout: Looking in links: /home/ci/project/wheels\nProcessing /home/ci/project/wheels/app-1.0-py3-none-any.whl\nProcessing /home/ci/project/wheels/lib-2.0-py3-none-any.whl\nINFO: pip is looking at multiple versions of lib to determine which version is compatible with other requirements. This could take a while.\n\nThe conflict is caused by:\n    The user requested lib==2.0\n    app 1.0 depends on lib<2\n\nTo fix this you could try to:\n1. loosen the range of package versions you've specified\n2. remove package versions to allow pip attempt to solve the dependency conflict\n\n\n:stderr: ERROR: Cannot install app==1.0 and lib==2.0 because these package versions have conflicting dependencies.\nERROR: ResolutionImpossible: for help visit https://pip.pypa.io/en/latest/topics/dependency-resolution/#dealing-with-dependency-conflicts\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.pip] *****************************************************
      [ERROR]: Task failed: Module failed: stdout: Looking in links: /home/ci/project/wheels
      Processing /home/ci/project/wheels/app-1.0-py3-none-any.whl
      Processing /home/ci/project/wheels/lib-2.0-py3-none-any.whl
      INFO: pip is looking at multiple versions of lib to determine which version is compatible with other requirements. This could take a while.

      The conflict is caused by:
          The user requested lib==2.0
          app 1.0 depends on lib<2

      To fix this you could try to:
      1. loosen the range of package versions you've specified
      2. remove package versions to allow pip attempt to solve the dependency conflict


      :stderr: ERROR: Cannot install app==1.0 and lib==2.0 because these package versions have conflicting dependencies.
      ERROR: ResolutionImpossible: for help visit https://pip.pypa.io/en/latest/topics/dependency-resolution/#dealing-with-dependency-conflicts

      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.pip: {name: [app, lib==2.0], executable: pip3, extra_args: --target /opt/app}
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["/usr/bin/pip3", "install", "--target", "/opt/app", "app", "lib==2.0"], "msg": "stdout: Looking in links: /home/ci/project/wheels\nProcessing /home/ci/project/wheels/app-1.0-py3-none-any.whl\nProcessing /home/ci/project/wheels/lib-2.0-py3-none-any.whl\nINFO: pip is looking at multiple versions of lib to determine which version is compatible with other requirements. This could take a while.\n\nThe conflict is caused by:\n    The user requested lib==2.0\n    app 1.0 depends on lib<2\n\nTo fix this you could try to:\n1. loosen the range of package versions you've specified\n2. remove package versions to allow pip attempt to solve the dependency conflict\n\n\n:stderr: ERROR: Cannot install app==1.0 and lib==2.0 because these package versions have conflicting dependencies.\nERROR: ResolutionImpossible: for help visit https://pip.pypa.io/en/latest/topics/dependency-resolution/#dealing-with-dependency-conflicts\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
