schema: 1
id: laravel-storage-missing
title: Laravel's storage folders do not exist
confidence: high
match:
  text: Please provide a valid cache path
cause: The application on %{host} has no `storage/framework/views`. Git keeps no empty folders, and a shared `storage` starts out empty.
fix:
  - do: Create `views`, `cache` and `sessions` in `storage/framework` before this task, writable by the application's user.
references:
  - https://laravel.com/docs/8.x/structure#the-storage-directory
examples:
  - source: Laravel 8.83.26, Illuminate/View/Compilers/Compiler.php
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "php artisan view:cache", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "Please provide a valid cache path."}
near_misses:
  - like: apt-cache-update-failed
