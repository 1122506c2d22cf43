schema: 1
id: pnpm-lacks-login-setup
title: pnpm needs a setting or a terminal that a task does not have
confidence: high
modules: [pnpm]
match:
  pattern:
    - 'Unable to find the global bin directory'
    - 'The configured global bin directory "[^"]+" is not in PATH'
    - 'Aborted removal of modules directory due to no (?P<terminal>TTY)'
cause: pnpm on %{host} installs global packages under `PNPM_HOME`, and wants their folder on the `PATH`. The login profile sets both, and a task does not read it.
fix:
  - do: Set `PNPM_HOME`, such as ~/.local/share/pnpm, under the task's `environment`, and put pnpm's global bin folder in `PATH` there.
causes:
  - when: {value: {terminal: .}}
    cause: pnpm on %{host} has to build node_modules afresh, and has no terminal to ask whether it may.
    fix:
      - do: 'Let it go ahead:'
        yaml: |
          environment: {CI: "true"}
references:
  - https://pnpm.io/cli/setup
examples:
  - source: pnpm at 36e5ae6ac8, installing/commands/src/add.ts
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pnpm add -g shop", "msg": "non-zero return code", "rc": 1, "stderr": "ERR_PNPM_NO_GLOBAL_BIN_DIR Unable to find the global bin directory"}
  - source: pnpm at 36e5ae6ac8, config/reader/src/checkGlobalBinDir.ts
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pnpm add -g shop", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR The configured global bin directory \"/root/.local/share/pnpm\" is not in PATH"}
  - source: pnpm at 36e5ae6ac8, installing/deps-installer/src/install/validateModules.ts
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pnpm install", "msg": "non-zero return code", "rc": 1, "stderr": "ERR_PNPM_ABORTED_REMOVE_MODULES_DIR_NO_TTY Aborted removal of modules directory due to no TTY"}
near_misses:
  - source: pnpm at 36e5ae6ac8, cmd/doctor.ts
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pnpm doctor", "msg": "non-zero return code", "rc": 1, "stderr": "global bin directory: /root/.local/share/pnpm is not in PATH"}
