schema: 1
id: molecule-scenario-not-found
title: Molecule finds no scenario
confidence: medium
match:
  pattern: '''(?P<file>[^'']*molecule\.yml)'' glob failed'
cause: >-
  There is no `%{file}` below the current folder. Molecule was started outside the role's top folder (in a collection,
  `extensions`), or the scenario has another name or is ignored by git.
fix:
  - do: >-
      Run it from the folder that holds molecule/, and name any scenario but `default` with `-s NAME`. The file must end
      in `.yml`.
  - do: If there is no scenario yet, create one with `molecule init scenario`.
references:
  - https://github.com/ansible/molecule
examples:
  - recorded: molecule 25.12.0
    log: |
      CRITICAL 'molecule/default/molecule.yml' glob failed.  Exiting.
      ERROR    'molecule/default/molecule.yml' glob failed.  Exiting.
near_misses:
  - like: molecule-config-invalid
