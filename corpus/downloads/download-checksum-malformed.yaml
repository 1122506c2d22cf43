schema: 1
id: download-checksum-malformed
title: get_url's checksum is not in the form algorithm:value
confidence: medium
modules: [get_url, uri]
match:
  pattern:
    - 'The checksum parameter has to be in format'
    - 'The checksum format is invalid'
    - 'Could not hash file .* with algorithm ''(?P<algorithm>(?:sha-\d+|sha\d+sum|md5sum|(?-i:SHA\d+|MD5)))'''
cause: >-
  `checksum` must be an algorithm, a colon, and hexadecimal digits or a URL. Most often the prefix is missing;
  otherwise the value is empty, as when a role has no checksum for this version or architecture.
fix:
  - do: 'Print the value with `debug`, and make it one of these:'
    yaml: |
      checksum: sha256:HEX_DIGITS
      # or
      checksum: sha256:https://example.com/SHA256SUMS
  - do: If it already has the second form, upgrade Ansible. Before 2.7 it takes no URL there.
causes:
  - when: {value: {algorithm: .}}
    cause: Python knows no algorithm called `%{algorithm}`.
    fix:
      - do: Write its name in lower case and with nothing added, as in `sha256`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/get_url.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "checksum_dest": null, "checksum_src": null, "dest": "/tmp/app.tgz", "elapsed": 0, "msg": "The checksum parameter has to be in format <algorithm>:<checksum>", "url": "http://127.0.0.1:8080/app.tgz"}
  - source: ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The checksum format is invalid"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Could not hash file '/home/c.pem' with algorithm 'sha-256'. Available algorithms: sha3_256, md5, shake_128, shake_256, sha512, blake2s, blake2b, sha384, sha1, sha224, sha3_224, sha3_512, sha256, sha3_384"}
near_misses:
  - like: download-checksum-not-listed
