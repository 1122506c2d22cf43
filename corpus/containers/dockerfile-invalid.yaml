schema: 1
id: dockerfile-invalid
title: The Dockerfile cannot be read
confidence: medium
match:
  pattern:
    - 'dockerfile parse error (?:on )?line (?P<line>\d+): unknown instruction: (?P<word>[^\s"\\]+)'
    - 'base name \((?P<argument>[^)]+)\) should not be blank'
cause: >-
  Line %{line|1} of the Dockerfile starts with `%{word|a word}`, which is no instruction. Most often the line before
  it lacks its closing backslash, as when a template's `{% %}` swallowed it; on line 1, the file is not a Dockerfile.
fix:
  - do: Look at the file as it is on %{host}, and end each continued line with a backslash.
causes:
  - when: {value: {argument: '.'}}
    cause: The Dockerfile has `FROM %{argument}`, and that build argument has no value there.
    fix:
      - do: Declare it with `ARG` above the first `FROM`, and pass it under `args` or with `--build-arg`.
references:
  - https://docs.docker.com/reference/dockerfile/
examples:
  - source: moby at b985e2313a, vendor/github.com/moby/buildkit/frontend/dockerfile/instructions/parse.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker build .", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: failed to solve: dockerfile parse error on line 3: unknown instruction: apt-get"}
  - source: moby at b985e2313a, daemon/builder/dockerfile/dispatchers.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker build .", "msg": "non-zero return code", "rc": 1, "stderr": "base name (${BASE}) should not be blank"}
near_misses:
  - like: image-build-needs-buildkit
