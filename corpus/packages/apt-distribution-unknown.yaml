schema: 1
id: apt-distribution-unknown
title: python-apt does not recognise the host's distribution
confidence: medium
modules: [apt_repository]
match:
  pattern:
    - 'could not find a distribution template(?: for (?P<release>[\w/.-]+))?'
    - 'Module apt_repository is not supported on target'
cause: >-
  python-apt on %{host} has no template for %{release|this distribution}, so it cannot work out PPA addresses.
  Most often the host is a derivative of Debian or Ubuntu that it does not know. Otherwise the release is newer
  than its python3-apt.
fix:
  - do: >-
      Add the repository by its full address and the base distribution's codename, with
      `ansible.builtin.deb822_repository`.
  - do: >-
      On a new release, upgrade `python3-apt` and `distro-info-data`. On other systems, skip the
      task.
causes:
  - when: {pattern: 'not supported on target'}
    confidence: medium
    cause: >-
      apt_repository does not recognise %{host} as Debian or Ubuntu, so the task most likely ran on another kind
      of system.
    fix:
      - do: 'Limit the task with `when: ansible_facts.os_family == ''Debian''`.'
      - do: On a derivative, add the repository by its full address with `ansible.builtin.deb822_repository`.
references:
  - https://github.com/TheAssassin/AppImageLauncher/issues/379
examples:
  - reported: https://github.com/TheAssassin/AppImageLauncher/issues/379
    log: |
      aptsources.distro.NoDistroTemplateException: Error: could not find a distribution template for Ubuntu/groovy
  - source: ansible-core 2.20.3, modules/apt_repository.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Module apt_repository is not supported on target."}
near_misses:
  - source: ansible-core 2.14.18, module_utils/basic.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (apt_repository) module: name."}
