schema: 1
id: apache-config-invalid
title: Apache rejects its configuration or lacks a module
confidence: medium
modules: [service, command, apache2_module]
match:
  pattern:
    - '(?:AH00526|apache2|httpd): Syntax error on line (?P<line>\d+) of (?P<file>[^\s:]+)'
    - 'Invalid command ''[^'']+'', perhaps misspelled or defined by a module'
    - 'ERROR: (?:Module|Site|Conf) \S+ does not exist!'
    - 'Failed to set module \S+ to (?:enabled|disabled)'
    - 'AH00534: \w+: Configuration error'
    - 'AH00543: \w+: bad user name'
    - 'AH02291: Cannot access directory'
unless:
  # A missing certificate has its own entry.
  - pattern: 'does not exist or is empty'
values:
  directive: {pattern: 'Invalid command ''([^'']+)'''}
  provider:
    of: directive
    table:
      RewriteEngine: rewrite
      RewriteRule: rewrite
      RewriteCond: rewrite
      SSLEngine: ssl
      SSLCipherSuite: ssl
      SSLProtocol: ssl
      Header: headers
      RequestHeader: headers
      ProxyPass: proxy
      ProxyPreserveHost: proxy
      ProxyRequests: proxy
      ExpiresActive: expires
      Order: access_compat
      SuexecUserGroup: suexec
      WSGIDaemonProcess: wsgi
      WSGIScriptAlias: wsgi
      SSLCertificateFile: ssl
      ProxyPassReverse: proxy
      RemoteIPHeader: remoteip
      AuthLDAPURL: authnz_ldap
      DAV: dav
      JkMount: jk
      PassengerRoot: passenger
  complaint: {pattern: 'Syntax error on line \d+ of \S+:\s(.{1,200}?)\.?$'}
  meant: {nearest: directive, choices: [DocumentRoot, ServerName, ServerAlias, ServerAdmin, DirectoryIndex, AllowOverride, ErrorLog, CustomLog, Listen, Options]}
cause: >-
  Apache on %{host} cannot load its configuration%{?file: at line %{line} of %{file}}%{?complaint:: "%{complaint}"}.
fix:
  - do: 'Correct the template or variable behind what it names, and test with:'
    run: sudo apachectl configtest
causes:
  - when: {jq: '$meant != "" and $meant != $directive and (($meant | length) - ($directive | length) | fabs) <= 1', value: {provider: '^$'}}
    confidence: medium
    title: A directive is misspelt
    cause: >-
      Apache on %{host} knows no `%{directive}`%{?file: (line %{line} of %{file})}. Most likely `%{meant}` was meant.
    fix:
      - do: Correct it in the template.
  - when: {value: {directive: .}}
    confidence: medium
    cause: >-
      Apache on %{host} does not know `%{directive}`%{?file: (line %{line} of %{file})}, most likely because the
      %{?provider:`%{provider}` }module that defines it is not enabled.
    fix:
      - do: 'Install the module''s package (`libapache2-mod-*` or `mod_*`), and enable it before the site:'
        yaml: |
          - community.general.apache2_module:
              name: %{provider|MODULE}
      - do: If no module has that directive, correct its spelling in the template.
  - when: {pattern: 'ERROR: Module (?P<absent>\S+) does not exist'}
    cause: The Apache module `%{absent}` is not installed on %{host}.
    fix:
      - do: Install its package (`libapache2-mod-*`) first. For PHP, the version in the name must be the installed one.
  - when: {pattern: 'ERROR: (?:Site|Conf) (?P<absent>\S+) does not exist'}
    cause: There is no `%{absent}` in Apache's sites-available or conf-available on %{host}.
    fix:
      - do: Put the file there first, under that name and ending in `.conf`.
  - when: {text: Failed to set module}
    confidence: medium
    cause: The task changed an Apache module on %{host}, and did not find that state afterwards. Most often the module is not installed, or Apache lists it under another identifier.
    fix:
      - do: Install its package (`libapache2-mod-*`) first, and set `identifier` to the name that `apachectl -M` shows.
  - when: {text: More than one MPM loaded}
    cause: Two of Apache's MPM modules are enabled on %{host}, and it takes only one.
    fix:
      - do: 'Disable `mpm_event` before enabling `mpm_prefork`, or the reverse, with `ignore_configcheck: true` on both tasks.'
  - when: {pattern: 'Cannot load (?P<library>\S+) into server'}
    confidence: medium
    title: Apache loads a module that is not installed
    cause: The configuration on %{host} loads `%{library}`, which is not installed or does not fit this Apache. Most often the line is for another version of Apache or PHP.
    fix:
      - do: Install that module's package, or remove its `LoadModule` line (`a2dismod` on Debian).
  - when: {pattern: 'DocumentRoot ''(?P<folder>[^'']+)'' is not a directory|Cannot access directory ''(?P<folder>[^'']+)'''}
    title: Apache's configuration names a folder that is not there
    cause: Apache on %{host} needs the folder `%{folder}`, which does not exist or is closed to it.
    fix:
      - do: Create it before Apache is started or tested. Under SELinux, give it an `httpd_` file type too.
  - when: {pattern: 'bad user name (?P<account>\S+)'}
    title: Apache's user does not exist
    cause: Apache's `User` on %{host} is `%{account}`, which is no account there. It is `www-data` on Debian, set in /etc/apache2/envvars, and `apache` on Red Hat systems.
    fix:
      - do: Set it to this system's account, and start Apache through its service or `apachectl`, which read that file.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/apache2_module.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["apache2ctl", "configtest"], "msg": "non-zero return code", "rc": 1, "stderr": "AH00526: Syntax error on line 2 of /etc/apache2/apache2.conf:\nInvalid command 'RewriteEngine', perhaps misspelled or defined by a module not included in the server configuration", "stdout": "Action 'configtest' failed.\nThe Apache error log may have more information."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["a2enmod", "php7.4"], "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: Module php7.4 does not exist!", "stdout": ""}
  - source: community.general 12.4.0, plugins/modules/apache2_module.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to set module php8.2 to enabled:\n\nMaybe the module identifier (php8_module) was guessed incorrectly."}
  - source: Apache 2.4.72, apache2
    log: |
      AH00534: apache2: Configuration error: More than one MPM loaded.
  - source: Apache 2.4.72 on Debian, a2enmod
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["a2ensite", "shop"], "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: Site shop does not exist!"}
  - source: apache2-bin 2.4.72, sbin/apache2
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apachectl configtest", "msg": "non-zero return code", "rc": 1, "stderr": "AH00526: Syntax error on line 2 of /etc/apache2/sites-enabled/shop.conf:\nInvalid command 'DocumentRot', perhaps misspelled or defined by a module not included in the server configuration"}
  - source: apache2-bin 2.4.72, sbin/apache2
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apachectl configtest", "msg": "non-zero return code", "rc": 1, "stderr": "AH00543: apache2: bad user name apache"}
  - source: apache2-bin 2.4.72, sbin/apache2
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apachectl configtest", "msg": "non-zero return code", "rc": 1, "stderr": "(2)No such file or directory: AH02291: Cannot access directory '/var/log/shop/' for main error log"}
  - source: apache2-bin 2.4.72, sbin/apache2
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apachectl configtest", "msg": "non-zero return code", "rc": 1, "stderr": "apache2: Syntax error on line 3 of /etc/apache2/mods-enabled/php7.4.load: Cannot load /usr/lib/apache2/modules/libphp7.4.so into server: /usr/lib/apache2/modules/libphp7.4.so: cannot open shared object file: No such file or directory"}
near_misses:
  - like: nginx-config-invalid
  - like: web-server-certificate-missing
