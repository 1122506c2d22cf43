schema: 1
id: runtime-version-not-installed
title: pyenv, rbenv or nvm is set to a version that it has not installed
confidence: medium
modules: [command, shell]
match:
  pattern:
    - '\b(?P<tool>pyenv|rbenv|nodenv|goenv): version .(?P<version>[\w.-]+). (?:is )?not installed'
    - 'N/A: version "(?:[^"]* -> )?(?P<version>[^"]+)" is not yet installed'
values:
  source: {pattern: '\(set by ([^)]+)\)'}
cause: >-
  %{tool|nvm} is asked for version `%{version}`%{?source: by %{source}}, and has not installed it for the user that the
  task runs as. Often the project moved to a version that the role's variables do not list.
fix:
  - do: Add `%{version}` to the versions that the role installs, or run `%{tool|nvm} install %{version}` first, as the same user.
references:
  - https://github.com/pyenv/pyenv
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "PYENV_VERSION=3.8.1 pyenv exec python -V", "msg": "non-zero return code", "rc": 1, "stderr": "pyenv: version `3.8.1' is not installed (set by PYENV_VERSION environment variable)", "stdout": ""}
  - source: nvm b17550a, nvm.sh
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "nvm use 20", "msg": "non-zero return code", "rc": 3, "stderr": "N/A: version \"v20\" is not yet installed.", "stdout": ""}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "perl -e 'use List::Util 1.99 ()'", "msg": "non-zero return code", "rc": 2, "stderr": "List::Util version 1.99 required--this is only version 1.62 at -e line 1.\nBEGIN failed--compilation aborted at -e line 1.", "stdout": ""}
