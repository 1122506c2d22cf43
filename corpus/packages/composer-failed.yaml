schema: 1
id: composer-failed
title: Composer could not install the project
level: family
confidence: medium
modules: [composer]
match:
  pattern:
    - 'Your requirements could not be resolved to an installable set of packages'
    - 'Your lock file does not contain a compatible set of packages'
    - 'Composer could not find a composer\.json'
    - 'Composer\\Downloader\\TransportException'
    - 'contains a Composer plugin which is blocked'
    - 'Script .{1,200} handling the [\w-]+ event returned with error code'
    - 'Could not authenticate against github\.com'
    - 'Failed to download \S+ from (?:dist|source): '
    - 'Could not find (?:a matching version of )?package [\w.-]+/[\w.-]+'
    - 'The "https?://\S+" file could not be downloaded'
    - 'package "\S+" is (?:not present in the lock file|in the lock file as )'
    - 'Aborting as no plugin should be loaded if running as super user'
unless:
  # The system entries advise better on a full or read-only disk.
  - pattern: 'No space left on device|Read-only file system'
values:
  reason: {pattern: '(?:Problem 1 - |^)((?:Root composer\.json requires|Failed to download|The "http|Could not find|Could not authenticate).{1,200}?)\.?$'}
cause: >-
  Composer failed on %{host}%{?reason:: "%{reason}"}. The warning about running as root is not the cause.
fix:
  - do: 'Run it by hand as the same user, and read the first error:'
    run: composer install --no-interaction -v
causes:
  - when: {pattern: 'getaddrinfo (?:for \S+ )?failed|Could not resolve host'}
    confidence: medium
    retryable: true
    cause: DNS on %{host} did not resolve the name of a repository that Composer downloads from.
    fix:
      - do: Repair the nameservers in /etc/resolv.conf, or set `https_proxy` under the task's `environment`.
  - when: {pattern: 'could not be resolved to an installable set|does not contain a compatible set'}
    confidence: medium
    cause: >-
      Composer on %{host} found no set of packages that meets every constraint%{?reason:: "%{reason}"}. Most
      often the host's PHP is another version than the one that composer.lock or the packages were made for.
    fix:
      - do: >-
          Install the PHP version that `Problem 1` asks for, or run `composer update` on the host's version and
          commit composer.lock.
  - when: {pattern: 'Could not authenticate against github\.com'}
    cause: >-
      GitHub refused Composer's download on %{host}. Without a valid token it limits requests and hides private
      repositories.
    fix:
      - do: 'Give Composer a token, as the user that runs it:'
        run: composer config --global github-oauth.github.com TOKEN
  - when: {pattern: '(?P<plugin>[\w.-]+/[\w.-]+)(?: \(installed globally\))? contains a Composer plugin which is blocked'}
    cause: '`%{plugin}` is a Composer plugin, and since 2.2 Composer runs only those that `allow-plugins` lists.'
    fix:
      - do: 'If you trust it, allow it in the project and commit composer.json:'
        run: composer config allow-plugins.%{plugin} true
  - when: {pattern: 'Script (?P<script>.{1,200}) handling the [\w-]+ event returned'}
    confidence: medium
    cause: The packages were installed, and then the project's own script `%{script}` failed on %{host}.
    fix:
      - do: >-
          Read that script's output, just above this line, and supply what it lacks; often that is the `.env`
          file or the database.
      - do: 'If it has to run later, set `no_scripts: true` on the task.'
  - when: {pattern: 'Could not find (?:a matching version of )?package (?P<pkg>[\w.-]+/[\w-]+)'}
    confidence: medium
    cause: >-
      None of Composer's repositories has a version of `%{pkg}` that fits the constraint and
      `minimum-stability`.
    fix:
      - do: 'Correct the name or version, or add the private repository that holds it. To list its versions:'
        run: composer show --all %{pkg}
  - when: {pattern: 'could not find a composer\.json file in (?P<dir>\S+)'}
    cause: Composer ran in %{dir} on %{host}, which holds no composer.json.
    fix:
      - do: Set `working_dir` to the folder that holds it, and check out the project first.
  - when: {pattern: '(?:not present|is) in the lock file'}
    cause: 'composer.lock is out of date: composer.json was changed without it.'
    fix:
      - do: Run `composer update` for the changed packages where you develop, and commit composer.lock.
  - when: {text: no plugin should be loaded if running as super user}
    cause: The task runs Composer as root on %{host}. Composer then switches plugins off, and this project needs one.
    fix:
      - do: 'Run the task as the project''s owner with `become_user`, or allow root:'
        yaml: |
          environment:
            COMPOSER_ALLOW_SUPERUSER: "1"
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/composer.py
examples:
  - reported: https://github.com/maschmann/php-ansible/issues/46
    log: |
      Your requirements could not be resolved to an installable set of packages.
  - reported: https://github.com/composer/composer/issues/8710
    log: |
      Failed to download phpunit/php-code-coverage from dist: Could not authenticate against github.com
  - source: Composer at eba7baa59, src/Composer/Plugin/PluginManager.php
    log: |
      composer/installers contains a Composer plugin which is blocked by your allow-plugins config. You may add it to the list if you consider it safe.
  - source: Composer at eba7baa59, src/Composer/Installer.php
    log: |
      Your lock file does not contain a compatible set of packages. Please run composer update.
  - source: Composer at eba7baa59, src/Composer/EventDispatcher/EventDispatcher.php
    log: |
      Script @php artisan package:discover handling the post-autoload-dump event returned with error code 1
  - source: Composer at eba7baa59, src/Composer/Command/PackageDiscoveryTrait.php
    log: |
      Could not find a matching version of package acme/tools. Check the package spelling, your version constraint and that the package is available in a stability which matches your minimum-stability (stable).
  - source: Composer at eba7baa59, src/Composer/Factory.php
    log: |
      Composer could not find a composer.json file in /srv/app
  - source: Composer at eba7baa59, src/Composer/Package/Locker.php
    log: |
      - Required package "acme/tools" is not present in the lock file.
  - source: Composer at eba7baa59, src/Composer/Console/Application.php
    log: |
      Aborting as no plugin should be loaded if running as super user is not explicitly allowed
  - source: Composer 2.10.2, src/Composer/Util/Http/CurlDownloader.php
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "composer install", "msg": "non-zero return code", "rc": 1, "stderr": "[Composer\\Downloader\\TransportException]\nInvalid credentials"}
  - source: Composer 2.10.2, src/Composer/Util/Http/CurlDownloader.php
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "composer install", "msg": "non-zero return code", "rc": 1, "stderr": "The \"https://repo.example.com/packages.json\" file could not be downloaded (HTTP/2 502 )"}
  - source: Composer at eba7baa59, src/Composer/Util/RemoteFilesystem.php
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "composer install", "msg": "non-zero return code", "rc": 1, "stderr": "The \"https://composer.example.com/packages.json\" file could not be downloaded: php_network_getaddresses: getaddrinfo failed: Temporary failure in name resolution"}
near_misses:
  - source: Composer at eba7baa59, src/Composer/Installer.php
    log: |
      Warning: The lock file is not up to date with the latest changes in composer.json. You may be getting outdated dependencies.
  - like: npm-failed
  - like: apt-https-source-failed
  - source: Composer 2.10.2, src/Composer/Util/Http/CurlDownloader.php
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "composer install", "msg": "non-zero return code", "rc": 1, "stderr": "The \"https://repo.example.com/shop.zip\" file could not be downloaded: No space left on device"}
