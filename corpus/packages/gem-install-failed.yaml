schema: 1
id: gem-install-failed
title: gem or Bundler failed
level: family
confidence: medium
modules: [gem, bundler]
match:
  pattern:
    - 'ERROR: While executing gem'
    - 'Could not find a valid gem '''
    - 'ERROR: Error installing [\w.-]+:'
    - '(?:Bundler could|^Could) not find compatible versions(?: for gem|$)'
    - 'Could not find gem '''
    - 'Could not locate Gemfile'
    - 'can''t find gem bundler '
    - 'and Bundler cannot continue'
    - 'Could not fetch specs from '
unless:
  # The system entries advise better on a full or read-only disk.
  - pattern: 'No space left on device|Read-only file system'
values:
  reason: {pattern: '(?:While executing gem \.\.\. |Error installing [\w.-]+: )((?:\([\w:]+\) )?.{1,200}?)\.?$'}
cause: >-
  gem or Bundler failed on %{host}%{?reason:: "%{reason}"}. With rbenv or RVM the task may be using the system's
  Ruby, because tasks do not read the login profile.
fix:
  - do: >-
      For a system-wide install, set `user_install: false` and `become: true`. For rbenv or RVM,
      point `executable` at its gem or bundle.
  - do: >-
      For Bundler, set `chdir` to the Gemfile's folder, and install the version under `BUNDLED WITH`
      in Gemfile.lock.
causes:
  - when: {pattern: '(?:Unable to download data|Could not fetch specs) from (?P<source>\S+).{0,200}certificate verify failed'}
    confidence: medium
    cause: Ruby on %{host} does not trust the certificate of %{source}. Its CA certificates are out of date, or a proxy inspects TLS.
    fix:
      - do: Update `ca-certificates`, add the proxy's CA to them, and set `SSL_CERT_FILE` to that bundle under `environment`.
  - when: {pattern: 'Gem::FilePermissionError'}
    cause: The task's user may not write to the gem folder of this Ruby on %{host}.
    fix:
      - do: 'For a system-wide install, set `become: true`. For rbenv or RVM, point `executable` at its gem command, since tasks do not read the login profile.'
  - when: {pattern: '(?:Unable to download data|Could not fetch specs) from (?P<source>\S+)|Gem::RemoteFetcher::'}
    confidence: medium
    retryable: true
    cause: gem on %{host} could not download from %{source|its source}. Either the network or the source failed, or this Ruby is too old for the source's TLS.
    fix:
      - do: Run again, and set `https_proxy` under `environment` if the host needs one. After an SSL error, update `ca-certificates` and RubyGems.
  - when: {pattern: 'Could not find a valid gem ''(?P<gem>[^'']+)'''}
    confidence: medium
    cause: >-
      No gem source that %{host} could reach has `%{gem}` in that version. Most often the name or version is
      wrong.
    fix:
      - do: 'Correct the name or version:'
        run: gem search --all --exact %{gem}
  - when: {pattern: 'can''t find gem bundler'}
    cause: The Ruby on %{host} lacks the version of Bundler that Gemfile.lock asks for.
    fix:
      - do: 'Install the version under `BUNDLED WITH` in Gemfile.lock, with the same Ruby:'
        run: gem install bundler -v VERSION
  - when: {pattern: 'installing (?P<gem>\S+ \([^)]+\)), and Bundler cannot continue'}
    confidence: medium
    cause: >-
      Bundler could not install `%{gem}` on %{host}. Most often its native extension did not compile, for lack
      of a compiler or a library's headers.
    fix:
      - do: >-
          Install `build-essential`, `ruby-dev` and the library's `-dev` package (`libpq-dev` for pg) first; the
          lines above name the missing header.
  - when: {pattern: 'Could not locate Gemfile'}
    cause: Bundler ran in a folder on %{host} that has no Gemfile.
    fix:
      - do: Set `chdir` to the Gemfile's folder, and check out the project first.
  - when: {pattern: 'Could not find gem ''(?P<gem>[^'']+)'''}
    confidence: medium
    cause: >-
      Bundler cannot find `%{gem}` on %{host}. Most often the bundle has not been installed for this Ruby and
      user.
    fix:
      - do: >-
          Run `bundle install` first, as the same user and in the same folder. If that is what failed, correct
          the gem's name or version in the Gemfile.
  - when: {pattern: 'not find compatible versions'}
    confidence: medium
    cause: The Gemfile's version constraints conflict with each other, or with the Ruby or Bundler on %{host}.
    fix:
      - do: >-
          Install the Ruby that the project asks for, or loosen the constraint that the output names and commit
          Gemfile.lock.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/gem.py
  - https://github.com/ansible-collections/community.general/issues/11397
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["gem", "install", "--local", "railz"], "msg": "non-zero return code", "rc": 2, "stderr": "ERROR:  Could not find a valid gem 'railz' (>= 0) in any repository", "stdout": ""}
  - source: RubyGems at 69ec4a3a5f, lib/rubygems.rb
    log: |
      can't find gem bundler (>= 0.a) with executable bundle (Gem::GemNotFoundException)
  - source: RubyGems at 69ec4a3a5f, bundler/lib/bundler/installer/gem_installer.rb
    log: |
      An error occurred while installing pg (1.5.4), and Bundler cannot continue.
  - source: RubyGems at 69ec4a3a5f, bundler/lib/bundler/shared_helpers.rb
    log: |
      Could not locate Gemfile
  - source: RubyGems at 69ec4a3a5f, bundler/lib/bundler/cli/common.rb
    log: |
      Could not find gem 'puma'.
  - source: RubyGems at 69ec4a3a5f, bundler/lib/bundler/vendor/pub_grub/lib/pub_grub/solve_failure.rb
    log: |
      Could not find compatible versions
  - source: RubyGems of Ruby 3.1, rubygems/command_manager.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "gem install rake", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR:  While executing gem ... (Gem::FilePermissionError)\n    You don't have write permissions for the /var/lib/gems/3.1.0 directory."}
  - source: RubyGems of Ruby 3.1, rubygems/commands/install_command.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "gem install shop", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR:  Error installing shop:\n\tinvalid gem: package metadata is missing"}
  - source: RubyGems of Ruby 3.1, rubygems/errors.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "gem install shop", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR:  Could not find a valid gem 'shop' (>= 0), here is why:\n  Unable to download data from https://gems.example.com/ - bad response Bad Gateway 502"}
  - source: Bundler 2.3.15, lib/bundler/fetcher/index.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "bundle install", "msg": "non-zero return code", "rc": 1, "stderr": "Could not fetch specs from https://gems.example.com/ due to underlying error <SSL_connect returned=1 errno=0 state=error: certificate verify failed>"}
near_misses:
  - source: RubyGems of Ruby 3.1, rubygems/command_manager.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "gem install rake", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR:  While executing gem ... (Errno::ENOSPC)\n    No space left on device"}
