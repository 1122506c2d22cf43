schema: 1
id: rpm-key-uses-sha1
title: rpm refuses a signing key that relies on SHA-1
confidence: medium
modules: [rpm_key, dnf]
match:
  pattern:
    - 'Hash algorithm SHA1 not available'
    - 'error: \S+ key \d+ import failed'
unless:
  # The import failed for lack of root.
  - pattern: 'Permission denied'
cause: >-
  rpm on %{host} would not import or use the key. RHEL 9 and its rebuilds reject keys and signatures
  made with SHA-1, which older vendor keys are.
fix:
  - do: Import the vendor's newer SHA-256 key instead, or update the role that names the old one.
  - do: >-
      If there is none, EL9 (not EL10) can allow SHA-1, which weakens every program on the host.
      Note what `update-crypto-policies --show` prints, and set that again after the install:
    run: sudo update-crypto-policies --set DEFAULT:SHA1
references:
  - https://github.com/cockpit-project/cockpit/pull/20501
  - https://github.com/geerlingguy/ansible-role-filebeat/issues/66
  - https://github.com/rsyslog/rsyslog-pkg-rhel-centos/issues/125
examples:
  - reported: https://github.com/geerlingguy/ansible-role-rabbitmq/issues/21
    log: |
      warning: Signature not supported. Hash algorithm SHA1 not available.
      error: /tmp/tmpmr4u5_j7: key 1 import failed.
near_misses:
  - like: rpm-signing-key-missing
  - source: rpm 4.18.0
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "rpm --import key.asc", "msg": "non-zero return code", "rc": 1, "stderr": "error: can't create transaction lock on /var/lib/rpm/.rpm.lock (Permission denied)\nerror: key.asc: key 1 import failed."}
