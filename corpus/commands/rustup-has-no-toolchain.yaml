schema: 1
id: rustup-has-no-toolchain
title: rustup has no toolchain for the task's user
confidence: high
match:
  text: rustup could not choose a version of
cause: >-
  rustup keeps its toolchains in each user's `~/.rustup`, and the task's user on %{host} has no default one. Rust was installed
  for another user, or the package brought rustup alone.
fix:
  - do: Run the task as the user who installed Rust, or run `rustup default stable` as this one first.
  - do: For a shared install, set `RUSTUP_HOME` and `CARGO_HOME` under the task's `environment`.
references:
  - https://rust-lang.github.io/rustup/environment-variables.html
examples:
  - source: rustup 0878429a, src/errors.rs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "cargo build", "msg": "non-zero return code", "rc": 1, "stderr": "error: rustup could not choose a version of cargo to run, because one wasn't specified explicitly, and no default is configured.", "stdout": ""}
near_misses:
  - like: runtime-version-not-installed
