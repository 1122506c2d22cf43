schema: 1
id: keytool-failed
title: keytool could not use the keystore or certificate
level: family
confidence: medium
modules: [java_cert, java_keystore]
match:
  pattern:
    - 'keytool error: [\w.]+: (?P<reason>.{1,160})'
    - '(?P<reason>Keystore was tampered with, or password was incorrect|keystore password was incorrect)'
unless:
  # The operating system's error says more.
  - pattern: 'No such file or directory|Permission denied'
values:
  kind: {pattern: '(password was incorrect|not an X\.509|already exists|does not exist|at least 6)', in: reason}
  meaning:
    of: kind
    table:
      password was incorrect: The keystore was made with another password, often by an earlier run that generated one.
      not an X.509: The file is empty or not a certificate, so the step that made or fetched it failed.
      already exists: An earlier run added this alias, and the command is not idempotent.
      does not exist: The step that adds it was skipped, or used another name or keystore.
      at least 6: The password variable is empty or too short.
cause: 'The Java keystore operation failed: %{reason}.%{?meaning: %{meaning}}'
fix:
  - do: 'List the keystore with the task''s password; Java''s own `cacerts` has `changeit`:'
    run: keytool -list -keystore KEYSTORE
  - do: >-
      Correct the password, alias or file in the task. If the keystore is left from an earlier run
      and can be rebuilt, move it away and run again.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/java_cert.py
  - https://github.com/ansible-collections/community.general/issues/2374
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "keytool -list -keystore /srv/k.p12 -storepass other-one", "delta": "0:00:01.305463", "end": "2026-12-25 21:11:10.233011", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:11:08.927548", "stderr": "", "stderr_lines": [], "stdout": "keytool error: java.io.IOException: keystore password was incorrect", "stdout_lines": ["keytool error: java.io.IOException: keystore password was incorrect"]}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "keytool -importcert -noprompt -alias b -file /srv/a.txt -keystore /srv/k.p12 -storepass changeit", "delta": "0:00:01.818839", "end": "2026-12-25 21:11:12.628534", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:11:10.809695", "stderr": "", "stderr_lines": [], "stdout": "keytool error: java.lang.Exception: Input not an X.509 certificate", "stdout_lines": ["keytool error: java.lang.Exception: Input not an X.509 certificate"]}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "keytool -delete -alias b -keystore /srv/k.p12 -storepass changeit", "delta": "0:00:01.590109", "end": "2026-12-25 21:11:14.725138", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:11:13.135029", "stderr": "", "stderr_lines": [], "stdout": "keytool error: java.lang.Exception: Alias <b> does not exist", "stdout_lines": ["keytool error: java.lang.Exception: Alias <b> does not exist"]}
near_misses:
  - like: private-key-passphrase-wrong
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["keytool", "-importcert", "-noprompt", "-keystore", "k.jks", "-storepass", "changeit", "-file", "ca.crt"], "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "keytool error: java.io.FileNotFoundException: ca.crt (No such file or directory)"}
