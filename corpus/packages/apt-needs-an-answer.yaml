schema: 1
id: apt-needs-an-answer
title: A package command stopped at a question that nobody could answer
confidence: high
modules: [command, shell]
match:
  pattern:
    - 'Do you want to continue\? \[Y/n\] Abort'
    - 'end of file on stdin at conffile prompt'
    - 'Is this ok \[y/(?:d/)?N\]: (?:Operation aborted|Exiting on user command)'
    - 'ERROR: The EULA was not accepted\. Installation aborted'
cause: >-
  The package manager asked for confirmation on %{host}, but a task has no terminal, so it gave up.
fix:
  - do: 'Use the module, which answers for you and keeps changed configuration files:'
    yaml: |
      - ansible.builtin.package:
          name: PACKAGE
          state: present
  - do: >-
      If it must be a command, pass `-y`. For apt-get add `-o Dpkg::Options::=--force-confold` and
      set `DEBIAN_FRONTEND: noninteractive` under `environment`.
causes:
  - when: {text: The EULA was not accepted}
    title: A package wants its licence accepted
    cause: Microsoft's SQL Server packages install and upgrade only once their licence is accepted, and a task on %{host} cannot answer that question.
    fix:
      - do: 'If you agree to it, set this on the task:'
        yaml: |
          environment:
            ACCEPT_EULA: "Y"
  - when: {text: end of file on stdin at conffile prompt}
    title: dpkg asked which configuration file to keep
    cause: >-
      A package brings a configuration file that was changed or written on %{host} before. dpkg asked which to keep, and a task cannot answer; `-y` and
      `DEBIAN_FRONTEND` do not cover that question.
    fix:
      - do: 'Finish the install, keeping your file:'
        run: sudo dpkg --force-confold --configure -a
      - do: Use `ansible.builtin.apt`, which does so by default, or give apt-get `-o Dpkg::Options::=--force-confold`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["apt-get", "install", "api"], "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "Reading package lists...\nBuilding dependency tree...\nThe following additional packages will be installed:\n  lib\nThe following NEW packages will be installed:\n  api lib\n0 upgraded, 2 newly installed, 0 to remove and 0 not upgraded.\nNeed to get 0 B/41.3 kB of archives.\nAfter this operation, 0 B of additional disk space will be used.\nDo you want to continue? [Y/n] Abort."}
  - source: yum at 4ed25525ee, cli.py
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "yum install httpd", "msg": "non-zero return code", "rc": 1, "stdout": "Is this ok [y/d/N]: Exiting on user command"}
  - recorded: ansible-core 2.14.18, dpkg 1.21.23
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "dpkg -i /srv/conf2.deb </dev/null", "delta": "0:00:00.183902", "end": "2026-12-31 00:53:13.033900", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:53:12.849998", "stderr": "\nConfiguration file '/etc/app.conf'\n ==> Modified (by you or by a script) since installation.\n ==> Package distributor has shipped an updated version.\n   What would you like to do about it ?  Your options are:\n    Y or I  : install the package maintainer's version\n    N or O  : keep your currently-installed version\n      D     : show the differences between the versions\n      Z     : start a shell to examine the situation\n The default action is to keep your current version.\n*** app.conf (Y/I/N/O/D/Z) [default=N] ? dpkg: error processing package app (--install):\n end of file on stdin at conffile prompt\nErrors were encountered while processing:\n app", "stderr_lines": ["", "Configuration file '/etc/app.conf'", " ==> Modified (by you or by a script) since installation.", " ==> Package distributor has shipped an updated version.", "   What would you like to do about it ?  Your options are:", "    Y or I  : install the package maintainer's version", "    N or O  : keep your currently-installed version", "      D     : show the differences between the versions", "      Z     : start a shell to examine the situation", " The default action is to keep your current version.", "*** app.conf (Y/I/N/O/D/Z) [default=N] ? dpkg: error processing package app (--install):", " end of file on stdin at conffile prompt", "Errors were encountered while processing:", " app"], "stdout": "(Reading database ... 57 files and directories currently installed.)\nPreparing to unpack /srv/conf2.deb ...\nUnpacking app (2) over (1) ...\nSetting up app (2) ...", "stdout_lines": ["(Reading database ... 57 files and directories currently installed.)", "Preparing to unpack /srv/conf2.deb ...", "Unpacking app (2) over (1) ...", "Setting up app (2) ..."]}
  - reported: https://github.com/MicrosoftDocs/sql-docs/issues/7172
    log: |
      ERROR: The EULA was not accepted. Installation aborted.
      dpkg: error processing archive /tmp/apt-dpkg-install-he6LpG/08-msodbcsql17_17.8.1.1-1_amd64.deb (--unpack):
       new msodbcsql17 package pre-installation script subprocess returned error exit status 1
near_misses:
  - like: package-manager-needs-root
