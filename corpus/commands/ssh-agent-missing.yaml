schema: 1
id: ssh-agent-missing
title: ssh-add found no agent
confidence: high
match:
  text: Could not open a connection to your authentication agent
cause: >-
  `ssh-add` needs the agent that `SSH_AUTH_SOCK` names, and the task on %{host} has none. Each task has a new shell, so an agent
  started in an earlier one is not known, and `become` drops the variable.
fix:
  - do: Name the key where it is used, with git's `key_file` or `ssh -i`, and drop `ssh-add`.
  - do: 'Or start the agent and use it in one `shell` task: `eval "$(ssh-agent -s)" && ssh-add KEY && COMMAND`.'
references:
  - https://man.openbsd.org/ssh-add
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "env -u SSH_AUTH_SOCK ssh-add id_deploy", "msg": "non-zero return code", "rc": 2, "stderr": "Could not open a connection to your authentication agent.", "stdout": ""}
near_misses:
  - like: git-needs-credentials
