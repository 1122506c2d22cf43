schema: 1
id: locale-unavailable
title: The locale is not installed on the host
confidence: medium
modules: [locale_gen]
match:
  pattern:
    - 'locales? you(?:''ve| have) entered (?:is|are) not available on your system'
    - 'Is the package "locales" installed\?'
    - 'locale\.Error: unsupported locale setting'
    - 'invalid locale settings'
unless:
  # That is the controller's own locale.
  - pattern: 'Ansible could not initialize the preferred locale|Ansible requires the locale encoding'
cause: >-
  The locale is not available on %{host}. Most often the `locales` package is missing; otherwise the name is not
  spelt as in its list.
fix:
  - do: >-
      On Red Hat, where locale_gen does not work, install `glibc-langpack-en` or the like. On Debian
      and Ubuntu, install `locales`, then generate it under its name in `/usr/share/i18n/SUPPORTED`:
    yaml: |
      - community.general.locale_gen:
          name: en_US.UTF-8
causes:
  - when: {pattern: 'locale\.Error: unsupported locale setting'}
    confidence: medium
    cause: >-
      The task's `LANG` or `LC_*` names a locale that %{host} has not generated. Most often SSH passed it on
      from your own machine.
    fix:
      - do: 'Give the task a locale that exists:'
        yaml: |
          environment:
            LC_ALL: C.UTF-8
      - do: >-
          On Red Hat, where locale_gen does not work, install `glibc-langpack-en` or the like. On Debian
          and Ubuntu, install `locales`, then generate it under its name in `/usr/share/i18n/SUPPORTED`:
        yaml: |
          - community.general.locale_gen:
              name: en_US.UTF-8
  - when: {pattern: 'Is the package "locales" installed'}
    cause: >-
      locale_gen found no list of locales on %{host}. The `locales` package, which only Debian and Ubuntu have,
      is not installed.
    fix:
      - do: Install `locales` first. On Red Hat, install `glibc-langpack-en` or the like in place of this task.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/locale_gen.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "The locale you've entered is not available on your system."}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Module failed: The following locales you have entered are not available on your system: en_US.UTF8x
  - recorded: Python 3.11.2
    log: |
      locale.Error: unsupported locale setting
  - source: community.general 12.4.0, plugins/modules/locale_gen.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "/var/lib/locales/supported.d and /etc/locale.gen are missing. Is the package \"locales\" installed?"}
  - source: locales 2.36, update-locale
    log: |
      *** update-locale: Error: invalid locale settings:  LANG=de_DE.UTF-8
near_misses:
  - like: timezone-unavailable
  - source: ansible-core 2.14.18, cli/__init__.py
    log: |
      ERROR: Ansible could not initialize the preferred locale: unsupported locale setting
