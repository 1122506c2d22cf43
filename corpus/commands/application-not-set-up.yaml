schema: 1
id: application-not-set-up
title: A web application is not installed or not found yet
confidence: medium
match:
  pattern:
    - '(?P<app>Nextcloud|ownCloud) is not installed - only a limited number of commands'
    - 'needs a higher bootstrap level to run'
    - 'The site you have requested is not installed'
cause: >-
  The command needs an installed %{app|site}, and the tool found none. Most often the install step failed or was
  skipped. Otherwise the database cannot be reached, or the task ran outside the application's folder.
fix:
  - do: >-
      Run the install step by hand (`occ maintenance:install`, `drush site:install`, `wp core
      install`) and read its error; check the database settings first.
  - do: Set `chdir` to the application's root, and check that its code was deployed there.
references:
  - https://github.com/ReinerNippes/nextcloud/issues/47
  - https://github.com/geerlingguy/drupal-vm/issues/1003
examples:
  - reported: https://github.com/ReinerNippes/nextcloud/issues/47
    log: |
      There are no commands defined in the "config:system" namespace.
      Nextcloud is not installed - only a limited number of commands are available
  - reported: https://github.com/geerlingguy/drupal-vm/issues/1003
    log: |
      Command site-install needs a higher bootstrap level to run - you will need to invoke drush from a more functional Drupal environment to run this command.
  - source: WP-CLI eb52d60cf, features/framework.feature
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "wp option get home", "msg": "non-zero return code", "rc": 1, "stderr": "Error: The site you have requested is not installed.", "stdout": ""}
near_misses:
  - like: wordpress-not-found
