schema: 1
id: collections-paths-variable-refused
title: Molecule or ansible-lint refuses ANSIBLE_COLLECTIONS_PATHS
confidence: high
match:
  text: ANSIBLE_COLLECTIONS_PATHS was detected, replace it with
cause: The environment sets ANSIBLE_COLLECTIONS_PATHS, the old plural name, and Molecule and ansible-lint do not start with it.
fix:
  - do: 'Rename it where it is set, as in the CI job, tox.ini or your profile. For this shell:'
    run: export ANSIBLE_COLLECTIONS_PATH="$ANSIBLE_COLLECTIONS_PATHS"; unset ANSIBLE_COLLECTIONS_PATHS
references:
  - https://github.com/ansible/ansible-compat/blob/v26.6.0/src/ansible_compat/runtime.py
examples:
  - recorded: molecule 25.12.0
    log: |
      RuntimeError: ANSIBLE_COLLECTIONS_PATHS was detected, replace it with ANSIBLE_COLLECTIONS_PATH to continue.
near_misses:
  - source: ansible-compat 26.6.0, src/ansible_compat/runtime.py
    log: |
      WARNING  ANSIBLE_COLLECTIONS_SCAN_SYS_PATH is disabled, not patching collection paths.
