schema: 1
id: user-group-missing
title: A user is to join a group that does not exist
confidence: high
modules: [user]
match:
  pattern:
    - '^(?:Task failed: )?(?:Module failed: )?Group (?P<group>\S*|[\w-]+ [\w-]+|\{\{.+\}\}) does not exist'
    - '(?:useradd|usermod|gpasswd): group ''(?P<group>[^'']*)'' does not exist'
    - 'Group "(?P<group>[^"]*)" not found\. Try to create it first'
values:
  hint:
    of: group
    table:
      sudo: Red Hat, SUSE and Arch use `wheel`.
      wheel: Debian and Ubuntu use `sudo`.
      admin: Debian and Ubuntu use `sudo`; Red Hat uses `wheel`.
      libvirtd: Current releases call it `libvirt`.
      www-data: Red Hat uses `apache` or `nginx`, which come with those packages.
      apache: Debian and Ubuntu use `www-data`.
      nogroup: Red Hat uses `nobody`.
      nobody: Debian and Ubuntu use `nogroup`.
      ssh: Debian 12 and Ubuntu 22.04 call it `_ssh`.
      sudoers: That is the file; the group is `sudo` on Debian and `wheel` on Red Hat.
      plugdev: Only Debian and Ubuntu have it.
      netdev: Only Debian and Ubuntu have it.
      dialout: Arch uses `uucp`.
      staff: Only macOS, Debian and Ubuntu have it.
      dockerroot: Only Red Hat's old package had it; Docker's own uses `docker`.
missing: {group: group}
cause: >-
  The group `%{group|}` does not exist on %{host}, and `user` does not create the groups in `group`
  or `groups`.
fix:
  - do: 'Create it, or install the package that does, before this task:'
    yaml: |
      - ansible.builtin.group:
          name: %{group|NAME}
  - do: 'Under `--check` earlier tasks create nothing: add `when: not ansible_check_mode`.'
causes:
  - when: {value: {group: '^(?:docker|libvirt|lxd|microk8s|wireshark|vboxusers|ssl-cert|postgres|mysql|nginx|redis|jenkins|zabbix)$'}}
    confidence: medium
    cause: >-
      The group `%{group}` comes with its package, which most likely is not installed on %{host} yet. The install comes later or failed,
      or this is a `--check` run, which installs nothing.
    fix:
      - do: Install the package before this task. On a new host, run once without `--check`.
      - do: 'To add users before the install, create the group first:'
        yaml: |
          - ansible.builtin.group:
              name: %{group}
  - when: {value: {hint: .}}
    confidence: medium
    title: The group has another name on this OS
    cause: '%{host} has no group `%{group}`, a name that differs between systems. %{hint}'
    fix:
      - do: Use this system's name, chosen by `ansible_facts.os_family`. A new group of the old name would grant nothing.
  - when: {value: {group: '^(?:gpio|spi|i2c)$'}}
    confidence: medium
    cause: Raspberry Pi OS comes with the group `%{group}`, and %{host} runs a system that does not.
    fix:
      - do: Create it first with `ansible.builtin.group`, or leave it out of `groups` on other systems.
probes:
  - ask: value-source
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/user.py
examples:
  - recorded: shadow 4.13
    log: |
      usermod: group 'dockers' does not exist
  - source: ansible-core 2.20.3, lib/ansible/modules/user.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Group \"deploy\" not found. Try to create it first using \"group\" module."}
  - reported: https://github.com/geerlingguy/ansible-role-docker/issues/351
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Group docker does not exist"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "Group wheel does not exist"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "Group gpio does not exist"}
near_misses:
  - like: file-group-does-not-exist
  - like: user-is-not-local
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.user:
              name: app
              groups:
                - builders
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.group:
              name: builders
          - ansible.builtin.user:
              name: app
              groups:
                - builders
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.user] ****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Group builders does not exist"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.user] ****************************************************
      [ERROR]: Task failed: Module failed: Group builders does not exist
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.user:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Group builders does not exist"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
