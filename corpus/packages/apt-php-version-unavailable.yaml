schema: 1
id: apt-php-version-unavailable
title: The apt sources do not carry this PHP version or extension
confidence: medium
modules: [apt, package]
match:
  pattern:
    - 'No package matching ''(?P<pkg>(?:libapache2-mod-)?php(?P<version>\d(?:\.\d+)?)(?:-[\w.-]+)?)'' is available'
    - 'Unable to locate package (?P<pkg>(?:libapache2-mod-)?php(?P<version>\d(?:\.\d+)?)(?:-[\w.-]+)?)(?:\s|$)'
    - 'Package ''+(?P<pkg>(?:libapache2-mod-)?php(?P<version>\d(?:\.\d+)?)(?:-[\w.-]+)?)''+ has no installation candidate'
unless:
  # These extensions are gone whatever the repository.
  - pattern: 'php8\.\d+-json|php7\.[2-4]-mcrypt'
cause: >-
  No apt source on %{host} offers `%{pkg}`. Each Debian or Ubuntu release ships one PHP version, and any other needs the Sury repository
  (`ppa:ondrej/php`), which serves only OS releases that are still supported.
fix:
  - do: >-
      Set the role's PHP version or package list to a version that this lists. To keep PHP %{version}, use a supported OS release and add
      `ppa:ondrej/php` (packages.sury.org/php on Debian) in an earlier task:
    run: sudo apt-get update && apt-cache search --names-only '^php[0-9.]+-cli$'
  - do: If that repository is added already and the playbook used to work, it has dropped this OS release; move to a newer release or base box.
causes:
  - when: {value: {pkg: '^php[78]\.\d+-(?P<extension>apcu|igbinary|imagick|memcached?|mongodb|msgpack|pear|redis|ssh2|xdebug|yaml)$'}}
    confidence: medium
    cause: >-
      No apt source on %{host} offers `%{pkg}`. `%{extension}` is not part of PHP itself, and many releases package it only without a version, as
      `php-%{extension}`.
    fix:
      - do: Ask for `php-%{extension}` instead, in the task or the role's package list.
      - do: If PHP %{version} is not this release's own version, add `ppa:ondrej/php` (packages.sury.org/php on Debian) in an earlier task.
references:
  - https://github.com/geerlingguy/ansible-role-php/issues/264
  - https://github.com/geerlingguy/ansible-for-devops/issues/617
  - https://github.com/oerdnj/deb.sury.org/issues/611
examples:
  - reported: https://github.com/geerlingguy/ansible-role-php/issues/264
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "No package matching 'php7.1' is available"}
  - reported: https://github.com/geerlingguy/ansible-for-devops/issues/617
    log: |
      fatal: [default]: FAILED! => {"changed": false, "msg": "No package matching 'php8.2-common' is available"}
  - recorded: apt 2.6.1
    log: |
      E: Package 'php7.4-fpm' has no installation candidate
  - recorded: apt 2.6.1
    log: |
      E: Unable to locate package php5.6-cli
      E: Couldn't find any package by glob 'php5.6-cli'
      E: Couldn't find any package by regex 'php5.6-cli'
  - reported: https://github.com/geerlingguy/drupal-pi/issues/32
    log: |
      No package matching 'php7.0-apcu' is available
near_misses:
  - like: apt-php-extension-gone
  - like: apt-package-not-found
