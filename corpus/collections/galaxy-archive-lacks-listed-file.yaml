schema: 1
id: galaxy-archive-lacks-listed-file
title: A collection's archive lacks a file that it lists
confidence: high
match:
  pattern: 'Collection tar at ''[^'']+'' does not contain the expected file ''(?P<file>[^'']+)'''
cause: >-
  The collection's archive was built badly: its own file list names `%{file}`, which is not in it. Downloading the same
  release again does not help.
fix:
  - do: Install another release of the collection, the newest first, or install it from git with a `git+https://` source.
  - do: If it is yours, build it again from a clean checkout, and list old archives under `build_ignore` in galaxy.yml.
causes:
  - when: {value: {file: '^(?:MANIFEST|FILES)\.json$'}}
    title: The archive is not a built collection
    cause: The archive has no `%{file}` at its top, so `ansible-galaxy collection build` did not make it. A source archive from GitHub is not a collection.
    fix:
      - do: Download the archive from Galaxy, or unpack this one, run `ansible-galaxy collection build` in it and install the result.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/galaxy/collection/__init__.py
examples:
  - reported: https://github.com/CiscoDevNet/intersight-ansible/issues/9
    log: |
      ERROR! Collection tar at '/home/user/.ansible/tmp/ansible-local-30145IzOdo0/tmpZoKgn4/cisco-intersight-1.0.5.tarSpxzFZ.gz' does not contain the expected file 'releases/cisco-intersight-1.0.4.tar.gz'.
  - source: ansible-core 2.14.18, lib/ansible/galaxy/collection/__init__.py
    log: |
      ERROR! Collection tar at '/home/ci/project/tools.tar.gz' does not contain the expected file 'FILES.json'.
near_misses:
  - like: galaxy-archive-not-a-collection
