schema: 1
id: apt-unmet-dependencies
title: apt cannot satisfy a package's dependencies
confidence: medium
modules: [apt]
match:
  pattern:
    - 'Unable to correct problems, you have held broken packages'
    - 'The following packages have unmet dependencies'
    - 'pkgProblemResolver::Resolve generated breaks'
    - 'Unable to satisfy dependencies\. Reached two conflicting'
    - 'Dependency is not satisfiable: (?P<needed>[\w.+-]+)'
    - 'Breaks existing package ''(?P<needed>[^'']+)'''
    - '^Cannot install ''(?P<dep_of_file>[a-z][\w.+:-]+)''$'
    - 'Conflicts with the installed package ''(?P<needed>[^'']+)'''
unless:
  # Packages were already broken before this task.
  - pattern: '--fix-broken install|apt-get -f install'
values:
  pkg: {pattern: '^ ?([\w.+:-]+) : (?:Pre-?)?(?:Depends|Conflicts|Breaks)'}
  dep: {pattern: ': (?:Pre-?)?(?:Depends|Conflicts|Breaks): ([\w.+:-]+(?: \([^)]+\))?)'}
  dep_name: {pattern: '^([\w.+:-]+)', in: dep, default: '%{needed|}'}
cause: >-
  %{?pkg:`%{pkg}`}%{!pkg:The package} needs or conflicts with
  %{?dep:`%{dep}`}%{!dep:%{needed|another package}}, and apt on %{host} finds no set of versions
  that fits. Most often the package or its repository was built for another OS release. Otherwise
  the index is stale, a version is pinned or held without its companions, or two vendors' packages
  clash (`containerd.io` and `docker.io`).
fix:
  - do: >-
      Use the repository or .deb built for this release's codename, and set `update_cache: true`.
  - do: 'See which versions of the dependency exist, and what is held:'
    run: apt-cache policy %{dep_name|DEPENDENCY}; apt-mark showhold
  - do: >-
      Pin related packages to the same version in one task, or remove the conflicting package first.
  - do: >-
      If `%{needed}` is another local .deb, install it first, in a task of its own: `deb:` checks
      each file alone.
    if: needed
