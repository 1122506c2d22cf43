schema: 1
id: rpm-repository-key-unreadable
title: The key that a repository's gpgkey names cannot be read
confidence: medium
modules: [yum, dnf]
match:
  pattern:
    - 'GPG key retrieval failed: '
    - 'Couldn''+t open file (?P<key>/etc/pki/rpm-gpg/[\w.-]+)'
    - 'Invalid GPG Key from (?P<key>\S+):'
values:
  where: {pattern: '(/etc/pki/rpm-gpg/[\w.-]+)', default: '%{key|}'}
cause: >-
  A .repo file on %{host} names a signing key%{?where: (%{where})} that yum or dnf cannot read. For a local
  file, the release package that brings it is not installed; for an address, the key has most likely moved.
fix:
  - do: >-
      Install its release package (such as `epel-release`), or set `gpgkey` to the vendor's current
      key address.
  - do: 'Find the repository:'
    run: grep -rn gpgkey /etc/yum.repos.d
references:
  - https://github.com/tommy-muehle/puppet-vagrant-boxes/issues/2
examples:
  - reported: https://github.com/tommy-muehle/puppet-vagrant-boxes/issues/2
    log: |
      GPG key retrieval failed: [Errno 14] curl#37 - "Couldn't open file /etc/pki/rpm-gpg/RPM-GPG-KEY-EPEL-7"
  - source: yum 3.4.3, yum/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Invalid GPG Key from https://rpm.example.com/key.asc: No key found in given key data"}
near_misses:
  - source: yum 3.4.3, yum/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "yum -y install shop", "msg": "non-zero return code", "rc": 1, "stderr": "Retrieving key from file:///etc/pki/rpm-gpg/RPM-GPG-KEY-shop\nPublic key for shop-1.0-1.x86_64.rpm is not installed"}
