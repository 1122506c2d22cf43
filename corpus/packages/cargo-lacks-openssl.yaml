schema: 1
id: cargo-lacks-openssl
title: A Rust build cannot find OpenSSL
confidence: high
modules: [cargo]
match:
  pattern: 'Could not find directory of OpenSSL installation, and this `-sys` crate'
cause: The build compiles `openssl-sys`, and %{host} lacks OpenSSL's development files, or the `pkg-config` that finds them.
fix:
  - do: Install `pkg-config` and `libssl-dev` (`openssl-devel` on Red Hat systems) in an earlier task.
references:
  - https://docs.rs/openssl/latest/openssl/#automatic
examples:
  - source: rust-openssl 0.10.73, openssl-sys/build/find_normal.rs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "cargo install shop", "msg": "non-zero return code", "rc": 1, "stderr": "Could not find directory of OpenSSL installation, and this `-sys` crate cannot\nproceed without this knowledge."}
near_misses:
  - source: rust-openssl 0.10.73, openssl-sys/build/find_normal.rs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "cargo install shop", "msg": "non-zero return code", "rc": 1, "stderr": "Could not find openssl via pkg-config:"}
