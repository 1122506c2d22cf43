schema: 1
id: apt-signing-key-missing
title: apt does not have the key that signs a repository
confidence: high
modules: [apt, apt_repository]
match:
  pattern:
    - 'NO_PUBKEY (?P<key>[0-9A-F]{8,40})'
    - 'Missing key (?P<key>[0-9A-F]{16,64}), which is needed to verify signature'
    - 'signatures couldn''+t be verified because the public key'
values:
  repo: {pattern: '(?:GPG error|verification failed): (\S+)'}
cause: >-
  apt on %{host} has no usable copy of the key%{?key: (%{key})} that signs %{repo|a repository}, so every cache update fails. The vendor's current key
  has to be on the host before the source is used, and the source's `signed-by` has to name that file.
fix:
  - do: >-
      Fetch the vendor's current key before any task that updates the cache (as `.asc` if it is text, `.gpg` if binary), and put
      `[signed-by=/etc/apt/keyrings/vendor.asc]` in the source line:
    yaml: |
      - ansible.builtin.get_url:
          url: KEY_URL
          dest: /etc/apt/keyrings/vendor.asc
          mode: "0644"
          force: true
  - do: 'Check that the file holds %{key|the key}:'
    run: gpg --show-keys /etc/apt/keyrings/vendor.asc
causes:
  - when: {pattern: 'keyring (?P<keyring>\S+) are ignored as the file (?P<flaw>is not readable|has an unsupported filetype)'}
    confidence: medium
    cause: >-
      apt on %{host} ignores %{keyring}, which %{flaw}, and so lacks the key%{?key: (%{key})} that signs %{repo|a repository}.
    fix:
      - do: 'Give the file `mode: "0644"`, and name it `.asc` if it is text and `.gpg` if binary.'
      - do: If that file is for another repository, fetch this one's current key too.
  - when: {value: {repo: '(?:debian\.org|(?:archive|security|ports)\.ubuntu\.com)(?:/|$)'}}
    confidence: medium
    cause: >-
      %{repo} is a distribution's own archive, and apt on %{host} lacks its signing key%{?key: (%{key})}. A host comes with its own release's keys, so most
      likely the source is for another distribution or release, such as Debian's backports on Ubuntu or Raspberry Pi OS.
    fix:
      - do: >-
          If the host runs another distribution, remove the source and skip the task that adds it. If the source does fit, import that key first, or
          upgrade `debian-archive-keyring` (`ubuntu-keyring` for Ubuntu's archive).
  - when: {value: {repo: 'jenkins|repo\.mysql\.com|influxdata|grafana\.com|nvidia\.com|hashicorp|yarnpkg|spotify|packages\.cloud\.google|dl\.google\.com'}}
    confidence: medium
    cause: >-
      %{repo} is signed with a key%{?key: (%{key})} that apt on %{host} does not have. This vendor has replaced its key before, so most likely the role or the
      host still has an old one.
    fix:
      - do: 'Upgrade the role, or take the key''s address from the vendor''s current install guide. Fetch it, with `force: true`, over the file that the source''s `signed-by` names.'
      - do: Do that before any task that updates the cache, since each one fails until then.
  - when: {earlier: '\b(?:add|download|fetch|get|import|install)\b.*\b(?:(?:apt|gpg|pgp|repo\w*|signing|the)[ _-]key|keyring)s?\b'}
    confidence: medium
    cause: >-
      An earlier task installed a key on %{host}, and yet apt cannot use it for %{repo|a repository}. The file is in a form that apt does not read (text
      under a `.gpg` name, or not readable by all), `signed-by` does not name it, or it is not the key%{?key: %{key}} that signs the repository now.
    fix:
      - do: 'Save the key with `mode: "0644"`, as `.asc` if it is text and `.gpg` if binary, and name that very path in the source''s `signed-by`.'
      - do: 'If this does not show %{key|the key}, fetch the vendor''s current one, with `force: true`:'
        run: gpg --show-keys KEY_FILE
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt_repository.py
  - https://github.com/wazuh/wazuh-documentation/issues/7924
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["apt-get", "-q", "update"], "msg": "non-zero return code", "rc": 100, "stderr": "W: GPG error: http://127.0.0.1:8080 ./ InRelease: The following signatures couldn't be verified because the public key is not available: NO_PUBKEY 8FE94B4D3FC46C9D\nE: The repository 'http://127.0.0.1:8080 ./ InRelease' is not signed.", "stdout": "Get:1 http://127.0.0.1:8080 ./ InRelease [421 B]\nErr:1 http://127.0.0.1:8080 ./ InRelease\n  The following signatures couldn't be verified because the public key is not available: NO_PUBKEY 8FE94B4D3FC46C9D\nReading package lists..."}
  - reported: https://github.com/molior-dbs/molior/issues/47
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "OpenPGP signature verification failed: http://repo.example.com stable InRelease: Sub-process /usr/bin/sqv returned an error code (1), error message is: Missing key 763F8F0085BF681E, which is needed to verify signature."}
  - reported: https://github.com/wazuh/wazuh-ansible/issues/605
    log: |
      fatal: [server]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: W:GPG error: http://deb.debian.org/debian stretch-backports InRelease: The following signatures couldn't be verified because the public key is not available: NO_PUBKEY 04EE7237B7D453EC NO_PUBKEY 648ACFD622F3D138, E:The repository 'http://deb.debian.org/debian stretch-backports InRelease' is not signed."}
  - reported: https://github.com/geerlingguy/ansible-role-kubernetes/issues/113
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: W:GPG error: https://packages.cloud.google.com/apt kubernetes-xenial InRelease: The following signatures couldn't be verified because the public key is not available: NO_PUBKEY FEEA9169307EA071"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Install the key] ***
      changed: [web1]

      TASK [Refresh the index] ***
      fatal: [web1]: FAILED! => {"changed": false, "cmd": ["apt-get", "update"], "msg": "non-zero return code", "rc": 100, "stderr": "W: GPG error: http://127.0.0.1:8080/apt ./ InRelease: The following signatures couldn't be verified because the public key is not available: NO_PUBKEY 6ECD03D1CAB620AD\nE: The repository 'http://127.0.0.1:8080/apt ./ InRelease' is not signed."}
  - recorded: python-apt 2.6.0
    log: |
      W:file:/srv/repo/./InRelease: The key(s) in the keyring /etc/apt/trusted.gpg.d/shop.gpg are ignored as the file has an unsupported filetype., W:GPG error: file:/srv/repo ./ InRelease: The following signatures couldn't be verified because the public key is not available: NO_PUBKEY 44D5BDF160E22A39
