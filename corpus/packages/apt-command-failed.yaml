schema: 1
id: apt-command-failed
title: apt or dpkg failed while changing packages
level: family
confidence: medium
modules: [apt]
match:
  pattern:
    - 'E: ?Method \w+ has died unexpectedly'
    - 'Sub-process /usr/bin/dpkg returned an error code'
    - '(?:apt-get|aptitude) .{0,600}'' failed: '
    - 'dpkg: error processing'
    - '/usr/bin/dpkg .{0,200} -i \S+ failed'
    - 'Unable to fetch some archives'
    - 'Unable to install package: '
    - 'apt-mark .{0,300}'' failed: '
    - 'dpkg: unrecoverable fatal error'
    - 'Problem executing scripts (?:APT::Update|DPkg)::'
    - 'Sub-process /usr/bin/dpkg exited unexpectedly'
    - 'E: ?Failure running script '
unless:
  # The system entries advise better on a full or read-only disk.
  - pattern: 'No space left on device|Read-only file system'
  # It did not fail, but was killed.
  - value: {rc: '^(?:-9|137)$'}
values:
  pkg: {pattern: 'Errors were encountered while processing: (\S+)'}
  reason: {pattern: ['^(.+)\ndpkg: error processing', '\bE: ?((?:[^S\s]|S[^u]).{8,200})', ''' failed: ((?:[^EW\s]|[EW][^:]).{8,200})']}
cause: >-
  apt could not finish on %{host}%{?pkg:, and blames `%{pkg}`}.%{?reason: It says: "%{reason}"}%{!reason: Most often a
  package's own set-up script failed, perhaps that of one left half-configured by an earlier run.}
fix:
  - do: >-
      Read `stdout`, not `msg`: the reason stands just above the first `dpkg: error` or `E:` line.
  - do: 'Repeat the failing step on the host to see it, and check `df -h / /boot`:'
    run: sudo dpkg --configure -a && sudo apt-get --fix-broken install
causes:
  - when: {pattern: 'Failed to fetch \S+(?:\n\S*\.deb)? (?P<fault>\w.{2,120}?)\.?$'}
    unless: {pattern: 'Failed to fetch \S+ 404'}
    confidence: medium
    cause: 'apt on %{host} could not download a package: "%{fault}". Most often the mirror, or a proxy on the way, is at fault.'
    fix:
      - do: 'Run again with `update_cache: true`. If it persists, bypass the proxy or use another mirror.'
  - when: {text: Unable to fetch some archives}
    confidence: medium
    cause: apt on %{host} could not download a package. Most often its index is stale, and lists a version that the mirror has replaced.
    fix:
      - do: 'Add `update_cache: true` to the task.'
      - do: If it still fails, the `Failed to fetch` line gives the mirror's answer. Change the mirror, or the proxy on the way.
  - when: {pattern: 'Unable to (?:safely )?resolve dependencies'}
    confidence: medium
    cause: aptitude found no way to upgrade %{host} without removing a package. Most often some dependencies there are broken already.
    fix:
      - do: 'Repair them, and then use `upgrade: dist` if the upgrade may remove packages:'
        run: sudo apt-get --fix-broken install
  - when: {pattern: 'Job for (?P<service>[\w@.-]+?)\.service failed'}
    confidence: medium
    cause: >-
      A package's set-up script could not start `%{service}` on %{host}, which leaves the package half-configured. Most often another program holds its
      port, or a leftover configuration is invalid.
    fix:
      - do: 'Free the port or mend the configuration that the log names, then run `dpkg --configure -a`:'
        run: journalctl -u %{service} -n 50 --no-pager
  - when: {pattern: 'unknown system (?P<kind>user|group) ''+(?P<account>[^'']+)''+ in statoverride file'}
    title: dpkg's overrides name an account that was deleted
    cause: The %{kind} `%{account}` was deleted from %{host}, and dpkg refuses to run while its overrides still name it.
    fix:
      - do: 'Create the %{kind} again, or delete its lines from this file:'
        run: grep -n %{account} /var/lib/dpkg/statoverride
  - when: {pattern: 'files list file for package ''+(?P<damaged>[^'']+)''+ (?:is missing final newline|contains empty filename)'}
    title: A file in dpkg's database is damaged
    cause: dpkg's list of the files of `%{damaged}` is damaged on %{host}, as after a power cut or on a failing disk or SD card.
    fix:
      - do: 'Move that package''s `.list` file out of /var/lib/dpkg/info, and install it again:'
        run: sudo apt-get install --reinstall %{damaged}
  - when: {text: 'Media change: please insert'}
    title: The installation medium is still an apt source
    cause: /etc/apt/sources.list on %{host} still names the installation medium, and apt waits for that disc.
    fix:
      - do: Delete the `deb cdrom:` line before any apt task, and see that the file names a network mirror.
  - when: {pattern: 'Problem executing scripts (?P<hook>(?:APT::Update|DPkg)::[\w-]+)'}
    confidence: medium
    title: A program that apt runs as a hook failed
    cause: A program that apt on %{host} runs as its `%{hook}` hook failed. The message quotes its command; the package and the sources are not at fault.
    fix:
      - do: 'Repair or remove the package that the hook belongs to, or the hook''s file. To find it:'
        run: grep -rn Invoke /etc/apt/apt.conf.d
  - when: {pattern: 'fork failed: Cannot allocate memory|dpkg exited unexpectedly'}
    confidence: medium
    title: dpkg ran out of memory
    cause: dpkg on %{host} was killed or could not start a process. Most likely memory ran out, as on a small VM without swap.
    fix:
      - do: 'Add memory or swap, then finish the install:'
        run: sudo dpkg --configure -a
  - when: {pattern: 'parsing file ''+(?P<record>/var/lib/dpkg/(?:status|available|updates/\d+))''+ near line'}
    title: A file in dpkg's database is damaged
    cause: dpkg cannot parse its own %{record} on %{host}, as after a power cut or a full disk.
    fix:
      - do: Move %{record} out of that folder, and run `dpkg --configure -a`.
        when: {value: {record: /updates/}}
      - do: Keep a copy of it, restore it from its `-old` twin or /var/backups, and run `dpkg --configure -a`.
        unless: {value: {record: /updates/}}
  - when: {pattern: 'Failure running script (?P<hook>\S+)'}
    confidence: medium
    title: A program that apt runs as a hook failed
    cause: apt on %{host} asks %{hook} before it changes packages, and that hook failed or refused. Its reason stands above this line.
    fix:
      - do: 'Do what the hook asks, or repair or remove it. To find where it is set:'
        run: grep -rn %{hook} /etc/apt/apt.conf.d
  - when: {pattern: '^(?P<said>\w+: cannot (?:create|touch)[^\n'']{0,40}''(?P<folder>/[^'']+)/[^''/]+'': No such file or directory)\ndpkg: error processing'}
    confidence: medium
    title: A package's script expects a folder that is not there
    cause: 'A package''s set-up script expects %{folder} on %{host}, which is not there: "%{said}".'
    fix:
      - do: 'Create the folder, and finish the install:'
        run: sudo mkdir -p %{folder} && sudo dpkg --configure -a
  - when: {pattern: 'is already the newest version(?s:.{0,600})Sub-process /usr/bin/dpkg returned|Sub-process /usr/bin/dpkg returned(?s:.{0,600})is already the newest version'}
    unless: [{value: {reason: .}}, {pattern: 'packages will be (?:installed|upgraded)'}]
    confidence: medium
    cause: The task's package is on %{host} already. apt failed on %{?pkg:`%{pkg}`}%{!pkg:a package} that an earlier install left half-configured, and which it tries to finish on every run.
    fix:
      - do: 'Mend what that package''s script complains of, rebooting first if it cannot restart its service:'
        run: sudo dpkg --configure -a
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
examples:
  - source: ansible-core 2.20.3, modules/apt.py, with apt 2.6.1's message
    log: |
      '/usr/bin/apt-get dist-upgrade ' failed: E: Sub-process /usr/bin/dpkg returned an error code (1)
  - source: apt 2.6.1, libapt-pkg
    log: |
      E: Method https has died unexpectedly!
  - source: apt 2.6.1, libapt-private
    log: |
      E: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?
  - source: dpkg 1.21.23, the dpkg program
    log: |
      dpkg: unrecoverable fatal error, aborting:
       unknown system user 'redis' in statoverride file; the system user got removed
      E: Sub-process /usr/bin/dpkg returned an error code (2)
  - source: apt 2.6.1, libapt-pkg
    log: |
      E: Problem executing scripts APT::Update::Post-Invoke-Success 'appstreamcli refresh > /dev/null'
      E: Sub-process returned an error code
  - reported: https://github.com/selesy/workstation/issues/42
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "'/usr/bin/aptitude safe-upgrade' failed: Unable to safely resolve dependencies, try running with --full-resolver.\n"}
  - reported: https://github.com/jekhokie/raspberry-noaa-v2/issues/428
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "'/usr/bin/apt-get -y install 'nginx'' failed: E: Sub-process /usr/bin/dpkg returned an error code (1)\n", "stdout": "Job for nginx.service failed because the control process exited with error code.\n"}
  - source: dpkg 1.21.23
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "dpkg -i shop.deb", "msg": "non-zero return code", "rc": 1, "stderr": "dpkg: error processing package shop (--configure):\n package shop is already installed and configured"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "/usr/bin/dpkg --force-confdef --force-confold -i /tmp/shop.deb failed"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to install package: 'Version'"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "'/usr/bin/apt-mark manual shop' failed: E: No packages found"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "'/usr/bin/apt-get -y install 'shop'' failed: E: Failed to fetch http://apt.example.com/pool/shop_1.0_all.deb  Bad header line\nE: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "'/usr/bin/apt-get -y install 'shop'' failed: E: Failed to fetch http://apt.example.com/download/17  404  Not Found\nE: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?"}
  - source: dpkg 1.21.23
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "apt-get -y install shop", "msg": "non-zero return code", "rc": 1, "stderr": "dpkg: unrecoverable fatal error, aborting:\n files list file for package 'tzdata' is missing final newline"}
  - source: apt 3.1.12, apt-private/acqprogress.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "'/usr/bin/apt-get -y install 'shop'' failed: ", "stdout": "Media change: please insert the disc labeled\n 'Debian GNU/Linux 12'"}
  - source: dpkg 1.21.23
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apt-get install -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "dpkg: unrecoverable fatal error, aborting:\n fork failed: Cannot allocate memory"}
  - source: dpkg 1.21.23
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apt-get install -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "dpkg: error: parsing file '/var/lib/dpkg/updates/0003' near line 0:\n newline in field name '#padding'\nE: Sub-process /usr/bin/dpkg returned an error code (2)"}
  - source: dpkg 1.21.23
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apt-get install -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "mkdir: cannot create directory '/var/lib/shop/keys': No such file or directory\ndpkg: error processing package shop (--configure):"}
  - source: apt 3.1.12, apt-pkg/deb/dpkgpm.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apt-get install -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "E: Sub-process /usr/bin/dpkg exited unexpectedly"}
  - source: apt 3.1.12, apt-pkg/deb/dpkgpm.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apt-get install -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "E: Failure running script /usr/bin/apt-listbugs apt"}
  - source: apt 3.1.12, apt-pkg/deb/dpkgpm.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apt-get install -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "shop is already the newest version (1.0).\nE: Sub-process /usr/bin/dpkg returned an error code (1)"}
  - source: apt 3.1.12, apt-pkg/deb/dpkgpm.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apt-get install -y curl shop", "msg": "non-zero return code", "rc": 1, "stderr": "curl is already the newest version (8.5.0).\nThe following NEW packages will be installed:\n shop\nE: Sub-process /usr/bin/dpkg returned an error code (1)"}
near_misses:
  - like: command-killed
  - like: apt-package-not-found
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "'/usr/bin/apt-get -y install 'shop'' failed: E: Write error - write (28: No space left on device)"}
