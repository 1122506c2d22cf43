schema: 1
id: module-gave-no-result
title: A module ended without returning a result
confidence: high
match:
  text: New-style module did not handle its own exit
cause: >-
  The module's code ran to its end without calling `exit_json` or `fail_json`. That is a bug in the module: it has no branch
  for this mix of parameters and state, or never calls `main()`.
fix:
  - do: >-
      Upgrade the module's collection, and until then give it the parameters that its examples use with this `state`.
  - do: >-
      In your own module, end every path with `module.exit_json(changed=...)`, and call `main()`
      under `if __name__ == '__main__':`.
causes:
  - when: {pattern: '^(?P<said>(?:Unable to|Cannot|Could not|Error)\b.{4,160}?)\.?\n\{.{0,40}New-style module did not'}
    confidence: medium
    cause: The module printed "%{said}" on %{host}, and then ended without a result. That line is the real failure.
    fix:
      - do: 'Mend what it names. If it is a lock or port, stop the copy that holds it, and use `run_once` where several hosts delegate to one.'
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/executor/module_common.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "New-style module did not handle its own exit"}
  - source: ansible-core 2.14.18, executor/module_common.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "", "module_stdout": "Unable to lock the state file.\r\n{\"msg\": \"New-style module did not handle its own exit\", \"failed\": true}\r\n", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
near_misses:
  - like: php-code-does-not-fit
