schema: 1
id: java-keystore-not-found
title: java_cert has no keystore or alias to import into
modules: [java_cert]
match:
  pattern:
    - 'Module require existing keystore at keystore_path ''(?P<file>[^'']*)'''
    - 'Using local path import from \S+ requires alias argument'
cause: >-
  %{host} has no keystore at `%{file|keystore_path}`. The place of Java's own `cacerts` differs by version:
  `jre/lib/security` up to Java 8, `lib/security` after it.
fix:
  - do: 'Correct `keystore_path` to the installed Java''s. For a new keystore of your own, add `keystore_create: true`.'
causes:
  - when: {pattern: 'requires alias'}
    cause: A certificate from `cert_path` needs a name in the keystore.
    fix:
      - do: Add `cert_alias` to the task.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/java_cert.py
examples:
  - source: community.general 12.4.0, plugins/modules/java_cert.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Module require existing keystore at keystore_path '/usr/lib/jvm/java-17/jre/lib/security/cacerts'"}
  - source: community.general 12.4.0, plugins/modules/java_cert.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Using local path import from /etc/ssl/app.jks requires alias argument."}
near_misses:
  - like: keytool-failed
