schema: 1
id: homebrew-failed
title: The Homebrew module failed or misread brew
level: family
confidence: medium
modules: [homebrew, homebrew_cask, homebrew_tap]
match:
  pattern:
    - 'Warning: Treating \S+ as a (?:formula|cask)'
    - 'Warning: \S+ \S+ is already installed.{0,20} To re-?install'
    - 'Warning: Cask ''\S+'' is already installed'
    - 'Invalid cask: \S+'
    - 'Bottle Manifest \S+ \('
    - '==> (?:Pouring|Fetching downloads for|Auto-updating Homebrew)'
    - 'modules/homebrew(?:_cask)?\.py", line \d+'
    - 'failed to (?:un)?tap: \S+'
    - 'The `brew link` step did not complete successfully'
    - 'Homebrew Bundle failed'
    - '`brew bundle` failed!'
    - 'Error: .{0,200}/(?:Cellar|Caskroom|Homebrew)/'
    - '✔︎? (?:Bottle|Cask|Formula|JSON API) '
    - 'Error: Cask ''[^'']+'' (?:definition is invalid|is unreadable|conflicts with)'
    - 'Another active Homebrew .{0,30}process is already in progress'
    - 'A `brew .{1,200}` process has already locked '
    - 'Package names for \S+ are missing or ambiguous'
    - 'homebrew-(?:core|cask) is a shallow clone\.'
    - 'because conflicting formulae are installed'
    - 'does not run on macOS versions (?:older|newer|other) than'
    - '\S: no bottle available!'
    - 'unknown or unsupported macOS version: '
    - 'It seems the \w+ source ''[^'']+'' is not there'
    - 'Refusing to load \w+ \S+ from untrusted tap'
    - 'Formulae found in multiple taps'
    - 'This (?:cask|formula) requires macOS\.'
values:
  reason: {pattern: '\bError: (.{1,200}?)\.?$'}
cause: >-
  %{?reason:brew on %{host} said: "%{reason}".}%{!reason:brew printed a warning or progress on %{host} that the
  module took for a failure. Homebrew changes its output often, so most likely community.general is too old for
  it.}
fix:
  - do: 'Upgrade the collection:'
    run: ansible-galaxy collection install --upgrade community.general
    unless: {value: {reason: .}}
  - do: Run the same `brew install` on the host, after `brew update` and `brew doctor`.
  - do: 'Use each package''s current name, `homebrew_cask` for casks, and `become: false`.'
