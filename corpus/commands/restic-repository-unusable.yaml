schema: 1
id: restic-repository-unusable
title: restic cannot open its repository
confidence: medium
match:
  text:
    - Is there a repository at the following location
    - 'Fatal: wrong password or no key found'
cause: >-
  restic finds no repository at that location. Most often `restic init` has not run there; otherwise the address or the storage's
  credentials are wrong.
fix:
  - do: Run `restic init` once, when `restic cat config` fails, with the same repository and credentials under `environment`.
causes:
  - when: {pattern: 'unable to open config file: (?P<reason>.{0,200}(?:denied|forbidden|unauthorized|refused|access key|signature|no such host|timeout|x509).{0,100})'}
    confidence: medium
    cause: 'restic could not read its storage from %{host}, so it cannot tell whether a repository is there: "%{reason}".'
    fix:
      - do: Correct the address, or the credentials and rights of the task's user. Tasks read no profile, so set keys under `environment`.
  - when: {text: wrong password or no key found}
    cause: The repository was made with another password than the task gives, often one that an earlier run generated.
    fix:
      - do: >-
          Give the original password in `RESTIC_PASSWORD` or its file. Without it the backups cannot be read, so keep them and use
          a new location.
references:
  - https://restic.readthedocs.io/en/stable/030_preparing_a_new_repo.html
examples:
  - source: restic 0.14.0, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "restic snapshots", "msg": "non-zero return code", "rc": 1, "stderr": "Is there a repository at the following location?\n/srv/backup", "stdout": ""}
  - source: restic 0.14.0, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "restic snapshots", "msg": "non-zero return code", "rc": 1, "stderr": "Fatal: wrong password or no key found", "stdout": ""}
  - source: restic 0.14.0, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "restic snapshots", "msg": "non-zero return code", "rc": 1, "stderr": "Fatal: unable to open config file: stat /srv/backup/config: permission denied\nIs there a repository at the following location?\n/srv/backup", "stdout": ""}
near_misses:
  - like: private-key-passphrase-wrong
