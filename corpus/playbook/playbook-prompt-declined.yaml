schema: 1
id: playbook-prompt-declined
title: The playbook asked before going on, and was not told yes
level: family
confidence: medium
match:
  pattern: '^(?:\w+ )?(?:aborted|cancell?ed) by (?:the )?user\b'
also:
  # The result of a `fail` or `assert` holds nothing but its message.
  - jq: '[. // {} | keys[] | select(test("^_|_when_result$|^(changed|failed|msg|item|ansible_loop_var|assertion|evaluated_to|invocation)$") | not)] == []'
cause: >-
  The playbook asked for confirmation, and the answer was not the word that it wants. Without a terminal, as in CI or
  AWX, the prompt is skipped and counts as no.
fix:
  - do: If you mean to go on, run it in a terminal and type the word exactly as the prompt shows it.
references:
  - https://github.com/trailofbits/algo/blob/f6931db1/roles/local/tasks/prompts.yml
examples:
  - source: algo f6931db1, roles/local/tasks/prompts.yml
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Installation aborted by user. Your server was not modified."}
near_misses:
  - like: confirmation-not-given
