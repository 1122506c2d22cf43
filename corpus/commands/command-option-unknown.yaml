schema: 1
id: command-option-unknown
title: The program does not know an option or subcommand
level: family
confidence: medium
modules: [command, shell]
match:
  pattern:
    - 'line \d+: \w+: (?P<option>-\w): invalid option'
    - '(?:unrecognized|unknown|invalid|illegal) option:? (?:-- )?[''‘`"]?(?P<option>-{0,2}\w[\w-]*)'
    - '(?:unknown (?:shorthand )?flag|flag provided but not defined|no such option|unrecognized arguments): ''?(?P<option>-{0,2}\w[\w-]*)'
    - 'unknown command "(?P<option>[\w-]+)" for'
    - 'The "(?P<option>--[\w-]+)" option does not exist'
    - '[\w.-]+: ''(?P<option>[\w-]+)'' is not a git command'
    - 'error: argument [^:]{1,200}: invalid choice: ''(?P<option>[^'']+)'''
    - 'Error: No such command [''"](?P<option>[\w-]+)'
    - '''(?P<option>[\w -]+)'' is not a registered (?:wp command|subcommand)'
    - 'Command "(?P<option>[\w:-]+)" is not defined'
    - 'There are no commands defined in the "(?P<option>[\w:-]+)" namespace'
    - 'Don''t know how to build task ''(?P<option>[^'']+)'''
also:
  - {jq: '.cmd != null or (.msg | tostring | test("--|Command \\S+ is not defined|no commands defined"))'}
unless:
  # rsync, sed, dash and iptables have entries of their own.
  - pattern: 'ip6?tables v[\d.]+(?: \(\w+\))?: unknown option "--(?:[ds]port|(?:destination|source)-port)"|rsync error:|(?:set|read|ulimit): Illegal option|sed: -e expression'
  # The subcommand is missing only because the application is not set up.
  - pattern: 'is not installed - only a limited number'
  # A carriage return ends the option, which has its own entry.
  - pattern: 'set: \S+\s: invalid option'
cause: >-
  The program rejected `%{option}`. Most often the installed version is not the one that the task or module was
  written for. Otherwise it is the BSD or BusyBox variant, a plugin for that subcommand is missing, or an empty
  variable shifted the arguments.
fix:
  - do: >-
      Change the option, upgrade the role or collection that builds the command, or pin the program
      to a version that has it.
  - do: Compare `cmd` in the result with the program's `--version` and `--help` on %{host}.
