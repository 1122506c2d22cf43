schema: 1
id: git-failed
title: git could not reach the remote or use the checkout
level: family
confidence: medium
modules: [git]
match:
  pattern:
    - 'fatal: No names found, cannot describe anything'
    - 'fatal: unable to access '''
    - 'Could not read from remote repository'
    - 'RPC failed; (?:result=22, )?HTTP (?:code = )?(?:40[0134]|413)'
    - 'fatal: not a git repository'
    - 'Failed to (?:download remote objects and refs|checkout \S|init/update submodules|fetch submodules|set a new url)'
    - 'fatal: (?:not in a git directory|this operation must be run in a work tree|No configured push destination)'
    - 'fatal: transport ''file'' not allowed'
    - 'fatal: bad config line \d+'
    - 'fatal: --unshallow on a complete repository'
    - 'error: gpg failed to sign the data'
    - 'error: (?:cannot lock ref |some local refs could not be updated)'
    - 'Unable to create ''\S+\.lock'': File exists'
unless:
  # That error says more than git's summary.
  - pattern: 'resolve (?:host|proxy)|Connection (?:refused|timed out)|Couldn''t connect to server|No route to host|Network is unreachable|No space left on device|: Permission denied$'
values:
  reason: {pattern: '^.*?(?:fatal|error): (.{1,200})'}
  checkout: {pattern: 'Failed to checkout (?:branch )?(\S+)'}
  remote: {pattern: '(unable to access|from remote repository|RPC failed)'}
  local: {pattern: '(not a git repository|\.lock'')', default: '%{!remote:yes}'}
cause: >-
  git failed%{?reason: with `%{reason}`}. %{?remote:It could not talk to the server from %{host}; most often the
  URL is wrong or the task's user has no access to it.}%{!remote:%{?checkout:It could not check out
  `%{checkout}`, most often because the repository has no such branch, tag or commit; otherwise local files are
  in the way.}%{!checkout:The folder is not a sound checkout of this repository, most often because an
  interrupted run left it incomplete or locked; otherwise the path is wrong.}}
fix:
  - do: 'Compare `version` with what the repository has:'
    run: git ls-remote --heads --tags REPO
    if: checkout
  - do: 'Test the URL there, as the task''s user:'
    run: git ls-remote REPO
    if: remote
  - do: >-
      Run `git status` in the folder. Remove a stale `.lock` file if no git is running; if the
      checkout holds no work of yours, move it away and clone again.
    if: local
