schema: 1
id: git-setting-not-set
title: git config found no such setting
confidence: medium
match:
  text: non-zero return code
  command:
    - '\bgit config (?:--\w+ )?(?:--get )?(?P<key>\w+\.[\w.-]+)\s*\z'
    - '\bgit config (?:--\w+ )?(?P<unset>--unset)(?:-all)? (?P<key>\w+\.[\w.-]+)\s*\z'
  jq: '(.rc | IN(1, 5)) and .stdout == "" and .stderr == ""'
cause: '`%{key}` is not set for the task''s user on %{host}, and `git config` says so only with its exit code.'
fix:
  - do: >-
      Use `community.general.git_config`%{?unset: with the state `absent`}, which needs no check first, or give the task
      `failed_when: false`.
references:
  - https://git-scm.com/docs/git-config
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["git", "config", "--global", "--get", "user.email"], "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git config --global user.name ci && git config --global --unset user.email", "msg": "non-zero return code", "rc": 5, "stderr": "", "stdout": ""}
near_misses:
  - like: command-failed-silently
