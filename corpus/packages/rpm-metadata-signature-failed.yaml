schema: 1
id: rpm-metadata-signature-failed
title: The signature on a repository's metadata could not be verified
confidence: medium
modules: [dnf, yum, zypper]
match:
  pattern:
    - 'repomd\.xml (?:GPG|PGP) signature verification error'
    - 'repomd\.xml signature could not be verified'
    - 'Signature verification failed for file ''+repomd\.xml'
values:
  repo: {pattern: '(?:for repo ''|from repository ''|verified for )([\w.-]+)'}
cause: >-
  %{?repo:Repository `%{repo}`}%{!repo:A repository} has `repo_gpgcheck` on, and %{host} lacks the key that
  signs its repomd.xml, most often because the vendor has rotated it. yum and dnf keep metadata keys apart from
  those that `rpm_key` imports.
fix:
  - do: 'Put the vendor''s current key in `gpgkey=`, then accept it:'
    run: sudo yum clean all && sudo yum -y makecache
  - do: >-
      If the vendor does not sign its metadata, set `repo_gpgcheck: false` and keep `gpgcheck:
      true`.
causes:
  - when: {pattern: 'Signature verification failed for file'}
    confidence: medium
    cause: >-
      The index of %{?repo:repository `%{repo}`}%{!repo:a repository} does not match its signature on %{host}. Most often a mirror or proxy served the two
      from different updates; otherwise the vendor has changed keys.
    fix:
      - do: 'Fetch both afresh, and try later or on another mirror if that fails:'
        run: sudo zypper clean --all && sudo zypper refresh
      - do: 'If the vendor has announced a new key, accept it with `auto_import_keys: true`.'
references:
  - https://github.com/ansible/ansible/issues/20711
  - https://github.com/phusion/passenger/issues/2647
examples:
  - reported: https://github.com/phusion/passenger/issues/2647
    log: |
      Error: Failed to download metadata for repo 'passenger': repomd.xml GPG signature verification error: Bad GPG signature
  - source: yum at 4ed25525, yum/yumRepo.py
    log: |
      [Errno -1] repomd.xml signature could not be verified for vendor
  - source: zypper 1.14.42
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "zypper -n refresh", "msg": "non-zero return code", "rc": 1, "stderr": "Signature verification failed for file 'repomd.xml' from repository 'shop'."}
near_misses:
  - like: rpm-signing-key-missing
