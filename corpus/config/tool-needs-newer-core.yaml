schema: 1
id: tool-needs-newer-core
title: Molecule or ansible-lint needs a newer ansible-core
confidence: high
match:
  pattern:
    - 'Python (?P<python>3\.\d+) requires ansible-core version >= (?P<wanted>[\d.]+), and we found (?P<found>[\w.]*\w)'
    - 'Found incompatible version of ansible runtime (?P<found>[\w.]+), instead of (?P<wanted>[\d.]+) or newer'
cause: >-
  %{?python:On Python %{python}, }Molecule and ansible-lint need ansible-core %{wanted} or later, and they found %{found}.
fix:
  - do: 'Upgrade it in the Python that runs the tool:'
    run: python3 -m pip install --upgrade ansible-core
  - do: To keep this ansible-core, use an older %{?python:Python}%{!python:release of the tool}.
references:
  - https://github.com/ansible/ansible-compat/blob/v26.6.0/src/ansible_compat/runtime.py
examples:
  - source: ansible-compat 26.6.0, src/ansible_compat/prerun.py
    log: |
      RuntimeError: Python 3.14 requires ansible-core version >= 2.20.0, and we found 2.18.1.
  - source: ansible-compat 26.6.0, src/ansible_compat/runtime.py
    log: |
      RuntimeError: Found incompatible version of ansible runtime 2.10.8, instead of 2.16 or newer.
near_misses:
  - like: ansible-version-refused
