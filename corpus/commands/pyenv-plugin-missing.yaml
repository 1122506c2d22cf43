schema: 1
id: pyenv-plugin-missing
title: A pyenv command comes from a plugin that is not installed
confidence: medium
match:
  pattern: '\bpyenv: no such command .(?P<subcommand>virtualenv|update|doctor)'
cause: '`pyenv %{subcommand}` comes from the plugin pyenv-%{subcommand}, which the task does not find under `PYENV_ROOT` on %{host}.'
fix:
  - do: Clone pyenv-%{subcommand} into `$PYENV_ROOT/plugins` first. If it is there, set `PYENV_ROOT` under the task's `environment`.
references:
  - https://github.com/pyenv/pyenv-virtualenv
examples:
  - source: pyenv bec9a562, libexec/pyenv
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pyenv virtualenv 3.12.1 app", "msg": "non-zero return code", "rc": 1, "stderr": "pyenv: no such command `virtualenv'", "stdout": ""}
near_misses:
  - like: version-manager-lacks-install
