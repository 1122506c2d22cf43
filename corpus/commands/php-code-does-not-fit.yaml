schema: 1
id: php-code-does-not-fit
title: PHP code does not fit the installed PHP or libraries
level: family
confidence: medium
match:
  pattern:
    - '(?:PHP )?Parse error: syntax error, unexpected'
    - 'Fatal error: (?:Uncaught Error: )?(?:Call to undefined (?:function|method)|Class \S+ (?:not found|contains \d+ abstract)|Declaration of \S.{0,300} must be compatible)'
values:
  file: {pattern: 'error: .*? in (\S+\.php)'}
  extension: {pattern: '(?:undefined function (?:\S*\\)?|Class [''"])((?:mb|curl|mysqli|simplexml|xml|gd|ldap|pg)_\w+|DOMDocument|ZipArchive|PDO\b|SimpleXMLElement)'}
  reason: {pattern: '(?:Parse|Fatal) error: (?:Uncaught Error: )?(.{1,140}?) in /'}
cause: >-
  PHP could not load the code%{?file: in `%{file}`}%{?reason:: `%{reason}`}. %{?extension:It needs a PHP
  extension that is not installed for this PHP version (`%{extension}`).}%{!extension:Most often it was written
  for another PHP version than the host has; otherwise for other versions of its libraries.}
fix:
  - do: >-
      Install the extension's package, such as `php-mbstring`, `php-xml` or `php-mysql`; `php -m`
      lists the loaded ones.
    if: extension
  - do: >-
      Compare `php -v` on %{host} with the application's requirements, and pin PHP or the tool
      (Drush, WP-CLI, Composer) to versions that belong together.
  - do: Then run `composer install` again with that PHP.
references:
  - https://github.com/geerlingguy/ansible-for-devops/issues/56
examples:
  - reported: https://github.com/geerlingguy/ansible-for-devops/issues/56
    log: |
      fatal: [default]: FAILED! => {"changed": true, "failed": true, "rc": 255, "stderr": "PHP Fatal error:  Class Symfony\\Component\\Console\\Style\\SymfonyStyle contains 4 abstract methods and must therefore be declared abstract or implement the remaining methods (Symfony\\Component\\Console\\Output\\OutputInterface::isQuiet, Symfony\\Component\\Console\\Output\\OutputInterface::isVerbose, Symfony\\Component\\Console\\Output\\OutputInterface::isVeryVerbose, ...) in /var/www/drupal-8.2.x-dev/vendor/symfony/console/Style/SymfonyStyle.php on line 33"}
  - source: WP-CLI eb52d60cf, features/config.feature
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "wp core version", "msg": "non-zero return code", "rc": 255, "stderr": "PHP Parse error: syntax error, unexpected '?'", "stdout": ""}
near_misses:
  - like: php-memory-limit
