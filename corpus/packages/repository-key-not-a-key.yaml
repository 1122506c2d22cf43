schema: 1
id: repository-key-not-a-key
title: What was given as a repository key is not an OpenPGP key
confidence: medium
modules: [apt_key, rpm_key]
match:
  pattern:
    - 'When importing a key, a valid file must be given'
    - 'could not extract a valid fingerprint to compare'
    - 'no valid OpenPGP data found'
    - 'Unable to extract key from'
    - 'Not a public key: (?P<key>\S+)'
    - '^Not a valid key (?P<key>\S+)'
    - 'import read failed'
    - 'Unable to add a key from (?:binary data|file)'
    - '^(?:.*failed: )?Unexpected gpg output'
unless:
  # The import was refused for another reason, which the text names.
  - pattern: 'can only be used by root|Permission denied|gpg-agent|do not seem to be installed'
  # The key never arrived, for a reason that the text names.
  - pattern: 'gpg: (?:keyserver|decrypt)|Could not resolve host|certificate (?:problem|verif)'
values:
  url: {pattern: '^(https?://\S+)', in: key}
cause: >-
  %{key|The key's address or file} gave %{host} no public key. Most often the address has moved, and returns a
  web page or nothing. Older rpm_key also refuses a key that is not in the text (armoured) form.
fix:
  - do: Use the key address from the vendor's current install guide, or update the role.
  - do: 'Fetch it from the host; it should start with `BEGIN PGP PUBLIC KEY BLOCK`:'
    run: curl -fsSL %{url|KEY_URL} | head -3
causes:
  - when: {pattern: '\b(?P<fetcher>curl|wget): (?:command )?not found'}
    title: The program that was to fetch a key is not installed
    cause: '%{host} has no `%{fetcher}`, so nothing was downloaded and gpg got no key to read.'
    fix:
      - do: Install `%{fetcher}` in an earlier task, or fetch the key with `ansible.builtin.get_url`.
  - when: {pattern: 'gpg: can''t create ''(?P<folder>/[^'']+)/[^''/]+'': No such file'}
    title: The folder for a key does not exist
    cause: gpg cannot write the key, because %{host} has no folder %{folder}.
    fix:
      - do: 'Create it in an earlier task, with `mode: "0755"`, or correct the path. Releases before Debian 12 and Ubuntu 22.04 come without /etc/apt/keyrings.'
  - when: {pattern: 'Not a valid key /|a valid file must be given'}
    confidence: medium
    cause: >-
      The key was given as a file or an id, and %{host} has no such file. rpm_key reads the path on the managed
      host, and cannot import by id.
    fix:
      - do: Give the key's URL, or first copy the file to the host or install the release package that brings it.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt_key.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/rpm_key.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unable to extract key from 'inline data'", "stderr": "gpg: WARNING: no command supplied.  Trying to guess what you mean ...\ngpg: no valid OpenPGP data found.\ngpg: processing message failed: Unknown system error\n", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "curl -s http://127.0.0.1:8080/key.asc | gpg --dearmor >/tmp/k.gpg", "msg": "non-zero return code", "rc": 2, "stderr": "gpg: no valid OpenPGP data found.", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Not a public key: http://127.0.0.1:8080/key"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Not a valid key /etc/pki/rpm-gpg/RPM-GPG-KEY-app"}
  - source: ansible-core 2.20.3, modules/apt_key.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to continue as we could not extract a valid fingerprint to compare against existing keys."}
  - source: ansible-core 2.20.3, modules/rpm_key.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "When importing a key, a valid file must be given"}
  - source: ansible-core 2.20.3, modules/apt_key.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to add a key from binary data"}
  - source: rpm at a8f0192ae, lib/rpmchecksig.cc
    log: |
      error: /tmp/vendor.key: import read failed(2).
  - reported: https://github.com/AtlasOfLivingAustralia/ala-install/issues/275
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": "curl https://www.apache.org/dist/cassandra/KEYS | sudo apt-key add -", "rc": 2, "stderr": "/bin/sh: 1: curl: not found\ngpg: no valid OpenPGP data found."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": "cat /usr/share/keyrings/debian-archive-keyring.gpg | gpg --batch --dearmor -o /etc/apt/keyring/vendor.gpg", "rc": 2, "stderr": "gpg: can't create '/etc/apt/keyring/vendor.gpg': No such file or directory\ngpg: no valid OpenPGP data found.\ngpg: dearmoring failed: No such file or directory"}
  - source: ansible-core 2.20.3, lib/ansible/modules/rpm_key.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unexpected gpg output"}
near_misses:
  - like: windows-security-policy-rejected
  - source: GnuPG 2.2.40
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "gpg --import key.asc", "msg": "non-zero return code", "rc": 1, "stderr": "gpg: can't open 'key.asc': Permission denied\ngpg: no valid OpenPGP data found."}
  - source: GnuPG 2.2.40
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "curl -fsSL https://example.com/key.asc | gpg --dearmor", "msg": "non-zero return code", "rc": 1, "stderr": "curl: (6) Could not resolve host: example.com\ngpg: no valid OpenPGP data found."}
