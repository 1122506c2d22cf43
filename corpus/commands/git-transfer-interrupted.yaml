schema: 1
id: git-transfer-interrupted
title: The connection broke during a clone or fetch
confidence: medium
retryable: true
modules: [git]
match:
  pattern:
    - 'error: RPC failed;'
    - 'fatal: early EOF'
    - 'unexpected disconnect while reading sideband packet'
    - 'fatal: (?:index-pack failed|fetch-pack: invalid index-pack output)'
    - 'unable to access ''[^'']*'': transfer closed with outstanding read data'
unless:
  # git gave up for lack of room, not because of the network.
  - pattern: 'No space left on device|Out of memory|Cannot allocate memory'
  # The server refused the request, and a retry gets the same answer.
  - pattern: 'RPC failed; (?:result=22, )?HTTP (?:code = )?(?:40[0134]|413)'
cause: >-
  The transfer from the git server stopped part-way. A slow or unstable network, or a proxy that
  limits or scans long downloads, is the usual reason with a large repository.
fix:
  - do: 'Fetch less with `depth: 1`, and retry the task:'
    yaml: |
      register: result
      until: result is succeeded
      retries: 3
  - do: If the error mentions HTTP/2, run `git config --global http.version HTTP/1.1` on the host.
references:
  - https://github.com/delphix/appliance-build/issues/491
  - https://manpages.debian.org/bookworm/git-man/git-config.1.en.html
examples:
  - reported: https://github.com/delphix/appliance-build/issues/491
    log: |
      error: RPC failed; curl 56 GnuTLS recv error (-54): Error in the pull function.
      fatal: The remote end hung up unexpectedly
      fatal: early EOF
      fatal: index-pack failed
  - source: git 2.39.5, the git binary
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "git clone https://git.example.com/shop.git", "msg": "non-zero return code", "rc": 128, "stderr": "fetch-pack: unexpected disconnect while reading sideband packet", "stdout": ""}
  - source: curl 5c61e16869, lib/http_chunks.c
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "git fetch origin", "msg": "non-zero return code", "rc": 128, "stderr": "fatal: unable to access 'https://git.example.com/app.git/': transfer closed with outstanding read data remaining", "stdout": ""}
near_misses:
  - like: git-failed
  - source: git 2.39.5, the git binary
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "git clone https://git.example.com/shop.git", "msg": "non-zero return code", "rc": 128, "stderr": "fatal: write error: No space left on device\nfatal: fetch-pack: invalid index-pack output", "stdout": ""}
