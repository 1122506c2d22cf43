schema: 1
id: program-refuses-root
title: A program refuses to run as root
level: family
confidence: medium
match:
  pattern:
    - '(?:must not|should not|cannot|can ?not|can''t|do not|don''t|not supposed to) (?:be )?(?:run|executed?|started)(?: \w+){0,2} (?:as|by|with) (?:the )?\"?(?:root|sudo|superuser)\b'
    - 'Running \w+ as root is not allowed'
    - 'looks like you''re running this as root'
    - 'Must not run with sudo'
    - 'Console has to be executed with the user that owns'
unless:
  # These tools only warn, and carry on.
  - pattern: 'run (?:Composer|Bundler) as root|warn.{0,80}as root'
values:
  owner: {pattern: 'user that owns the file (\S+\.php)'}
cause: >-
  %{?owner:This program runs only as the owner of its `%{owner}`, usually the web server's
  user.}%{!owner:The task ran as root, through `become` or the login user, and this program insists
  on an ordinary user.}
fix:
  - do: 'Run this task as the user that owns the application%{!owner:, or set `become: false` on it}:'
    yaml: |
      become: true
      become_user: USER
references:
  - https://github.com/Frojd/Frojd-Bedrock/issues/37
  - https://github.com/cmuench/pacman-auto-update/issues/30
examples:
  - reported: https://github.com/Frojd/Frojd-Bedrock/issues/37
    log: |
      YIKES! It looks like you're running this as root.
  - reported: https://github.com/cmuench/pacman-auto-update/issues/30
    log: |
      ERROR: Running makepkg as root is not allowed
  - source: actions/runner 258d6c857, src/Misc/layoutroot/config.sh
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "./config.sh", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "Must not run with sudo"}
  - reported: https://github.com/nextcloud/ansible-collection-nextcloud-admin/issues/42
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "php occ status", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "Console has to be executed with the user that owns the file config/config.php\nCurrent user: root"}
near_misses:
  - like: must-run-as-root
  - like: keyword-value-invalid
  - reported: https://github.com/geerlingguy/ansible-for-devops/issues/252
    log: |
      TASK [Install Drupal dependencies with Composer.] ****
      fatal: [default]: FAILED! => {"changed": true, "cmd": ["/usr/local/bin/composer", "install", "become_user:", "www-data"], "msg": "non-zero return code", "rc": 1, "stderr": "Do not run Composer as root/super user! See https://getcomposer.org/root for details\nInvalid argument become_user: www-data. Use \"composer require become_user: www-data\" instead to add packages to your composer.json.", "stdout": ""}
