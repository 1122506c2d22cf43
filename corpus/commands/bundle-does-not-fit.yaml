schema: 1
id: bundle-does-not-fit
title: The installed gems do not fit the project's Gemfile.lock
confidence: medium
match:
  pattern:
    - 'You have already activated (?P<active>\S+ [\w.]+), but your Gemfile requires'
    - 'Your bundle only supports platforms .{1,200} but your local platform is (?P<platform>[\w-]+)'
    - '(?P<frozen>install in deployment mode after changing)'
    - 'Could not find (?P<gem>[\w.-]+-\d[\w.-]*).{0,600} in any of the sources'
cause: >-
  Bundler does not find `%{gem|}` on %{host}. Most often `bundle install` has not run for this user, Ruby and folder; if this is
  the install, that version was withdrawn.
fix:
  - do: Run `bundle install` first, with the same `chdir`, `become_user` and Ruby as this task.
  - do: If the install itself says this, run `bundle update` for that gem in the repository, and commit Gemfile.lock.
causes:
  - when: {value: {active: .}}
    cause: Ruby loaded %{active} before Bundler could choose the version in Gemfile.lock.
    fix:
      - do: Start the command with `bundle exec`. If it is one of Ruby's default gems, update Bundler or pin the Gemfile to that version.
  - when: {value: {platform: .}}
    cause: Gemfile.lock was made on another kind of machine, and does not list `%{platform}`.
    fix:
      - do: In the repository, run `bundle lock --add-platform %{platform}`, and commit Gemfile.lock.
  - when: {value: {frozen: .}}
    cause: The Gemfile differs from Gemfile.lock, and in deployment mode Bundler may not update that file.
    fix:
      - do: Run `bundle install` in the repository, and commit Gemfile.lock.
references:
  - https://bundler.io/guides/deploying.html
examples:
  - source: Bundler 2.3.15, lib/bundler/runtime.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "rake db:migrate", "msg": "non-zero return code", "rc": 1, "stderr": "You have already activated rake 12.3.3, but your Gemfile requires rake 13.0.6.", "stdout": ""}
  - source: Bundler 2.3.15, lib/bundler/definition.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "bundle install", "msg": "non-zero return code", "rc": 16, "stderr": "Your bundle only supports platforms [\"arm64-darwin-22\"] but your local platform is x86_64-linux.", "stdout": ""}
  - source: Bundler 2.3.15, lib/bundler/definition.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "bundle install --deployment", "msg": "non-zero return code", "rc": 16, "stderr": "You are trying to install in deployment mode after changing\nyour Gemfile.", "stdout": ""}
  - source: Bundler 2.3.15, lib/bundler/spec_set.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "bundle exec rake", "msg": "non-zero return code", "rc": 7, "stderr": "Could not find rake-13.0.1 in any of the sources", "stdout": ""}
near_misses:
  - like: program-library-missing
