schema: 1
id: gpg-key-missing
title: gpg does not have the key that it needs
level: family
confidence: medium
match:
  pattern:
    - 'gpg: Can''t check signature: (?:No public key|public key not found)'
    - 'gpg: (?:decryption|signing) failed: (?P<secret>No secret key|secret key not available)'
    - 'gpg: (?P<recipient>\S+): skipped: (?:No public key|No data|No name|public key not found)'
    - 'gpg: error reading key: (?P<listed>No public key|No secret key)'
    - 'There is no assurance this key belongs to the (?P<untrusted>named user)'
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
causes:
  - when: {value: {recipient: .}}
    cause: >-
      The keyring of the task's user on %{host} has no public key for `%{recipient}`. Each user, root included, has a separate
      `~/.gnupg`.
    fix:
      - do: Import that key in an earlier task, with the same `become_user`, or pass its file with `--recipient-file`.
  - when: {value: {listed: .}}
    confidence: medium
    cause: The task asks for a key that is not in its user's keyring on %{host}. That is normal before the key is imported or generated.
    fix:
      - do: 'If the task only checks, give it `failed_when: false`. Otherwise import the key first, with the same `become_user`.'
  - when: {value: {untrusted: .}}
    title: gpg does not trust the recipient's key
    cause: The recipient's key is imported but not trusted, and gpg cannot ask whether to use it anyway.
    fix:
      - do: Check its fingerprint, then trust it with `gpg --import-ownertrust`, or pass `--trust-model always`.
references:
  - https://github.com/StreisandEffect/streisand/issues/819
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "gpg --homedir /srv/g2 --verify /srv/f.sig /srv/f", "delta": "0:00:00.019364", "end": "2026-12-25 21:09:49.750434", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 21:09:49.731070", "stderr": "gpg: keybox '/srv/g2/pubring.kbx' created\ngpg: Signature made Fri Dec 25 21:09:36 2026 UTC\ngpg:                using EDDSA key 4646B97846CC1F33E1C1F153976D9DB1802BB526\ngpg: Can't check signature: No public key", "stderr_lines": ["gpg: keybox '/srv/g2/pubring.kbx' created", "gpg: Signature made Fri Dec 25 21:09:36 2026 UTC", "gpg:                using EDDSA key 4646B97846CC1F33E1C1F153976D9DB1802BB526", "gpg: Can't check signature: No public key"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "gpg --homedir /srv/g2 --batch -d /srv/f.gpg", "delta": "0:00:00.014697", "end": "2026-12-25 21:09:50.186968", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 21:09:50.172271", "stderr": "gpg: encrypted with ECDH key, ID 4150A826616C7ADD\ngpg: decryption failed: No secret key", "stderr_lines": ["gpg: encrypted with ECDH key, ID 4150A826616C7ADD", "gpg: decryption failed: No secret key"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "gpg --batch -e -r backup@example.com --auto-key-locate local notes", "msg": "non-zero return code", "rc": 2, "stderr": "gpg: keybox '/srv/app/.gnupg/pubring.kbx' created\ngpg: backup@example.com: skipped: No public key\ngpg: notes: encryption failed: No public key", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "gpg --batch --list-keys backup", "msg": "non-zero return code", "rc": 2, "stderr": "gpg: keybox '/srv/app/.gnupg/pubring.kbx' created\ngpg: /srv/app/.gnupg/trustdb.gpg: trustdb created\ngpg: error reading key: No public key", "stdout": ""}
  - source: GnuPG 2.2.40, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "gpg --batch -e -r backup dump.sql", "msg": "non-zero return code", "rc": 2, "stderr": "gpg: 0123456789ABCDEF: There is no assurance this key belongs to the named user", "stdout": ""}
near_misses:
  - recorded: GnuPG 2.2.40
    log: |
      gpg: public key decryption failed: Bad passphrase
      gpg: decryption failed: No secret key
