schema: 1
id: dnf-command-failed
title: yum or dnf could not complete the transaction
level: family
confidence: medium
modules: [dnf, dnf5, yum]
match:
  pattern:
    - 'Failed to install some of the specified packages'
    - 'Failure talking to yum'
    - '(?:^|["''])Unknown Error occurr?ed(?:: | for package )'
    - 'Transaction (?:test|check) error'
    - 'Error from repoquery'
    - 'Error unpacking rpm package'
unless:
  # The system entries advise better on a full or read-only disk.
  - pattern: 'No space left on device|Read-only file system'
values:
  silent: {jq: 'select(.failures == [] and .msg == "Failed to install some of the specified packages") | "yes"'}
  reason: {pattern: '(?:Failure talking to yum|Unknown Error occurr?ed|Error from repoquery|Transaction (?:test|check) error): (?:Transaction \w+ error: )?(.{1,200}?)\.?$'}
  listed: {jq: '.failures[0] | strings | capture("^(?<name>[a-z][\\w.+-]+) ").name | select(. != "No")'}
  pkg: {pattern: '(?:Unknown Error occurr?ed for package|Error unpacking rpm package) ([\w.+:-]*\w)'}
cause: >-
  yum or dnf failed on %{host}%{?pkg: at `%{pkg}`}%{?reason:: "%{reason}"}. %{?silent:The list of failures is
  empty, so the packages were found and the RPM transaction itself failed, often in a package's install
  script.}%{!silent:%{!reason:%{!pkg:Most often no enabled repository has %{?listed:`%{listed}`}%{!listed:a package by that name} on this OS
  release.}}}
fix:
  - do: Use this release's name for the package that `failures` lists, or enable its repository (EPEL, CRB).
    unless: {value: {silent: .}}
    when: {text: Failed to install some of the specified packages}
  - do: 'Repeat it on the host with fresh metadata to see the whole error:'
    run: sudo yum clean all && sudo yum install %{pkg|%{listed|PACKAGE}}
  - do: >-
      The result's `failures` or `results` list, or else the dnf logs in /var/log, name the package and the
      reason.
causes:
  - when: {jq: '.failures[0] | strings | test("^\\S*\\* - ") and (test("No match") | not)'}
    confidence: medium
    title: The module did not understand dnf's translated message
    cause: Nothing on %{host} matches the wildcard to remove. The module ignores that only when dnf says so in English, and this host speaks another language.
    fix:
      - do: 'Upgrade Ansible, or set this on the task:'
        yaml: |
          environment: {LC_ALL: C, LANGUAGE: C}
  - when: {pattern: 'database disk image is malformed|file is (?:encrypted or is )?not a database'}
    confidence: medium
    cause: One of yum's or dnf's own SQLite files on %{host} is damaged, most often a repository's cached metadata.
    fix:
      - do: 'Drop the cache, and run again:'
        run: sudo yum clean all
      - do: If it persists, move the history database aside (/var/lib/yum/history or /var/lib/dnf/history.sqlite).
  - when: {pattern: 'No such file or directory: u?''(?P<cached>/var/cache/(?:yum|dnf)/[^'']+)'}
    confidence: medium
    retryable: true
    cause: >-
      %{cached} was gone when it was needed. Most often another yum or dnf process was cleaning or rebuilding the cache, as
      cloud-init and VM agents do after a first boot; otherwise the cache is damaged.
    fix:
      - do: 'Let that process end (`cloud-init status --wait` on a new machine), drop the cache, and run again:'
        run: sudo yum clean all
      - do: Give the task `retries` and `until`, so that it outlasts the other process.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/dnf.py
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/modules/yum.py
examples:
  - reported: https://github.com/ansible/ansible/issues/29098
    log: |
      Failure talking to yum: list index out of range
  - reported: https://github.com/ansible/ansible/issues/86117
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "failures": [], "msg": "Failed to install some of the specified packages", "rc": 1}
  - source: ansible-core 2.20.3, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unknown Error occurred for package httpd.", "rc": 1}
  - reported: https://github.com/Azure/az-hop/issues/705
    log: |
      fatal: [jumpbox]: FAILED! => {"changed": false, "msg": "Failure talking to yum: [Errno 2] No such file or directory: '/var/cache/yum/x86_64/7/base-openlogic/gen/primary_db.sqlite'"}
  - source: yum 3.4.3, cli.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "yum -y install shop", "msg": "non-zero return code", "rc": 1, "stderr": "Transaction check error:\n  package shop-2.0-1.x86_64 is intended for a different operating system"}
  - source: ansible-core 2.14.18, modules/yum.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error from repoquery: ['/usr/bin/repoquery', 'shop']: Repoquery failed"}
  - source: yum 3.4.3, yum/rpmtrans.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "yum -y install shop", "msg": "non-zero return code", "rc": 1, "stderr": "Error unpacking rpm package shop-1.0-1.x86_64"}
  - source: ansible-core 2.14.18, modules/yum.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failure talking to yum: database disk image is malformed"}
  - reported: https://github.com/vanillastack/vanillastack/issues/7
    log: |
      TASK [deploy-kubernetes : remove cockpit] ***
      fatal: [system144]: FAILED! => {"changed": false, "failures": ["cockpit* - Keine Übereinstimmung für Argumente: cockpit*"], "msg": "Failed to install some of the specified packages", "rc": 1, "results": []}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was -1 and not [200]: An unknown error occurred: expected string or bytes-like object, got 'dict'", "redirected": false, "status": -1, "url": "http://127.0.0.1:8080/"}
  - like: dnf-depsolve-failed
  - source: ansible-core 2.14.18, modules/yum.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failure talking to yum: [Errno 28] No space left on device"}
