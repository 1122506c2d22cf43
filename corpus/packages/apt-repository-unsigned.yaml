schema: 1
id: apt-repository-unsigned
title: apt cannot authenticate a repository or its packages
confidence: medium
modules: [apt, apt_repository]
match:
  pattern:
    - 'The repository ''+(?P<repo>[^''\s]+)[^'']*''+ is (?:not|no longer) signed'
    - 'There were unauthenticated packages and -y was used'
    - 'The following packages cannot be authenticated'
    - 'There are problems and -y was used without --force-yes'
    - 'signatures were invalid: BADSIG'
    - 'At least one invalid signature was encountered'
unless:
  # sqv names a more exact reason.
  - text: [Failed to parse keyring, Not live until]
  # The text names a more exact reason.
  - pattern: 'NO_PUBKEY|EXPKEYSIG|REVKEYSIG|KEYEXPIRED|Missing key|not considered secure|public key (?:is not available|algorithm)|signed file isn''+t valid|Failed to fetch \S+ \d{3} |will be DOWNGRADED'
cause: >-
  apt on %{host} found no valid signature for %{repo|the repository that these packages come from}. Most often
  its GPG key is missing or expired, or was added after the last cache update. Otherwise the repository is not
  signed at all.
fix:
  - do: >-
      Import the vendor's current key, name it in the source's `signed-by`, then install with
      `update_cache: true`.
  - do: 'See the exact reason, which follows `GPG error`:'
    run: sudo apt-get update
  - do: >-
      If every source fails, check `df -h /var /tmp`, then clear /var/lib/apt/lists and update
      again.
  - do: Only for an unsigned repository that you run yourself, mark the source `[trusted=yes]`.
causes:
  - when: {text: for passing config to apt-key}
    title: apt cannot write to /tmp
    cause: apt checks signatures as the user `_apt`, who cannot create a file in /tmp on %{host}. Most often /tmp has lost its mode 1777; the keys are not at fault.
    fix:
      - do: 'Restore the mode, and correct the task that changed it, such as an `unarchive` or `file` on /tmp:'
        run: sudo chmod 1777 /tmp
      - do: If the mode is right, free space there.
  - when: {text: 'invalid: BADSIG'}
    confidence: medium
    cause: '%{host} has the key, but the index that it got does not match its signature. Most often a caching proxy or apt''s own lists hold files from two different updates.'
    fix:
      - do: 'Fetch the lists afresh, past any cache:'
        run: sudo rm -rf /var/lib/apt/lists/* && sudo apt-get -o Acquire::http::No-Cache=true update
      - do: If it persists, clear the proxy's cache, or wait for the vendor to sign again.
  - when: {pattern: 'At least one invalid signature'}
    confidence: medium
    cause: >-
      apt on %{host} could not check a repository's signature. Most often the disk is full, so its working copy
      was cut short; in a container that is the disk of the Docker host. Otherwise a caching proxy damaged the
      file.
    fix:
      - do: 'Free space on the full disk:'
        run: df -h /var /tmp
      - do: 'Then fetch the lists afresh:'
        run: sudo rm -rf /var/lib/apt/lists/* && sudo apt-get update
      - do: If it happens only in a new image on an old host, upgrade Docker and libseccomp there.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["apt-get", "-q", "update"], "msg": "non-zero return code", "rc": 100, "stderr": "E: The repository 'http://127.0.0.1:8080 ./ Release' is not signed.", "stdout": "Ign:1 http://127.0.0.1:8080 ./ InRelease\nGet:2 http://127.0.0.1:8080 ./ Release [124 B]\nIgn:3 http://127.0.0.1:8080 ./ Release.gpg\nReading package lists..."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "'/usr/bin/apt-get -y -o \"Dpkg::Options::=--force-confdef\" -o \"Dpkg::Options::=--force-confold\"       install 'other=1'' failed: E: There were unauthenticated packages and -y was used without --allow-unauthenticated\n", "rc": 100, "stderr": "E: There were unauthenticated packages and -y was used without --allow-unauthenticated\n", "stdout": "Reading package lists...\nBuilding dependency tree...\nReading state information...\nThe following NEW packages will be installed:\n  other\n0 upgraded, 1 newly installed, 0 to remove and 1 not upgraded.\nNeed to get 20.7 kB of archives.\nAfter this operation, 0 B of additional disk space will be used.\nWARNING: The following packages cannot be authenticated!\n  other\n"}
  - source: apt 2.6.1, methods/gpgv
    log: |
      W: GPG error: http://deb.debian.org/debian bookworm InRelease: At least one invalid signature was encountered.
  - source: apt 1.0.9.9, apt-private/private-download.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "apt-get -y install shop", "msg": "non-zero return code", "rc": 1, "stderr": "E: There are problems and -y was used without --force-yes"}
  - source: apt 3.1.12, methods/gpgv.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "apt-get update", "msg": "non-zero return code", "rc": 1, "stderr": "W: GPG error: http://apt.example.com stable InRelease: The following signatures were invalid: BADSIG 0123456789ABCDEF Shop <repo@example.com>"}
  - source: apt 2.6.1, apt-pkg/contrib/gpgv.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: W:GPG error: http://apt.example.com noble InRelease: Couldn't create temporary file /tmp/apt.conf.Xa1b2c for passing config to apt-key, E:The repository 'http://apt.example.com noble InRelease' is not signed."}
  - source: apt 2.6.1, methods/gpgv.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: W:GPG error: http://apt.example.com noble InRelease: The following signatures were invalid: BADSIG 0123456789ABCDEF Shop"}
near_misses:
  - like: apt-keyring-not-parsed
  - like: apt-signing-key-missing
  - like: apt-signing-key-expired
