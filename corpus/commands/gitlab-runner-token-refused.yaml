schema: 1
id: gitlab-runner-token-refused
title: GitLab refused the runner's token
confidence: medium
match:
  pattern: 'Registering runner\.\.\. forbidden \(check registration token\)|Verifying runner\.\.\. is (?:not valid|removed)'
cause: GitLab does not accept the token. It was reset, belongs to another instance, or is a registration token where those are switched off.
fix:
  - do: Create a runner in GitLab, and pass its `glrt-` token with `--token` and that instance's `--url`.
references:
  - https://docs.gitlab.com/runner/register/
examples:
  - source: gitlab-runner d79f3e7b8, network/gitlab.go
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "gitlab-runner register -n", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: Registering runner... forbidden (check registration token)\nPANIC: Failed to register the runner.", "stdout": ""}
near_misses:
  - like: tailscale-auth-key-rejected
