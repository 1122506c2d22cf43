schema: 1
id: homebrew-not-writable
title: The task's user does not own Homebrew's folders
confidence: medium
modules: [homebrew, homebrew_cask]
match:
  pattern:
    - 'The following directories are not writable by your user: (?P<dir>/\S+)'
    - 'Error: (?P<dir>/(?:usr/local|opt/homebrew|home/linuxbrew)\S*) (?:is not writable|must be writable)'
cause: >-
  brew cannot write to %{dir} on %{host}, which belongs to another account. Most often an earlier `sudo` left
  the folder to root; otherwise the task did not run as the user who owns Homebrew.
fix:
  - do: 'See who owns it, and run the Homebrew tasks as that user:'
    run: ls -ld %{dir}
  - do: 'If root owns it and only Homebrew uses it, give it back, as the user who runs brew. Add `-R` only for a folder that holds nothing else, never for /usr/local itself:'
    run: sudo chown "$(whoami)" %{dir}
references:
  - https://github.com/geerlingguy/ansible-collection-mac/issues/71
examples:
  - reported: https://github.com/geerlingguy/ansible-collection-mac/issues/71
    log: |
      Error: The following directories are not writable by your user:
      /opt/homebrew
  - source: Homebrew at aad366ffaf, Library/Homebrew/cmd/update.sh
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: /opt/homebrew/Cellar is not writable."}
near_misses:
  - like: homebrew-run-as-root
  - like: dest-not-writable