causes:
  - when: {value: {dep_of_file: .}}
    confidence: medium
    cause: >-
      The .deb needs `%{dep_of_file}`, which apt on %{host} knows but cannot install. Most often the index is stale; otherwise that package clashes with one
      that is installed or held.
    fix:
      - do: 'Refresh the index in an earlier task. If it still fails, this names the clash:'
        run: apt-get install --simulate %{dep_of_file}
  - when: {pattern: 'Depends: (?P<absent>lib[\w.+-]*\d|python[\w.+-]*)(?: \([^)]+\))? but it is not installable'}
    confidence: medium
    cause: >-
      %{?pkg:`%{pkg}`}%{!pkg:The package} needs `%{absent}`, which the release on %{host} most likely does not have, so that the package or its
      repository is for another OS release. Otherwise the index is stale or a component is off.
    fix:
      - do: Use the repository or .deb for this release's codename, in a version of the product that supports this release.
      - do: 'If this release does have `%{absent}`, enable its component (such as `universe`), and set `update_cache: true`.'
  - when: {pattern: 'containerd\.io : Conflicts: (?:containerd|runc)'}
    cause: Docker's own `containerd.io` conflicts with the distribution's `docker.io`, `containerd` and `runc`, and this host is to get both kinds.
    fix:
      - do: Keep to one source. Either remove `docker.io`, `containerd` and `runc` and use `docker-ce`, or stop installing `containerd.io`.
  - when: {pattern: 'nodejs : Conflicts: npm|^ ?npm : Depends: node'}
    confidence: medium
    cause: The task asks for the distribution's `npm`, which cannot be installed beside NodeSource's `nodejs`. That package has npm in it already.
    fix:
      - do: Take `npm` out of the package list where NodeSource's repository is in use.
  - when: {pattern: 'Depends: (?P<lib>lib[\w.+-]+|python3|perl|zlib1g|init-system-helpers)(?::\w+)? \((?P<wanted>(?:>=|>>|<<) [^)]+)\) but (?P<have>\d\S*) is (?:to be )?installed'}
    confidence: medium
    cause: >-
      %{?pkg:`%{pkg}`}%{!pkg:The package} needs `%{lib}` %{wanted}, and apt on %{host} picks %{have}. Most likely the package or its repository was built for
      another OS release; otherwise the right version is in a source that apt does not prefer, such as backports.
    fix:
      - do: Use the repository or .deb for this release's codename, or a version of the product that supports this release.
      - do: 'If this lists a version that fits, choose its suite with `default_release`:'
        run: apt-cache policy %{lib}
  - when: {pattern: 'Depends: (?P<lib>lib[\w.+-]+|zlib1g|python3[\w.-]*)(?::\w+)? \(= (?P<wanted>[^)]+)\) but (?P<have>\d\S*) is to be installed'}
    confidence: medium
    cause: >-
      %{?pkg:`%{pkg}`}%{!pkg:The package} needs exactly `%{lib}` %{wanted}, and %{host} has %{have}. That one came from a source that the index
      no longer covers: the index is stale, or an updates, backports or vendor's source is now off.
    fix:
      - do: 'Enable the source that %{have} came from, and install with `update_cache: true`. To see where each version is:'
        run: apt-cache policy %{lib} %{pkg|PACKAGE}
      - do: 'Or go back to `%{lib}=%{wanted}`, with `allow_downgrade: true`.'
  - when: {pattern: 'Depends: (?P<companion>[\w.+-]+) \(= (?P<wanted>[^)]+)\) but (?P<have>\d\S*) is to be installed'}
    confidence: medium
    cause: >-
      %{?pkg:`%{pkg}`}%{!pkg:The package} needs exactly `%{companion}` %{wanted}, and apt on %{host} picks %{have}. Either only one of the two is pinned, or
      they come from different repositories.
    fix:
      - do: Pin both in the same task, adding `%{companion}=%{wanted}`, or drop the pin.
      - do: 'If they come from different repositories, keep to one, and drop a package that it does not have:'
        run: apt-cache policy %{companion} %{pkg|PACKAGE}
  - when: {pattern: 'Depends: (?P<absent>[\w.+:-]+)(?: \([^)]+\))? but it is not installable'}
    confidence: medium
    cause: >-
      %{?pkg:`%{pkg}`}%{!pkg:The package} needs `%{absent}`, of which apt on %{host} has no version to install. The repository that holds it is
      missing, a pin in /etc/apt/preferences.d blocks it, or the package was built for another release.
    fix:
      - do: 'If this lists no version, add the repository or component that has it, or use a build for this release; if it shows a negative priority, lift that pin:'
        run: sudo apt-get update && apt-cache policy %{absent}
  - when: {pattern: 'Dependency is not satisfiable: (?:lib|python)'}
    confidence: medium
    cause: >-
      The .deb needs `%{needed}`, which the apt index on %{host} does not have in that version. Most often the file was built for another OS release;
      on a new image the index may be empty.
    fix:
      - do: Use the .deb for this release's codename, or a version of the product that supports this release.
      - do: 'Refresh the index in an earlier task, and see what it has:'
        run: apt-cache policy %{needed}
  - when:
      - pattern: ' : (?:Conflicts|Breaks): (?P<other>[\w.+-]+)'
      - pattern: '(?:Breaks existing|Conflicts with the installed) package ''(?P<other>[^'']+)'
    confidence: medium
    cause: >-
      %{?pkg:`%{pkg}`}%{!pkg:The package} cannot be installed beside `%{other}` on %{host}. Most often they are two builds of the same software, such as a
      vendor's and the distribution's.
    fix:
      - do: 'Keep one of the two: take the other out of the package list, or remove it in an earlier task.'
  - when: {pattern: 'Depends: (?P<blocked>[a-z][\w.+-]*)(?: \([^)]+\))? but it is not going to be installed'}
    # A library is mostly held back by a mix of releases.
    unless: {value: {dep_name: '^(?:lib|python)'}}
    confidence: medium
    cause: >-
      %{?pkg:`%{pkg}`}%{!pkg:The package} needs `%{blocked}`, which apt on %{host} knows but will not install. Most often it clashes with a package that
      is installed or in the same list: a rival build of the same software (MySQL against MariaDB), or a version from another source.
    fix:
      - do: 'Remove the rival package, or take it out of the list. Asking for the dependency as well makes apt name it:'
        run: apt-get install --simulate %{pkg|PACKAGE} %{blocked}
      - do: 'If that names a library or a version instead, use the repository for this release''s codename, and set `update_cache: true`.'
  - when: {pattern: 'apt-get .*\binstall .*?''(?P<pin>[a-z][\w.+-]*=\d[^''\s]*)'}
    unless: {value: {dep: .}}
    confidence: medium
    title: A pinned version does not fit the other packages
    cause: >-
      The task pins `%{pin}`, and apt on %{host} finds no set of packages that fits it. Most likely that version needs an older companion
      than the newest, which apt picks.
    fix:
      - do: 'Move the pin to a current version, or pin its companions in the same task. This names them:'
        run: apt-get install --simulate %{pin}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
  - https://github.com/ansible/ansible/issues/77150
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Dependency is not satisfiable: libssl1.1\n"}
  - source: apt 2.6.1, libapt-pkg
    log: |
      E: Error, pkgProblemResolver::Resolve generated breaks, this may be caused by held packages.
  - source: python-apt 2.6.0, apt/debfile.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Conflicts with the installed package 'containerd'"}
  - reported: https://github.com/CactuseSecurity/firewall-orchestrator/issues/1699
    log: |
      The following packages have unmet dependencies:
       libpq-dev : Depends: libpq5 (= 12.9-0ubuntu0.20.04.1) but 14.2-1.pgdg20.04+1+b1 is to be installed
      E: Unable to correct problems, you have held broken packages.
  - reported: https://github.com/geerlingguy/drupal-vm/issues/214
    log: |
      The following packages have unmet dependencies:
       apache2-mpm-prefork : Depends: apache2 (= 2.4.7-1ubuntu4.5) but 2.4.16-3+deb.sury.org~trusty+1 is to be installed
      E: Unable to correct problems, you have held broken packages.
  - reported: https://github.com/geerlingguy/drupal-vm/issues/1977
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "E: Unable to correct problems, you have held broken packages.\n", "stdout": "The following packages have unmet dependencies:\n mariadb-server : Depends: mariadb-server-10.1 (>= 1:10.1.41-0ubuntu0.18.04.1) but it is not going to be installed\n"}
  - reported: https://github.com/ansible-collections/community.docker/pull/419
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "E: Unable to correct problems, you have held broken packages.\n", "stdout": "The following packages have unmet dependencies:\n software-properties-common : Depends: packagekit but it is not installable\n"}
  - recorded: apt 2.6.1
    log: |
      The following packages have unmet dependencies:
       a1 : Depends: libssl1.1 (>= 1.1.0) but it is not installable
  - recorded: apt 2.6.1
    log: |
      The following packages have unmet dependencies:
       containerd.io : Conflicts: containerd but 1.6.0 is to be installed
  - recorded: apt 2.6.1
    log: |
      The following packages have unmet dependencies:
       nodejs : Conflicts: npm but 9.2.0 is to be installed
  - recorded: apt 2.6.1
    log: |
      The following packages have unmet dependencies:
       a3 : Conflicts: a4 but 1.0 is to be installed
  - recorded: apt 2.6.1
    log: |
      The following packages have unmet dependencies:
       a2 : Depends: libshop2 (>= 2.5) but it is not going to be installed
  - source: apt 2.6.1, apt-private/private-output.cc
    log: |
      The following packages have unmet dependencies:
       shop : Depends: libc6 (>= 2.38) but 2.36-9 is to be installed
  - source: apt 3.1.12, apt-pkg/solver3.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "apt-get -y install shop", "msg": "non-zero return code", "rc": 1, "stderr": "E: Unable to satisfy dependencies. Reached two conflicting decisions:"}
  - source: python-apt 2.6.0, apt/debfile.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Breaks existing package 'shop-web' dependency shop (= 1.0)"}
  - source: python-apt 2.6.0, apt/debfile.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Cannot install 'libgtk-3-0'"}
  - reported: https://github.com/geerlingguy/ansible-for-devops/issues/146
    log: |
      fatal: [master]: FAILED! => {"changed": false, "msg": "'/usr/bin/apt-get -y install 'kubelet=1.13.1-00'' failed: E: Unable to correct problems, you have held broken packages."}
