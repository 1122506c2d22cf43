schema: 1
id: command-already-done
title: A command fails because its work is already done
level: wrapper
confidence: medium
match:
  pattern:
    - '\balready (?:exists?|running|installed|initiali[sz]ed|registered|configured|enabled|(?:been )?taken|a member|launched|be present|mounted|added|there; not retrieving|created|seem to have)\b'
  jq: '.cmd != null and ([(.stderr, .stdout) | strings | select(test("[a-z]"))] | first // "" | split("\n") | map(select(test("[a-z]"))) | length <= 4 and any(test("already"; "i")))'
unless:
  # The remark is then beside the point.
  - pattern: 'warning.{0,200}already|Permission denied|No such file|not found'
  # Something else has it.
  - pattern: '\b(?:port|address) \S+ is already taken'
  # That is a lock, not finished work.
  - pattern: 'Another (?:instance|process)'
values:
  line: {pattern: '^(.{0,120}\balready .{1,80})'}
cause: >-
  The command refuses to repeat what is already there%{?line: (`%{line}`)}. An earlier run or the
  image did it, and `command` and `shell` tasks run every time unless told otherwise.
fix:
  - do: >-
      Skip the task once its result exists, with `creates:` or a `when` on a check, or use a module
      for it.
  - do: 'Or accept that answer:'
    yaml: |
      register: result
      changed_when: result.rc == 0
      failed_when: result.rc != 0 and 'already' not in result.stdout ~ result.stderr
  - do: If it is left from a broken run, remove it and run again.
references:
  - https://github.com/Comcast/ansible-sdkman/issues/50
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", "/srv/w/bad.pem"], "delta": "0:00:00.041319", "end": "2026-12-25 20:25:31.756324", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 20:25:31.715005", "stderr": "", "stderr_lines": [], "stdout": "/srv/w/bad.pem already exists.\nOverwrite (y/n)? ", "stdout_lines": ["/srv/w/bad.pem already exists.", "Overwrite (y/n)? "]}
  - reported: https://github.com/Comcast/ansible-sdkman/issues/50
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": ". /usr/local/sdkman/bin/sdkman-init.sh && sdk install groovy 2.5.8", "msg": "non-zero return code", "rc": 1, "stdout": "\nStop! groovy 2.5.8 is already installed."}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["useradd", "bob"], "delta": "0:00:00.023475", "end": "2026-12-25 20:24:56.938584", "msg": "non-zero return code", "rc": 9, "start": "2026-12-25 20:24:56.915109", "stderr": "useradd: user 'bob' already exists", "stderr_lines": ["useradd: user 'bob' already exists"], "stdout": "", "stdout_lines": []}
  - reported: https://github.com/StreisandEffect/discussions/issues/120
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["gpg-agent", "--homedir", "/root/.gnupg", "--daemon"], "delta": "0:00:00.361822", "msg": "non-zero return code", "rc": 2, "stderr": "gpg-agent: a gpg-agent is already running - not starting a new one", "stdout": ""}
  - source: pm2 31adee80, lib/API.js
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pm2 start app.js", "msg": "non-zero return code", "rc": 1, "stderr": "[PM2][ERROR] Script already launched, add -f option to force re-execution", "stdout": ""}
  - source: wp-cli core-command 52041f68, src/Core_Command.php
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "wp core download", "msg": "non-zero return code", "rc": 1, "stderr": "Error: WordPress files seem to already be present here.", "stdout": ""}
  - source: Django 3.2.25, django/contrib/auth/management/commands/createsuperuser.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "python manage.py createsuperuser --noinput", "msg": "non-zero return code", "rc": 1, "stderr": "CommandError: Error: That username is already taken.", "stdout": ""}
  - source: asdf 25b3911c, internal/plugins/plugins.go
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "asdf plugin add nodejs", "msg": "non-zero return code", "rc": 2, "stderr": "Plugin named nodejs already added", "stdout": ""}
  - source: Wget 1.21.3, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "wget -nc -O app.tgz https://example.com/app.tgz", "msg": "non-zero return code", "rc": 1, "stderr": "File ‘app.tgz’ already there; not retrieving.", "stdout": ""}
near_misses:
  - like: svn-checkout-blocked
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [debian12]: FAILED! => {"changed": true, "cmd": "mkdir -p /home/ci/project/out; mkdir /home/ci/project/no/such; git init -q --bare out/r.git; git -C repo branch master", "msg": "non-zero return code", "rc": 128, "stderr": "mkdir: cannot create directory ‘/home/ci/project/no/such’: No such file or directory\nfatal: a branch named 'master' already exists", "stdout": ""}
  - like: certbot-already-running
