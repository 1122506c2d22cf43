schema: 1
id: version-manager-not-usable
title: rvm or nvm cannot switch versions in the task's shell
confidence: medium
match:
  pattern:
    - 'RVM is not a function'
    - 'nvm is not compatible with the "(?P<variable>\w+)" environment variable'
cause: '`rvm use` works only where RVM is loaded as a shell function, and a task reads no login profile.'
fix:
  - do: Write `rvm VERSION do COMMAND`, or run the command through `bash -lc`.
causes:
  - when: {value: {variable: .}}
    cause: '`%{variable}` is set for the task, and nvm refuses to work with a prefix that is not its own.'
    fix:
      - do: Take it out of the play's `environment` or the user's profile, or `unset` it before sourcing nvm.
references:
  - https://rvm.io/workflow/scripting
examples:
  - source: RVM 587412d59, scripts/functions/utility
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "rvm use 3.2", "msg": "non-zero return code", "rc": 1, "stderr": "RVM is not a function, selecting rubies with 'rvm use ...' will not work.", "stdout": ""}
  - source: nvm b17550a, nvm.sh
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ". ~/.nvm/nvm.sh && nvm use 20", "msg": "non-zero return code", "rc": 11, "stderr": "nvm is not compatible with the \"NPM_CONFIG_PREFIX\" environment variable: currently set to \"/usr/local\"", "stdout": ""}
near_misses:
  - like: runtime-version-not-installed
