schema: 1
id: galaxy-signature-refused
title: A collection's signature could not be verified
confidence: medium
match:
  pattern:
    - 'Not installing (?P<collection>\S+) because GnuPG signature verification failed'
    - 'Signatures were provided to verify (?P<collection>\S+) but no keyring was configured'
cause: >-
  ansible-galaxy could not verify the signature of %{collection}. Most often the signer's public key is not in its
  keyring, or no keyring is set.
fix:
  - do: >-
      Import the publisher's key into a keyring with `gpg --no-default-keyring --keyring FILE --import KEY`, and pass
      that with `--keyring`. If it still fails, do not install this copy.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/galaxy/collection/__init__.py
examples:
  - source: ansible-core 2.20.3, galaxy/collection/__init__.py
    log: |
      [ERROR]: Not installing acme.tools because GnuPG signature verification failed.
  - source: ansible-core 2.20.3, galaxy/dependency_resolution/dataclasses.py
    log: |
      [ERROR]: Signatures were provided to verify acme.tools but no keyring was configured.
near_misses:
  - like: galaxy-certificate-not-trusted
