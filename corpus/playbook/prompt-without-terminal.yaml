schema: 1
id: prompt-without-terminal
title: A prompt was skipped for want of a terminal
level: wrapper
confidence: medium
match:
  pattern:
    - '\A\[WARNING\]: Not prompting as we are not in interactive mode\s*\z'
cause: >-
  Ansible's input is not a terminal, as in CI, cron, AWX or a pipe, so it skipped `vars_prompt` and the variable got
  only its default.
fix:
  - do: Pass the value with `-e NAME=VALUE`, or from a survey in AWX. In a container, add `-it`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/executor/playbook_executor.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Not prompting as we are not in interactive mode
near_misses:
  - like: vault-prompt-without-terminal
