schema: 1
id: package-options-conflict
title: A package or repository task has options that do not go together
confidence: high
modules: [apt, apt_repository, dnf, yum_repository]
match:
  pattern:
    - '(?P<rule>deb only supports) state=present'
    - 'unable to (?P<rule>install additional packages) when upgrading all installed packages'
    - '(?P<rule>Autoremove) should be used alone or with state=absent'
    - 'Please set argument ''(?P<rule>repo)'' to a non-empty value'
    - '^Parameter ''(?P<rule>baseurl)''.{0,40} is required\.'
    - '^Parameter ''(?P<rule>description)'' is required\.'
    - 'Cannot (?P<rule>remove paths) -- please specify package name'
values:
  reason:
    of: rule
    table:
      deb only supports: '`deb` installs exactly the file given, so it takes no other `state` than `present`'
      install additional packages: '`name: "*"` upgrades everything, and cannot share a list with other names'
      Autoremove: '`autoremove` cannot be part of a task that installs packages'
      repo: '`repo` is empty, usually because its variable has no value for this OS'
      baseurl: the repository has no address
      description: yum_repository needs a `description`, which becomes the `name=` line of the .repo file
      remove paths: a package is removed by its name, not by its file
  remedy:
    of: rule
    table:
      deb only supports: 'Use `state: present`, which also upgrades. To remove the package, give its `name`, not `deb`'
      install additional packages: Upgrade in one task, and install the named packages in another
      Autoremove: 'Move `autoremove: true` to a task of its own'
      repo: Give the variable a value, or skip the task when it is empty
      baseurl: 'Give `baseurl`, `metalink` or `mirrorlist`. yum_repository writes the whole entry, so to change one setting of an existing one use `community.general.ini_file`'
      description: Add a `description` to the task; any text will do
      remove paths: Put the package's name in `name`
cause: >-
  The module stopped before changing anything: %{reason}.
fix:
  - do: >-
      %{remedy}.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/dnf.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/yum_repository.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/yumdnf.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "deb only supports state=present"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "unable to install additional packages when upgrading all installed packages"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Please set argument 'repo' to a non-empty value"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Parameter 'baseurl', 'metalink' or 'mirrorlist' is required."}
  - source: ansible-core 2.20.3, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Cannot remove paths -- please specify package name."}
  - source: ansible-core 2.20.3, module_utils/yumdnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Autoremove should be used alone or with state=absent"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Parameter 'description' is required."}
near_misses:
  - like: apt-package-not-found