causes:
  - when: {pattern: 'This (?P<kind>cask|formula) requires macOS\.(?:\s|$)'}
    cause: '%{host} runs Homebrew on Linux, and this %{kind} exists only for macOS.'
    fix:
      - do: 'Install it only `when: ansible_facts.os_family == ''Darwin''`.'
  - when: {text: found in multiple taps}
    cause: Several taps on %{host} have a formula of that name, and brew does not choose.
    fix:
      - do: Write the full name, `OWNER/TAP/FORMULA`, as the message lists it, or remove the tap that you no longer need.
  - when: {pattern: 'Warning: Cask ''(?P<cask>[^'']+)'' is already installed'}
    confidence: medium
    cause: '`%{cask}` is a cask, and %{host} has it already. Most likely the task uses the module for formulae, which does not see casks and takes brew''s warning for a failure.'
    fix:
      - do: Install it with `community.general.homebrew_cask`. If the task does that already, upgrade community.general.
  - when: {pattern: 'Another active Homebrew|process has already locked'}
    retryable: true
    cause: Another brew process on %{host} holds the lock that this one needs.
    fix:
      - do: Let it end, and run again. If several of the play's hosts are this one machine, run the task on one at a time.
  - when: {text: is a shallow clone.}
    cause: Homebrew's taps on %{host} are shallow clones, which `brew update` refuses to update.
    fix:
      - do: Run the `git fetch --unshallow` commands that the message prints, once, as the user who owns Homebrew.
  - when: {pattern: 'Cannot install (?P<pkg>\S+) because conflicting formulae are installed\. (?P<other>[\w@./+-]*\w)'}
    cause: '`%{pkg}` has programs of the same names as `%{other}`, which is installed on %{host}.'
    fix:
      - do: 'Keep only one of them in your list, or unlink the installed one first:'
        run: brew unlink %{other}
  - when: {pattern: 'does not run on macOS versions|no bottle available!'}
    confidence: medium
    cause: 'Homebrew has no build of this package for the OS release or processor of %{host}%{?reason:: "%{reason}"}.'
    fix:
      - do: Leave it out of the list on this machine, or move to a macOS release that Homebrew and the package support.
  - when: {text: unknown or unsupported macOS version}
    confidence: medium
    cause: The Homebrew on %{host} does not know this macOS release, most often because macOS was upgraded and Homebrew was not.
    fix:
      - do: 'Bring Homebrew up to date, as its owner:'
        run: brew update-reset
  - when: {pattern: 'It seems the \w+ source ''(?P<app>/Applications/[^'']+)'' is not there'}
    confidence: medium
    cause: Homebrew still records a cask on %{host} whose application, %{app}, was deleted or moved by hand.
    fix:
      - do: 'Make Homebrew forget it, and run again:'
        run: brew uninstall --cask --force CASK
  - when: {pattern: 'from untrusted tap (?P<tap>[\w-]+/[\w-]+)'}
    cause: Homebrew loads a third party's packages only from taps that the user has marked as trusted, and `%{tap}` is not one on %{host}.
    fix:
      - do: 'If you trust it, say so in an earlier task, as the user who runs brew:'
        run: brew trust %{tap}
  - when: {pattern: 'The `brew link` step did not complete'}
    confidence: medium
    cause: >-
      brew installed the formula on %{host} but could not link it. Most often another install's files are in the
      way.
    fix:
      - do: 'See which files those are; if they can go, run it again without `--dry-run`:'
        run: brew link --overwrite --dry-run FORMULA
  - when: {pattern: 'Cask ''(?P<cask>[^'']+)'' (?:definition is invalid|is unreadable)'}
    confidence: medium
    cause: >-
      Homebrew on %{host} cannot read the cask `%{cask}`. Most often Homebrew is older than the cask's
      definition.
    fix:
      - do: 'Update Homebrew before the task:'
        run: brew update
  - when: {pattern: 'Package names for (?P<pkg>\S+) are missing or ambiguous'}
    confidence: medium
    cause: The module could not match `%{pkg}` to one formula on %{host}. Most often that name is an alias.
    fix:
      - do: 'Use the formula''s full, current name, which this prints:'
        run: brew info %{pkg}
      - do: If it is that already, upgrade community.general.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/homebrew.py
  - https://github.com/ansible-collections/community.general/issues/8229
