schema: 1
id: npm-failed
title: npm failed
level: family
confidence: medium
modules: [npm]
match:
  pattern:
    - 'npm (?:ERR!|error) '
    - 'gyp ERR! '
    - 'Failed to parse NPM output'
unless:
  # The system entries advise better on a full or read-only disk.
  - pattern: 'No space left on device|Read-only file system'
values:
  code: {pattern: 'npm (?:ERR!|error) code (\w+)'}
  advice:
    of: code
    table:
      E404: Check the package's name and version, and the registry in .npmrc
      ETARGET: Check the package's name and version, and the registry in .npmrc
      ERESOLVE: Align the conflicting peer dependencies in package.json, or pass `--legacy-peer-deps`
      ENOENT: Set `path` or `chdir` to the folder that holds package.json, and install git if a dependency needs it
      EUSAGE: '`npm ci` needs a package-lock.json that matches package.json'
      E401: Put a valid registry token in the .npmrc of the user that runs the task
      E403: Put a valid registry token in the .npmrc of the user that runs the task
      ENOTFOUND: 'The registry was not reached: check DNS and `https_proxy`, then retry'
      EAI_AGAIN: 'The registry was not reached: check DNS and `https_proxy`, then retry'
      ETIMEDOUT: 'The registry was not reached: check DNS and `https_proxy`, then retry'
      ECONNRESET: 'The registry was not reached: check DNS and `https_proxy`, then retry'
      ECONNREFUSED: 'The registry was not reached: check DNS and `https_proxy`, then retry'
      EEXIST: Remove the file that the error names, which another installer put there, or pass `--force`
      ENOTEMPTY: Delete the folder that the error names, which an interrupted install left
      EPROTO: 'In a shared folder that cannot hold links, pass `--no-bin-links`; otherwise check the proxy''s address'
      ENOMEM: Give the host more memory or swap
      EBADPLATFORM: Leave out the package, which is for another OS or CPU
      CERT_HAS_EXPIRED: Check the host's clock and the registry in .npmrc, and upgrade Node.js, which has its own CA list
      SELF_SIGNED_CERT_IN_CHAIN: Name your proxy's CA in `NODE_EXTRA_CA_CERTS` under `environment`, and upgrade a very old npm
      UNABLE_TO_GET_ISSUER_CERT_LOCALLY: Name your proxy's CA in `NODE_EXTRA_CA_CERTS` under `environment`
      '127': Install the program that a package's script could not find, or put its folder in `PATH` under `environment`
      '128': 'A git dependency could not be cloned: use an `https://` address for it, or give the task''s user a key'
      EJSONPARSE: Correct the syntax of package.json, such as a trailing comma or a merge marker
      EUNSUPPORTEDPROTOCOL: 'Install with the project''s own tool: `workspace:`, `link:` and `catalog:` belong to pnpm and Yarn'
      EINTEGRITY: Run `npm cache verify` and regenerate the lock file
  native: {pattern: '(gyp ERR!|node-gyp)'}
  reason: {pattern: 'npm (?:ERR!|error) (?:code \w+ npm (?:ERR!|error) )((?:\d{3}|notarget|ERESOLVE|enoent|network|request to) .{1,200}?)\.?$'}
cause: >-
  npm failed on %{host}%{?code: with code %{code}}%{?reason:: `%{reason}`}. %{?native:A native add-on did not
  compile, most often because it does not support this Node.js or the build tools are missing.
  }%{!native:%{!advice:Most often the package, or one of its install scripts, does not support this Node.js.
  }}`npm WARN` lines are not the cause.
fix:
  - do: '%{advice}.'
    if: advice
  - do: Use a Node.js version that the package supports, or a release of the package that supports this one (`node --version`).
    unless: {value: {advice: .}}
  - do: Install make, g++ and python3 first.
    if: native
  - do: Read the first error line, or the full log under ~/.npm/_logs.
