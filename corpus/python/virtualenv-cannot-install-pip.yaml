schema: 1
id: virtualenv-cannot-install-pip
title: The new virtualenv could not be given its pip and setuptools
level: family
match:
  pattern:
    - 'setuptools (?:pkg_resources )?pip(?: wheel)? failed with error code'
    - '''ensurepip'', ''--upgrade'', ''--default-pip''\]'' returned non-zero exit status'
    - 'Wheel for pip for Python [\d.]+ is unavailable'
values:
  wheels: {pattern: 'is unavailable\. apt install (python\d)-'}
cause: >-
  The environment was created, but installing pip into it failed. Most often, on Debian and Ubuntu, that
  Python's `-venv` package is missing. Otherwise an old `virtualenv` downloaded releases too new for its Python,
  the locale is invalid, or the index cannot be reached.
fix:
  - do: "Install the copies that Debian's virtualenv puts into each environment:"
    run: sudo apt-get install %{wheels}-pip-whl %{wheels}-setuptools-whl
    if: wheels
  - do: >-
      Install python3-venv (python3.N-venv for a second Python), delete the half-made environment, and
      use:
    yaml: |
      virtualenv_command: python3 -m venv
  - do: "With an old virtualenv, use the copies that it brings, and set LC_ALL=C.UTF-8 for the task:"
    yaml: |
      virtualenv_command: virtualenv --no-download
references:
  - https://github.com/rcbops/rpc-openstack/pull/3257
  - https://github.com/iiab/iiab/issues/3711
examples:
  - reported: https://github.com/eclarke/swga/issues/56
    log: |
      OSError: Command /home/user/swga_workspace/bin/python -c "import sys, pip; sys...d\"] + sys.argv[1:]))" setuptools pip failed with error code 1
  - reported: https://github.com/pypa/virtualenv/issues/2887
    log: |
      Exception: Wheel for pip for Python 3.12 is unavailable. apt install python3-pip-whl
  - reported: https://github.com/EnterpriseDB/tpa/commit/02f37117065bffc65f66f31a9f88153abf986e8b
    log: |
      Error: Command '['/opt/EDB/TPA/tpa-venv/bin/python3', '-Im', 'ensurepip', '--upgrade', '--default-pip']' returned non-zero exit status 1.
near_misses:
  - like: virtualenv-tool-missing
