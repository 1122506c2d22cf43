schema: 1
id: pecl-install-failed
title: PECL could not install an extension
level: family
confidence: medium
modules: [pear, command]
match:
  pattern:
    - 'pecl/(?P<present>\w+) is already installed and is the same as'
    - 'No releases available for package "pecl\.php\.net/'
    - 'pecl/\w+ requires PHP \(version'
    - 'ERROR: `(?:phpize|\S*/configure[^'']*)'' failed'
values:
  reason: {pattern: '(pecl/\w+ requires PHP \([^)]*\)(?:, installed version is [\d.]*\d)?|No releases available for package \S+|`(?:phpize|\S*/configure[^'']*)'' failed)'}
cause: >-
  PECL could not install the extension on %{host}%{?reason:: "%{reason}"}. Most often its newest release needs
  another PHP version; if `phpize` or `configure` failed, `php-dev` or a library's headers are missing.
fix:
  - do: Use the distribution's package (`php-NAME`), or pin a release that supports this PHP.
  - do: >-
      For a build error install `php-dev` and a compiler; for "No releases available" run `pecl channel-update
      pecl.php.net`.
causes:
  - when: {value: {present: .}}
    cause: '`%{present}` is installed on %{host} already, and `pecl install` treats that as a failure.'
    fix:
      - do: 'Use `community.general.pear` with `name: pecl/%{present}`, which skips an installed extension.'
references:
  - https://github.com/evolution/wordpress/pull/136
examples:
  - reported: https://github.com/evolution/wordpress/pull/136
    log: |
      pecl/scream is already installed and is the same as the released version 0.1.0
      install failed
  - source: PEAR 1.10.16, PEAR/REST/13.php
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "pecl install redis", "msg": "non-zero return code", "rc": 1, "stderr": "No releases available for package \"pecl.php.net/redis\""}
  - source: PEAR 1.10.16, PEAR/Dependency2.php
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "pecl install xdebug", "msg": "non-zero return code", "rc": 1, "stderr": "pecl/xdebug requires PHP (version >= 8.0.0), installed version is 7.4.3"}
  - source: PEAR 1.10.16, PEAR/Builder.php
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "pecl install redis", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: `phpize' failed"}
near_misses:
  - like: composer-failed
