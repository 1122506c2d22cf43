schema: 1
id: platform-missing-from-table
title: A role's table of platforms has no entry for this host
confidence: medium
match:
  pattern: '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<platform>wheezy|jessie|stretch|buster|bullseye|bookworm|trixie|forky|precise|trusty|vivid|wily|xenial|yakkety|zesty|artful|bionic|cosmic|disco|eoan|focal|groovy|hirsute|impish|jammy|kinetic|lunar|mantic|noble|oracular|plucky|questing|resolute|tricia|ulyana|ulyssa|vanessa|wilma|(?:debian|ubuntu|redhat|centos|rocky|almalinux|fedora|amazon|suse|archlinux|alpine|darwin|freebsd|openbsd|oraclelinux|raspbian|linux mint|pop!_os|kali|manjaro|gentoo|sles|opensuse(?: leap| tumbleweed)?)(?:[-_ ]?[\d.]+)?|kali-rolling|x86_64|riscv64|aarch64|arm64|armv[67]l|ppc64le|s390x|\d+\.\d+(?:\.\d+)?|v\d+\.\d+\.\d+)'''
cause: >-
  A table of supported releases, architectures or versions has no entry for `%{platform}`. The role
  is probably older than this platform or version, or does not support it.
fix:
  - do: >-
      Upgrade the role or collection to a release that lists `%{platform}`, or choose a platform or
      version that it lists.
  - do: >-
      Or find the table in the role's vars or defaults, and override it with an entry for
      `%{platform}` added.
probes:
  - ask: missing-key
    with: {key: "%{platform}", in: dictionary}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/dj-wasabi/ansible-zabbix-agent/issues/337
examples:
  - reported: https://github.com/dj-wasabi/ansible-zabbix-agent/issues/337
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'eoan'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'Linux Mint'"}
  - reported: https://github.com/dj-wasabi/ansible-zabbix-agent/issues/284
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'cosmic'"}
near_misses:
  - like: dict-missing-key
