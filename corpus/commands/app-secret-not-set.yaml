schema: 1
id: app-secret-not-set
title: The application's secret key was not deployed
confidence: medium
match:
  pattern:
    - 'Missing `secret_key_base` for'
    - 'Missing encryption key to decrypt'
    - 'ActiveSupport::MessageEncryptor::InvalidMessage'
    - '(?P<laravel>No application encryption key has been specified)'
cause: >-
  Rails on %{host} lacks its secret, or has a master key that does not fit its credentials. `config/master.key` is not in the
  repository, and tasks read no login profile.
fix:
  - do: >-
      Deploy the project's `config/master.key`, or set `RAILS_MASTER_KEY` or `SECRET_KEY_BASE` under the task's `environment`,
      from a vault.
causes:
  - when: {value: {laravel: .}}
    cause: Laravel on %{host} has no `APP_KEY`. The `.env` file is missing or lacks it, or a cached configuration is older than that file.
    fix:
      - do: Put the application's `APP_KEY` in `.env` before this task, and run `php artisan config:clear`.
      - do: Only for a new site, run `php artisan key:generate --force`; a new key makes existing encrypted data unreadable.
references:
  - https://guides.rubyonrails.org/security.html#custom-credentials
examples:
  - source: Rails 6.1.7.10, railties/lib/rails/application.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "bundle exec rake db:migrate", "msg": "non-zero return code", "rc": 1, "stderr": "rake aborted!\nArgumentError: Missing `secret_key_base` for 'production' environment, set this string with `bin/rails credentials:edit`", "stdout": ""}
  - source: Rails 6.1.7.10, activesupport/lib/active_support/encrypted_file.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "bundle exec rake db:migrate", "msg": "non-zero return code", "rc": 1, "stderr": "Missing encryption key to decrypt file with. Ask your team for your master key and write it to config/master.key or put it in the ENV['RAILS_MASTER_KEY'].", "stdout": ""}
  - source: Rails 6.1.7.10, activesupport/lib/active_support/message_encryptor.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "bundle exec rake db:migrate", "msg": "non-zero return code", "rc": 1, "stderr": "rake aborted!\nActiveSupport::MessageEncryptor::InvalidMessage", "stdout": ""}
  - source: Laravel 8.83.26, Illuminate/Encryption/MissingAppKeyException.php
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "php artisan db:seed --force", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "No application encryption key has been specified."}
near_misses:
  - like: application-not-set-up
