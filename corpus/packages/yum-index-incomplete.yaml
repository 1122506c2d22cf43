schema: 1
id: yum-index-incomplete
title: A repository's index lists no packages file
modules: [yum]
match:
  pattern: 'requested datatype (?:primary|filelists)\w* not available'
cause: >-
  One repository's repomd.xml lacks its package list, so yum cannot use it. Either the copy in the cache on %{host} is
  damaged, or the mirror or Satellite published it incomplete.
fix:
  - do: 'Drop the cache and read the indexes again:'
    run: sudo yum clean all && sudo yum makecache
  - do: If one repository still fails, regenerate its metadata on the server, or disable it.
references:
  - https://github.com/rpm-software-management/yum/blob/4ed25525/yum/repoMDObject.py
examples:
  - source: yum at 4ed25525, yum/repoMDObject.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: requested datatype primary not available\n", "rc": 1, "results": []}
near_misses:
  - like: dnf-metadata-download-failed
