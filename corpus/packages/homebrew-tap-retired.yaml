schema: 1
id: homebrew-tap-retired
title: The Homebrew tap is built in now, or was retired
confidence: high
modules: [homebrew_tap]
match:
  pattern:
    - 'Tapping (?P<tap>homebrew/\w+) is no longer typically necessary'
    - '(?P<tap>[\w-]+/[\w-]+) was (?:deprecated\. This tap is now empty|moved\. Tap)'
    - 'failed to tap: (?P<tap>(?:homebrew|caskroom)/[\w-]+)'
unless:
  # The tap is fine, but brew refuses root.
  - pattern: 'Running Homebrew as root'
  # The clone failed on the way, as it would for any tap.
  - pattern: 'Could not resolve host|Failed to connect|timed out|RPC failed|Permission denied'
cause: >-
  Homebrew no longer taps `%{tap}`. It reads core and cask through its API, and has merged its other
  official taps into them or deleted them.
fix:
  - do: >-
      Remove `%{tap}` from the list of taps (`homebrew_taps`, or the Brewfile), and name its
      packages without the tap's prefix.
causes:
  - when: {value: {tap: '^caskroom/'}}
    confidence: medium
    title: The Caskroom taps were renamed
    cause: '`%{tap}` is an old name. The Caskroom taps were renamed to `homebrew/cask` and its like, which Homebrew now has built in.'
    fix:
      - do: Remove `%{tap}` from the list of taps (`homebrew_taps`, or the Brewfile). A Homebrew before version 4 takes the `homebrew/` name instead.
  - when: {pattern: 'failed to tap: \S+$'}
    confidence: medium
    cause: >-
      brew could not tap `%{tap}`, and this version of the module hides why. Most often the tap is built in now, or retired;
      otherwise Homebrew's folder belongs to another user, as after a run as root.
    fix:
      - do: 'See the reason, as the user who owns Homebrew:'
        run: brew tap %{tap}
      - do: If brew says that the tap is not needed or is deprecated, remove it from the list of taps.
      - do: 'If it is denied permission, give the folder back to that user, and run the task with `become: false`.'
references:
  - https://github.com/geerlingguy/mac-dev-playbook/issues/200
  - https://github.com/monero-project/monero/pull/9540
examples:
  - reported: https://github.com/geerlingguy/mac-dev-playbook/issues/200
    log: |
      added: 0, unchanged: 0, error: failed to tap: homebrew/core due to Error: Tapping homebrew/core is no longer typically necessary.
  - source: Homebrew at aad366ffaf, Library/Homebrew/tap.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: homebrew/cask-fonts was deprecated. This tap is now empty and all its contents were either deleted or migrated."}
  - reported: https://github.com/geerlingguy/ansible-role-homebrew/issues/131
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "added: 0, unchanged: 0, error: failed to tap: homebrew/core"}
  - reported: https://github.com/geerlingguy/ansible-role-homebrew/issues/99
    log: |
      failed: [mac1] (item=caskroom/cask) => {"changed": false, "item": "caskroom/cask", "msg": "added: 0, unchanged: 0, error: failed to tap: caskroom/cask"}
near_misses:
  - source: community.general 12.4.0, plugins/modules/homebrew_tap.py, with git's message
    log: |
      failed to tap: homebrew/test-bot due to fatal: unable to access 'https://github.com/Homebrew/homebrew-test-bot/': Could not resolve host: github.com
  - source: community.general 6.6.2, plugins/modules/homebrew_tap.py, with the message of Homebrew's brew.sh
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "failed to tap: homebrew/services due to Error: Running Homebrew as root is extremely dangerous and no longer supported."}
