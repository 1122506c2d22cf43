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
    - 'Locale \S+ not installed, refusing'
    - 'character map file \S+ not found|cannot open locale definition file'
unless:
  # That is the controller's own locale.
  - pattern: 'Ansible could not initialize the preferred locale|Ansible requires the locale encoding'
cause: >-
  The locale is not available on %{host}. Most often its package (`locales`, or a `glibc-langpack`) is missing or it is not generated yet; otherwise the name is not
  spelt as in the list.
fix:
  - do: >-
      On Red Hat, where locale_gen does not work, install `glibc-langpack-en` or the like. On Debian
      and Ubuntu, install `locales`, then generate it under its name in `/usr/share/i18n/SUPPORTED`:
    yaml: |
      - community.general.locale_gen:
          name: en_US.UTF-8
causes:
  - when: {pattern: 'character map file \S+ not found|cannot open locale definition file'}
    confidence: medium
    title: The sources of the locales are not installed
    cause: '`localedef` builds a locale from files in /usr/share/i18n, and %{host} lacks them, as minimal images do. Otherwise the locale''s name is wrong.'
    fix:
      - do: Install `glibc-locale-source` (`locales` on Debian) first, or a ready `glibc-langpack-*` in place of this task.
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
  - when: {pattern: 'Locale (?P<languages>\w+:\S+) not installed'}
    confidence: medium
    title: A list of languages was checked as one locale
    cause: '`localectl` on %{host} takes `%{languages}`, a list for `LANGUAGE`, for the name of one locale.'
    fix:
      - do: Leave `LANGUAGE` out of the command, and write it in /etc/default/locale or /etc/locale.conf instead.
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
  - source: systemd 252.39, lib/systemd/systemd-localed
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "localectl set-locale LANG=de_DE.UTF-8", "msg": "non-zero return code", "rc": 1, "stderr": "Failed to issue method call: Locale de_DE.UTF-8 not installed, refusing."}
  - reported: https://github.com/rocky-linux/documentation/issues/2885
    log: |
      TASK [ossii.init : Configure preferred UI localization settings(Systemd-based distros)] ***********
      fatal: [host]: FAILED! =>
          changed: false
          cmd:
          - localectl
          - set-locale
          - LANGUAGE=zh_TW:zh:en
          delta: '0:00:00.008622'
          end: '2025-09-19 09:46:24.236281'
          failed_when_result: true
          msg: non-zero return code
          rc: 1
          start: '2025-09-19 09:46:24.227659'
          stderr: 'Failed to issue method call: Locale zh_TW:zh:en not installed, refusing.'
          stderr_lines: <omitted>
          stdout: ''
          stdout_lines: <omitted>
  - source: libc-bin 2.36, bin/localedef
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "localedef -i en_US -f UTF-8 en_US.UTF-8", "msg": "non-zero return code", "rc": 1, "stderr": "[error] character map file `UTF-8' not found: No such file or directory"}
near_misses:
  - like: timezone-unavailable
  - source: ansible-core 2.14.18, cli/__init__.py
    log: |
      ERROR: Ansible could not initialize the preferred locale: unsupported locale setting
