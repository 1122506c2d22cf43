schema: 1
id: pacman-signature-untrusted
title: pacman's keyring is too old to trust a package
confidence: medium
modules: [pacman]
match:
  pattern:
    - 'signature from .{0,120} is (?:unknown trust|marginal trust|invalid)'
    - 'invalid or corrupted package \(PGP signature\)'
    - 'required key missing from keyring'
cause: >-
  The package is signed by a key that the keyring on %{host} does not trust yet, most often because the keyring
  is older than the packager's key. On a new image it may never have been initialised.
fix:
  - do: 'Update the keyring first, then the system:'
    run: sudo pacman -Sy archlinux-keyring && sudo pacman -Su
  - do: On a new image run `pacman-key --init` and `pacman-key --populate` before that.
references:
  - https://github.com/rkiyanchuk/ansible-arch-linux/issues/1
examples:
  - reported: https://github.com/dmarkey/galileo-resurrection/issues/4
    log: |
      error: failed to commit transaction (invalid or corrupted package (PGP signature))
  - source: pacman 6.0.2
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "pacman -S shop", "msg": "non-zero return code", "rc": 1, "stderr": "error: shop: signature from \"Packager <packager@example.com>\" is unknown trust"}
  - source: pacman 6.0.2
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "pacman -S shop", "msg": "non-zero return code", "rc": 1, "stderr": "error: required key missing from keyring"}
near_misses:
  - like: pacman-failed
  - like: gpg-signature-bad
