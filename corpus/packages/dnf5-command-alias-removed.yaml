schema: 1
id: dnf5-command-alias-removed
title: dnf5 no longer has that short form of a command
confidence: high
modules: [command, shell]
match:
  pattern: 'Unknown argument "group(?P<verb>install|list|update)" for command "dnf5"'
values:
  now: {of: verb, table: {update: upgrade}, default: '%{verb}'}
cause: '%{host} has dnf5 (Fedora 41 and later), which dropped `group%{verb}`.'
fix:
  - do: Write `dnf group %{now}`, with the group's id, such as `development-tools`.
references:
  - https://github.com/rpm-software-management/dnf5/blob/main/doc/changes_from_dnf4.7.rst
examples:
  - source: dnf5 5.4.4.0, libdnf5-cli/argument_parser.cpp
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "dnf groupinstall -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "Unknown argument \"groupinstall\" for command \"dnf5\". Add \"--help\" for more information about the arguments."}
near_misses:
  - like: dnf-config-manager-unavailable
