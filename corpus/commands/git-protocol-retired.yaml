schema: 1
id: git-protocol-retired
title: GitHub no longer serves git:// URLs
confidence: high
modules: [git]
match:
  pattern:
    - 'unauthenticated git protocol on port 9418 is no longer supported'
    - 'unable to connect to github\.com:\sgithub\.com\['
cause: The URL starts with `git://`, which GitHub switched off in March 2022.
fix:
  - do: >-
      Change `git://github.com/` to `https://github.com/` in `repo`, or upgrade the role that sets
      it.
  - do: 'If the URL is in a submodule or dependency, rewrite it on the host:'
    run: git config --global url.https://github.com/.insteadOf git://github.com/
references:
  - https://github.com/pyroscope/pyrocore/issues/116
examples:
  - reported: https://github.com/pyroscope/pyrocore/issues/116
    log: |
      fatal: remote error:
        The unauthenticated git protocol on port 9418 is no longer supported.
  - source: git 2.35.2, connect.c
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "git clone git://github.com/acme/app.git", "msg": "non-zero return code", "rc": 128, "stderr": "fatal: unable to connect to github.com:\ngithub.com[0: 192.0.2.10]: errno=Connection timed out"}
near_misses:
  - like: git-host-key-unknown
