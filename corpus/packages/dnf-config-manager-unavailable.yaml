schema: 1
id: dnf-config-manager-unavailable
title: dnf config-manager is missing, or is dnf5 with a new syntax
confidence: high
modules: [command, dnf_config_manager]
match:
  pattern:
    - 'Unknown argument "(?P<option>--[\w-]+)[^"]*" for command "(?:config-manager|repolist)"'
    - 'Unknown argument "(?P<plugin>config-manager|copr|builddep|needs-restarting)" for command "dnf5"'
    - 'No such command: (?P<plugin>config-manager|copr|versionlock|builddep|needs-restarting)'
values:
  dnf5: {pattern: 'for command "(dnf5)"'}
cause: >-
  %{?option:%{host} has dnf5 (Fedora 41 and later), which dropped `%{option}`; the task or module
  was written for dnf 4.}%{!option:`dnf %{plugin}` comes from a plugin that is not installed on
  %{host}.}
fix:
  - do: >-
      Write `dnf config-manager addrepo --from-repofile=URL` to add a repository, and `dnf
      config-manager setopt ID.enabled=1` to enable one, or update the role.
    if: option
  - do: 'Install the plugin in an earlier task:'
    if: plugin
    yaml: |
      - ansible.builtin.dnf:
          name: dnf%{?dnf5:5}-command(%{plugin})
  - do: >-
      To add a repository on any version, use `ansible.builtin.yum_repository`, or save its .repo
      file in /etc/yum.repos.d with `get_url`.
causes:
  - when: {value: {option: .}, command: '\b(?P<repo>crb|powertools)\b'}
    title: A task for Enterprise Linux ran on Fedora
    cause: '%{host} has dnf5, so it runs Fedora, which has no `%{repo}` repository and no `%{option}`. The task is meant for RHEL''s rebuilds.'
    fix:
      - do: 'Skip it with `when: ansible_facts.distribution != ''Fedora''`, or upgrade the role.'
references:
  - https://github.com/artis3n/ansible-role-tailscale/issues/541
  - https://github.com/ansible-collections/community.general/issues/9127
examples:
  - reported: https://github.com/artis3n/ansible-role-tailscale/issues/541
    log: |
      Unknown argument "--add-repo" for command "config-manager". Add "--help" for more information about the arguments.
  - reported: https://github.com/docker/docker-ce-packaging/pull/1058
    log: |
      No such command: config-manager. Please use /usr/bin/dnf --help
  - source: dnf5 at 8a8e23480, libdnf5-cli/argument_parser.cpp
    log: |
      Unknown argument "config-manager" for command "dnf5"
  - reported: https://github.com/geerlingguy/ansible-role-certbot/pull/245
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "dnf config-manager --set-enabled crb", "msg": "non-zero return code", "rc": 1, "stderr": "Unknown argument \"--set-enabled\" for command \"config-manager\". Add \"--help\" for more information about the arguments."}
near_misses:
  - like: dnf-repository-unknown
