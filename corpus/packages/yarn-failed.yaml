schema: 1
id: yarn-failed
title: Yarn failed
level: family
confidence: medium
modules: [yarn]
match:
  pattern:
    - 'error An unexpected error occurred: "'
    - 'error Couldn''t find (?:package "|any versions for "|a package\.json)'
    - 'yarnpkg\.com/(?:\w+/)*docs/cli/'
    - 'Your lockfile needs to be updated, but yarn was run with'
    - 'Unexpected stderr output from Yarn'
values:
  reason: {pattern: '^(?:stderr: )?error (?:An unexpected error occurred: )?"?(.{1,200}?)\.?(?:"\.)?$'}
cause: 'Yarn failed on %{host}%{?reason:: `%{reason}`}.'
fix:
  - do: Run the same command by hand, as the same user and in the same folder, and read the first `error` line.
  - do: For a timeout, retry or pass `--network-timeout 600000`.
    when: {pattern: 'TIMEDOUT|ECONNRESET|EAI_AGAIN|trouble with your network'}
  - do: The yarn module speaks only Yarn 1's command line; call a later one through `ansible.builtin.command`.
    when: {text: Unexpected stderr output from Yarn}
causes:
  - when: {pattern: 'getaddrinfo (?:ENOTFOUND|EAI_AGAIN) (?P<server>[\w.-]*\w)'}
    confidence: medium
    retryable: true
    cause: DNS on %{host} did not resolve %{server}, so Yarn could not download from it.
    fix:
      - do: Repair the nameservers in /etc/resolv.conf, or set `https_proxy` under the task's `environment`.
      - do: If other names resolve, correct that registry in .npmrc and yarn.lock.
  - when: {pattern: 'unable to get local issuer certificate|self.signed certificate in certificate chain'}
    confidence: medium
    cause: Node.js on %{host} does not trust the registry's certificate, most often because a proxy inspects TLS.
    fix:
      - do: Name the proxy's CA file in `NODE_EXTRA_CA_CERTS` under the task's `environment`.
  - when: {pattern: 'EACCES: permission denied, \w+ ''(?P<folder>[^'']+)'}
    confidence: medium
    cause: The task's user on %{host} may not write to %{folder}, often because an earlier run as root created it.
    fix:
      - do: 'Give the project back to its user and run Yarn as that user. For a global install, set `become: true`.'
  - when: {pattern: 'Invalid subcommand\. Try \W*add, bin, dir'}
    confidence: medium
    cause: >-
      The task ran `yarn global` with a subcommand that it does not have. The yarn module runs `yarn global install` when it has no package's name, and
      its first release lost a `name` that came without `version`.
    fix:
      - do: Give the task both `name` and `version`, or upgrade Ansible. In a command, write `yarn global add NAME`.
  - when: {pattern: 'Your lockfile needs to be updated'}
    cause: yarn.lock does not match package.json, and `--frozen-lockfile` forbids changing it.
    fix:
      - do: Run `yarn install` where you develop, and commit yarn.lock.
  - when: {pattern: 'Couldn''t find (?:package|any versions for) "(?P<pkg>[^"]+)"'}
    confidence: medium
    cause: The registry that Yarn asks on %{host} does not have `%{pkg}` in that version.
    fix:
      - do: >-
          Correct the name or version. For a private package, put its registry and token in the `.npmrc` of the
          task's user.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/yarn.py
  - https://github.com/ansible-collections/community.general/issues/9909
examples:
  - reported: https://github.com/ansible/ansible/pull/39557
    log: |
      error An unexpected error occurred: "Invalid subcommand. Try \"add, bin, dir, ls, list, remove, upgrade, upgrade-interactive\"".
  - source: Yarn at c2dda503f, src/reporters/lang/en.js
    log: |
      error Couldn't find package "left-padd" on the "npm" registry.
  - source: Yarn at c2dda503f, src/reporters/lang/en.js
    log: |
      error Your lockfile needs to be updated, but yarn was run with `--frozen-lockfile`.
  - source: Yarn 1.22.19, lib/constants.js
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "yarn run build", "msg": "non-zero return code", "rc": 1, "stderr": "error Command failed with exit code 1.\ninfo Visit https://yarnpkg.com/en/docs/cli/run for documentation about this command."}
  - source: community.general 12.4.0, plugins/modules/yarn.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unexpected stderr output from Yarn: Unknown Syntax Error"}
  - source: Yarn 1.22.19, lib/reporters/lang/en.js
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "yarn install", "msg": "non-zero return code", "rc": 1, "stderr": "error An unexpected error occurred: \"https://npm.example.com/shop: getaddrinfo EAI_AGAIN npm.example.com\"."}
  - source: Yarn 1.22.19, lib/reporters/lang/en.js
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "yarn install", "msg": "non-zero return code", "rc": 1, "stderr": "error An unexpected error occurred: \"https://npm.example.com/shop: unable to get local issuer certificate\"."}
  - source: Yarn 1.22.19, lib/reporters/lang/en.js
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "yarn install", "msg": "non-zero return code", "rc": 1, "stderr": "error An unexpected error occurred: \"EACCES: permission denied, mkdir '/srv/shop/node_modules'\"."}
near_misses:
  - like: npm-failed
