schema: 1
id: dnf-group-not-found
title: No repository has that package group or module
confidence: medium
modules: [dnf, yum]
match:
  pattern:
    - 'No group (?P<group>.{1,60}?) available\.'
    - 'Module or Group ''+(?P<group>[^'']+)''+ is not available'
    - 'No package (?:matching '')?(?P<group>Development Tools|Server with GUI|GNOME Desktop)(?:'' found)? available'
    - 'missing groups or modules: (?P<group>\S+)'
cause: >-
  The repositories on %{host} define no group or module stream `%{group}`. Group names and streams
  differ between releases, and dnf5 wants a group's id, not its display name.
fix:
  - do: 'List what exists (dnf 4 needs `--ids` to show ids), and write the id after `@`:'
    run: dnf group list --hidden; dnf module list
  - do: If the list is empty, the repository has no group data; name the packages themselves.
causes:
  - when: {text: No package}
    title: A package group was asked for as a package
    cause: '`%{group}` is a group of packages. Without `@` before it, %{host} looks for one package of that name.'
    fix:
      - do: 'Write `name: "@%{group}"`, with the quotes.'
  - when: {value: {group: '^@?(?P<name>[\w.+-]+):(?P<stream>[\w.]+)'}}
    confidence: medium
    cause: >-
      The repositories on %{host} have no stream `%{stream}` of the module `%{name}`. Each minor release has its own streams, EL9's default versions
      are plain packages, and EL10 has no modules; or AppStream is not enabled.
    fix:
      - do: 'Choose a stream that this lists, or install the plain package:'
        run: dnf module list %{name}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/dnf.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "No group Development Tools available.", "results": []}
  - source: dnf at 5ad76abc9, dnf/comps.py
    log: |
      Module or Group 'Development tools' is not available.
  - source: dnf at 5ad76abc9, dnf/exceptions.py
    log: |
      missing groups or modules: nodejs:12
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to install some of the specified packages", "failures": ["No package Development Tools available."]}
near_misses:
  - like: dnf-package-not-found
