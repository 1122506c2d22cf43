schema: 1
id: symfony-dev-bundle-missing
title: Symfony runs in its dev environment without the development packages
confidence: medium
match:
  pattern: 'Attempted to load class "(?P<bundle>\w+Bundle)" from namespace'
cause: >-
  Symfony loads `%{bundle}`, which is not installed on %{host}. Most often Composer ran with `--no-dev` while the console uses the
  `dev` environment.
fix:
  - do: 'Set `APP_ENV: prod` (`SYMFONY_ENV` before version 4) under `environment`, for the Composer task too.'
  - do: If production needs the bundle, move its package from `require-dev` to `require`.
references:
  - https://symfony.com/doc/current/deployment.html
examples:
  - source: Symfony 5.4.53, ErrorHandler/ErrorEnhancer/ClassNotFoundErrorEnhancer.php
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "php bin/console cache:clear", "msg": "non-zero return code", "rc": 255, "stderr": "Attempted to load class \"DebugBundle\" from namespace \"Symfony\\Bundle\\DebugBundle\".", "stdout": ""}
near_misses:
  - like: php-code-does-not-fit