near_misses:
  - like: apt-signing-key-expired
  - like: apt-repository-unsigned
proof:
  setup: |
    make-apt-repo app=1.0
    cd /srv/repo
    gpg --quiet --batch --passphrase '' --quick-generate-key repo@example.com ed25519 sign never
    printf 'Date: %s\nSHA256:\n %s %s Packages\n' "$(date -Ru)" "$(sha256sum <Packages | cut -c1-64)" "$(stat -c %s Packages)" |
      gpg --clearsign >InRelease
    gpg --armor --export >key.asc
    mkdir -p /etc/apt/keyrings
    echo 'deb [signed-by=/etc/apt/keyrings/vendor.asc] file:/srv/repo ./' >/etc/apt/sources.list
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Update the cache
            ansible.builtin.command: apt-get update
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Fetch the key
            ansible.builtin.get_url:
              url: file:///srv/repo/key.asc
              dest: /etc/apt/keyrings/vendor.asc
              mode: '0644'
              force: true
          - name: Update the cache
            ansible.builtin.command: apt-get update
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Update the cache] ********************************************************
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["apt-get", "update"], "delta": "0:00:00.488707", "end": "2026-12-25 20:29:36.184841", "msg": "non-zero return code", "rc": 100, "start": "2026-12-25 20:29:35.696134", "stderr": "W: GPG error: file:/srv/repo ./ InRelease: The following signatures couldn't be verified because the public key is not available: NO_PUBKEY E349BC0D1A69FFDC\nE: The repository 'file:/srv/repo ./ InRelease' is not signed.", "stderr_lines": ["W: GPG error: file:/srv/repo ./ InRelease: The following signatures couldn't be verified because the public key is not available: NO_PUBKEY E349BC0D1A69FFDC", "E: The repository 'file:/srv/repo ./ InRelease' is not signed."], "stdout": "Get:1 file:/srv/repo ./ InRelease [402 B]\nGet:1 file:/srv/repo ./ InRelease [402 B]\nErr:1 file:/srv/repo ./ InRelease\n  The following signatures couldn't be verified because the public key is not available: NO_PUBKEY E349BC0D1A69FFDC\nReading package lists...", "stdout_lines": ["Get:1 file:/srv/repo ./ InRelease [402 B]", "Get:1 file:/srv/repo ./ InRelease [402 B]", "Err:1 file:/srv/repo ./ InRelease", "  The following signatures couldn't be verified because the public key is not available: NO_PUBKEY E349BC0D1A69FFDC", "Reading package lists..."]}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Update the cache] ********************************************************
      [ERROR]: Task failed: Module failed: non-zero return code
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - name: Update the cache
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["apt-get", "update"], "delta": "0:00:00.546585", "end": "2026-12-25 20:29:50.273752", "msg": "non-zero return code", "rc": 100, "start": "2026-12-25 20:29:49.727167", "stderr": "W: GPG error: file:/srv/repo ./ InRelease: The following signatures couldn't be verified because the public key is not available: NO_PUBKEY 366E638583F4ABF8\nE: The repository 'file:/srv/repo ./ InRelease' is not signed.", "stderr_lines": ["W: GPG error: file:/srv/repo ./ InRelease: The following signatures couldn't be verified because the public key is not available: NO_PUBKEY 366E638583F4ABF8", "E: The repository 'file:/srv/repo ./ InRelease' is not signed."], "stdout": "Get:1 file:/srv/repo ./ InRelease [402 B]\nGet:1 file:/srv/repo ./ InRelease [402 B]\nErr:1 file:/srv/repo ./ InRelease\n  The following signatures couldn't be verified because the public key is not available: NO_PUBKEY 366E638583F4ABF8\nReading package lists...", "stdout_lines": ["Get:1 file:/srv/repo ./ InRelease [402 B]", "Get:1 file:/srv/repo ./ InRelease [402 B]", "Err:1 file:/srv/repo ./ InRelease", "  The following signatures couldn't be verified because the public key is not available: NO_PUBKEY 366E638583F4ABF8", "Reading package lists..."]}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
