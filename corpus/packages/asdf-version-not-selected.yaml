schema: 1
id: asdf-version-not-selected
title: asdf has no version selected for a tool
confidence: high
match:
  pattern:
    - 'No version is set for command (?P<program>[\w.+-]+)'
    - 'invalid command provided: (?P<removed>global|local)$'
cause: '`%{program}` on %{host} is an asdf shim, and no .tool-versions in the task''s folder or the user''s home selects a version for it.'
fix:
  - do: Select one as the task's user with `asdf set --home TOOL VERSION` (`asdf global` before 0.16), or set `chdir` to the project.
causes:
  - when: {value: {removed: .}}
    title: The task uses a command that asdf has removed
    cause: asdf 0.16 removed `asdf %{removed}`, and %{host} has that release or a later one.
    fix:
      - do: Write `asdf set --home` for `asdf global`, and `asdf set` for `asdf local`, or upgrade the role.
references:
  - https://asdf-vm.com/guide/upgrading-to-v0-16.html
examples:
  - source: asdf 0.20.0, internal/cli/cli.go
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "node --version", "msg": "non-zero return code", "rc": 1, "stderr": "No version is set for command node\nConsider adding one of the following versions in your config file at /root/.tool-versions"}
  - source: asdf 0.20.0, internal/cli/cli.go
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "asdf global nodejs 22.1.0", "msg": "non-zero return code", "rc": 1, "stderr": "invalid command provided: global"}
near_misses:
  - source: asdf 0.20.0, internal/cli/cli.go
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "asdf instal nodejs", "msg": "non-zero return code", "rc": 1, "stderr": "invalid command provided: instal"}
