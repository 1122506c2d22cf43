schema: 1
id: apt-download-corrupt
title: A file that apt downloaded is not what the index promised
confidence: medium
retryable: true
modules: [apt]
match:
  pattern:
    - 'Hash Sum mismatch'
    - 'File has unexpected size \(\d+ != \d+\)'
    - 'Failed to fetch \S+ Size mismatch'
    - 'Failed to fetch \S+/by-hash/\S+ 404'
    - 'signed file isn''+t valid, got ''+(?:NOSPLIT|NODATA)'
values:
  url: {pattern: 'Failed to fetch (\S+)'}
cause: >-
  %{url|A file} arrived on %{host} with the wrong size, hash or content. Most often the mirror was in the middle
  of a sync. If it persists, a caching proxy or captive portal returns a stale copy or a web page.
fix:
  - do: 'Throw away the cached lists and try again in a few minutes:'
    run: sudo apt-get clean && sudo rm -rf /var/lib/apt/lists/* && sudo apt-get update
  - do: >-
      If it persists, bypass the proxy or use another mirror, and check that the source's address is
      still a repository.
causes:
  - when: {pattern: 'Failed to fetch (?P<repo>\S+?)/by-hash/\S+ 404'}
    confidence: medium
    title: A repository lacks an index file that it lists
    cause: >-
      %{repo} exists, but answered 404 for an index file that its own Release file lists. Most often the server or its CDN is in the
      middle of an update; otherwise %{host} or a proxy holds an old copy.
    fix:
      - do: 'Check the source against the vendor''s current address (`https`, not `http`), then drop the cached lists and try again:'
        run: sudo rm -rf /var/lib/apt/lists/* && sudo apt-get update
      - do: If it persists, add `by-hash=no` to the source's options, bypass the proxy, or wait for the vendor.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "'/usr/bin/apt-get -y -o \"Dpkg::Options::=--force-confdef\" -o \"Dpkg::Options::=--force-confold\"       install 'other=1'' failed: E: Failed to fetch http://127.0.0.1:8080/./other_1_all.deb  File has unexpected size (20674 != 20672). Mirror sync in progress? [IP: 127.0.0.1 8080]\n   Hashes of expected file:\n    - SHA256:71059271e81f6b836406940da4878c6bbdaaa56e94f6912237e5e85015ffb167\n    - Filesize:20672 [weak]\nE: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?\n", "rc": 100, "stderr": "E: Failed to fetch http://127.0.0.1:8080/./other_1_all.deb  File has unexpected size (20674 != 20672). Mirror sync in progress? [IP: 127.0.0.1 8080]\n   Hashes of expected file:\n    - SHA256:71059271e81f6b836406940da4878c6bbdaaa56e94f6912237e5e85015ffb167\n    - Filesize:20672 [weak]\nE: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?\n", "stdout": "Reading package lists...\nBuilding dependency tree...\nReading state information...\nThe following NEW packages will be installed:\n  other\n0 upgraded, 1 newly installed, 0 to remove and 1 not upgraded.\nNeed to get 20.7 kB of archives.\nAfter this operation, 0 B of additional disk space will be used.\nGet:1 http://127.0.0.1:8080 ./ other 1 [20.7 kB]\nErr:1 http://127.0.0.1:8080 ./ other 1\n  File has unexpected size (20674 != 20672). Mirror sync in progress? [IP: 127.0.0.1 8080]\n  Hashes of expected file:\n   - SHA256:71059271e81f6b836406940da4878c6bbdaaa56e94f6912237e5e85015ffb167\n   - Filesize:20672 [weak]\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["apt-get", "-q", "update"], "msg": "non-zero return code", "rc": 100, "stderr": "E: Failed to fetch http://127.0.0.1:8080/./InRelease  Clearsigned file isn't valid, got 'NOSPLIT' (does the network require authentication?)\nE: The repository 'http://127.0.0.1:8080 ./ InRelease' is not signed.", "stdout": "Get:1 http://127.0.0.1:8080 ./ InRelease [21 B]\nErr:1 http://127.0.0.1:8080 ./ InRelease\n  Clearsigned file isn't valid, got 'NOSPLIT' (does the network require authentication?)\nReading package lists..."}
  - source: apt 2.6.1, libapt-pkg
    log: |
      E: Failed to fetch http://repo.example.com/pool/app_1.0_all.deb  Hash Sum mismatch
  - reported: https://github.com/NVIDIA/ansible-role-nvidia-driver/pull/42
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:Failed to fetch https://developer.download.nvidia.com/compute/cuda/repos/ubuntu2004/x86_64/by-hash/SHA256/751939d95516afc289908a19e447f0acc1506367f72ed356431a2b1a469cc8ca  404  Not Found [IP: 192.0.2.144 443], E:Some index files failed to download. They have been ignored, or old ones used instead."}
  - source: apt 3.1.12, apt-pkg/acquire-item.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "apt-get -y install shop", "msg": "non-zero return code", "rc": 1, "stderr": "E: Failed to fetch http://apt.example.com/pool/shop_1.0_all.deb  Size mismatch"}
near_misses:
  - like: apt-index-stale
