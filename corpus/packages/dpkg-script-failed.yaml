schema: 1
id: dpkg-script-failed
title: A package's own install or removal script failed
confidence: medium
modules: [apt]
match:
  pattern:
    - '(?P<script>(?:post|pre)-(?:installation|removal)) script (?:subprocess )?returned error exit status (?P<code>\d+)'
    - '(?P<script>(?:post|pre)(?:inst|rm)) maintainer script subprocess failed with exit status (?P<code>\d+)'
    - '(?P<script>(?:post|pre)-(?:installation|removal)) script (?:subprocess )?was killed by signal \(Killed\)'
unless:
  # These name the reason that the script failed.
  - pattern: 'No space left on device|Bad return status for module build|GRUB install devices|EULA was not accepted'
values:
  configuring: {pattern: '^(post-?inst)', in: script}
  pkg: {pattern: 'error processing (?:package |archive )?(\S+) \(--'}
  service: {pattern: '(?:initscript|Job for) ([\w@.-]+?)(?:, action|\.service)'}
  said: {pattern: '^(.{0,160}(?:error|fail|cannot|can''t|not found|no such|denied|invalid|unable).{0,160}?)\.?\ndpkg: error processing'}
cause: >-
  The %{script} script of %{?pkg:`%{pkg}`}%{!pkg:a package} failed on %{host}%{!service:%{?said:, after printing "%{said}"}}.%{?service: It could
  not start `%{service}`, most often because of a bad or leftover configuration or a port already in use.}%{!service:%{!said:%{?configuring: Most often
  such a script cannot start the package's service, or trips over a configuration that was there before.}}}%{?configuring: Every later apt task fails too
  until that package is configured.}
fix:
  - do: 'Free the port or mend the configuration that the service''s log names:'
    if: service
    run: journalctl -u %{service} -n 50 --no-pager
  - do: 'Read the script''s own message, just above `dpkg: error processing` in `stdout`.'
    unless: {value: {service: .}}
  - do: 'Correct that, then run the script again on the host:'
    if: configuring
    run: sudo dpkg --configure -a
  - do: 'If the service needs its configuration first, keep it from starting during the install:'
    if: service
    yaml: |
      policy_rc_d: 101
causes:
  - when: {pattern: 'The (?P<kind>user|group) .(?P<account>[\w.-]+). already exists,? (?:but|and) is not a system'}
    title: A package's account exists as an ordinary one
    cause: The package wants to create the system %{kind} `%{account}`, and %{host} already has an ordinary one of that name, most often from an earlier task.
    fix:
      - do: 'Let the package create it, or create it with `system: true`. Rename or remove the present one if nothing needs it, then run:'
        run: sudo dpkg --configure -a
  - when: {text: 'mkinitramfs: failed to determine device for'}
    title: mkinitramfs cannot find the root device
    cause: mkinitramfs on %{host} is set to `MODULES=dep`, and cannot find the device of the root file system, as in a chroot or on an overlay.
    fix:
      - do: 'Set `MODULES=most` in /etc/initramfs-tools/initramfs.conf, then finish the install:'
        run: sudo dpkg --configure -a
  - when: {pattern: 'mkinitramfs failure (?:cpio 141 )?(?:gzip|lz4|zstd|xz)'}
    confidence: medium
    title: The initramfs could not be written
    cause: The new initramfs could not be written on %{host}. Most likely /boot is full of old kernels.
    fix:
      - do: 'Remove old kernels (never the running one) with `dpkg --purge`, then finish the install:'
        run: df -h /boot; sudo dpkg --configure -a
  - when: {pattern: 'parameter (?P<setting>myhostname|mydomain): bad parameter value: (?P<given>\S+)'}
    title: Postfix refuses the host's name
    cause: Postfix takes its `%{setting}` from the name of %{host}, and refuses `%{given}`. A stray dot, or a numeric or empty domain, does that.
    fix:
      - do: 'Correct `%{setting}` in /etc/postfix/main.cf, and the host''s name or the `search` line of /etc/resolv.conf that it came from. Then run:'
        run: sudo dpkg --configure -a
  - when: {pattern: '/etc/resolv\.conf\W*: Device or resource busy'}
    title: A package cannot replace a container's resolv.conf
    cause: '%{?pkg:`%{pkg}`}%{!pkg:The package} replaces /etc/resolv.conf with a link, and on %{host} that file is mounted by the container runtime.'
    fix:
      - do: Leave the package out in containers. For `resolvconf`, first set `resolvconf/linkify-resolvconf` to false with `ansible.builtin.debconf`.
  - when: {pattern: 'error creating symbolic link ''(?P<folder>/usr/share/man/man\d)/[^'']+'': No such file'}
    title: A slim image has no folder for manual pages
    cause: The %{script} script of %{?pkg:`%{pkg}`}%{!pkg:a package} links a manual page into %{folder}, which slim images such as the one on %{host} leave out.
    fix:
      - do: 'Create the folder before the install, and finish this one:'
        run: sudo mkdir -p %{folder} && sudo dpkg --configure -a
  - when: {text: was killed by signal (Killed)}
    confidence: medium
    cause: The %{script} script of %{?pkg:`%{pkg}`}%{!pkg:a package} was killed on %{host}, most often by the kernel for lack of memory.
    fix:
      - do: 'Look for "Out of memory" in `dmesg`, add memory or swap, and finish the install:'
        run: sudo dpkg --configure -a
  - when: {pattern: 'Address already in use|could not bind to address'}
    cause: '%{?pkg:`%{pkg}`}%{!pkg:The package} starts its service as it installs, and another program on %{host} already listens on that port.'
    fix:
      - do: 'Stop the program that holds the port (often Apache against nginx), then finish the install:'
        run: sudo ss -ltnp; sudo dpkg --configure -a
      - do: 'If both must run, install with `policy_rc_d: 101`, and change the port before starting the service.'
  - when: {text: Address family not supported by protocol}
    cause: The default configuration of %{?pkg:`%{pkg}`}%{!pkg:the package} listens on IPv6, which is disabled on %{host}, so its service cannot start.
    fix:
      - do: 'Install with `policy_rc_d: 101`, and remove the `[::]` listener before starting the service; or enable IPv6.'
  # Many scripts print the next two and carry on, so they count only just before dpkg's error.
  - when: {pattern: '(?:System has not been booted with systemd|Failed to connect to bus|Failed to get D-Bus connection|Failed to issue method call|systemctl: (?:command )?not found).*(?:\n.*){0,3}\ndpkg: error processing'}
    confidence: medium
    cause: The %{script} script of %{?pkg:`%{pkg}`}%{!pkg:a package} calls systemd, which is not running on %{host}, as in a container, a chroot, WSL or a release with another init.
    fix:
      - do: Use an image or virtual machine that boots systemd as PID 1; on this host, run `dpkg --configure -a` once it does.
  - when: {pattern: '\.(?:pre|post)(?:inst|rm): (?:line )?\d+: (?P<program>[\w./-]+): (?:command )?not found\ndpkg: error processing'}
    cause: The %{script} script of %{?pkg:`%{pkg}`}%{!pkg:a package} runs `%{program}`, which %{host} lacks and the package does not depend on.
    fix:
      - do: Install the package that has `%{program}` in an earlier task, then run `dpkg --configure -a`.
  - when: {pattern: 'ERROR 40[34]: |download failed|sha256sum mismatch'}
    confidence: medium
    cause: '%{?pkg:`%{pkg}`}%{!pkg:The package} downloads the real software as it installs, and that download failed on %{host}. Most often the vendor has withdrawn the file.'
    fix:
      - do: Purge the package, and use a newer version of it or another source (OpenJDK in place of Oracle's Java installer).
  - when: {value: {service: '^docker$'}}
    confidence: medium
    cause: >-
      Docker's package could not start the daemon on %{host}, and only the daemon's own log says why. Usually /etc/docker/daemon.json is invalid, or the
      overlay or netfilter modules cannot load, as in a container or after a kernel upgrade without a reboot.
    fix:
      - do: 'Mend what the daemon reports (reboot if it lacks kernel modules), then run `dpkg --configure -a`:'
        run: journalctl -u docker -n 50 --no-pager
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
examples:
  - source: dpkg at c5efef926, src/main/script.c and lib/dpkg/subproc.c
    log: |
      dpkg: error processing package web (--configure):
       old web package postinst maintainer script subprocess failed with exit status 1
  - source: dpkg at c5efef926, src/main/script.c and lib/dpkg/subproc.c
    log: |
      dpkg: error processing archive /tmp/web.deb (--unpack):
       new web package preinst maintainer script subprocess failed with exit status 1
  - reported: https://github.com/snstac/pytak/issues/76
    log: |
      dpkg: error processing package pytak (--install):
       installed pytak package post-installation script subprocess was killed by signal (Killed)
      Errors were encountered while processing:
       pytak
  - reported: https://github.com/geerlingguy/ansible-role-docker_arm/issues/24
    log: |
      Job for docker.service failed because the control process exited with error code.
      invoke-rc.d: initscript docker, action "start" failed.
      dpkg: error processing package docker-ce (--configure):
       installed docker-ce package post-installation script subprocess returned error exit status 1
  - reported: https://github.com/AzuraCast/AzuraCast/issues/173
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "'/usr/bin/apt-get -y install 'influxdb'' failed: Failed to issue method call: No such file or directory\ndpkg: error processing package influxdb (--configure):\n subprocess installed post-installation script returned error exit status 1\n"}
  - recorded: dpkg 1.21.23
    log: |
      /var/lib/dpkg/info/a6.postinst: 3: shopctl: not found
      dpkg: error processing package a6 (--configure):
       installed a6 package post-installation script subprocess returned error exit status 127
  - source: dpkg 1.21.23
    log: |
      shop: bind() to 0.0.0.0:80 failed (98: Address already in use)
      dpkg: error processing package shop (--configure):
       installed shop package post-installation script subprocess returned error exit status 1
  - source: dpkg 1.21.23
    log: |
      shop: socket() [::]:80 failed (97: Address family not supported by protocol)
      dpkg: error processing package shop (--configure):
       installed shop package post-installation script subprocess returned error exit status 1
  - source: dpkg 1.21.23
    log: |
      download failed
      dpkg: error processing package shop (--configure):
       installed shop package post-installation script subprocess returned error exit status 1
  - source: dpkg 1.21.23, update-alternatives
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": "apt-get -y install default-jre-headless", "rc": 100, "stderr": "E: Sub-process /usr/bin/dpkg returned an error code (1)", "stdout": "update-alternatives: error: error creating symbolic link '/usr/share/man/man1/java.1.gz.dpkg-tmp': No such file or directory\ndpkg: error processing package openjdk-11-jre-headless:amd64 (--configure):\n installed openjdk-11-jre-headless:amd64 package post-installation script subprocess returned error exit status 1"}
  - source: postfix 3.7.11, libpostfix-global
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apt-get install -y postfix", "msg": "non-zero return code", "rc": 1, "stderr": "newaliases: fatal: file /etc/postfix/main.cf: parameter myhostname: bad parameter value: web1..\ndpkg: error processing package postfix (--configure):\n installed postfix package post-installation script subprocess returned error exit status 75"}
  - source: resolvconf 1.91, postinst
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apt-get install -y resolvconf", "msg": "non-zero return code", "rc": 1, "stderr": "ln: failed to create symbolic link '/etc/resolv.conf': Device or resource busy\ndpkg: error processing package resolvconf (--configure):\n installed resolvconf package post-installation script subprocess returned error exit status 1"}
  - source: initramfs-tools 0.142, mkinitramfs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apt-get upgrade -y", "msg": "non-zero return code", "rc": 1, "stderr": "E: mkinitramfs failure zstd -q -9 -T0 70\ndpkg: error processing package initramfs-tools (--configure):\n installed initramfs-tools package post-installation script subprocess returned error exit status 1"}
  - source: adduser 3.134
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apt-get install -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "adduser: The user `shop' already exists, but is not a system user. Exiting.\ndpkg: error processing package shop (--configure):\n installed shop package post-installation script subprocess returned error exit status 1"}
  - source: initramfs-tools 0.148.4, hook-functions
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apt-get upgrade -y", "msg": "non-zero return code", "rc": 1, "stderr": "mkinitramfs: failed to determine device for /\nmkinitramfs: workaround is MODULES=most, check:\ndpkg: error processing package initramfs-tools (--configure):\n installed initramfs-tools package post-installation script subprocess returned error exit status 1"}
near_misses:
  - like: dpkg-file-conflict
  - like: grub-install-device-missing
proof:
  setup: |
    mkdir -p /srv/build/app/{DEBIAN,etc/init.d}
    printf '#!/bin/sh\n[ "$1" != start ] || cat /etc/app.conf\n' >/srv/build/app/etc/init.d/app
    printf '#!/bin/sh\nset -e\ninvoke-rc.d --force app start\n' >/srv/build/app/DEBIAN/postinst
    chmod +x /srv/build/app/{DEBIAN/postinst,etc/init.d/app}
    make-apt-repo app=1.0
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Install app
            ansible.builtin.apt:
              name: app
  fixed:
    apply: |
      touch /etc/app.conf # Correct that
      dpkg --configure -a
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Install app] *************************************************************
      fatal: [localhost]: FAILED! => {"cache_update_time": 1798230375, "cache_updated": false, "changed": false, "msg": "'/usr/bin/apt-get -y -o \"Dpkg::Options::=--force-confdef\" -o \"Dpkg::Options::=--force-confold\"       install 'app=1.0'' failed: E: Sub-process /usr/bin/dpkg returned an error code (1)\n", "rc": 100, "stderr": "E: Sub-process /usr/bin/dpkg returned an error code (1)\n", "stderr_lines": ["E: Sub-process /usr/bin/dpkg returned an error code (1)"], "stdout": "Reading package lists...\nBuilding dependency tree...\nThe following NEW packages will be installed:\n  app\n0 upgraded, 1 newly installed, 0 to remove and 0 not upgraded.\nNeed to get 0 B/20.7 kB of archives.\nAfter this operation, 0 B of additional disk space will be used.\nGet:1 file:/srv/repo ./ app 1.0 [20.7 kB]\nSelecting previously unselected package app.\r\n(Reading database ... \r(Reading database ... 5%\r(Reading database ... 50%\r(Reading database ... 55%\r(Reading database ... 100%\r(Reading database ... 54 files and directories currently installed.)\r\nPreparing to unpack /srv/repo/./app_1.0_all.deb ...\r\nUnpacking app (1.0) ...\r\nSetting up app (1.0) ...\r\ninvoke-rc.d: could not determine current runlevel\r\ninvoke-rc.d: Overriding policy-rc.d denied execution of start.\r\ncat: /etc/app.conf: No such file or directory\r\ninvoke-rc.d: initscript app, action \"start\" failed.\r\ndpkg: error processing package app (--configure):\r\n installed app package post-installation script subprocess returned error exit status 1\r\nErrors were encountered while processing:\r\n app\r\n", "stdout_lines": ["Reading package lists...", "Building dependency tree...", "The following NEW packages will be installed:", "  app", "0 upgraded, 1 newly installed, 0 to remove and 0 not upgraded.", "Need to get 0 B/20.7 kB of archives.", "After this operation, 0 B of additional disk space will be used.", "Get:1 file:/srv/repo ./ app 1.0 [20.7 kB]", "Selecting previously unselected package app.", "(Reading database ... ", "(Reading database ... 5%", "(Reading database ... 50%", "(Reading database ... 55%", "(Reading database ... 100%", "(Reading database ... 54 files and directories currently installed.)", "Preparing to unpack /srv/repo/./app_1.0_all.deb ...", "Unpacking app (1.0) ...", "Setting up app (1.0) ...", "invoke-rc.d: could not determine current runlevel", "invoke-rc.d: Overriding policy-rc.d denied execution of start.", "cat: /etc/app.conf: No such file or directory", "invoke-rc.d: initscript app, action \"start\" failed.", "dpkg: error processing package app (--configure):", " installed app package post-installation script subprocess returned error exit status 1", "Errors were encountered while processing:", " app"]}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Install app] *************************************************************
      [ERROR]: Task failed: Module failed: '/usr/bin/apt-get -y -o "Dpkg::Options::=--force-confdef" -o "Dpkg::Options::=--force-confold" -o DPkg::Lock::Timeout=60       install 'app=1.0'' failed: E: Sub-process /usr/bin/dpkg returned an error code (1)

      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - name: Install app
              ^ column 7

      fatal: [localhost]: FAILED! => {"cache_update_time": 1798230391, "cache_updated": false, "changed": false, "msg": "'/usr/bin/apt-get -y -o \"Dpkg::Options::=--force-confdef\" -o \"Dpkg::Options::=--force-confold\" -o DPkg::Lock::Timeout=60       install 'app=1.0'' failed: E: Sub-process /usr/bin/dpkg returned an error code (1)\n", "rc": 100, "stderr": "E: Sub-process /usr/bin/dpkg returned an error code (1)\n", "stderr_lines": ["E: Sub-process /usr/bin/dpkg returned an error code (1)"], "stdout": "Reading package lists...\nBuilding dependency tree...\nThe following NEW packages will be installed:\n  app\n0 upgraded, 1 newly installed, 0 to remove and 0 not upgraded.\nNeed to get 0 B/20.7 kB of archives.\nAfter this operation, 0 B of additional disk space will be used.\nGet:1 file:/srv/repo ./ app 1.0 [20.7 kB]\nSelecting previously unselected package app.\r\n(Reading database ... \r(Reading database ... 5%\r(Reading database ... 50%\r(Reading database ... 55%\r(Reading database ... 100%\r(Reading database ... 54 files and directories currently installed.)\r\nPreparing to unpack /srv/repo/./app_1.0_all.deb ...\r\nUnpacking app (1.0) ...\r\nSetting up app (1.0) ...\r\ninvoke-rc.d: could not determine current runlevel\r\ninvoke-rc.d: Overriding policy-rc.d denied execution of start.\r\ncat: /etc/app.conf: No such file or directory\r\ninvoke-rc.d: initscript app, action \"start\" failed.\r\ndpkg: error processing package app (--configure):\r\n installed app package post-installation script subprocess returned error exit status 1\r\nErrors were encountered while processing:\r\n app\r\n", "stdout_lines": ["Reading package lists...", "Building dependency tree...", "The following NEW packages will be installed:", "  app", "0 upgraded, 1 newly installed, 0 to remove and 0 not upgraded.", "Need to get 0 B/20.7 kB of archives.", "After this operation, 0 B of additional disk space will be used.", "Get:1 file:/srv/repo ./ app 1.0 [20.7 kB]", "Selecting previously unselected package app.", "(Reading database ... ", "(Reading database ... 5%", "(Reading database ... 50%", "(Reading database ... 55%", "(Reading database ... 100%", "(Reading database ... 54 files and directories currently installed.)", "Preparing to unpack /srv/repo/./app_1.0_all.deb ...", "Unpacking app (1.0) ...", "Setting up app (1.0) ...", "invoke-rc.d: could not determine current runlevel", "invoke-rc.d: Overriding policy-rc.d denied execution of start.", "cat: /etc/app.conf: No such file or directory", "invoke-rc.d: initscript app, action \"start\" failed.", "dpkg: error processing package app (--configure):", " installed app package post-installation script subprocess returned error exit status 1", "Errors were encountered while processing:", " app"]}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
