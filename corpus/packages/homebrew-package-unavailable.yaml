schema: 1
id: homebrew-package-unavailable
title: The Homebrew formula or cask was renamed, disabled or removed
confidence: medium
modules: [homebrew, homebrew_cask]
match:
  pattern:
    - 'No available formula (?:or cask )?with the name "(?P<pkg>[^"]+)'
    - 'Cask ''(?P<pkg>[^'']+)'' is unavailable'
    - 'No (?:formulae or casks|formulae|casks) found for "?(?P<pkg>[\w@./+-]*\w)'
    - 'Error: (?:Cask )?''?(?P<pkg>[\w@./+-]+)''? has been disabled because'
cause: >-
  Homebrew on %{host} no longer offers `%{pkg}` under that name. Most often it was renamed or removed upstream.
  Otherwise it is in a tap that is not added, or is a cask asked for as a formula or the reverse.
fix:
  - do: 'Find its current name, and change or drop it in your package list:'
    run: brew update && brew search %{pkg}
  - do: >-
      Add its tap first with `community.general.homebrew_tap`, and install applications with
      `homebrew_cask`.
causes:
  - when: {pattern: 'has been disabled because (?P<reason>[^!\n]{1,120})'}
    cause: Homebrew has disabled `%{pkg}`, "because %{reason}", and no longer installs it.
    fix:
      - do: 'Drop it from your package list, or name a current version or successor:'
        run: brew search %{pkg}
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/homebrew.py
  - https://github.com/geerlingguy/ansible-role-homebrew/pull/7
examples:
  - reported: https://github.com/wincent/wincent/issues/53
    log: |
      Error: No available formula with the name "srm"
  - source: Homebrew at aad366ffaf, Library/Homebrew/cmd/install.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: No formulae or casks found for ngnix."}
  - source: Homebrew at aad366ffaf, Library/Homebrew/cask/exceptions.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: Cask 'firefx' is unavailable."}
  - source: Homebrew 6.0.18, Library/Homebrew/formula_installer.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: shop has been disabled because it is not maintained upstream!"}
near_misses:
  - like: homebrew-tap-retired
