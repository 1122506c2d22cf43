schema: 1
id: launchd-load-failed
title: launchd refused to load a service
confidence: medium
modules: [launchd, homebrew_services]
match:
  pattern: '\b(?:Bootstrap|Load) failed: \d+: '
cause: >-
  launchd on %{host} would not load the job; its "Input/output error" is not about the disk. Most often the job
  is loaded already. Otherwise it is disabled, the user has no desktop session, or the plist has the wrong owner
  or mode.
fix:
  - do: >-
      Unload it first (`brew services stop NAME` or `launchctl bootout`), run `launchctl enable` on
      it, and start it again.
  - do: >-
      Run a LaunchAgent as its logged-in user, without `become`. A LaunchDaemon needs root, and a
      plist owned by root:wheel with mode 0644.
references:
  - https://github.com/Homebrew/homebrew-services/issues/362
  - https://github.com/Homebrew/homebrew-services/pull/112
examples:
  - reported: https://github.com/Homebrew/homebrew-services/issues/362
    log: |
      Bootstrap failed: 5: Input/output error
near_misses:
  - like: io-error
