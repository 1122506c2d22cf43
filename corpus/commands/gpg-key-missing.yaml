schema: 1
id: gpg-key-missing
title: gpg does not have the key that it needs
level: family
confidence: medium
match:
  pattern:
    - 'gpg: Can''t check signature: (?:No public key|public key not found)'
    - 'gpg: (?:decryption|signing) failed: (?P<secret>No secret key|secret key not available)'
unless:
  # The key is there, but gpg could not unlock it.
  - pattern: 'public key decryption failed: (?:Bad passphrase|No passphrase|No pinentry|Inappropriate ioctl|Operation cancelled|Timeout)'
values:
  key: {pattern: 'using \w+ key (?:ID )?([0-9A-F]{8,})'}
cause: >-
  %{?secret:The secret key is not in the keyring of the user that the task runs as.}%{!secret:The file is signed
  with a key%{?key: (`%{key}`)} that is not in the task user's keyring. If a task imports one, the publisher has
  most likely changed to a new key.} Each user, root included, has a separate `~/.gnupg`.
fix:
  - do: >-
      Get the key from its owner, check its fingerprint, and import it in an earlier task with the
      same `become_user`:
    run: gpg --import KEYFILE
  - do: >-
      If a role carries the key or its id, upgrade the role or set its variable to the current key.
references:
  - https://github.com/StreisandEffect/streisand/issues/819
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "gpg --homedir /srv/g2 --verify /srv/f.sig /srv/f", "delta": "0:00:00.019364", "end": "2026-12-25 21:09:49.750434", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 21:09:49.731070", "stderr": "gpg: keybox '/srv/g2/pubring.kbx' created\ngpg: Signature made Fri Dec 25 21:09:36 2026 UTC\ngpg:                using EDDSA key 4646B97846CC1F33E1C1F153976D9DB1802BB526\ngpg: Can't check signature: No public key", "stderr_lines": ["gpg: keybox '/srv/g2/pubring.kbx' created", "gpg: Signature made Fri Dec 25 21:09:36 2026 UTC", "gpg:                using EDDSA key 4646B97846CC1F33E1C1F153976D9DB1802BB526", "gpg: Can't check signature: No public key"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "gpg --homedir /srv/g2 --batch -d /srv/f.gpg", "delta": "0:00:00.014697", "end": "2026-12-25 21:09:50.186968", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 21:09:50.172271", "stderr": "gpg: encrypted with ECDH key, ID 4150A826616C7ADD\ngpg: decryption failed: No secret key", "stderr_lines": ["gpg: encrypted with ECDH key, ID 4150A826616C7ADD", "gpg: decryption failed: No secret key"], "stdout": "", "stdout_lines": []}
near_misses:
  - recorded: GnuPG 2.2.40
    log: |
      gpg: public key decryption failed: Bad passphrase
      gpg: decryption failed: No secret key