near_misses:
  - like: apt-broken-packages
proof:
  setup: |
    make-apt-repo 'app=1.0;Depends: app-common (= 1.0)' app-common=1.0 app-common=2.0
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Install app
            ansible.builtin.apt:
              name: app=1.0
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Install app
            ansible.builtin.apt:
              name:
                - app=1.0
                - app-common=1.0
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Install app] *************************************************************
      fatal: [localhost]: FAILED! => {"cache_update_time": 1798233537, "cache_updated": false, "changed": false, "msg": "'/usr/bin/apt-get -y -o \"Dpkg::Options::=--force-confdef\" -o \"Dpkg::Options::=--force-confold\"       install 'app=1.0'' failed: E: Unable to correct problems, you have held broken packages.\n", "rc": 100, "stderr": "E: Unable to correct problems, you have held broken packages.\n", "stderr_lines": ["E: Unable to correct problems, you have held broken packages."], "stdout": "Reading package lists...\nBuilding dependency tree...\nSome packages could not be installed. This may mean that you have\nrequested an impossible situation or if you are using the unstable\ndistribution that some required packages have not yet been created\nor been moved out of Incoming.\nThe following information may help to resolve the situation:\n\nThe following packages have unmet dependencies:\n app : Depends: app-common (= 1.0) but 2.0 is to be installed\n", "stdout_lines": ["Reading package lists...", "Building dependency tree...", "Some packages could not be installed. This may mean that you have", "requested an impossible situation or if you are using the unstable", "distribution that some required packages have not yet been created", "or been moved out of Incoming.", "The following information may help to resolve the situation:", "", "The following packages have unmet dependencies:", " app : Depends: app-common (= 1.0) but 2.0 is to be installed"]}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Install app] *************************************************************
      [ERROR]: Task failed: Module failed: '/usr/bin/apt-get -y -o "Dpkg::Options::=--force-confdef" -o "Dpkg::Options::=--force-confold" -o DPkg::Lock::Timeout=60       install 'app=1.0'' failed: E: Unable to correct problems, you have held broken packages.

      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - name: Install app
              ^ column 7

      fatal: [localhost]: FAILED! => {"cache_update_time": 1798233543, "cache_updated": false, "changed": false, "msg": "'/usr/bin/apt-get -y -o \"Dpkg::Options::=--force-confdef\" -o \"Dpkg::Options::=--force-confold\" -o DPkg::Lock::Timeout=60       install 'app=1.0'' failed: E: Unable to correct problems, you have held broken packages.\n", "rc": 100, "stderr": "E: Unable to correct problems, you have held broken packages.\n", "stderr_lines": ["E: Unable to correct problems, you have held broken packages."], "stdout": "Reading package lists...\nBuilding dependency tree...\nSome packages could not be installed. This may mean that you have\nrequested an impossible situation or if you are using the unstable\ndistribution that some required packages have not yet been created\nor been moved out of Incoming.\nThe following information may help to resolve the situation:\n\nThe following packages have unmet dependencies:\n app : Depends: app-common (= 1.0) but 2.0 is to be installed\n", "stdout_lines": ["Reading package lists...", "Building dependency tree...", "Some packages could not be installed. This may mean that you have", "requested an impossible situation or if you are using the unstable", "distribution that some required packages have not yet been created", "or been moved out of Incoming.", "The following information may help to resolve the situation:", "", "The following packages have unmet dependencies:", " app : Depends: app-common (= 1.0) but 2.0 is to be installed"]}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
