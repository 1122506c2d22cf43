schema: 1
id: lock-file-does-not-fit
title: A project's lock file is missing or out of date
confidence: high
match:
  pattern:
    - 'requires a (?P<project>Gemfile)\.lock\. Please make sure you have checked'
    - 'Your bundle is locked to (?P<withdrawn>\S+ \([^)]+\))'
    - '(?P<project>pyproject\.toml) changed significantly since poetry\.lock was last generated'
    - '`(?P<project>npm ci)` (?:command )?can only install (?:with an existing package-lock|packages when your package\.json and)'
    - 'Cannot install with "frozen-lockfile" because (?P<project>pnpm)-lock\.yaml is (?:not up to date|absent)'
    - 'The lockfile at `(?P<project>uv)\.lock` needs to be updated, but'
values:
  lock: {of: project, table: {Gemfile: Gemfile.lock, pyproject.toml: poetry.lock, npm ci: package-lock.json, pnpm: pnpm-lock.yaml, uv: uv.lock}}
  command: {of: project, table: {Gemfile: bundle install, pyproject.toml: poetry lock, npm ci: npm install, pnpm: pnpm install, uv: uv lock}}
cause: The install on %{host} takes its versions from %{lock}, which is missing there or older than the project's list of dependencies.
fix:
  - do: Run `%{command}` where you develop, and commit and deploy %{lock}.
  - do: If it is current, see that the task runs in the project's folder.
causes:
  - when: {value: {withdrawn: .}}
    confidence: medium
    cause: Gemfile.lock pins `%{withdrawn}`, which its source no longer has. Most likely its author withdrew that version.
    fix:
      - do: Run `bundle update` for that gem where you develop, and commit Gemfile.lock.
references:
  - https://bundler.io/man/bundle-install.1.html
examples:
  - source: Bundler 2.3.15, lib/bundler/definition.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "bundle install", "msg": "non-zero return code", "rc": 1, "stderr": "Your bundle is locked to shop (0.3.5) from rubygems repository https://gems.example.com/, but that version can no longer be found in that source."}
  - source: Bundler 2.3.15, lib/bundler/cli/install.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "bundle install", "msg": "non-zero return code", "rc": 1, "stderr": "The deployment setting requires a Gemfile.lock. Please make sure you have checked your Gemfile.lock into version control before deploying."}
  - source: Poetry 2.4.1, src/poetry/installation/installer.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "poetry install", "msg": "non-zero return code", "rc": 1, "stderr": "pyproject.toml changed significantly since poetry.lock was last generated. Run `poetry lock` to fix the lock file."}
  - source: npm 11.19.1, lib/commands/ci.js
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "npm ci", "msg": "non-zero return code", "rc": 1, "stderr": "npm error code EUSAGE\nnpm error The `npm ci` command can only install with an existing package-lock.json or"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["npm", "ci", "--offline", "--no-update-notifier"], "msg": "non-zero return code", "rc": 1, "stderr": "npm error code EUSAGE\nnpm error\nnpm error The `npm ci` command can only install with an existing package-lock.json or\nnpm error npm-shrinkwrap.json with lockfileVersion >= 1. Run an install with npm@5 or\nnpm error later to generate a package-lock.json file, then try again.", "stdout": ""}
  - source: pnpm at 36e5ae6ac8, installing/deps-installer/src/install/index.ts
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pnpm install --frozen-lockfile", "msg": "non-zero return code", "rc": 1, "stderr": "ERR_PNPM_OUTDATED_LOCKFILE Cannot install with \"frozen-lockfile\" because pnpm-lock.yaml is not up to date with package.json"}
  - source: uv 0.12.5, crates/uv/src/commands/project/mod.rs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "uv sync --locked", "msg": "non-zero return code", "rc": 1, "stderr": "error: The lockfile at `uv.lock` needs to be updated, but `--locked` was provided."}
near_misses:
  - like: gem-needs-newer-ruby
