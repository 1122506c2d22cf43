schema: 1
id: molecule-role-name-invalid
title: The role's full name is not valid for Galaxy
confidence: high
match:
  pattern: 'Computed fully qualified role name of (?P<name>.{1,80}?) does not follow current galaxy requirements'
cause: >-
  Molecule and ansible-lint make the role's full name from meta/main.yml, and `%{name}` is not valid. It needs a
  namespace and a name, in lower case with underscores and no hyphens.
fix:
  - do: 'Set both in meta/main.yml:'
    yaml: |
      galaxy_info:
        namespace: my_namespace
        role_name: my_role
  - do: 'For a role that is never published, set `role_name_check: 1` in molecule.yml.'
references:
  - https://github.com/ansible/molecule
examples:
  - recorded: molecule 25.12.0
    log: |
      INFO     [default > discovery] scenario test matrix: syntax
      INFO     [default > prerun] Performing prerun with role_name_check=0...
      ERROR    Computed fully qualified role name of my-role does not follow current galaxy requirements.
      Please edit meta/main.yml and assure we can correctly determine full role name:

      galaxy_info:
      role_name: my_name  # if absent directory name hosting role is used instead
      namespace: my_galaxy_namespace  # if absent, author is used instead
near_misses:
  - like: galaxy-role-without-meta