causes:
  - when: {pattern: 'option -- O\susage: scp'}
    title: This scp is too old for -O
    cause: scp was given `-O`, which only recent OpenSSH has. This older one uses the protocol that `-O` selects anyway.
    fix:
      - do: Remove `-O` from `scp_extra_args`, `ansible_scp_extra_args` or the command; in Packer, from `extra_arguments`.
  - when: {pattern: 'git: ''(?P<addon>lfs|flow|svn|review|crypt|filter-repo|subtree)'' is not a git command'}
    title: A git extension is not installed
    cause: '`git %{addon}` is a separate program, and %{host} does not have it.'
    fix:
      - do: Install the package `git-%{addon}` before this task.
  - when: {pattern: 'git: ''remote-https?'' is not a git command'}
    confidence: medium
    title: git was built without HTTP
    cause: The git on %{host} has no helper for HTTP addresses. Most often it was built from source without curl's headers.
    fix:
      - do: Use the distribution's git, or install libcurl's development package and build it again.
  - when: {value: {option: '^maintenance:install$'}}
    confidence: medium
    title: Nextcloud is already installed
    cause: '`occ` offers `maintenance:install` only until the site is installed, so an earlier run has done this already.'
    fix:
      - do: 'Run the task only `when` `occ status` says `installed: false`.'
  - when: {command: '\b(?:artisan|bin/console|occ|drush) ', pattern: 'Command "\S+" is not defined|no commands defined in the'}
    confidence: medium
    title: The package that adds the command is not active
    cause: >-
      The application has no command `%{option}`. Most often the package, bundle or app that adds it is not installed or enabled
      there, as with development packages after `composer install --no-dev`.
    fix:
      - do: >-
          Install and enable what provides it before this task, or leave the task out in this environment. The program's `list`
          shows its commands.
      - do: If the output says that the site is in maintenance mode or needs an upgrade, finish that first.
  - when: {pattern: 'passwd: unrecognized option .--stdin'}
    title: This passwd has no --stdin
    cause: '`passwd --stdin` is Red Hat''s, and the `passwd` on %{host} lacks it.'
    fix:
      - do: 'Use `ansible.builtin.user` with `password: "{{ secret | password_hash(''sha512'') }}"`, or pipe `USER:PASSWORD` into `chpasswd`.'
  - when: {pattern: 'unrecognized option [''‘`](?P<joined>--[\w-]+\x20[^''’\n]+)[''’]'}
    title: An option and its value were passed as one word
    cause: The program got `%{joined}` as one argument. Each item of a list such as `extra_opts` or `argv` is one word, spaces and all.
    fix:
      - do: Join the option and its value with `=`, or make them two items.
  - when: {pattern: '\b(?P<tool>expand|find|sort|timeout|whoami)(?:\.exe)?: (?:unknown|invalid) option', text: ['.exe', ':\']}
    confidence: medium
    title: A Unix tool hides the Windows program of that name
    cause: The answer comes from GNU `%{tool}`, not from Windows' own. Cygwin, MSYS or Git stands before System32 in `PATH` on %{host}.
    fix:
      - do: Move `C:\Windows\System32` ahead of that folder in the system's `PATH`; `where %{tool}` shows the order.
  - when: {pattern: '^BusyBox v\d'}
    title: BusyBox's version of the program lacks the option
    cause: On %{host} the program is BusyBox's small version, which does not know `%{option}`.
    fix:
      - do: Install the full tool first (`coreutils`, `findutils`, `grep`, `tar` or `procps`), or use only POSIX options.
  - when: {pattern: '\b(?P<tool>sed|grep|date|stat|readlink|cp|ls|du|df|find|xargs|head|base64|mktemp|install|ln|ps): illegal option -- '}
    confidence: medium
    title: The BSD version of the program lacks a GNU option
    cause: '%{host} has the BSD `%{tool}` of macOS or FreeBSD, and the command uses an option of the GNU one (`%{option}`).'
    fix:
      - do: Use an option that both know, or a module. Or install the GNU tools and put them first in the task's `PATH`.
  - when:
      pattern: 'See ''(?P<tool>[\w.-]+)[\w -]* --help'''
      jq: '.cmd != null and (.cmd | tostring | contains($tool) | not)'
    confidence: medium
    title: A program that the command calls has the wrong version
    cause: The task's program calls `%{tool}`, and the `%{tool}` on %{host} does not know `%{option}`. Most likely it is too old for its caller.
    fix:
      - do: Install a version of `%{tool}` that the calling program supports.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/command.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["ls", "--colour=never"], "delta": "0:00:00.007096", "end": "2026-12-25 19:05:03.130601", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 19:05:03.123505", "stderr": "ls: unrecognized option '--colour=never'\nTry 'ls --help' for more information.", "stderr_lines": ["ls: unrecognized option '--colour=never'", "Try 'ls --help' for more information."], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git lfs install", "delta": "0:00:00.025986", "end": "2026-12-25 21:09:55.273003", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:09:55.247017", "stderr": "git: 'lfs' is not a git command. See 'git --help'.\n\nThe most similar command is\n\tlog", "stderr_lines": ["git: 'lfs' is not a git command. See 'git --help'.", "", "The most similar command is", "\tlog"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "python3 -c 'import argparse;p=argparse.ArgumentParser(\"tool\");p.add_subparsers(dest=\"command\").add_parser(\"run\");p.parse_args()' init", "delta": "0:00:00.117849", "end": "2026-12-25 21:09:57.087054", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 21:09:56.969205", "stderr": "usage: tool [-h] {run} ...\ntool: error: argument command: invalid choice: 'init' (choose from 'run')", "stderr_lines": ["usage: tool [-h] {run} ...", "tool: error: argument command: invalid choice: 'init' (choose from 'run')"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["docker", "ps", "--compose"], "msg": "non-zero return code", "rc": 125, "stderr": "unknown flag: --compose\n\nUsage:  docker ps [OPTIONS]\n\nRun 'docker ps --help' for more information"}
  - source: symfony/console 7.0, Application.php
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "There are no commands defined in the \"doctrine\" namespace."}
  - source: symfony/console 7.0, Application.php
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Command \"migrate\" is not defined."}
  - source: symfony/console 7.0, Input/ArgvInput.php
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The \"--no-suggest\" option does not exist."}
  - reported: https://github.com/adoptium/infrastructure/issues/3123
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "failed to run expand.exe C:\\temp\\WMFinstaller.msu C:\\Temp\\44e08ea9 -F:*: expand: unknown option -- F", "reboot_required": false}
  - reported: https://github.com/davidkbainbridge/k8s-playground/issues/22
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": ["kubeadm", "init"], "msg": "non-zero return code", "rc": 1, "stderr": "[ERROR SystemVerification]: failed executing \"docker info --format '{{json .}}'\"\noutput: flag provided but not defined: --format\nSee 'docker info --help'.", "stdout": ""}
  - source: WP-CLI eb52d60cf, php/WP_CLI/Runner.php
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "wp clu", "msg": "non-zero return code", "rc": 1, "stderr": "Error: 'clu' is not a registered wp command. See 'wp help' for available commands.", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["kubectl", "aply"], "msg": "non-zero return code", "rc": 1, "stderr": "Error: unknown command \"aply\" for \"kubectl\"\n\nDid you mean this?\n\tapply", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["/usr/local/bin/busybox", "grep", "-P", "x", "/etc/hostname"], "msg": "non-zero return code", "rc": 2, "stderr": "grep: invalid option -- 'P'\nBusyBox v1.35.0 (Debian 1:1.35.0-4+deb12u1+b1) multi-call binary.\n\nUsage: grep [-HhnlLoqvsrRiwFEz] [-m N] [-A|B|C N] { PATTERN | -e PATTERN... | -f FILE... } [FILE]...\n\nSearch for PATTERN in FILEs (or stdin)\n\n\t-H\tAdd 'filename:' prefix\n\t-h\tDo not add 'filename:' prefix\n\t-n\tAdd 'line_no:' prefix\n\t-l\tShow only names of files that match\n\t-L\tShow only names of files that don't match\n\t-c\tShow only count of matching lines\n\t-o\tShow only the matching part of line\n\t-q\tQuiet. Return 0 if PATTERN is found, 1 otherwise\n\t-v\tSelect non-matching lines\n\t-s\tSuppress open and read errors\n\t-r\tRecurse\n\t-R\tRecurse and dereference symlinks\n\t-i\tIgnore case\n\t-w\tMatch whole words only\n\t-x\tMatch whole lines only\n\t-F\tPATTERN is a literal (not regexp)\n\t-E\tPATTERN is an extended regexp\n\t-z\tNUL terminated input\n\t-m N\tMatch up to N times per file\n\t-A N\tPrint N lines of trailing context\n\t-B N\tPrint N lines of leading context\n\t-C N\tSame as '-A N -B N'\n\t-e PTRN\tPattern to match\n\t-f FILE\tRead pattern from file", "stdout": ""}
  - reported: https://github.com/sonic-net/sonic-mgmt/commit/3ad3660947ab04930b50f5ad471768b9aac499a9
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "show ip bgp summary", "msg": "non-zero return code", "rc": 2, "stderr": "Usage: show ip [OPTIONS] COMMAND [ARGS]...\nTry \"show ip -h\" for help.\n\nError: No such command \"bgp\".", "stdout": ""}
  - source: rake 474500ab, lib/rake/task_manager.rb
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "rake db:setup", "msg": "non-zero return code", "rc": 1, "stderr": "Don't know how to build task 'db:setup'", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "echo x | passwd --stdin deploy", "msg": "non-zero return code", "rc": 6, "stderr": "passwd: unrecognized option '--stdin'\nUsage: passwd [options] [LOGIN]", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to find handler for \"/root/.ansible/tmp/ansible-tmp-1798703894.1300247-3430-277089355134013/source\". Make sure the required command to extract the file is installed.\nCommand \"/usr/bin/unzip\" could not handle archive:   End-of-central-directory signature not found.  Either this file is not\n  a zipfile, or it constitutes one disk of a multi-part archive.  In the\n  latter case the central directory and zipfile comment will be found on\n  the last disk(s) of this archive.\nnote:  /root/.ansible/tmp/ansible-tmp-1798703894.1300247-3430-277089355134013/source may be a plain executable, not an archive\nunzip:  cannot find zipfile directory in one of /root/.ansible/tmp/ansible-tmp-1798703894.1300247-3430-277089355134013/source or\n        /root/.ansible/tmp/ansible-tmp-1798703894.1300247-3430-277089355134013/source.zip, and cannot find /root/.ansible/tmp/ansible-tmp-1798703894.1300247-3430-277089355134013/source.ZIP, period.\n\nCommand \"/usr/bin/tar\" could not handle archive: Unable to list files in the archive: /usr/bin/tar: unrecognized option '--strip-components 1'\nTry 'tar --help' or 'tar --usage' for more information.\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git lfs install", "msg": "non-zero return code", "rc": 1, "stderr": "git: 'lfs' is not a git command. See 'git --help'.\n\nThe most similar command is\n\tlog", "stdout": ""}
  - source: Bash 3.2, builtins/common.c
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "bash setup.sh", "msg": "non-zero return code", "rc": 2, "stderr": "setup.sh: line 2: read: -i: invalid option", "stdout": ""}
near_misses:
  - like: bash-syntax-in-sh
  - like: application-not-set-up
