schema: 1
id: apt-lists-corrupt
title: apt's downloaded package lists are damaged
confidence: medium
modules: [apt]
match:
  pattern:
    - 'The package lists or status file could not be parsed or opened'
    - 'Problem with MergeList'
    - 'The package cache file is corrupted'
    - 'Updating the cache to correct corrupt package lists failed'
unless:
  # The system entries advise better on a full or read-only disk.
  - pattern: 'No space left on device|Read-only file system'
  # A broken .deb ends with the same line.
  - pattern: 'Could not read meta data from'
cause: >-
  A list under /var/lib/apt/lists on %{host} is damaged, most often by an update that was cut off. If it comes
  back, a proxy returns a web page in its place.
fix:
  - do: 'Fetch the lists afresh:'
    run: sudo rm -rf /var/lib/apt/lists/* && sudo apt-get update
  - do: >-
      If the error names /var/lib/dpkg/status, restore that file from status-old or /var/backups
      instead.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["apt-get", "install", "-y", "app"], "msg": "non-zero return code", "rc": 100, "stderr": "E: Unable to parse package file /var/lib/apt/lists/_srv_repo_._Packages (1)\nW: You may want to run apt-get update to correct these problems\nE: The package cache file is corrupted", "stdout": "Reading package lists..."}
  - source: apt 2.6.1, libapt-pkg
    log: |
      E: Problem with MergeList /var/lib/apt/lists/deb.debian.org_debian_dists_bookworm_main_binary-amd64_Packages
      E: The package lists or status file could not be parsed or opened.
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Updating the cache to correct corrupt package lists failed:\nE:Read error - read (5: Input/output error)"}
near_misses:
  - like: apt-source-malformed
  - like: apt-deb-file-invalid
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "E:Write error - write (28: No space left on device), E:The package lists or status file could not be parsed or opened."}
