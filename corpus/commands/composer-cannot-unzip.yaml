schema: 1
id: composer-cannot-unzip
title: Composer has nothing to unpack packages with
confidence: high
match:
  pattern: 'The zip extension and unzip(?:/7z)? commands? are both missing'
cause: Composer downloads packages as zip files, and %{host} has neither `unzip` nor PHP's zip extension.
fix:
  - do: Install `unzip` before this task.
references:
  - https://getcomposer.org/doc/00-intro.md
examples:
  - source: Composer 2.5.5, src/Composer/Downloader/ZipDownloader.php
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "composer install", "msg": "non-zero return code", "rc": 1, "stderr": "The zip extension and unzip/7z commands are both missing, skipping.", "stdout": ""}
near_misses:
  - like: unarchive-needs-unzip
