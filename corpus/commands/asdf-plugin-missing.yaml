schema: 1
id: asdf-plugin-missing
title: asdf has no plugin for the tool
confidence: medium
match:
  pattern: '^(?:stdout: )?No such plugin: (?P<plugin>[\w-]+)$'
cause: asdf has no plugin `%{plugin}` for the task's user on %{host}. It has not been added, or was added for another user or `ASDF_DATA_DIR`.
fix:
  - do: Run `asdf plugin add %{plugin}` first, as the same user.
references:
  - https://asdf-vm.com/manage/plugins.html
examples:
  - source: asdf 25b3911c, internal/cli/cli.go
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "asdf list all nodejs", "msg": "non-zero return code", "rc": 1, "stderr": "No such plugin: nodejs", "stdout": ""}
near_misses:
  - like: asdf-version-not-selected