causes:
  - when: {pattern: 'syscall spawn git\b'}
    cause: A dependency comes from a git repository, and %{host} has no `git`.
    fix:
      - do: Install `git` in an earlier task.
  - when: {value: {code: ENOENT}, pattern: 'npm (?:ERR!|error) path (?P<folder>\S*)/package\.json'}
    unless: {value: {folder: node_modules}}
    cause: npm ran in %{folder|/} on %{host}, which has no package.json.
    fix:
      - do: Set `path` (`chdir` for a command) to the project's folder, and check the project out first.
  - when: [{pattern: 'gyp ERR! stack Error: not found: (?P<tool>make)'}, {pattern: 'Could not find any (?P<tool>Python) installation to use'}]
    cause: A package compiles a native add-on as it installs, and %{host} has no %{tool} for that.
    fix:
      - do: Install `make`, `g++` (`gcc-c++` on Red Hat systems) and `python3` in an earlier task.
  - when: {pattern: 'JavaScript heap out of memory|npm (?:ERR!|error) (?:signal SIGKILL|(?:code|errno) 137)'}
    confidence: medium
    cause: npm or a script that it ran on %{host} ran out of memory.
    fix:
      - do: Give the host more memory or swap. For "heap out of memory", also set `NODE_OPTIONS` to `--max-old-space-size=4096` under `environment`.
  - when: {pattern: 'ERR_OSSL_EVP_UNSUPPORTED|digital envelope routines::unsupported'}
    cause: The project's build tool uses a hash that the OpenSSL 3 in Node.js 17 and later refuses, so the Node.js on %{host} is too new for it.
    fix:
      - do: Upgrade the project's webpack, or set `NODE_OPTIONS` to `--openssl-legacy-provider` under `environment`.
  - when: {pattern: 'npm (?:ERR!|error) Missing script: "?(?P<script>[\w:-]+)'}
    cause: The package.json in the task's folder on %{host} has no script `%{script}`.
    fix:
      - do: Set `chdir` to the right project, or use a script that `npm run` lists for this version of it.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/npm.py
examples:
  - source: community.general 12.4.0, plugins/modules/npm.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to parse NPM output with error Expecting value: line 1 column 1 (char 0)"}
  - source: npm 11.19.1, node_modules/node-gyp/lib/log.js
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "npx node-gyp rebuild", "msg": "non-zero return code", "rc": 1, "stderr": "gyp ERR! not ok"}
  - source: npm 11.19.1, lib/commands/run.js
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "npm run build", "msg": "non-zero return code", "rc": 1, "stderr": "npm error Missing script: \"build\""}
  - source: npm 11.19.1, lib/utils/error-message.js
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "npm ci", "msg": "non-zero return code", "rc": 1, "stderr": "npm error code 137\nnpm error command failed"}
  - source: npm 11.19.1, lib/utils/error-message.js
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "npm ci", "msg": "non-zero return code", "rc": 1, "stderr": "npm error code 1\nnpm error Error: error:0308010C:digital envelope routines::unsupported"}
  - source: npm 11.19.1, lib/utils/error-message.js
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "npm install", "msg": "non-zero return code", "rc": 1, "stderr": "npm error code ENOENT\nnpm error syscall spawn git\nnpm error path git"}
  - source: npm 11.19.1, lib/utils/error-message.js
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "npm install", "msg": "non-zero return code", "rc": 1, "stderr": "npm error code ENOENT\nnpm error syscall open\nnpm error path /root/package.json"}
  - source: npm 11.19.1, node-gyp/lib/find-python.js
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "npm install", "msg": "non-zero return code", "rc": 1, "stderr": "gyp ERR! stack Error: Could not find any Python installation to use"}
  - source: npm 11.19.1, which/lib/index.js
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "npm install", "msg": "non-zero return code", "rc": 1, "stderr": "gyp ERR! stack Error: not found: make"}
near_misses:
  - source: npm 11.19.1, lib/utils/error-message.js
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "npm ci", "msg": "non-zero return code", "rc": 1, "stderr": "npm error code ENOSPC\nnpm error nospc ENOSPC: no space left on device, write"}
