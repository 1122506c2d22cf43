schema: 1
id: alternative-path-missing
title: The program for an alternative is not at that path
confidence: medium
modules: [alternatives]
match:
  pattern:
    - 'Specified path (?P<file>/\S+) does not exist'
    - 'update-alternatives: error: alternative (?:path )?(?P<file>/\S+) (?:doesn''t exist|for \S+ not registered)'
    - 'update-alternatives: error: no alternatives for (?P<empty_group>\S+)'
values:
  group: {pattern: 'for (\S+) not registered'}
missing: {file: file}
cause: >-
  `%{file}` is not %{?group:one of the registered alternatives for `%{group}`}%{!group:installed} on
  %{host}. Most often this release, version or architecture of the package puts it elsewhere or
  lacks it.
fix:
  - do: 'Install the package first and take the path from this, or skip the task on a release without it:'
    run: update-alternatives --display %{group|NAME}
  - do: >-
      Register a program that no package installed, with `community.general.alternatives` or
      `update-alternatives --install`.
    if: group
causes:
  - when: {value: {empty_group: .}}
    confidence: medium
    title: Nothing is registered under that name
    cause: No package on %{host} has registered an alternative for `%{empty_group}`. None that offers it is installed, or the system does not manage that name, as Debian does not `python`.
    fix:
      - do: Install the package first, or register the program with `community.general.alternatives` and its `link`.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/alternatives.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Specified path /usr/lib/jvm/java-8/bin/java does not exist"}
  - recorded: dpkg 1.21.23
    log: |
      update-alternatives: error: alternative path /opt/jdk/bin/java doesn't exist
  - recorded: dpkg 1.21.23
    log: |
      update-alternatives: error: alternative /opt/bin/awk for awk not registered; not setting
  - source: dpkg 1.21.23, bin/update-alternatives
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "update-alternatives --set python /usr/bin/python3", "msg": "non-zero return code", "rc": 2, "stderr": "update-alternatives: error: no alternatives for python"}
near_misses:
  - like: src-not-on-host
