schema: 1
id: molecule-config-invalid
title: 'molecule.yml does not fit this Molecule'
confidence: medium
match:
  pattern: 'Failed to validate (?P<file>\S*molecule\.yml)'
cause: >-
  `%{file}` has a key or value that this Molecule does not accept. Most often it was written for an older one: the
  `lint` sections are gone, `delegated` is now `default`, and other drivers need `molecule-plugins`.
fix:
  - do: Remove or rename what the lines after the error name, and install `molecule-plugins` if they name the driver.
references:
  - https://github.com/ansible/molecule
examples:
  - recorded: molecule 25.12.0
    log: |
      ERROR    Failed to validate /home/ci/project/molecule/default/molecule.yml
near_misses:
  - like: molecule-scenario-not-found
