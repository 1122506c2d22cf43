schema: 1
id: apache-tools-missing
title: apache2_module does not find Apache's own tools
modules: [apache2_module]
match:
  pattern:
    - 'Neither of apache2ctl nor apache?ctl found'
    - '(?P<tool>a2(?:en|dis)mod) not found\. Perhaps this system'
    - 'Your MPM seems to be threaded'
cause: >-
  The task finds no %{tool|apachectl} on %{host}. Apache is not installed yet, or the task is not root and so lacks
  /usr/sbin in its PATH; Red Hat systems have no `a2enmod` at all.
fix:
  - do: 'Install Apache first, and run the task with `become: true`.'
  - do: >-
      On Red Hat systems, install the module's package or put a `LoadModule` line in /etc/httpd/conf.modules.d instead.
causes:
  - when: {pattern: 'MPM seems'}
    title: The cgi module does not fit Apache's MPM
    cause: Apache runs a threaded MPM on %{host}, which takes `cgid` in place of `cgi`.
    fix:
      - do: 'Enable that one:'
        yaml: |
          name: cgid
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/apache2_module.py
examples:
  - source: community.general 12.4.0, plugins/modules/apache2_module.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Neither of apache2ctl nor apachectl found. At least one apache control binary is necessary."}
  - source: community.general 12.4.0, plugins/modules/apache2_module.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "a2enmod not found. Perhaps this system does not use a2enmod to manage apache"}
  - source: community.general 12.4.0, plugins/modules/apache2_module.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Your MPM seems to be threaded, therefore enabling cgi module is not allowed."}
near_misses:
  - like: apache-config-invalid
