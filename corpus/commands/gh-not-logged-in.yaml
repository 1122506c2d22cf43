schema: 1
id: gh-not-logged-in
title: The GitHub CLI has no login
confidence: high
match:
  pattern: 'To get started with GitHub CLI, please run: gh auth login'
cause: '`gh` has no login for the task''s user on %{host}, and most of its commands need one even for public repositories.'
fix:
  - do: Set `GH_TOKEN` under the task's `environment`, from a vault, or run the task as a user who has logged in.
references:
  - https://cli.github.com/manual/gh_help_environment
examples:
  - source: GitHub CLI 2.23.0, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "gh release download -R example/app", "msg": "non-zero return code", "rc": 4, "stderr": "To get started with GitHub CLI, please run:  gh auth login", "stdout": ""}
near_misses:
  - source: GitHub CLI 2.23.0, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "gh auth status", "msg": "non-zero return code", "rc": 1, "stderr": "You are not logged into any GitHub hosts. Run gh auth login to authenticate.", "stdout": ""}
