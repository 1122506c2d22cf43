schema: 1
id: rpm-signing-key-missing
title: An RPM is signed with a key that the host does not trust
confidence: medium
modules: [dnf, dnf5, yum, zypper]
match:
  pattern:
    - 'Failed to validate GPG signature(?: for (?P<pkg>\S*\w))?'
    - 'Public key for (?P<pkg>\S+) is not installed'
    - 'GPG keys listed for the .{0,120} repository are already installed but they are not correct'
    - 'GPG check FAILED'
    - 'RPM is signed but failed to match with known keys'
    - 'Import of (?:the )?key(?:\(s\))? didn''+t help'
    - 'you do not have any GPG public keys installed'
    - 'check for package "(?P<pkg>[^"]+)" .{0,300}does not have any OpenPGP keys configured'
unless:
  # No key would help with these.
  - pattern: 'is not signed|SHA1 not available'
cause: >-
  The RPM database on %{host} lacks the GPG key that signed %{?pkg:`%{pkg}`}%{!pkg:the package}. If this source
  used to work, its vendor has changed keys; for a new one, the key was never imported. The dnf module checks
  RPMs given by URL or path too, although the dnf command does not.
fix:
  - do: 'Import the vendor''s current key in an earlier task:'
    yaml: |
      - ansible.builtin.rpm_key:
          key: KEY_URL
  - do: Update `gpgkey=` in the .repo file, or the role or `*-release` package that writes it.
  - do: >-
      See which key signed it; if the answer is `(none)`, only `disable_gpg_check: true` installs
      it:
    run: rpm -qpi --nosignature FILE.rpm | grep Signature
causes:
  - when: {value: {pkg: '^epel-release-(?:latest-)?(?P<release>\d+)'}}
    cause: >-
      The task installs `%{pkg}`, which brings EPEL's GPG key but is itself signed with it. The dnf module checks an RPM given by URL, and %{host} does
      not have that key yet.
    fix:
      - do: 'Import the key in an earlier task, or upgrade the role:'
        yaml: |
          - ansible.builtin.rpm_key:
              key: https://dl.fedoraproject.org/pub/epel/RPM-GPG-KEY-EPEL-%{release}
  - when: {pattern: 'already installed but they are not correct|Import of (?:the )?key(?:\(s\))? didn''+t help'}
    confidence: medium
    cause: >-
      %{?pkg:`%{pkg}`}%{!pkg:The package} is signed with another GPG key than the one that its repository's `gpgkey=` names on %{host}. Most likely the
      vendor has changed keys, and the role or release package still names the old one.
    fix:
      - do: Import the vendor's current key with `ansible.builtin.rpm_key`, and put it in `gpgkey=`; or upgrade the role or the `*-release` package.
  - when: {value: {pkg: '-(?:release|repo)\b'}}
    cause: >-
      `%{pkg}` sets up a repository, and is itself signed with a GPG key that %{host} does not have yet. The dnf module checks an RPM given by
      URL or path, although the dnf command does not.
    fix:
      - do: 'Import the vendor''s current key in an earlier task, or upgrade the role:'
        yaml: |
          - ansible.builtin.rpm_key:
              key: KEY_URL
      - do: 'If the vendor does not sign this RPM, set `disable_gpg_check: true` on that one task.'
  - when: {value: {pkg: '\.el\d+_\d|\.module_el\d'}}
    confidence: medium
    cause: >-
      `%{pkg}` looks like an update from the distribution itself, and is signed with a GPG key that %{host} does not have. Most likely the image is older than a change of
      key, as AlmaLinux 8 made in January 2024.
    fix:
      - do: Use a newer image, or import the distribution's current key with `ansible.builtin.rpm_key` before any package task.
      - do: If it is a vendor's package, import that vendor's key instead.
  - when: {pattern: '^Failed to validate GPG signature for [^\s:]+$'}
    confidence: medium
    cause: >-
      %{host} could not verify `%{pkg}`: either its vendor's current GPG key was never imported, or the RPM is not signed at all. The dnf module checks RPMs
      given by URL or path too, although the dnf command does not.
    fix:
      - do: 'Import the vendor''s key with `ansible.builtin.rpm_key` in an earlier task. If the vendor does not sign it, set `disable_gpg_check: true` on that one task.'
      - do: 'See which key signed it, if any:'
        run: rpm -qpi --nosignature FILE.rpm | grep Signature
references:
  - https://github.com/ansible/ansible/issues/71634
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/dnf.py
examples:
  - reported: https://github.com/geerlingguy/ansible-role-repo-remi/issues/21
    log: |
      Failed to validate GPG signature for remi-release-8.1-2.el8.remi.noarch
  - reported: https://github.com/pboros/mysql8_administration_labs/issues/1
    log: |
      The GPG keys listed for the "Percona-Release YUM repository - x86_64" repository are already installed but they are not correct for this package.
  - source: dnf at 5ad76abc9, dnf/base.py and dnf/cli/cli.py
    log: |
      Public key for agent-1.0-1.x86_64.rpm is not installed
      Error: GPG check FAILED
  - source: dnf at 5ad76abc9, dnf/base.py
    log: |
      Import of key(s) didn't help, wrong key(s)?
  - source: dnf at 5ad76abc9, dnf/cli/commands/__init__.py
    log: |
      However, you do not have any GPG public keys installed. You need to download
      the keys for packages you wish to install and install them.
  - reported: https://github.com/NVIDIA/ansible-role-nvidia-driver/pull/45
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to validate GPG signature for epel-release-8-13.el8.noarch"}
  - reported: https://github.com/vitabaks/postgresql_cluster/commit/c224424e0a1a35996de5a219470512fc9000eaf9
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to validate GPG signature for openssh-8.0p1-19.el8_9.2.x86_64: Public key for openssh-8.0p1-19.el8_9.2.x86_64.rpm is not installed"}
  - reported: https://github.com/vitabaks/postgresql_cluster/commit/75022e9b05e9a76c0841ead162f6cb993b3cb5b4
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to validate GPG signature for vip-manager-1.0_1-1.x86_64"}
  - source: dnf5 5.4.4.0, libdnf5/base/transaction.cpp
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "dnf install -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "OpenPGP check for package \"shop-1.0-1.x86_64\" (/var/cache/libdnf5/shop-1.0-1.x86_64.rpm) from repo \"shop\" has failed: The repository does not have any OpenPGP keys configured."}
  - reported: https://github.com/kubernetes-sigs/image-builder/issues/1441
    log: |
      Error(1514) : RPM is signed but failed to match with known keys. Use --nogpgcheck to ignore.
near_misses:
  - like: rpm-not-signed
