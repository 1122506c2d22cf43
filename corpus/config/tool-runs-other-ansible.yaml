schema: 1
id: tool-runs-other-ansible
title: A tool finds two versions of Ansible
confidence: medium
match:
  pattern: 'Ansible CLI \((?P<command>[^)]+)\) and python module \((?P<library>[^)]+)\) versions do not match'
cause: >-
  The `ansible` on the PATH is %{command}, and the Python that runs ansible-lint or Molecule has %{library}. Two are
  installed, often by the distribution and by pip.
fix:
  - do: Install ansible-core and the tool in one virtual environment and activate it, or remove the other copy.
references:
  - https://github.com/ansible/ansible-compat
examples:
  - source: ansible-compat 26.6.0, src/ansible_compat/runtime.py
    log: |
      RuntimeError: Ansible CLI (2.10.8) and python module (2.17.1) versions do not match. This indicates a broken execution environment.
near_misses:
  - like: plugin-written-for-other-core
