schema: 1
id: go-build-refused
title: go build lacks a checksum, a cache or git's answer
confidence: medium
match:
  text:
    - missing go.sum entry for module
    - error obtaining VCS status
    - build cache is required, but could not be located
cause: The project's go.sum lacks a module that the code imports, and Go does not add it during a build.
fix:
  - do: Run `go mod tidy` in the repository, and commit go.mod and go.sum.
causes:
  - when: {text: VCS status}
    confidence: medium
    cause: >-
      Go asks git for the checkout's revision, and git refused. Most often the checkout on %{host} belongs to another user than
      the task's.
    fix:
      - do: Build as the checkout's owner, or pass `-buildvcs=false`.
  - when: {text: build cache is required}
    cause: Go keeps its cache under the user's home, and the task has no `HOME`, as when cloud-init or a service starts Ansible.
    fix:
      - do: Set `HOME`, or `GOCACHE` and `GOPATH`, under the task's `environment`.
references:
  - https://pkg.go.dev/cmd/go
examples:
  - source: Go 1.26.8, cmd/go/internal/modload/import.go
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "go build", "msg": "non-zero return code", "rc": 1, "stderr": "main.go:3:8: missing go.sum entry for module providing package example.com/lib", "stdout": ""}
  - source: Go 1.26.8, cmd/go/internal/load/pkg.go
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "go build", "msg": "non-zero return code", "rc": 1, "stderr": "error obtaining VCS status: exit status 128\n Use -buildvcs=false to disable VCS stamping.", "stdout": ""}
  - source: Go 1.26.8, cmd/go/internal/cache/default.go
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "go build", "msg": "non-zero return code", "rc": 1, "stderr": "build cache is required, but could not be located: GOCACHE is not defined", "stdout": ""}
near_misses:
  - like: go-command-outside-module
