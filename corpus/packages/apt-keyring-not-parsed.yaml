schema: 1
id: apt-keyring-not-parsed
title: apt cannot read the keyring that a source names
confidence: high
warns: true
modules: [apt, apt_repository, deb822_repository]
match:
  pattern: 'sqv returned an error code.{0,40} Error: Failed to parse keyring "(?P<keyring>[^"]+)"'
cause: A source on %{host} is signed by %{keyring}, which apt cannot read as a key, so every cache update fails. The file is empty, a saved web page, a GnuPG keybox, or closed to the user `_apt`.
fix:
  - do: 'Fetch the vendor''s key to that path again, with `force: true` and `mode: "0644"`. Convert it with `gpg --dearmor` or `gpg --export`; `gpg --import` writes a keybox.'
causes:
  - when: {text: No such file or directory}
    title: The keyring that a source names does not exist
    cause: A source on %{host} is signed by %{keyring}, which does not exist, so every cache update fails.
    fix:
      - do: Fetch the vendor's key to that very path before any task that updates the cache, or correct the source's `signed-by`.
references:
  - https://manpages.debian.org/trixie/apt/apt-secure.8.en.html
examples:
  - source: apt 3.1.12, methods/sqv.cc, with a reason from sqv 1.3.0
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: W:OpenPGP signature verification failed: https://apt.example.com trixie InRelease: Sub-process /usr/bin/sqv returned an error code (1), error message is: Error: Failed to parse keyring \"/etc/apt/keyrings/shop.gpg\""}
  - source: apt 3.1.12, methods/sqv.cc, with a reason from sqv 1.3.0
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: W:OpenPGP signature verification failed: https://apt.example.com trixie InRelease: Sub-process /usr/bin/sqv returned an error code (1), error message is: Error: Failed to parse keyring \"/etc/apt/keyrings/shop.gpg\"  Caused by: No such file or directory (os error 2), E:The repository 'https://apt.example.com trixie InRelease' is not signed."}
near_misses:
  - like: apt-signing-key-missing
