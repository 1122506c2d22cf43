schema: 1
id: apt-broken-packages
title: An earlier install left packages with missing dependencies
confidence: medium
modules: [apt]
match:
  pattern:
    - 'Unmet dependencies\. Try ''+apt(?:-get -f| --fix-broken) install'
    - 'You might want to run ''+apt(?:-get -f| --fix-broken) install'
    - 'dpkg: dependency problems prevent configuration of'
unless:
  # Those come first and leave the dependants unconfigured.
  - pattern: 'script (?:subprocess )?returned error|script subprocess failed|at conffile prompt|No space left on device'
values:
  pkg: {pattern: '^ ?([\w.+:-]+) (?:: (?:Pre-?)?Depends|depends on)'}
cause: >-
  %{?pkg:`%{pkg}`}%{!pkg:A package} is unpacked on %{host} without its dependencies, and apt does
  nothing else until that is repaired. `dpkg -i`, which fetches no dependencies, or an interrupted
  upgrade leaves this state.
fix:
  - do: 'Let apt repair it, after reading what it would remove:'
    run: sudo apt-get update && sudo apt-get --fix-broken install
  - do: >-
      Install .deb files with the apt module's `deb:` option, which resolves dependencies, and check
      that they were built for this release.
causes:
  - when: {value: {pkg: '^linux-(?:image|headers|modules|generic|signed|virtual)'}}
    confidence: medium
    cause: A kernel upgrade on %{host} stopped part way, most often because /boot is full, and apt does nothing else until `%{pkg}` is repaired.
    fix:
      - do: 'If /boot is full, remove old kernels (never the running one) with `dpkg --purge`. Then let apt finish:'
        run: df -h /boot; sudo apt-get --fix-broken install
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "'/usr/bin/apt-get -y -o \"Dpkg::Options::=--force-confdef\" -o \"Dpkg::Options::=--force-confold\"       install 'other=1'' failed: E: Unmet dependencies. Try 'apt --fix-broken install' with no packages (or specify a solution).\n", "rc": 100, "stderr": "E: Unmet dependencies. Try 'apt --fix-broken install' with no packages (or specify a solution).\n", "stdout": "Reading package lists...\nBuilding dependency tree...\nReading state information...\nYou might want to run 'apt --fix-broken install' to correct these.\nThe following packages have unmet dependencies:\n web : Depends: libssl1.1 but it is not installable\n"}
  - recorded: dpkg 1.21.23
    log: |
      dpkg: dependency problems prevent configuration of web:
       web depends on libweb; however:
        Package libweb is not installed.

      dpkg: error processing package web (--install):
       dependency problems - leaving unconfigured
      Errors were encountered while processing:
       web
  - source: apt 2.6.1, apt-private/private-install.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "apt-get -y install curl", "msg": "non-zero return code", "rc": 1, "stderr": "E: Unmet dependencies. Try 'apt --fix-broken install' with no packages (or specify a solution).", "stdout": "The following packages have unmet dependencies:\n linux-image-generic : Depends: linux-image-5.4.0-90-generic but it is not going to be installed"}
near_misses:
  - like: apt-unmet-dependencies
  - source: dpkg 1.21.23
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "dpkg --configure -a", "msg": "non-zero return code", "rc": 1, "stderr": "dpkg: error processing package shop (--configure):\n installed shop package post-installation script subprocess returned error exit status 1\ndpkg: dependency problems prevent configuration of shop-web:"}