causes:
  - when: {text: --unshallow on a complete}
    cause: The clone already has its whole history, as it does from the second run on, and `--unshallow` counts that as an error.
    fix:
      - do: Give the task `removes:` with the checkout's `.git/shallow`.
  - when: {pattern: 'remote: error: cannot lock ref .{1,200} but expected'}
    retryable: true
    confidence: medium
    title: Two pushes met
    cause: The branch moved on the server during this push. Most often the task pushes for several hosts at once.
    fix:
      - do: 'Give the task `run_once: true`, or `throttle: 1` and a `git pull --rebase` before the push.'
  - when: {text: not in a git directory}
    title: git config ran outside a checkout
    cause: >-
      Without `--global` or `--system`, `git config` writes to the checkout that it runs in, and the task's folder is none, or
      belongs to another user.
    fix:
      - do: Add `--global`, or run the task as the checkout's owner with `chdir` set to it.
  - when: {text: must be run in a work tree}
    confidence: medium
    cause: git ran in a bare repository, or inside `.git`, where there are no working files.
    fix:
      - do: Set `chdir` to a checkout, or name one with `--work-tree`.
  - when: {text: No configured push destination}
    cause: The repository on %{host} has no remote, so git does not know where to push.
    fix:
      - do: Run `git remote add origin URL` first, or start from a clone.
  - when: {text: "transport 'file' not allowed"}
    title: git refuses a submodule from a local path
    cause: Since 2.38.1, git does not fetch submodules from a local path unless it is told to.
    fix:
      - do: Give the submodule a URL. If you trust the repository, run git with `-c protocol.file.allow=always`.
  - when: {pattern: 'bad config line (?P<line>\d+) in file (?P<file>\S+)'}
    title: git's configuration has a broken line
    cause: git cannot parse line %{line} of `%{file}` on %{host}.
    fix:
      - do: Mend that line, and the template or task that writes it. `community.general.git_config` quotes values correctly.
  - when: {text: gpg failed to sign}
    confidence: medium
    title: git could not sign the commit
    cause: git is set to sign commits, and for the task's user on %{host} gpg has no such key, or cannot ask for its passphrase.
    fix:
      - do: Import a signing key that needs no prompt, as that user. If this commit need not be signed, pass `--no-gpg-sign`.
  - when: {text: 'unsupported option "accept-new"'}
    title: This OpenSSH is too old for accept_newhostkey
    cause: '`accept-new`, which `accept_newhostkey` passes to ssh, came with OpenSSH 7.6, and %{host} has an older one.'
    fix:
      - do: Remove that option, and add the server's key with `ansible.builtin.known_hosts` first.
  - when: {pattern: 'URL using bad/illegal format|URL rejected: |Port number ended with'}
    confidence: medium
    title: The repository's URL is malformed
    cause: git could not parse the URL. Most often a password or token in it has `@`, `/`, `#` or a line break; otherwise a colon follows the host, as only SSH addresses have it.
    fix:
      - do: 'Pass the user and password through `trim | urlencode | replace("/", "%2F")`, and write `https://HOST/PATH`.'
  - when: {text: No names found}
    confidence: medium
    title: The checkout has no tags
    cause: '`git describe` needs a tag, and the checkout on %{host} has none. Most often the clone is shallow; otherwise the repository has no tags yet.'
    fix:
      - do: Clone without `depth`, or run `git fetch --unshallow --tags` first. With `--always`, git falls back on the commit's hash.
  - when: {pattern: '(?:returned error|HTTP(?: code =)?):? (?P<status>5\d\d|429)\b'}
    retryable: true
    confidence: medium
    title: The git server is failing or overloaded
    cause: The git server, or a proxy before it, answered %{status}. That is usually a passing outage, and the URL is not at fault.
    fix:
      - &retry
        do: 'Run again later, or retry the task:'
        yaml: |
          register: result
          until: result is succeeded
          retries: 5
          delay: 20
  - when: {pattern: '(?:returned error|HTTP(?: code =)?):? (?P<status>40[13])\b'}
    confidence: medium
    title: The git server refused the login
    cause: The git server answered %{status}. Most often the token has expired or has no rights to this repository; otherwise a proxy blocks the site.
    fix:
      - do: Give the task a current token with access to the repository, and with write access for a push.
      - do: If the repository is public, check the proxy settings on %{host}.
  - when: {pattern: 'SSL connect error|incompatible or unsupported protocol version|alert protocol version'}
    confidence: medium
    title: git's TLS library is too old for the server
    cause: git on %{host} could not agree on TLS with the server. Most often its curl or NSS is too old for TLS 1.2, as on EL6 and early EL7.
    fix:
      - do: Update `nss`, `curl`, `libcurl` and `git` before this task.
      - do: On a current system, look for a proxy or firewall that cuts the connection.
  - when: {pattern: 'gnutls_handshake\(\) failed|GnuTLS recv error|SSL_ERROR_SYSCALL|Connection (?:was )?reset|Empty reply from server|Encountered end of file'}
    retryable: true
    confidence: medium
    title: The connection to the git server was cut
    cause: The connection from %{host} to the git server was cut. Most often the network is unstable, or a proxy or firewall interferes.
    fix:
      - *retry
      - do: If it always fails, set or correct `https_proxy` under the task's `environment`, or clone from a mirror.
  - when: {pattern: 'cannot lock ref .{1,200}exists; cannot create|some local refs could not be updated'}
    confidence: medium
    title: An old remote branch is in the way
    cause: git could not update a remote branch in the checkout. Most often an old one, since deleted or renamed on the server, collides with its name.
    fix:
      - do: 'Drop the old branches, and run again:'
        run: git -C CHECKOUT remote prune origin
  - when: {pattern: 'Failed to (?:init/update|fetch) submodules'}
    unless: {value: {remote: .}}
    confidence: medium
    title: A submodule could not be checked out
    cause: 'The repository was fetched, but one of its submodules failed%{?reason:: `%{reason}`}. Most often this version''s `.gitmodules` or pinned commit is out of date.'
    fix:
      - do: 'Use a `version` whose submodules are sound, or set `recursive: false` if you do not need them.'
      - do: If the checkout is an old one, run `git submodule sync` in it, or clone afresh.
  - when: {text: 'not a git repository (or any'}
    confidence: medium
    title: The command ran outside a checkout
    cause: The folder where git ran is not a checkout. Most often the task lacks a `chdir`, or the code came from an archive and not from a clone.
    fix:
      - do: Set `chdir` to the checkout, and get the code with `git clone` or `ansible.builtin.git`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/git.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["git", "pull"], "delta": "0:00:00.003454", "end": "2026-12-25 19:05:12.511339", "msg": "non-zero return code", "rc": 128, "start": "2026-12-25 19:05:12.507885", "stderr": "fatal: not a git repository (or any of the parent directories): .git", "stderr_lines": ["fatal: not a git repository (or any of the parent directories): .git"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "touch .git/index.lock; git add .", "delta": "0:00:00.007373", "end": "2026-12-25 19:05:12.860377", "msg": "non-zero return code", "rc": 128, "start": "2026-12-25 19:05:12.853004", "stderr": "fatal: Unable to create '/srv/dirty/.git/index.lock': File exists.\n\nAnother git process seems to be running in this repository, e.g.\nan editor opened by 'git commit'. Please make sure all processes\nare terminated then try again. If it still fails, a git process\nmay have crashed in this repository earlier:\nremove the file manually to continue.", "stderr_lines": ["fatal: Unable to create '/srv/dirty/.git/index.lock': File exists.", "", "Another git process seems to be running in this repository, e.g.", "an editor opened by 'git commit'. Please make sure all processes", "are terminated then try again. If it still fails, a git process", "may have crashed in this repository earlier:", "remove the file manually to continue."], "stdout": "", "stdout_lines": []}
  - source: ansible-core 2.20.3, lib/ansible/modules/git.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to checkout branch master"}
  - reported: https://github.com/gogs/gogs/issues/4914
    log: |
      error: RPC failed; HTTP 403 curl 22 The requested URL returned error: 403 Forbidden
      fatal: The remote end hung up unexpectedly
  - reported: https://github.com/microsoft/WSL/issues/7461
    log: |
      fatal: unable to access 'https://github.com/path/to/repo.git/': gnutls_handshake() failed: Error in the pull function
  - reported: https://github.com/ansible/ansible/issues/9334
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Failed to init/update submodules: fatal: Needed a single revision\nUnable to find current origin/master revision in submodule path 'lib/ansible/modules/core'\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["git", "-C", "clone", "fetch", "origin"], "msg": "non-zero return code", "rc": 1, "stderr": "error: cannot lock ref 'refs/remotes/origin/release/2.4': 'refs/remotes/origin/release' exists; cannot create 'refs/remotes/origin/release/2.4'\nFrom /home/ci/project/repo\n ! [new branch]      release/2.4 -> origin/release/2.4  (unable to update local ref)", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["git", "ls-remote", "http://127.0.0.1:8080/503/shop.git"], "msg": "non-zero return code", "rc": 128, "stderr": "fatal: unable to access 'http://127.0.0.1:8080/503/shop.git/': The requested URL returned error: 503", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["git", "ls-remote", "--upload-pack=false", "repo"], "msg": "non-zero return code", "rc": 128, "stderr": "fatal: Could not read from remote repository.\n\nPlease make sure you have the correct access rights\nand the repository exists.", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["git", "describe", "--tags"], "msg": "non-zero return code", "rc": 128, "stderr": "fatal: No names found, cannot describe anything.", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/usr/bin/git ls-remote 'https://localhost:********@127.0.0.1/app.git' -h refs/heads/HEAD", "msg": "fatal: unable to access 'https://localhost:********@127.0.0.1/app.git/': URL using bad/illegal format or missing URL", "rc": 128, "stderr": "fatal: unable to access 'https://localhost:pa/ss@127.0.0.1/app.git/': URL using bad/illegal format or missing URL\n", "stdout": ""}
  - source: OpenSSH 0ef0f5a83, readconf.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/usr/bin/git ls-remote git@git.example.com:app.git", "msg": "command-line line 0: unsupported option \"accept-new\".\r\nfatal: Could not read from remote repository.", "rc": 128}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git config user.name ci", "msg": "non-zero return code", "rc": 128, "stderr": "fatal: not in a git directory", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git submodule add $PWD/r lib", "msg": "non-zero return code", "rc": 128, "stderr": "Cloning into '/srv/app/lib'...\nfatal: transport 'file' not allowed\nfatal: clone of '/srv/app/r' into submodule path '/srv/app/lib' failed", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git config --global user.name ci", "msg": "non-zero return code", "rc": 128, "stderr": "fatal: bad config line 1 in file /srv/app/.gitconfig", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git -c gpg.program=false commit -S -m release", "msg": "non-zero return code", "rc": 128, "stderr": "error: gpg failed to sign the data\nfatal: failed to write commit object", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git fetch --unshallow .", "msg": "non-zero return code", "rc": 128, "stderr": "fatal: --unshallow on a complete repository does not make sense", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git init -q --bare shop.git && git -C shop.git status", "msg": "non-zero return code", "rc": 128, "stderr": "fatal: this operation must be run in a work tree", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git init -q shop && git -C shop push", "msg": "non-zero return code", "rc": 128, "stderr": "fatal: No configured push destination.\nEither specify the URL from the command-line or configure a remote repository using\n\n    git remote add <name> <url>\n\nand then push using the remote name\n\n    git push <name>", "stdout": ""}
near_misses:
  - source: community.general 12.4.0, plugins/modules/homebrew_tap.py, with git's message
    log: |
      failed to tap: homebrew/test-bot due to fatal: unable to access 'https://github.com/Homebrew/homebrew-test-bot/': Could not resolve host: github.com
