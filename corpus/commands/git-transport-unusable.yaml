schema: 1
id: git-transport-unusable
title: git cannot use the repository's address as it is given
confidence: medium
match:
  pattern:
    - 'dumb http transport does not support (?P<shallow>shallow|--depth)'
    - 'unable to find remote helper for ''(?P<helper>https?)'''
    - 'fatal: protocol ''(?P<protocol>[^'']*)'' is not supported'
    - 'unable to update url base from redirection'
cause: >-
  The server redirected git to a page that is no repository, most often its login page. The address is that of a web page, or the
  login is missing.
fix:
  - do: Copy the clone URL from the project's page, and for a private repository give git a token.
causes:
  - when: {value: {shallow: .}}
    cause: The server offers the repository as plain files, and such a server cannot make a shallow clone.
    fix:
      - do: Remove `depth`, or use the repository's SSH address.
  - when: {value: {helper: .}}
    confidence: medium
    cause: The git on %{host} has no helper for `%{helper}`. Most often it was built from source without curl's headers.
    fix:
      - do: Use the distribution's git, or install libcurl's development package and build it again.
  - when: {value: {protocol: .}}
    confidence: medium
    cause: >-
      git takes all before `://` for the protocol, here `%{protocol}`. The address has stray text, quotes or an invisible
      character at its start.
    fix:
      - do: Type the address again, so that it starts with `https://` or `ssh://`.
references:
  - https://git-scm.com/docs/git-clone
examples:
  - source: git 2.39.5, git-remote-http's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "git clone --depth 1 https://git.example.com/app.git", "msg": "non-zero return code", "rc": 128, "stderr": "fatal: dumb http transport does not support shallow capabilities", "stdout": ""}
  - source: git 2.39.5, git-remote-http's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "git clone https://git.example.com/app", "msg": "non-zero return code", "rc": 128, "stderr": "fatal: unable to update url base from redirection:", "stdout": ""}
  - source: git 2.39.5, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "git clone https://git.example.com/app.git", "msg": "non-zero return code", "rc": 128, "stderr": "fatal: unable to find remote helper for 'https'", "stdout": ""}
  - source: git 2.39.5, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "git clone ' https://git.example.com/app.git'", "msg": "non-zero return code", "rc": 128, "stderr": "fatal: protocol ' https' is not supported", "stdout": ""}
near_misses:
  - like: git-protocol-retired