examples:
  - reported: https://github.com/ansible-collections/community.general/issues/8229
    log: |
      Warning: Treating emacs as a formula. For the cask, use homebrew/cask/emacs or specify the `--cask` flag.
  - reported: https://github.com/ansible-collections/community.general/issues/8372
    log: |
      ==> Pouring portable-ruby-3.1.4.el_capitan.bottle.tar.gz
  - reported: https://github.com/ansible/ansible/issues/72144
    log: |
      Invalid cask: dotnet-sdk.
  - reported: https://github.com/geerlingguy/mac-dev-playbook/issues/255
    log: |
      ✔︎ Bottle bash-completion (1.3_3)
  - source: community.general 12.4.0, plugins/modules/homebrew.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Package names for python are missing or ambiguous: python@3.12, python@3.13"}
  - source: Homebrew at aad366ffaf, Library/Homebrew/formula_installer.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: The `brew link` step did not complete successfully"}
  - source: Homebrew at aad366ffaf, Library/Homebrew/cask/exceptions.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: Cask 'editor' definition is invalid."}
  - source: Homebrew at aad366ffaf, Library/Homebrew/bundle/installer.rb
    log: |
      `brew bundle` failed! 1 Brewfile dependency failed to install
  - source: Homebrew 6.0 at aad366ffaf, Library/Homebrew/cmd/update.sh
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: \n  homebrew-core is a shallow clone.\nTo `brew update`, first run:\n  git -C /usr/local/Homebrew/Library/Taps/homebrew/homebrew-core fetch --unshallow"}
  - source: Homebrew 6.0 at aad366ffaf, Library/Homebrew/exceptions.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: Cannot install mysql because conflicting formulae are installed.\n  mariadb: because both install the same binaries\n\nPlease `brew unlink mariadb` before continuing."}
  - source: Homebrew 6.0 at aad366ffaf, Library/Homebrew/extend/os/mac/requirements/macos_requirement.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: This cask does not run on macOS versions older than Sonoma."}
  - source: Homebrew 6.0 at aad366ffaf, Library/Homebrew/formula_installer.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: node: no bottle available!"}
  - source: Homebrew 6.0 at aad366ffaf, Library/Homebrew/macos_version.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: unknown or unsupported macOS version: \"26.0\""}
  - source: Homebrew 6.0 at aad366ffaf, Library/Homebrew/cask/artifact/moved.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: It seems the App source '/Applications/Firefox.app' is not there."}
  - source: Homebrew 6.0 at aad366ffaf, Library/Homebrew/trust.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: Refusing to load formula hashicorp/tap/terraform from untrusted tap hashicorp/tap.\nRun `brew trust --formula hashicorp/tap/terraform` or `brew trust hashicorp/tap` to trust it."}
  - reported: https://github.com/ansible-collections/community.general/issues/864
    log: |
      TASK [Install wkhtmltopdf] ***
      fatal: [localhost]: FAILED! => changed=false
        msg: |-
          Updating Homebrew...
          Warning: Cask 'wkhtmltopdf' is already installed.
  - source: Homebrew 6.0.18, Library/Homebrew/install/check.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Warning: jq 1.7.1 is already installed and up-to-date.\nTo reinstall 1.7.1, run:"}
  - source: Homebrew 6.0.18, Library/Homebrew/resource.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Bottle Manifest jq (1.7.1)"}
  - source: community.general 12.4.0, plugins/modules/homebrew_tap.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "added: 0, unchanged: 0, error: failed to tap: example/tools due to Error: Invalid tap name"}
  - source: community.general 12.4.0, plugins/modules/homebrew.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\n  File \"/tmp/payload.zip/ansible_collections/community/general/plugins/modules/homebrew.py\", line 400, in _get_packages_info\nAssertionError", "msg": "MODULE FAILURE"}
  - source: homebrew-bundle, lib/bundle/installer.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "brew bundle", "msg": "non-zero return code", "rc": 1, "stderr": "Homebrew Bundle failed! 1 Brewfile dependency failed to install."}
  - source: Homebrew 4.0.0, Library/Homebrew/utils/lock.sh
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: Another active Homebrew update process is already in progress."}
  - source: Homebrew 6.0.18, Library/Homebrew/exceptions.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: A `brew install jq` process has already locked /usr/local/var/locks/jq.formula.lock."}
  - source: Homebrew 6.0.18, Library/Homebrew/exceptions.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: No such keg: /opt/homebrew/Cellar/jq"}
  - source: Homebrew 6.0.18, Library/Homebrew/exceptions.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: Formulae found in multiple taps:\n * acme/tools/shop\n * acme/old/shop"}
  - source: Homebrew 6.0.18, Library/Homebrew/extend/os/linux/cask/installer.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: shop: This cask requires macOS."}
near_misses:
  - like: homebrew-run-as-root
  - like: rpm-already-installed
