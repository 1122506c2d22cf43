schema: 1
id: galaxy-yml-invalid
title: The collection's galaxy.yml is missing or incomplete
confidence: high
match:
  pattern:
    - 'The collection galaxy\.yml (?:path|at) ''[^'']+'' (?:does not exist|is missing the following mandatory keys|is incorrectly formatted)'
    - 'Failed to parse the galaxy\.yml at'
    - Invalid version found for the collection
values:
  keys: {pattern: 'mandatory keys: (\w+(?:, \w+)*)'}
cause: >-
  Building a collection, or installing it from source, needs a valid galaxy.yml at its root%{?keys:,
  and this one lacks %{keys}}. Some projects generate the file or its version only when they
  release.
fix:
  - do: >-
      Run the command in the collection's root, with at least these keys and a three-part version:
    yaml: |
      namespace: acme
      name: tools
      version: "1.0.0"
      readme: README.md
      authors: [Your Name]
  - do: For someone else's collection, install a published release instead of the git source.
causes:
  - when: {value: {keys: '^version$'}, pattern: '/ansible-local-'}
    title: A collection's repository has no version in galaxy.yml
    cause: The collection is installed from git, and its galaxy.yml has no `version`. Such projects fill that in only when they release.
    fix:
      - do: Install a published release from Galaxy in place of the git source.
      - do: To use unreleased code, clone it, set `version` in its galaxy.yml and install from that folder.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/galaxy/collection/concrete_artifact_manager.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/galaxy/dependency_resolution/providers.py
examples:
  - source: ansible-core 2.20.3, lib/ansible/galaxy/collection/concrete_artifact_manager.py
    log: |
      [ERROR]: The collection galaxy.yml at '/srv/tools/galaxy.yml' is incorrectly formatted.
  - source: ansible-core 2.14.18, lib/ansible/galaxy/dependency_resolution/providers.py
    log: |
      ERROR! Invalid version found for the collection 'acme.web:1.0'.
  - source: ansible 2.9.27, lib/ansible/galaxy/collection.py
    log: |
      ERROR! Failed to parse the galaxy.yml at '/srv/acme/web/galaxy.yml' with the following error:
      mapping values are not allowed here
  - reported: https://github.com/ansible-collections/openvswitch.openvswitch/issues/59
    log: |
      Starting galaxy collection install process
      Process install dependency map
      ERROR! The collection galaxy.yml at '/home/user/.ansible/tmp/ansible-local-13386898nki5xno/tmphz_7siqo/openvswitch.openvswitch/galaxy.yml' is missing the following mandatory keys: version
near_misses:
  - like: galaxy-archive-not-a-collection
