schema: 1
id: galaxy-version-is-a-branch
title: A collection's version is a branch name
confidence: medium
match:
  pattern: 'Non integer values in LooseVersion \(''(?P<version>[^'']+)''\)'
cause: >-
  A requirement or galaxy.yml gives `%{version}` as a version, and ansible-galaxy can compare only numbers such as
  1.2.3. A branch works only with a git source.
fix:
  - do: >-
      Give a published version or leave `version` out. For a branch, use the repository's address as `name`, with `type:
      git`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/utils/version.py
examples:
  - source: ansible-core 2.20.3, utils/version.py
    log: |
      ERROR! Unexpected Exception, this is probably a bug: Non integer values in LooseVersion ('main')
near_misses:
  - like: galaxy-role-versions-not-comparable
