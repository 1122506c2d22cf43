schema: 1
id: certbot-plugin-unusable
title: Certbot's plugin is missing or cannot work
confidence: high
match:
  pattern:
    - 'The requested (?P<missing>[\w-]+) plugin does not appear to be installed'
    - 'The (?P<plugin>[\w-]+) plugin is not working; there may be problems with'
cause: >-
  This Certbot has no `%{missing}` plugin. Plugins are separate packages and must come from the same source as Certbot: apt or dnf,
  snap, or pip.
fix:
  - do: Install the plugin before this task, as in `python3-certbot-%{missing}`; `certbot plugins` lists those found.
  - &webroot
    do: Or use `--webroot -w FOLDER`, which needs no plugin.
causes:
  - when: {text: authentication script must be provided}
    cause: The certificate uses Certbot's manual method, which needs a person or a script to publish each challenge.
    fix:
      - do: Issue it with a DNS plugin or `--webroot`, or give `--manual-auth-hook` a script that publishes the challenge.
  - when: {pattern: 'NoInstallationError'}
    confidence: medium
    cause: Certbot's `%{plugin|}` plugin cannot find its web server on %{host}, which is not installed yet or not on the task's `PATH`.
    fix:
      - do: Install the web server before this task, and run the task with `become`.
      - *webroot
  - when: {value: {plugin: .}}
    confidence: medium
    cause: >-
      Certbot's `%{plugin}` plugin could not start. Most often the web server's configuration is invalid, as when it names a
      certificate that does not exist yet; otherwise the server is not installed.
    fix:
      - do: Test the web server's configuration (`nginx -t`, `apachectl configtest`), and enable the TLS site only once its certificate exists.
      - *webroot
references:
  - https://github.com/certbot/certbot/blob/v5.6.0/certbot/src/certbot/_internal/plugins/selection.py
examples:
  - source: certbot 5.6.0, certbot/src/certbot/_internal/plugins/selection.py
    log: |
      The requested nginx plugin does not appear to be installed
  - source: Certbot at f769e35e77, certbot/_internal/plugins/selection.py
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "certbot --nginx", "msg": "non-zero return code", "rc": 1, "stderr": "The nginx plugin is not working; there may be problems with your existing configuration.\nThe error was: NoInstallationError(\"Could not find a usable 'nginx' binary. Ensure nginx exists, the binary is executable, and your PATH is set correctly.\")"}
  - source: certbot f769e35e7, certbot/src/certbot/_internal/plugins/selection.py
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "certbot --nginx", "msg": "non-zero return code", "rc": 1, "stderr": "The nginx plugin is not working; there may be problems with your existing configuration.", "stdout": ""}
  - source: certbot 2.1.0, certbot/_internal/plugins/manual.py and selection.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "certbot renew", "msg": "non-zero return code", "rc": 1, "stderr": "The manual plugin is not working; there may be problems with your existing configuration.\nThe error was: PluginError('An authentication script must be provided with --manual-auth-hook when using the manual plugin non-interactively.')", "stdout": ""}
near_misses:
  - like: python-library-missing
