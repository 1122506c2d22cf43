schema: 1
id: go-command-outside-module
title: The go command was run outside a Go module
confidence: high
modules: [command, shell]
match:
  pattern:
    - 'go\.mod file not found in current directory or any parent directory'
    - '''go install'' requires a version when current directory is not in a module'
    - 'go: cannot determine module path for source directory'
values:
  unnamed: {pattern: '(cannot determine module path)'}
cause: >-
  The task's folder on %{host} has no go.mod, and this Go works only with modules. %{?unnamed:Go
  cannot guess a name for a new module there.}%{!unnamed:`go get` no longer installs programs, so a
  task written for older Go fails.}
fix:
  - do: 'If the task creates a module, give it a name:'
    if: unnamed
    run: go mod init MODULE_PATH
  - do: >-
      To install a program, name a version:
    run: go install PACKAGE@latest
  - do: >-
      To build a checkout, set `chdir` to the folder that holds its go.mod.
causes:
  - when: {command: '\bgo (?:build|run|test|generate|mod (?:tidy|download|vendor))\b', value: {unnamed: '^$'}}
    unless: [{command: '\bgo (?:get|install)\b'}, {text: "'go get' is no longer supported"}]
    confidence: medium
    cause: The task builds in a folder on %{host} that has no go.mod. Either it is the wrong folder, or the project is older than Go's modules.
    fix:
      - do: Set `chdir` to the folder that holds the project's go.mod. If it has none, run `go mod init NAME` there first.
references:
  - https://github.com/golang/go/blob/go1.26.8/src/cmd/go/internal/modget/get.go
  - https://github.com/fubarhouse/ansible-role-golang/issues/133
examples:
  - source: go 1.26.8, src/cmd/go/internal/modget/get.go
    log: |
      go: go.mod file not found in current directory or any parent directory.
      	'go get' is no longer supported outside a module.
  - reported: https://github.com/fubarhouse/ansible-role-golang/issues/133
    log: |
      go: cannot determine module path for source directory /home/centos (outside GOPATH, no import comments)
  - recorded: ansible-core 2.14.18, Go 1.26.8
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["go", "install", "golang.org/x/tools/cmd/stringer"], "delta": "0:00:00.083116", "end": "2026-12-31 00:35:05.812934", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:35:05.729818", "stderr": "go: 'go install' requires a version when current directory is not in a module\n\tTry 'go install golang.org/x/tools/cmd/stringer@latest' to install the latest version", "stderr_lines": ["go: 'go install' requires a version when current directory is not in a module", "\tTry 'go install golang.org/x/tools/cmd/stringer@latest' to install the latest version"], "stdout": "", "stdout_lines": []}
  - source: Go 1.26, src/cmd/go/internal/modload/init.go
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "go build", "msg": "non-zero return code", "rc": 1, "stderr": "go: go.mod file not found in current directory or any parent directory; see 'go help modules'"}
near_misses:
  - like: build-tool-too-old
