schema: 1
id: apt-python2-package-gone
title: The task asks for a Python 2 package that this release no longer has
confidence: medium
modules: [apt, package]
match:
  pattern:
    - 'No package matching ''(?P<pkg>python(?:2[\d.]*)?(?:-[\w.-]+)?|ipython)'' is available'
    - 'Unable to locate package (?P<pkg>python(?:2[\d.]*)?(?:-[\w.-]+)?|ipython)(?:\s|$)'
    - 'Package ''+(?P<pkg>python(?:2[\d.]*)?(?:-[\w.-]+)?|ipython)''+ has no installation candidate'
unless:
  # The apt module installs this one for itself, which has another fix.
  - pattern: '(?:package|matching) ''*python-apt\b'
  # These current packages only look like Python 2 names.
  - pattern: 'python-(?:dev-)?is-python3'
values:
  stem: {pattern: '^python[2.\d]*-(.+)', in: pkg}
  successor:
    of: pkg
    table:
      python: python3
      python2: python3
      python2.7: python3
      python-minimal: python3
      python-software-properties: software-properties-common
      python-mysqldb: python3-pymysql
      python-imaging: python3-pil
      python-crypto: python3-pycryptodome
      python-docker-py: python3-docker
      ipython: ipython3
      python2-minimal: python3
      python2.7-minimal: python3
      python-pycryptodomex: python3-pycryptodome
      python-pyopenssl: python3-openssl
      python-pyyaml: python3-yaml
      python-mysql: python3-pymysql
      python-gobject: python3-gi
      python-gtk2: python3-gi
      python-boto: python3-boto3
      python-virtualenv: virtualenv
cause: >-
  `%{pkg}` is a Python 2 package name. Ubuntu 20.04 and Debian 11 removed most of these, so a role
  written for older releases fails on %{host}.
fix:
  - do: >-
      Install the Python 3 package, `%{successor|python3-%{stem|NAME}}`, instead. If the name comes
      from a role, update the role or override its package list.
  - do: 'If the role picks the name from the interpreter, run it on Python 3:'
    yaml: |
      ansible_python_interpreter: /usr/bin/python3
  - do: 'On an older release the index is empty: set `update_cache: true` on the task.'
causes:
  - when: {value: {stem: '^(?:pipx|poetry|pipenv|black)$'}}
    confidence: medium
    title: The package has Arch's name
    cause: '`%{pkg}` is how Arch names that tool, and %{host} uses apt.'
    fix:
      - do: 'Ask for `%{stem}` there (`python3-poetry` for Poetry), with a package list for each `ansible_facts.os_family`.'
  - when: {pattern: 'Unable to locate package (?P<basic>apt-transport-https|aptitude|build-essential|curl|dnsutils|git|sudo|unzip|wget)(?:\s|$)'}
    title: The apt index is empty
    confidence: medium
    cause: apt on %{host} finds neither `%{pkg}` nor `%{basic}`, which every release has, so its package lists are empty.
    fix:
      - do: 'Refresh them before installing, and mend the DNS, proxy or source that this complains of:'
        run: sudo apt-get update
  - when: {value: {stem: '^(?:argparse|backports\..+|configparser|enum34|futures|ipaddr|ipaddress|pathlib2?|typing)$'}}
    confidence: medium
    cause: '`%{pkg}` is a Python 2 package that the release on %{host} has dropped. Python 3 has that library built in.'
    fix:
      - do: Take it out of the task or the role's package list, or upgrade the role.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
  - https://github.com/BrashEndeavours/hotwax/issues/16
examples:
  - source: ansible-core 2.20.3, modules/apt.py
    log: |
      No package matching 'python-pip' is available
  - recorded: apt 2.6.1
    log: |
      E: Package 'python-pip' has no installation candidate
  - recorded: apt 2.6.1
    log: |
      E: Unable to locate package python-mysqldb
  - reported: https://github.com/mrlesmithjr/ansible-frr/issues/111
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'python-ipaddr' is available"}
  - reported: https://github.com/freedomofpress/securedrop/issues/4776
    log: |
      E: Package 'python' has no installation candidate
      E: Unable to locate package apt-transport-https
      E: Unable to locate package dnsutils
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'python-pipx' is available"}
near_misses:
  - like: apt-package-not-found
  - like: python-apt-missing
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'python-is-python3' is available"}
