schema: 1
id: makepkg-failed
title: makepkg could not build an Arch package
confidence: medium
match:
  pattern:
    - 'ERROR: One or more (?P<signed>PGP) signatures could not be verified'
    - 'ERROR: One or more files did not pass the validity check'
    - '==> ERROR: Cannot find the (?P<tool>\w+) binary'
values:
  key: {pattern: 'unknown public key (\w+)'}
cause: A source file that makepkg downloaded on %{host} does not match the PKGBUILD's checksum. Most often upstream has replaced the file, and the PKGBUILD is out of date.
fix:
  - do: Delete the downloaded file, update the PKGBUILD's checkout and build again. If it persists, tell the package's maintainer.
causes:
  - when: {value: {signed: .}}
    confidence: medium
    cause: 'makepkg checks sources with the building user''s own keyring, which on %{host} most likely lacks the author''s key%{?key: (%{key})}.'
    fix:
      - do: 'Compare the key with `validpgpkeys` in the PKGBUILD, and import it as that user:'
        run: gpg --recv-keys %{key|KEY}
  - when: {value: {tool: .}}
    cause: makepkg needs `%{tool}`, which %{host} does not have. PKGBUILDs take the build tools for granted.
    fix:
      - do: Install `base-devel` in an earlier task, and `%{tool}` if that does not bring it.
references:
  - https://wiki.archlinux.org/title/Makepkg
examples:
  - source: makepkg 6.0.2, integrity/verify_signature.sh
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "makepkg -si", "msg": "non-zero return code", "rc": 1, "stderr": "shop.tar.gz ... FAILED (unknown public key 0123456789ABCDEF)\n==> ERROR: One or more PGP signatures could not be verified!"}
  - source: makepkg 6.0.2, integrity/verify_checksum.sh
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "makepkg -si", "msg": "non-zero return code", "rc": 1, "stderr": "==> ERROR: One or more files did not pass the validity check!"}
  - source: makepkg 6.0.2, executable/fakeroot.sh
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "makepkg -si", "msg": "non-zero return code", "rc": 1, "stderr": "==> ERROR: Cannot find the fakeroot binary."}
near_misses:
  - source: makepkg 6.0.2, integrity/verify_signature.sh
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "makepkg -si", "msg": "non-zero return code", "rc": 1, "stderr": "==> WARNING: Warnings have occurred while verifying the signatures."}
